// A field with one number in it, read by the core's reader like any other text.
import { checkInteger, InputError } from '../api/checks.js';

/** @import { Countout, Integer } from '../api/types.js' */

/**
 * @param {Countout} countout
 * @param {string} text
 */
export function readNumber(countout, text) {
  const { numbers } = countout.readIntegers(text);
  if (numbers.length === 1) return numbers[0];
  if (numbers.length === 0) throw new InputError('Enter a whole number.');
  throw new InputError(
    `Expected one number, but found ${numbers.length}. Commas and spaces separate numbers.`,
  );
}

/**
 * Returns a reader for a field that takes one number from `low` to `high`.
 * @param {Countout} countout
 * @param {string} what
 * @param {Integer} low
 * @param {Integer} high
 * @returns {(text: string) => bigint}
 */
export const numberReader = (countout, what, low, high) => (text) =>
  checkInteger(readNumber(countout, text), what, low, high);
