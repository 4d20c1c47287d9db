// Names a student's mistake, but only when it accounts for every line of the output.

/** @import { Game } from '../api/types.js' */

// Both are matched against squashed text. “Case 1:” is a label, and asks for nothing.
const PROMPT = /^(?!case|test).*[:?>]$|^(please)?(enter|howmany)|^numberofp/;
const ASKING_AGAIN = /atleast|ormore|invalid|tryagain/;

export const PROMPTS_PRINTED =
  'Prompts printed to the output. The answers are right, but a judge wants nothing else.';

/**
 * What is left of a line once white space and letter case are set aside.
 * @param {string} line
 */
export const squash = (line) => line.replace(/\s+/g, '').toLowerCase();

/** @type {(left: string[], right: string[]) => boolean} */
const areAlike = (left, right) =>
  left.length === right.length &&
  left.every((line, index) => squash(line) === squash(right[index]));

/**
 * The three lines as C's % would leave them.
 * @param {string[]} lines
 */
function withNegativeRemainder([sum, division, winner]) {
  const [total, players, remainder] = (division.match(/-?\d+/g) ?? []).map(Number);
  const signed = String(total < 0 && remainder > 0 ? remainder - players : remainder);
  return [sum, division.replace(/\d+$/, signed), winner.replace(/\d+/, signed)];
}

/** @param {string} line */
const countedFromZero = (line) => line.replace(/\d+/, (position) => String(Number(position) - 1));

/**
 * Whether the right lines are all there, in order, with only prompts and their remarks between.
 * @param {string[]} expected
 * @param {string[]} actual
 */
function hasOnlyPromptsAdded(expected, actual) {
  const added = [];
  let found = 0;
  for (const line of actual.map(squash)) {
    const next = found < expected.length ? squash(expected[found]) : undefined;
    const isAnswer = next !== undefined && line.endsWith(next);
    added.push(isAnswer ? line.slice(0, -next.length) : line);
    if (isAnswer) found++;
  }
  return (
    found === expected.length &&
    added.every((text) => text === '' || PROMPT.test(text) || ASKING_AGAIN.test(text))
  );
}

/**
 * @param {Game} game
 * @param {string[]} expected
 * @param {string[]} actual known to be wrong, and without its blank lines
 */
export function guessMistake(game, expected, actual) {
  if (game === 'leftovers' && areAlike(withNegativeRemainder(expected), actual)) {
    return 'A negative remainder. In C, C++, Java and JavaScript, % keeps the sign of the total; use (t % p + p) % p.';
  }
  if (game === 'mash' && areAlike(expected.map(countedFromZero), actual)) {
    return 'Positions counted from 0. Every answer is one too low; the first in line is #1.';
  }
  return hasOnlyPromptsAdded(expected, actual) ? PROMPTS_PRINTED : undefined;
}
