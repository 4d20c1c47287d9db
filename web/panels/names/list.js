// Lists of names: one a line, separated on one line, or a spreadsheet's column.
import { InputError } from '../../api/checks.js';
import { grouped } from '../../api/grouped.js';

const MAX_NAMES = 100_000;

const COMMAS = ',;，、،';
const HEADING = /^((first|full|student|player) )?names?$|^(# |```|sep=)|:$/i;
const UNPADDED = /[^,;\s](?:.*[^,;\s])?/s;
// Direction overrides would leak out of a name, and the others show nothing.
const UNSEEN = /[\u200b\u202a-\u202e\u2066-\u2069\ufeff]/g;

/** @param {string} text */
const tidy = (text) =>
  text
    .replace(UNSEEN, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize();

/**
 * Splits text into rows of the cells that are not empty, honouring a spreadsheet's quotes.
 * @param {string} text
 * @param {string} separators
 */
function readRows(text, separators) {
  const padding = `[ ${COMMAS}]*?`; // what a spreadsheet leaves of its empty columns
  const quotedCell = `${padding}"([^"]*(?:""[^"]*)*)"${padding}`;
  const cell = new RegExp(`(?:${quotedCell}|([^${separators}\n]*))([${separators}\n]|$)`, 'y');
  const rows = [];
  let row = { line: 1, cells: /** @type {string[]} */ ([]), hasComma: false };
  let line = 1;
  for (let match = cell.exec(text); match; match = match[3] ? cell.exec(text) : null) {
    const [whole, quoted, bare, after] = match;
    const name = tidy(quoted?.replaceAll('""', '"') ?? bare.match(UNPADDED)?.[0] ?? '');
    if (name) row.cells.push(name);
    row.hasComma ||= bare !== undefined && /[,;]/.test(name);
    line += whole.split('\n').length - 1;
    if (after !== '\n' && after !== '') continue;
    if (row.cells.length > 0) rows.push(row);
    row = { line, cells: [], hasComma: false };
  }
  return rows;
}

/**
 * Anything can be a name, so nothing is dropped; a line that looks like something else is pointed out.
 * @param {ReturnType<typeof readRows>} rows
 */
function doubtAbout(rows) {
  const [first, second, third] = rows;
  const isSetApart = third && second.line - first.line > third.line - second.line;
  const heading = isSetApart ? first : rows.find(({ cells }) => HEADING.test(cells[0]));
  if (heading) return `Line ${heading.line} counts as a name; delete it if it is a heading.`;
  const comma = second && rows.find((row) => row.hasComma);
  return comma ? `Line ${comma.line} has a comma, but counts as one name.` : '';
}

/**
 * @param {string} text
 * @returns {{ names: string[], note: string }}
 */
export function readNames(text) {
  const plain = text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  let rows = readRows(plain, '\t');
  if (rows.length === 1 && rows[0].cells.length === 1) rows = readRows(plain, COMMAS);

  const wide = rows.length > 1 && rows.find((row) => row.cells.length > 1);
  if (wide) {
    throw new InputError(
      `Line ${wide.line}: expected one name, but found ${wide.cells.length} columns. Paste one column.`,
    );
  }
  const names = rows.flatMap((row) => row.cells);
  if (names.length > MAX_NAMES) {
    throw new InputError(
      `Expected at most ${grouped(MAX_NAMES)} names, but found ${grouped(names.length)}.`,
    );
  }

  return { names, note: doubtAbout(rows) };
}

/**
 * The text that `readNames` reads as these names.
 * @param {string[]} names
 */
export function writeNames(names) {
  const special = new RegExp(`["\t\n\r${COMMAS}]`);
  return names
    .map((name) => (special.test(name) ? `"${name.replaceAll('"', '""')}"` : name))
    .join('\n');
}

/**
 * Numbers the names that occur more than once: Ada [1], Ada [2].
 * @param {string[]} names
 */
export function distinguish(names) {
  const taken = new Set();
  /** @type {Map<string, number>} */
  const lastNumbers = new Map();
  for (const name of names) {
    if (taken.has(name)) lastNumbers.set(name, 0);
    taken.add(name);
  }
  return names.map((name) => {
    let number = lastNumbers.get(name);
    if (number === undefined) return name;
    do number++;
    while (taken.has(`${name} [${number}]`));
    lastNumbers.set(name, number);
    return `${name} [${number}]`;
  });
}
