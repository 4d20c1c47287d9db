// Dealing. A link holds only a deck's seed, so every step here is part of the link format.
import { drawFrom, xoshiro128 } from '../random.js';

/**
 * @param {number} people
 * @param {string} seed
 * @param {{ low: number, high: number }} [range] without one the deal is fair: each card is from 1
 *   to the number still in line
 */
export function deal(people, seed, range) {
  const draw = drawFrom(xoshiro128(seed));
  const cards = new Uint32Array(people - 1);
  for (let round = 0; round < cards.length; round++) {
    cards[round] = range ? draw(range.low, range.high) : draw(1, people - round);
  }
  return cards;
}
