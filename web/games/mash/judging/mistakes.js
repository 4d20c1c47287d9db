// Wrong ways to count. Each comes to a change of deck, so the real core can play it.
import { grouped } from '../../../api/grouped.js';
import { countout } from '../../../lib/core.js';

/** @import { Mistake } from '../../shared/judging.js' */

/**
 * The index, from 0, on which a wrong count ends when it begins at index `start`.
 * @typedef {(turn: { start: number, card: number, size: number, round: number }) => number} Landing
 */

/**
 * The deck with which the right count sends away the people whom a wrong count does.
 * @param {Landing} landing
 */
const landingOn = (landing) => (/** @type {Uint32Array} */ cards) => {
  let last = 0;
  return cards.map((card, round) => {
    const size = cards.length + 1 - round;
    const start = last % size;
    last = landing({ start, card, size, round }) % size;
    return ((last - start + size) % size) + 1;
  });
};

const NEXT_STARTS = 'A count starts with the person after the one who left.';
const GOES_ROUND = 'After the last person, a count goes on with the first, as often as it takes.';

/** `does` completes “Your program …”. */
const COUNTS = [
  {
    id: 'from-the-front',
    does: 'starts each count at the front of the line',
    rule: NEXT_STARTS,
    deck: landingOn(({ card }) => card - 1),
  },
  {
    id: 'one-too-far',
    does: 'moves one place too far in every round',
    rule: 'The person who starts a count shouts “1”, so a card of 1 sends that person away.',
    deck: landingOn(({ start, card }) => start + card),
  },
  {
    id: 'too-far-at-first',
    does: 'moves one place too far in the first round',
    rule: 'In the first round, #1 shouts “1”.',
    deck: landingOn(({ start, card, round }) => start + card - (round === 0 ? 0 : 1)),
  },
  {
    id: 'too-far-later',
    does: 'skips a person after each one who leaves',
    rule: NEXT_STARTS,
    deck: landingOn(({ start, card, round }) => start + card - (round === 0 ? 1 : 0)),
  },
  {
    id: 'reversed-deck',
    does: 'uses the cards in reverse order',
    rule: 'The cards are used in the order in which the input lists them.',
    deck: (/** @type {Uint32Array} */ cards) => cards.slice().reverse(),
  },
  {
    id: 'stops-at-the-end',
    does: 'stops at the end of the line when the card is larger than the line',
    rule: GOES_ROUND,
    deck: landingOn(({ start, card, size }) => (card > size ? size : start + card) - 1),
  },
  {
    id: 'one-lap',
    does: 'stops after one lap when the card is larger than the line',
    rule: GOES_ROUND,
    deck: landingOn(({ start, card, size }) => start + Math.min(card, size) - 1),
  },
  {
    id: 'never-wraps',
    does: 'never counts past the end of the line',
    rule: GOES_ROUND,
    deck: landingOn(({ start, card, size }) => Math.min(start + card, size) - 1),
  },
  {
    id: 'backwards',
    does: 'counts backwards along the line',
    rule: 'The count moves from the front of the line towards its end.',
    deck: landingOn(({ start, card, size }) => start + size - ((card - 1) % size)),
  },
];

/** @param {Uint32Array} cards */
export const survivorOf = (cards) => countout.mash(cards.length + 1, cards).position;

/** @param {Uint32Array} cards */
export const leavingOrder = (cards) => countout.eliminationOrder(cards.length + 1, cards);

/** @type {Mistake<Uint32Array>[]} */
export const mistakes = [
  ...COUNTS.map(({ deck, ...mistake }) => ({
    ...mistake,
    replay: (/** @type {Uint32Array} */ cards) => [survivorOf(deck(cards))],
  })),
  {
    id: 'from-zero',
    does: 'numbers the positions from 0',
    rule: 'The first person in line is #1.',
    replay: (cards) => [survivorOf(cards) - 1],
  },
  {
    id: 'joined-as-text',
    does: 'prints the position counted from 0 and then a 1, so that #4 becomes #31',
    rule: 'The answer is the survivor’s position, counted from 1.',
    replay: (cards) => [10 * (survivorOf(cards) - 1) + 1],
  },
  {
    id: 'last-to-leave',
    does: 'prints the last person to leave',
    rule: 'The answer is the one person who never leaves.',
    replay: (cards) => [leavingOrder(cards).at(-2)],
  },
];

/**
 * The first round in which a wrong count parts from the right one, and what each does there.
 * @param {string} id
 * @param {Uint32Array} cards
 */
export function explainMistake(id, cards) {
  const count = COUNTS.find((each) => each.id === id);
  if (!count) return undefined;
  const [right, wrong] = [cards, count.deck(cards)].map(leavingOrder);
  const at = right.findIndex((position, index) => position !== wrong[index]);
  if (at < 0) return undefined;
  const [round, card, leaver, other] = [at + 1, cards[at], right[at], wrong[at]].map(grouped);
  return {
    round: at + 1,
    sentence:
      `In round ${round} the card is ${card}, and #${leaver} leaves. ` +
      `Your program ${count.does}, so it sends away #${other}.`,
  };
}
