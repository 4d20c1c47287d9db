// Seeded random numbers. Dealt links and generated tests depend on every step here.

/** @import { Draw } from './types.js' */

/** A seed as a link may hold it. */
export const SEED = /^(?!0+$)[\da-f]{32}$/i;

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
