// Finds out whether some lines are a table, and cuts them into its rows.
import { BARS, COMMAS, cut, SEMICOLONS, TABS } from './cells.js';
import { nameIn } from './entries.js';
import { isHeading } from './proposal.js';

/** How many rows decide what a table is. The user can start the people on any of them. */
export const FIRST_ROWS = 30;
const MOST_COLUMNS = 100;

// A line that is only drawn, such as the one under the headings of a Markdown table.
const RULE = /^[\s|:+=-]+$/;
const CODE_FENCE = /^\s*```\w*\s*$/;

/** @param {string} line */
export const isRule = (line) =>
  CODE_FENCE.test(line) || (RULE.test(line) && (line.includes('--') || line.includes('-|')));

/**
 * The row on which Markdown says that the data start, or 0.
 * @param {string[]} lines with the drawn ones among them
 */
export function markdownStart(lines) {
  const rows = lines.slice(0, FIRST_ROWS).filter((line) => !CODE_FENCE.test(line));
  const rule = rows.findIndex((line) => isRule(line) && line.includes(BARS));
  return Math.max(0, rule);
}

/**
 * The tidy cells of a line.
 * @param {string} line
 * @param {string} separators
 */
export function rowOf(line, separators) {
  const cells = [];
  for (const cell of cut(line, separators)) {
    cells.push(nameIn(cell));
    if (cells.length === MOST_COLUMNS) break;
  }
  return cells;
}

/** @param {string[]} row */
const hasSeveralCells = (row) => row.filter(Boolean).length > 1;

/**
 * Commas and the like occur in plain lists too, so they make a table only if they are regular: most
 * of the lines below any titles have them, and most of those have equally many. A line with one
 * filled cell counts if it is as wide as the top row, since a column may be mostly empty.
 * @param {string[]} lines
 * @param {string} separators
 */
function isRegular(lines, separators) {
  const rows = lines.map((line) => rowOf(line, separators));
  const top = rows.findIndex(hasSeveralCells);
  if (top < 0) return false;
  const widths = rows
    .slice(top)
    .filter((row) => hasSeveralCells(row) || row.length === rows[top].length)
    .map((row) => row.length);
  const belowTitles = rows.length - top;
  const isUsual = (/** @type {number} */ width) =>
    widths.filter((other) => other === width).length > widths.length / 2;
  return widths.length > Math.max(1, belowTitles / 2) && widths.some(isUsual);
}

/** @param {string} line */
const hasTabBetweenCells = (line) => line.includes(TABS) && hasSeveralCells(rowOf(line, TABS));

/**
 * What separates the columns, or undefined if the lines are no table. Nobody types a tab inside a
 * cell, so tabs on most lines need not be regular, and even one such line is cause to ask.
 * @param {string[]} lines
 */
export function findSeparators(lines) {
  const first = lines.slice(0, FIRST_ROWS);
  if (first.filter(hasTabBetweenCells).length > first.length / 2) return TABS;
  const regular = [TABS, BARS, SEMICOLONS, COMMAS].find((kind) => isRegular(first, kind));
  return regular ?? (lines.some(hasTabBetweenCells) ? TABS : undefined);
}

/**
 * Whether the rows of a table with commas are people as they stand, such as “Varga, Ilse”.
 * @param {string[][]} rows
 */
export function areWholeNames(rows) {
  const filled = rows
    .slice(0, FIRST_ROWS)
    .filter(hasSeveralCells)
    .map((row) => row.filter(Boolean));
  const isWords = (/** @type {string} */ cell) => /\p{L}/u.test(cell) && !cell.includes('@');
  const names = filled.filter((cells) => cells.length === 2 && cells.every(isWords));
  return names.length > filled.length / 2 && !filled[0].some(isHeading);
}
