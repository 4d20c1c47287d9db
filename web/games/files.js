// What the games' files have in common, and the text in files that users bring.
import { grouped } from '../api/grouped.js';

const ITEMS_PER_PIECE = 50_000;
const SPREADSHEET_ROWS = 1_048_576;
const SPREADSHEET_INTEGERS = 10n ** 15n;

// How a cell begins that a spreadsheet would take for a formula, a number, a date or a truth value.
const NOT_TEXT =
  /^\s*(?:[=+\-@#＝＋－＠]|\P{L}*\p{Nd}|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ ./-]*\d|(?:true|false)$)/iu;

/**
 * Builds a Blob in pieces, since ten million rows outgrow the longest string.
 * @param {number} count
 * @param {(index: number) => string} itemAt
 * @param {Games.Progress} progress
 */
export function pieces(count, itemAt, progress) {
  const blobs = [];
  for (let start = 0; start < count; start += ITEMS_PER_PIECE) {
    progress(start / count);
    const length = Math.min(ITEMS_PER_PIECE, count - start);
    blobs.push(new Blob([Array.from({ length }, (_, index) => itemAt(start + index)).join('')]));
  }
  return blobs;
}

/**
 * A leading apostrophe keeps a cell text. A spreadsheet that splits on semicolons ignores these
 * quotes, so a cell may also begin after each semicolon, and a quote there would swallow rows.
 * @param {string} name
 */
export function textCell(name = '') {
  const cells = name.split(';').map((cell, index) => {
    const opensQuote = index > 0 && /^\s*(?:"|$)/.test(cell);
    return opensQuote || NOT_TEXT.test(cell) ? `'${cell}` : cell;
  });
  return name && `"${cells.join(';').replaceAll('"', '""')}"`;
}

/**
 * A spreadsheet rounds a number to 15 digits, so a longer one goes as text.
 * @param {bigint} integer
 */
export const integerCell = (integer) =>
  integer > -SPREADSHEET_INTEGERS && integer < SPREADSHEET_INTEGERS ? `${integer}` : `'${integer}`;

/**
 * The byte order mark makes Excel read the names as UTF-8.
 * @param {string} headings
 * @param {number} count
 * @param {(index: number) => string} rowAt
 * @param {Games.Progress} progress
 */
export function csvFile(headings, count, rowAt, progress) {
  const rows = pieces(count, (index) => `${rowAt(index)}\r\n`, progress);
  return new Blob([`\ufeff${headings}\r\n`, ...rows], { type: 'text/csv' });
}

/**
 * Says so if a spreadsheet cannot hold a CSV file; otherwise ''.
 * @param {number} rows without the headings
 */
export function spreadsheetWarning(rows) {
  if (rows < SPREADSHEET_ROWS) return '';
  return `A spreadsheet will show only the first ${grouped(SPREADSHEET_ROWS - 1)} of these ${grouped(rows)} rows. The file itself holds them all.`;
}

/**
 * UTF-8, or UTF-16 with a byte order mark. Broken bytes become U+FFFD.
 * @param {Uint8Array} bytes
 */
export function decodeText(bytes) {
  const mark = (bytes[0] << 8) | bytes[1];
  if (mark === 0xfffe) return new TextDecoder('utf-16le').decode(bytes);
  return new TextDecoder(mark === 0xfeff ? 'utf-16be' : 'utf-8').decode(bytes);
}
