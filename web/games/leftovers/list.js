// Turns a list into one text for each player, and back. The core reads the numbers and their cells.
import { countout, unlessRefused } from '../../lib/core.js';
import { times } from '../../lib/lists.js';
import { countCells, keepsEmptyCells } from '../shared/blanks.js';
import { readContribution } from './rules.js';

/** @import { Cells } from '../shared/blanks.js' */

const LONGEST_SPLIT = 1_000_000;

/** @param {string} text */
export const isPlain = (text) => /^(0|-?[1-9]\d{0,18})$/.test(text);

/** @type {(entries: string[], seats: number) => string[]} with blanks for any that are missing */
export const firstEntries = (entries, seats) => times(seats, (seat) => entries[seat] ?? '');

/** @param {string[]} texts */
export function withoutBlankEnd(texts) {
  let length = texts.length;
  while (length > 0 && texts[length - 1].trim() === '') length--;
  return texts.slice(0, length);
}

/**
 * An entry that is not one number is quoted, so that it is never read as two.
 * @param {string} entry
 */
function asLine(entry) {
  const text = entry.trim();
  return text === '' || isPlain(text) ? text : (readContribution(text).value ?? `"${text}"`);
}

/** @param {string[]} texts */
export const joinList = (texts) => withoutBlankEnd(texts).map(asLine).join('\n');

/** @type {(read: Cells, players: number) => string[]} one for each player, as far as they go */
export function textsOf({ numbers, cells }, players) {
  if (!keepsEmptyCells(cells, players)) return Array.from(numbers, String);
  const texts = Array(countCells(cells)).fill('');
  for (const [index, cell] of cells.entries()) texts[cell] = `${numbers[index]}`;
  return texts;
}

/**
 * A list cut into one text for each player, unless that would drop some of it or take too long.
 * @param {string} list
 * @param {number} players
 * @param {number | 'any'} [expected] the count that settles whether a cell is one number or several
 * @returns {string[] | undefined}
 */
export function splitList(list, players, expected = players) {
  const read =
    list.length <= LONGEST_SPLIT && unlessRefused(() => countout.readCells(list, expected));
  return read && read.notes.length === 0 ? textsOf(read, players) : undefined;
}
