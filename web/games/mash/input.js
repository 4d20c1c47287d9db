// Reads the statement's input, one case at a time. The output is the one that Judge files gives.
import { countout } from '../../lib/core.js';
import { sequenceLine } from './sequence-line.js';

/** @import { Task } from '../../lib/types.js' */
/** @import { Input } from './types.js' */

const SHORT_TEXT = 100_000;
/** The output is shown a page at a time. */
const LINES_SHOWN = 100;

/**
 * Throws an InputError if the text is no input.
 * @type {(text: string, index: number) => { input: Input | undefined, notes: string[] }}
 */
export function readCase(text, index) {
  const { output, notes } = countout.judge('mash', text);
  return { input: caseIn(text, output, index), notes };
}

/** @type {(text: string, output: string, index: number) => Input | undefined} none if it has no such case */
function caseIn(text, output, index) {
  const lines = output.split(/^/m);
  if (output === '' || index >= lines.length) return undefined;
  const ownLine = index % LINES_SHOWN;
  const first = index - ownLine;
  const decks = decksFrom(text, first);
  const game = { count: `${decks[ownLine].length + 1}`, cards: decks[ownLine].join(' ') };
  if (lines.length === 1) return game;

  const sequences = decks.map((cards, line) => {
    const order = countout.eliminationOrder(cards.length + 1, cards);
    return sequenceLine(order.subarray(0, -1), line === ownLine);
  });
  const page = { lines: lines.slice(first, first + LINES_SHOWN).join(''), sequences, ownLine };
  return { ...game, file: { text, cases: lines.length, index, output, ...page } };
}

/** @type {(text: string, first: number) => (Uint32Array | BigInt64Array)[]} those of one page */
function decksFrom(text, first) {
  const { sizes, numbers } = countout.allCases('mash', text);
  let end = sizes.subarray(0, first).reduce((cards, people) => cards + people - 1, 0);
  return Array.from(sizes.subarray(first, first + LINES_SHOWN), (people) => {
    const start = end;
    end += people - 1;
    return numbers.subarray(start, end);
  });
}

/** @type {Task<{ text: string, index: number }, Input | undefined>} */
export const openCase = {
  name: 'mashCase',
  isSmall: ({ text }) => text.length <= SHORT_TEXT,
  run: ({ text, index }) => readCase(text, index).input,
};
