// Compares a program's output with the right one.
import { guessMistake, PROMPTS_PRINTED, squash } from './mistakes.js';

/** @import { Game } from '../api/types.js' */

/**
 * @typedef {object} Comparison
 * @property {'identical' | 'cosmetic' | 'wrong'} verdict
 * @property {{ line: number, expected?: string, actual?: string }} [first] the first difference;
 *   for a wrong output, the first that is more than white space or letter case
 * @property {number} cases
 * @property {number} differing cases
 * @property {number} missing lines
 * @property {number} extra lines
 * @property {number} [smallest] the index of the differing case with the fewest people
 * @property {string} [mistake]
 */

const LINES_PER_CASE = { leftovers: 3, mash: 1 };

/** @param {string} text */
function splitLines(text) {
  const lines = text.replace(/^\ufeff/, '').split(/\r\n|\r|\n/);
  if (lines.at(-1) === '') lines.pop();
  return lines;
}

/**
 * How many items two lists share at their start, and how many of the rest at their end.
 * @param {string[]} left
 * @param {string[]} right
 * @param {(left?: string, right?: string) => boolean} match
 */
function sharedEnds(left, right, match = Object.is) {
  const shortest = Math.min(left.length, right.length);
  let start = 0;
  while (start < shortest && match(left[start], right[start])) start++;
  let end = 0;
  while (start + end < shortest && match(left.at(-1 - end), right.at(-1 - end))) end++;
  return { start, end };
}

/**
 * Returns the index of the first difference, and those of the expected lines that are not met. What
 * both lists end with is set aside, so that one line more or fewer does not fail every later case.
 * @param {string[]} expected
 * @param {string[]} actual
 * @param {(line: string) => string} simplify
 */
function differences(expected, actual, simplify) {
  /** @type {(right?: string, given?: string) => boolean} */
  const match = (right = '', given = '') => right === given || simplify(right) === simplify(given);
  const { start, end } = sharedEnds(expected, actual, match);

  const unmet = [];
  for (let index = start; index < expected.length - end; index++) {
    if (index >= actual.length - end || !match(expected[index], actual[index])) unmet.push(index);
  }
  return { index: start, unmet };
}

/**
 * @param {Game} game
 * @param {string} expectedText
 * @param {string} actualText
 * @param {ArrayLike<number>} sizes the number of people in each case
 * @returns {Comparison}
 */
export function compareOutput(game, expectedText, actualText, sizes) {
  const expected = splitLines(expectedText);
  const lines = splitLines(actualText);
  const cases = sizes.length;
  const firstIndex = lines.findIndex((line, index) => line !== expected[index]);
  if (firstIndex < 0 && lines.length === expected.length) {
    return { verdict: 'identical', cases, differing: 0, missing: 0, extra: 0 };
  }

  // Blank lines are set aside, so that one of them does not make every later case look wrong.
  const kept = [...lines.keys()].filter((index) => lines[index].trim() !== '');
  const actual = kept.map((index) => lines[index]);
  const isWrong = squash(expectedText) !== squash(actualText);
  const { index, unmet } = differences(expected, actual, isWrong ? squash : String);
  const failing = new Set(unmet.map((line) => Math.floor(line / LINES_PER_CASE[game])));
  const surplus = (isWrong ? actual : lines).length - expected.length;
  const counts = {
    cases,
    differing: failing.size,
    missing: Math.max(0, -surplus),
    extra: Math.max(0, surplus),
  };

  if (!isWrong) {
    const first = {
      line: firstIndex + 1,
      expected: expected[firstIndex],
      actual: lines[firstIndex],
    };
    return { verdict: 'cosmetic', first, ...counts };
  }
  const mistake = guessMistake(game, expected, actual);
  let smallest;
  for (const at of mistake === PROMPTS_PRINTED ? [] : failing) {
    if (smallest === undefined || sizes[at] < sizes[smallest]) smallest = at;
  }
  return {
    verdict: 'wrong',
    first: {
      line: (kept[index] ?? lines.length) + 1,
      expected: expected[index],
      actual: actual[index],
    },
    ...counts,
    smallest,
    mistake,
  };
}

/**
 * Cuts each of two lines into what they share at the start, what differs, and the shared end.
 * @param {string} left
 * @param {string} right
 */
export function markDifference(left, right) {
  const [a, b] = [left, right].map((line) => line.match(/-?\d+|\p{L}+|./gsu) ?? []);
  const { start, end } = sharedEnds(a, b);
  return [a, b].map((words) => {
    const stop = words.length - end;
    return [words.slice(0, start), words.slice(start, stop), words.slice(stop)].map((part) =>
      part.join(''),
    );
  });
}
