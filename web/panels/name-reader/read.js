// Reads a typed or pasted list of people. Anything can be a name, so no entry is dropped for its
// looks. Which cells of a table are people is for the user to say.
import { COMMAS, cut, LINE_ENDS, unpadded } from './cells.js';
import { carriedOver, fingerprintOf, namesOfRow } from './choice.js';
import { entriesOf, namesIn } from './entries.js';
import { withinLimit } from './limit.js';
import { withoutMarks } from './marks.js';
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

/** @import { NameList, TableChoice } from './types.js' */

export { MAX_NAMES } from './limit.js';

/** @param {string} text */
function* filledLines(text) {
  for (const line of cut(text, LINE_ENDS)) {
    const visible = withoutInvisibles(line);
    if (unpadded(visible)) yield visible;
  }
}

/**
 * Gathers the names of some lines or entries, and stops as soon as they are too many.
 * @param {string[]} texts
 * @param {(text: string) => string[]} namesOf
 */
function gather(texts, namesOf) {
  function* all() {
    for (const text of texts) yield* namesOf(text);
  }
  return withinLimit(all());
}

/**
 * @param {string[]} lines
 * @param {string} separators
 * @param {number} statedStart the first row of data, if the text says so, or 0
 * @param {TableChoice} [earlier]
 * @returns {NameList}
 */
function readTable(lines, separators, statedStart, earlier) {
  const rows = lines.slice(0, FIRST_ROWS).map((line) => rowOf(line, separators));
  const madeFor = fingerprintOf(rows);
  const proposal = { ...propose(rows, statedStart), madeFor };
  const table = { rows, rowCount: lines.length, proposal };

  const choice = earlier && carriedOver(earlier, madeFor);
  if (choice) {
    const people = lines.slice(choice.firstRow);
    const names = gather(people, (line) => namesOfRow(rowOf(line, separators), choice));
    return { names, table, choice };
  }
  // Quotes round a cell are a spreadsheet's work, and would end up in the names.
  const needsNoChoice = separators === COMMAS && !lines[0].startsWith('"') && areWholeNames(rows);
  return { names: needsNoChoice ? gather(lines, namesIn) : [], table };
}

/**
 * Throws an InputError if there are more than MAX_NAMES.
 * @param {string} text
 * @param {TableChoice} [choice] the last one made, for this table or for another
 * @returns {NameList}
 */
export function readNames(text, choice) {
  const written = withinLimit(filledLines(text), FIRST_ROWS);
  const unruled = written.filter((line) => !isRule(line));
  if (unruled.length === 1) return { names: gather(withoutMarks(entriesOf(unruled[0])), namesIn) };

  const lines = withoutMarks(unruled).filter(unpadded);
  const separators = findSeparators(lines);
  if (!separators) return { names: gather(lines, namesIn) };
  return readTable(lines, separators, markdownStart(written), choice);
}
