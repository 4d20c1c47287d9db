// A program's output as plain text: how much of it is worth reading, and whether a judge accepts it.
import { textOf } from '../lib/text.js';

/** @import { TextInput } from '../api/types.js' */

/** Of an output that is this much more than thrice the right one, only this much is read. */
const SPARE_BYTES = 4 * 2 ** 20;

/** A piece of a text that never ends between a CR and its LF. */
const PIECE = /.{1,16384}\n?/gs;

/**
 * It goes piece by piece, since a million replacements at once take several times the text's memory.
 * @param {string} text
 */
const withLineFeeds = (text) =>
  text.includes('\r') ? text.replace(PIECE, (piece) => piece.split(/\r\n?/).join('\n')) : text;

/**
 * The text, with one kind of line end.
 * @type {(output: TextInput, right: string) => { text: string, isCut: boolean }}
 */
export function readOutput(output, right) {
  const isCut = output.length > 3 * right.length + SPARE_BYTES;
  const text = textOf(output, isCut ? SPARE_BYTES : output.length);
  return { text: withLineFeeds(text), isCut };
}

/**
 * A missing last line end is let pass.
 * @type {(text: string, right: string) => boolean}
 */
export const isIdentical = (text, right) => text === right || text === right.slice(0, -1);

/**
 * What Kattis compares by default: the tokens between ASCII white space, in any letter case.
 * @type {(text: string, right: string) => boolean}
 */
export function hasSameTokens(text, right) {
  const [mine, theirs] = [text, right].map((each) => each.matchAll(/[^\t-\r ]+/g));
  for (const [token] of mine) {
    const other = theirs.next().value?.[0];
    if (token !== other && token.toLowerCase() !== other?.toLowerCase()) return false;
  }
  return Boolean(theirs.next().done);
}

/** @param {string} text */
export function countLines(text) {
  let lines = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) lines++;
  return lines;
}
