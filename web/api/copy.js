// Copies a caller's list into the core's memory. A list of the core's own type is copied whole, and
// any other is checked number by number. The full check is slow, so plain numbers go round it.
import { checkCard, checkInteger } from './checks.js';
import { MAX_CONTRIBUTION, MIN_CONTRIBUTION } from './limits.js';
import { isArrayOf } from './typed-arrays.js';

const UNKNOWN_CARD = 0; // as in core/countout.h

/**
 * `>>> 0` leaves a number as it is only if it is whole and fits in 32 bits without a sign.
 * @param {unknown} value
 * @returns {value is number}
 */
const isUint32 = (value) => typeof value === 'number' && value >>> 0 === value;

/**
 * A card as the core takes it, or 0 for anything else.
 * @param {unknown} value
 */
function asCard(value) {
  if (isUint32(value)) return value;
  return typeof value === 'bigint' && isUint32(Number(value)) ? Number(value) : 0;
}

/**
 * Fills `target` with the cards from `first` on. A bad one becomes 0, which the core refuses.
 * @param {ArrayLike<unknown>} cards
 * @param {Uint32Array} target
 */
export function copyCards(cards, target, first = 0) {
  if (isArrayOf(Uint32Array, cards)) {
    target.set(cards.subarray(first, first + target.length));
    return;
  }
  const { length } = target;
  for (let index = 0; index < length; index++) {
    const card = cards[first + index];
    target[index] = isUint32(card) ? card : asCard(card);
  }
}

/**
 * Throws for the first bad card of a deck that the core has refused.
 * @param {ArrayLike<unknown>} cards
 */
export function blameCard(cards) {
  const index = Array.prototype.findIndex.call(cards, (card) => asCard(card) === 0);
  checkCard(cards[index], index);
}

/**
 * Copies a deck in which `null`, or 0 in a Uint32Array, is an unknown card.
 * @param {ArrayLike<unknown>} cards
 * @param {Uint32Array} target
 */
export function copyCardsOrUnknowns(cards, target) {
  if (isArrayOf(Uint32Array, cards)) {
    target.set(cards);
    return;
  }
  for (let index = 0; index < target.length; index++) {
    const card = cards[index];
    target[index] = card === null ? UNKNOWN_CARD : checkCard(card, index);
  }
}

/**
 * @param {ArrayLike<unknown>} contributions
 * @param {BigInt64Array} target
 */
export function copyContributions(contributions, target) {
  if (isArrayOf(BigInt64Array, contributions)) {
    target.set(contributions);
    return;
  }
  for (let player = 0; player < target.length; player++) {
    const value = contributions[player];
    target[player] = Number.isSafeInteger(value)
      ? BigInt(/** @type {number} */ (value))
      : checkInteger(value, `contribution ${player}`, MIN_CONTRIBUTION, MAX_CONTRIBUTION);
  }
}
