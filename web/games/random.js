// Dealing. A link holds only a deck's seed, so every step here is part of the link format.

/** @typedef {(low: number, high: number) => number} Draw */

/** 128 bits, as 32 hexadecimal digits. */
export const newSeed = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) =>
    word.toString(16).padStart(8, '0'),
  ).join('');

/** @type {(word: number, bits: number) => number} */
const rotate = (word, bits) => (word << bits) | (word >>> (32 - bits));

/**
 * Blackman and Vigna's xoshiro128** 1.1. Each eight digits of the seed are one word of its state.
 * @param {string} seed not all zeros
 */
export function xoshiro128(seed) {
  const state = Int32Array.from([0, 8, 16, 24], (at) => Number(`0x${seed.slice(at, at + 8)}`));
  return () => {
    const result = Math.imul(rotate(Math.imul(state[1], 5), 7), 9) >>> 0;
    const shifted = state[1] << 9;
    state[2] ^= state[0];
    state[3] ^= state[1];
    state[1] ^= state[2];
    state[0] ^= state[3];
    state[2] ^= shifted;
    state[3] = rotate(state[3], 11);
    return result;
  };
}

/**
 * Draws from `low` to `high` inclusive. Words from the last, partial copy of the range are thrown
 * away, because they would favour the low values.
 * @param {() => number} nextWord
 * @returns {Draw}
 */
export const drawFrom = (nextWord) => (low, high) => {
  const width = high - low + 1;
  for (;;) {
    const word = nextWord();
    const offset = word % width;
    if (word - offset + width <= 2 ** 32) return low + offset;
  }
};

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
