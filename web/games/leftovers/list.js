// Turns a list into one text for each player, and back. The core reads the numbers and their cells.
import { grouped } from '../../api/grouped.js';
import { countout, unlessRefused } from '../../lib/core.js';
import { times } from '../../lib/lists.js';
import { readContribution } from './rules.js';

/** @typedef {ReturnType<typeof countout.readCells>} Cells */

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

/** @param {Uint32Array} cells */
export const countCells = (cells) => (cells.at(-1) ?? -1) + 1;

/**
 * Where the numbers fall short of the players, an empty cell keeps its place: in `4,,2` the 2 is
 * the third player's.
 * @type {(cells: Uint32Array, players: number) => boolean}
 */
export const keepsEmptyCells = (cells, players) =>
  cells.length < players && countCells(cells) <= players;

/**
 * The core's notes, and one on an empty cell. If that is skipped, all after it move up a seat.
 * @type {(read: Cells, players: number) => string[]}
 */
export function notesOn({ cells, notes, firstEmpty }, players) {
  if (!firstEmpty) return notes;
  const others = countCells(cells) - cells.length - 1;
  const where = `a blank cell on line ${grouped(firstEmpty.line)}`;
  const blanks = others > 0 ? `${where}, and ${grouped(others)} more` : where;
  return [...notes, keepsEmptyCells(cells, players) ? `There is ${blanks}.` : `Skipped ${blanks}.`];
}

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
