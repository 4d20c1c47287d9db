// Proposes where the people of a table start, and which columns make their names. The user sees the
// proposal before it counts, so it need only be right for the usual roster.

const NAME_PART = 'first|last|given|family|full|student|pupil|player|participant';
const NAME_HEADING = new RegExp(
  `^(?:(?:${NAME_PART}|sur|fore|vor|nach)?[ _]?names?|${NAME_PART}|(?:pré)?nom|nombre|apellidos?)$`,
  'i',
);

// In a script without capitals, such as Chinese, one letter can be a word.
const WORD = /\p{L}\p{M}*\p{L}|\p{Other_Letter}/u;
const ID_OR_ADDRESS = /\p{L}\p{Nd}|\p{Nd}{3}|@/u;

/** @param {string} cell */
export const isNameHeading = (cell) => NAME_HEADING.test(cell);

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
    const others = cellsOf(below, column);
    return isWords(cell) && mostly(others, Boolean) && !others.some(isWords);
  });
}

/** @param {string[][]} rows */
function proposeFirstRow(rows) {
  const top = firstFullRow(rows);
  const named = rows.findIndex((row, index) => index >= top && row.some(isNameHeading));
  if (named >= 0) return named + 1;
  return standsOut(rows[top], rows.slice(top + 1)) ? top + 1 : top;
}

/**
 * The columns that are headed as names. Failing those, the first column of words that differ from
 * row to row, and the next one too if they look like a first and a last name.
 * @param {string[]} headings
 * @param {string[][]} people
 */
function proposeColumns(headings, people) {
  const width = Math.max(0, ...people.map((row) => row.length));
  const columns = Array.from({ length: width }, (_, column) => cellsOf(people, column));
  const filled = [...columns.keys()].filter((column) => columns[column].some(Boolean));
  const worded = filled.filter((column) => mostly(columns[column].filter(Boolean), isWords));

  const headed = worded.filter((column) => isNameHeading(headings[column] ?? ''));
  if (headed.length > 0) return headed.slice(0, 2);

  const varied = worded.filter((column) => isVaried(columns[column]));
  if (varied.length === 0) {
    const lettered = filled.find((column) =>
      mostly(columns[column], (cell) => /\p{L}/u.test(cell)),
    );
    return [lettered ?? filled[0] ?? 0];
  }
  const [first, second] = varied;
  const isHalfAName = mostly(columns[first], (cell) => !cell.includes(' '));
  return isHalfAName && second === first + 1 ? [first, second] : [first];
}

/**
 * @param {string[][]} rows the first rows of a table
 * @param {number} statedStart the first row of data, if the text says so, or 0
 */
export function propose(rows, statedStart) {
  const firstRow = Math.min(statedStart || proposeFirstRow(rows), rows.length - 1);
  return { columns: proposeColumns(rows[firstRow - 1] ?? [], rows.slice(firstRow)), firstRow };
}
