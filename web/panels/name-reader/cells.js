// Cuts a text into lines, and a line into cells, from left to right. Nothing is cut inside a quoted
// cell. A quote counts only where it opens a cell and its partner ends that cell, so the quotes of
// `"Ace" Lee` are part of a name, and a stray one swallows nothing.

// Each kind of separator is a string of the characters that people use for it.
export const LINE_ENDS = '\n\r\v\f\x85\u2028\u2029';
export const TABS = '\t';
export const BARS = '|';
export const SEMICOLONS = ';；؛';
export const COMMAS = ',，、،';
export const SEPARATORS = TABS + BARS + SEMICOLONS + COMMAS;

const EDGE = `[${LINE_ENDS}${SEPARATORS}]`;
const GAP = '[\\p{Space_Separator}\\p{Default_Ignorable_Code_Point}]*';
const AT_CELL_START = new RegExp(`(?<=(?:^|${EDGE}| and| &)${GAP})`, 'uy');
const AT_CELL_END = new RegExp(`${GAP}(?:$|${EDGE}|and |&|<)`, 'uy');
const CURLY_QUOTED = new RegExp(`“[^“”${LINE_ENDS}]*”`, 'y');
const PADDING = new RegExp(`[\\s\\p{Cc}${SEPARATORS}]`, 'u');

/**
 * @param {RegExp} sticky
 * @param {string} text
 * @param {number} index
 */
function matchesAt(sticky, text, index) {
  sticky.lastIndex = index;
  return sticky.test(text);
}

/**
 * The index after the quotation that opens at `start`, or -1 if there is none.
 * @param {string} text
 * @param {number} start
 */
function endOfQuotation(text, start) {
  if (text[start] !== '"') {
    return matchesAt(CURLY_QUOTED, text, start) ? CURLY_QUOTED.lastIndex : -1;
  }
  let quote = text.indexOf('"', start + 1);
  // Two quotes in a row stand for one.
  while (quote >= 0 && text[quote + 1] === '"') quote = text.indexOf('"', quote + 2);
  return quote < 0 ? -1 : quote + 1;
}

/**
 * Where to go on reading after a quote: past its cell if it opens one, and otherwise just past it.
 * @param {string} text
 * @param {number} quote
 */
function indexAfterQuote(text, quote) {
  const end = matchesAt(AT_CELL_START, text, quote) ? endOfQuotation(text, quote) : -1;
  return end >= 0 && matchesAt(AT_CELL_END, text, end) ? end : quote + 1;
}

/**
 * Yields the pieces between separators as they are written, quotes and all. It reads no further
 * than it is asked to, so a huge text can be refused by its start.
 * @param {string} text
 * @param {string} separators one of the kinds above
 */
export function* cut(text, separators) {
  const stops = new RegExp(`[${separators}"“]`, 'g');
  let start = 0;
  for (let stop = stops.exec(text); stop; stop = stops.exec(text)) {
    if (separators.includes(stop[0])) {
      yield text.slice(start, stop.index);
      start = stop.index + 1;
    } else {
      stops.lastIndex = indexAfterQuote(text, stop.index);
    }
  }
  yield text.slice(start);
}

/**
 * Takes off the spaces and separators at both ends, which is what empty columns leave behind.
 * @param {string} text
 */
export function unpadded(text) {
  let start = 0;
  let end = text.length;
  while (start < end && PADDING.test(text[start])) start++;
  while (start < end && PADDING.test(text[end - 1])) end--;
  return text.slice(start, end);
}

/** @param {string} cell without padding */
export const isQuoted = (cell) => endOfQuotation(cell, 0) === cell.length;

/** @param {string} cell without padding */
export const unquoted = (cell) => (isQuoted(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell);

/** @param {string} text */
export const quoted = (text) => `"${text.replaceAll('"', '""')}"`;
