// Makes a deck of cards from a seed.
import { drawFrom, xoshiro128 } from '../lib/random.js';

/** @import { CardRange } from './types.js' */

/**
 * A link holds only a deal's seed, so every step here is part of the link format.
 * @param {number} people
 * @param {string} seed
 * @param {CardRange} [range] without one the deal is fair: each card is from 1
 *   to the number still in line
 */
export function dealCards(people, seed, range) {
  const draw = drawFrom(xoshiro128(seed));
  const cards = new Uint32Array(people - 1);
  for (let round = 0; round < cards.length; round++) {
    cards[round] = range ? draw(range.low, range.high) : draw(1, people - round);
  }
  return cards;
}
