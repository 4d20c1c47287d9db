// Reads a typed or pasted list of people. Anything can be a name, so no entry is dropped for its
// looks. Which cells of a table are people is for the user to say.
import { COMMAS, cut, isQuoted, LINE_ENDS, unpadded } from './cells.js';
import { carriedOver, countEmpty, fingerprintOf, namesOfRow } from './choice.js';
import { entriesOf, nameIn, namesIn } from './entries.js';
import { withinLimit } from './limit.js';
import { hasMark, withoutMarks } from './marks.js';
import { countHeadings, propose } from './proposal.js';
import {
  areWholeNames,
  FIRST_ROWS,
  findSeparators,
  isRule,
  markdownStart,
  rowOf,
} from './table.js';
import { withoutInvisibles } from './tidy.js';
import { needsQuotes } from './write.js';

/** @import { NamesRead, TableChoice } from './types.js' */

export { MAX_NAMES } from './limit.js';

/** @param {string} text */
function* filledLines(text) {
  for (const line of cut(text, LINE_ENDS)) {
    const visible = withoutInvisibles(line);
    if (unpadded(visible)) yield visible;
  }
}

/**
 * Gathers the names of some lines, entries or rows, and stops as soon as they are too many.
 * @template Source
 * @param {Source[]} sources
 * @param {(source: Source) => string[]} namesOf
 * @param {number} [spare] how many of them may yet turn out to be nobody
 */
function gather(sources, namesOf, spare) {
  function* all() {
    for (const source of sources) yield* namesOf(source);
  }
  return withinLimit(all(), spare);
}

/**
 * @param {string[][]} allRows
 * @param {number} statedStart the first row of data, if that is known, or 0
 * @param {TableChoice} [earlier]
 * @returns {NamesRead}
 */
function readTable(allRows, statedStart, earlier) {
  const rows = allRows.slice(0, FIRST_ROWS);
  const madeFor = fingerprintOf(rows);
  const proposal = { ...propose(rows, allRows, statedStart), madeFor };
  const choice = earlier && carriedOver(earlier, madeFor);
  const { firstRow, columns } = choice ?? proposal;
  const people = allRows.slice(firstRow);
  const emptyRows = countEmpty(people, columns);
  const table = { rows, rowCount: allRows.length, proposal, emptyRows };
  if (!choice) return { names: [], table };
  return { names: gather(people, (row) => namesOfRow(row, choice)), table, choice };
}

/**
 * How many lines at the top of a list look like headings. Quotes round the first say that the people
 * start there, unless they are a spreadsheet's, which stand round plain names too.
 * @param {string[]} lines
 */
function headingsIn(lines) {
  const first = lines.slice(0, FIRST_ROWS).map(unpadded);
  const [top = '', ...below] = first;
  const hasIdleQuotes = below.some((line) => isQuoted(line) && !needsQuotes(nameIn(line)));
  return isQuoted(top) && !hasIdleQuotes ? 0 : countHeadings(first.map(nameIn).filter(Boolean));
}

/**
 * A list under a heading is a table of one column.
 * @param {string[]} lines
 * @param {number} headings how many of them seem to be
 * @param {TableChoice} [choice]
 * @returns {NamesRead}
 */
function readColumn(lines, headings, choice) {
  const names = gather(lines, namesIn, headings);
  if (headings === 0 || names.length < 2) return { names };
  const rows = names.map((name) => [name]);
  return readTable(rows, headings, choice);
}

/**
 * Adds where the names stand that come from lines without a mark, such as a sign-up's time and place.
 * @param {NamesRead} read from one column
 * @param {string[]} lines
 * @param {string[]} bare the same lines, without their marks
 * @returns {NamesRead}
 */
function withUnmarked(read, lines, bare) {
  if (bare === lines || lines.every(hasMark)) return read;
  const ofEntries = lines.flatMap((line, at) =>
    namesIn(bare[at])
      .filter(Boolean)
      .map(() => hasMark(line)),
  );
  const areMarked = ofEntries.slice(ofEntries.length - read.names.length);
  const unmarked = [...areMarked.keys()].filter((index) => !areMarked[index]);
  return unmarked.length > 0 && areMarked.includes(true) ? { ...read, unmarked } : read;
}

/**
 * Throws an InputError if there are more than MAX_NAMES.
 * @param {string} text
 * @param {TableChoice} [choice] the last one made, for this table or for another
 * @returns {NamesRead}
 */
export function readNames(text, choice) {
  const written = withinLimit(filledLines(text), FIRST_ROWS);
  const unruled = written.filter((line) => !isRule(line));
  if (unruled.length === 1) return { names: gather(withoutMarks(entriesOf(unruled[0])), namesIn) };

  const bare = withoutMarks(unruled);
  const lines = bare.filter(unpadded);
  const separators = findSeparators(lines);
  const statedStart = markdownStart(written);
  const headings = statedStart || headingsIn(lines);
  if (!separators) return withUnmarked(readColumn(lines, headings, choice), unruled, bare);

  const rows = lines.map((line) => rowOf(line, separators));
  // Quotes round a cell are a spreadsheet's work, and would end up in the names.
  const isList = separators === COMMAS && !lines[0].startsWith('"') && areWholeNames(rows);
  if (isList && headings > 0) return readColumn(lines, headings, choice);
  const read = readTable(rows, statedStart, choice);
  return isList && !read.choice ? { ...read, names: gather(lines, namesIn) } : read;
}
