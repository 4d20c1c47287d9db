// Reads the statement's input, one case at a time. The output is the one that Judge files gives.
import { countout } from '../../lib/core.js';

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
  const cards = countout.caseNumbers('mash', text, index);
  const game = { count: `${cards.length + 1}`, cards: cards.join(' ') };
  if (lines.length === 1) return game;

  const ownLine = index % LINES_SHOWN;
  const page = lines.slice(index - ownLine, index - ownLine + LINES_SHOWN).join('');
  return { ...game, file: { text, cases: lines.length, index, output, lines: page, ownLine } };
}

/** @type {Task<{ text: string, index: number }, Input | undefined>} */
export const openCase = {
  name: 'mashCase',
  isSmall: ({ text }) => text.length <= SHORT_TEXT,
  run: ({ text, index }) => readCase(text, index).input,
};
