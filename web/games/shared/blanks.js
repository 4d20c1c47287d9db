// The blank cells in a list of numbers. The core finds them.
import { grouped } from '../../api/grouped.js';

/** @import { Countout } from '../../api/types.js' */
/** @import { Place } from '../../lib/types.js' */

/** @typedef {ReturnType<Countout['readCells']>} Cells */

/** @param {Uint32Array} cells */
export const countCells = (cells) => (cells.at(-1) ?? -1) + 1;

/**
 * Where the numbers fall short, an empty cell keeps its place: in `4,,2` the 2 is the third of three.
 * @type {(cells: Uint32Array, needed: number) => boolean}
 */
export const keepsEmptyCells = (cells, needed) =>
  cells.length < needed && countCells(cells) <= needed;

/**
 * The core's notes, and one on the first blank cell. If that is skipped, all after it move up a place.
 * @type {(read: Cells, needed: number) => { notes: string[], place?: Place }}
 */
export function notesOnCells({ cells, notes, firstEmpty }, needed) {
  if (!firstEmpty) return { notes };
  const others = countCells(cells) - cells.length - 1;
  const first = `a blank cell on line ${grouped(firstEmpty.line)}`;
  const blanks = others > 0 ? `${first}, and ${grouped(others)} more` : first;
  const note = keepsEmptyCells(cells, needed) ? `There is ${blanks}.` : `Skipped ${blanks}.`;
  return { notes: [...notes, note], place: { ...firstEmpty, isEmpty: true } };
}
