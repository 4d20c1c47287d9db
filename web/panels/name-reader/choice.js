// What a choice of columns means for a row, and whether it still holds after the text was edited.
// A choice remembers the first rows of its table. An edit leaves most of them as they were, and
// another table does not.

/** @import { TableChoice } from './types.js' */

/**
 * The people in a row. There are none if its chosen cells are empty.
 * @param {string[]} row tidy cells
 * @param {TableChoice} choice
 */
export function namesOfRow(row, { columns, isOnePerCell, isReversed }) {
  const cells = row.filter((cell, column) => cell && columns.includes(column));
  if (isOnePerCell || cells.length === 0) return cells;
  return [(isReversed ? cells.reverse() : cells).join(' ')];
}

/**
 * How many of these rows have nothing in these columns.
 * @type {(rows: string[][], columns: number[]) => number}
 */
export const countEmpty = (rows, columns) =>
  rows.filter((row) => !columns.some((column) => row[column])).length;

/**
 * What a choice remembers of its table.
 * @param {string[][]} rows
 */
export const fingerprintOf = (rows) => rows.map((row) => row.join('\t').trimEnd());

/**
 * Where the people start now, since a title or a heading may have come or gone above them.
 * @param {TableChoice} choice
 * @param {string[]} rows
 */
function followFirstRow({ firstRow, madeFor }, rows) {
  const lastLeftOut = madeFor[firstRow - 1];
  if (firstRow === 0 || rows[firstRow - 1] === lastLeftOut) return firstRow;
  if (rows.includes(lastLeftOut)) return rows.indexOf(lastLeftOut) + 1;
  return rows.includes(madeFor[firstRow]) ? rows.indexOf(madeFor[firstRow]) : firstRow;
}

/**
 * The choice as it applies to a table, or undefined if it was made for another.
 * @param {TableChoice} choice
 * @param {string[]} rows the table's fingerprint
 * @returns {TableChoice | undefined}
 */
export function carriedOver(choice, rows) {
  const kept = choice.madeFor.filter((row) => rows.includes(row));
  if (kept.length < Math.min(choice.madeFor.length, rows.length) / 2) return undefined;
  return { ...choice, firstRow: followFirstRow(choice, rows), madeFor: rows };
}
