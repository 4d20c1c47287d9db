// Reads a typed or pasted list of people. Anything can be a name, so no entry is dropped for its
// looks. Which cells of a table are people is for the user to say.
import { COMMAS, cut, LINE_ENDS, unpadded } from './cells.js';
import { carriedOver, countEmpty, fingerprintOf, namesOfRow } from './choice.js';
import { entriesOf, namesIn } from './entries.js';
import { withinLimit } from './limit.js';
import { hasMark, withoutMarks } from './marks.js';
import { propose } from './proposal.js';
import {
  areWholeNames,
  FIRST_ROWS,
  findSeparators,
  isRule,
  markdownStart,
  rowOf,
} from './table.js';
import { withoutInvisibles } from './tidy.js';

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
 */
function gather(sources, namesOf) {
  function* all() {
    for (const source of sources) yield* namesOf(source);
  }
  return withinLimit(all());
}

/**
 * @param {string[]} lines
 * @param {string} separators
 * @param {number} statedStart the first row of data, if the text says so, or 0
 * @param {TableChoice} [earlier]
 * @returns {NamesRead}
 */
function readTable(lines, separators, statedStart, earlier) {
  const allRows = lines.map((line) => rowOf(line, separators));
  const rows = allRows.slice(0, FIRST_ROWS);
  const madeFor = fingerprintOf(rows);
  const proposal = { ...propose(rows, allRows, statedStart), madeFor };
  const choice = earlier && carriedOver(earlier, madeFor);
  const { firstRow, columns } = choice ?? proposal;
  const people = allRows.slice(firstRow);
  const table = { rows, rowCount: lines.length, proposal, emptyRows: countEmpty(people, columns) };
  if (choice) return { names: gather(people, (row) => namesOfRow(row, choice)), table, choice };

  // Quotes round a cell are a spreadsheet's work, and would end up in the names.
  const needsNoChoice = separators === COMMAS && !lines[0].startsWith('"') && areWholeNames(rows);
  return { names: needsNoChoice ? gather(lines, namesIn) : [], table };
}

/**
 * Where the names stand that come from lines without a mark, such as a sign-up's time and place.
 * @param {string[]} lines
 * @param {string[]} bare the same lines, without their marks
 */
function indexesOfUnmarked(lines, bare) {
  const areMarked = lines.flatMap((line, at) =>
    namesIn(bare[at])
      .filter(Boolean)
      .map(() => hasMark(line)),
  );
  return [...areMarked.keys()].filter((index) => !areMarked[index]);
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
  if (separators) return readTable(lines, separators, markdownStart(written), choice);
  const names = gather(lines, namesIn);
  if (bare === unruled || unruled.every(hasMark)) return { names };
  const unmarked = indexesOfUnmarked(unruled, bare);
  return unmarked.length < names.length ? { names, unmarked } : { names };
}
