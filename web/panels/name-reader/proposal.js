// Proposes where the people of a table start, and which columns make their names. The user sees the
// proposal before it counts, so it need only be right for the usual roster.
import { countEmpty } from './choice.js';

const NAME_PART = 'first|last|given|family|full|student|pupil|player|participant';
// Such as “Name”, “Surname”, “Student Last Name” or “Pupil’s name”, but not “Team name”.
const NAME_HEADING = new RegExp(
  `^(?:(?:(?:${NAME_PART}|sur|fore|vor|nach)(?:['’]s)?[ _]?){0,2}name(?:s|\\(s\\))?|${NAME_PART}|(?:pré)?nom|nombre|apellidos?)$`,
  'i',
);
// Such as “Name of child”, “Team name” or “Email address”, which mark a row as the headings.
const OTHER_HEADING = /^(?:name|e-?mail)(?:$|[ _:])|[ _]name$/i;
// Such as “Class 4B:”, also in a chat's bold or italics.
const ENDS_IN_COLON = /[:：][*_]?$/;

// In a script without capitals, such as Chinese, one letter can be a word.
const WORD = /\p{L}\p{M}*\p{L}|\p{Other_Letter}/u;
const ID_OR_ADDRESS = /\p{L}\p{Nd}|\p{Nd}{3}|@/u;

/** @param {string} cell */
const isNameHeading = (cell) => NAME_HEADING.test(cell);

/** @param {string} cell */
export const isHeading = (cell) =>
  isNameHeading(cell) || OTHER_HEADING.test(cell) || ENDS_IN_COLON.test(cell);

/**
 * Whether a cell could be a name, and not a number, an ID, an address, a grade or a tick.
 * @param {string} cell
 */
const isWords = (cell) => WORD.test(cell) && !ID_OR_ADDRESS.test(cell);

/** @type {(cells: string[], test: (cell: string) => boolean) => boolean} */
const mostly = (cells, test) => cells.filter(test).length > cells.length / 2;

/** @param {string[]} cells */
const isVaried = (cells) => new Set(cells.filter(Boolean)).size > cells.length / 2;

/** @type {(rows: string[][], column: number) => string[]} */
const cellsOf = (rows, column) => rows.map((row) => row[column] ?? '');

/**
 * The first row below any titles, which fill at most half as many cells as the middling row.
 * @param {string[][]} rows
 */
function firstFullRow(rows) {
  const counts = rows.map((row) => row.filter(Boolean).length);
  const median = [...counts].sort((a, b) => a - b)[Math.floor(counts.length / 2)];
  return Math.max(
    0,
    counts.findIndex((count) => count > median / 2),
  );
}

/**
 * Whether a row has a word where the rows below have none, as “Score” stands above numbers.
 * @param {string[]} row
 * @param {string[][]} below
 */
function standsOut(row, below) {
  return row.some((cell, column) => {
    const others = cellsOf(below, column).filter(Boolean);
    // A word above a column that is all but empty may be a remark on the first person.
    const areEnough = others.length > Math.min(1, below.length / 2);
    return isWords(cell) && areEnough && !others.some(isWords);
  });
}

/**
 * How many cells at the top of a lone column look like headings. The last is always a person.
 * @param {string[]} column its first cells
 */
export function countHeadings(column) {
  const [top, ...below] = column.map((cell) => [cell]);
  const above = column.slice(0, -1);
  // Under a title, “Player” may be somebody, but “Name” is not.
  const named = above.findIndex((cell) => isNameHeading(cell) && /name/i.test(cell));
  let count = named + 1;
  while (count < above.length && isHeading(above[count])) count++;
  // One cell proves nothing, or “Ada” would stand out above the B of “Bo” as it is typed.
  return count || (below.length > 1 && standsOut(top, below) ? 1 : 0);
}

/** @param {string[][]} rows */
function proposeFirstRow(rows) {
  const top = firstFullRow(rows);
  const isAboveOthers = (/** @type {number} */ row) => standsOut(rows[row], rows.slice(row + 1));
  // Below the top, “Player” or “Last” alone is somebody's name.
  const named = rows.findIndex(
    (row, index) =>
      index >= top && row.some(isNameHeading) && (index === top || isAboveOthers(index)),
  );
  if (named >= 0) return named + 1;
  return isAboveOthers(top) || rows[top].some(isHeading) ? top + 1 : top;
}

/**
 * The choices of columns that may be the names, the likeliest first: those that are headed as names,
 * the first and the last name side by side, and then each column of words that differ from row to row.
 * @param {string[]} headings
 * @param {string[][]} people
 */
function candidateColumns(headings, people) {
  const width = Math.max(0, ...people.map((row) => row.length));
  const columns = Array.from({ length: width }, (_, column) => cellsOf(people, column));
  const filled = [...columns.keys()].filter((column) => columns[column].some(Boolean));
  const worded = filled.filter((column) => mostly(columns[column].filter(Boolean), isWords));
  const headed = worded.filter((column) => isNameHeading(headings[column] ?? ''));
  const varied = worded.filter((column) => isVaried(columns[column]));
  const [first, second] = varied;
  const areHalves = second === first + 1 && mostly(columns[first], (cell) => !cell.includes(' '));

  const candidates = [
    ...(headed.length > 0 ? [headed.slice(0, 2)] : []),
    ...(areHalves ? [[first, second]] : []),
    ...varied.map((column) => [column]),
  ];
  if (candidates.length > 0) return candidates;
  const lettered = filled.find((column) => mostly(columns[column], (cell) => /\p{L}/u.test(cell)));
  return [[lettered ?? filled[0] ?? 0]];
}

/**
 * Proposes the likeliest of the choices that leave out the fewest rows.
 * @param {string[][]} rows the first rows of a table
 * @param {string[][]} allRows
 * @param {number} statedStart the first row of data, if the text says so, or 0
 */
export function propose(rows, allRows, statedStart) {
  const firstRow = Math.min(statedStart || proposeFirstRow(rows), rows.length - 1);
  const candidates = candidateColumns(rows[firstRow - 1] ?? [], rows.slice(firstRow));
  const people = allRows.slice(firstRow);
  const leftOut = candidates.map((columns) => countEmpty(people, columns));
  return { columns: candidates[leftOut.indexOf(Math.min(...leftOut))], firstRow };
}
