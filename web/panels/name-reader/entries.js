// An entry is a line of a list, or one part of a list that is all on one line. This file cuts such
// a line into entries, and finds the names in an entry.
import { COMMAS, cut, isQuoted, SEMICOLONS, TABS, unpadded, unquoted } from './cells.js';
import { MAX_NAMES, withinLimit } from './limit.js';
import { tidyName } from './tidy.js';

const STRONGEST_FIRST = [TABS, SEMICOLONS, COMMAS];
const LAST_AND = /^(?:(.*)\s)?(?:and|&)\s(.+)/is;
const NAME_AND_ADDRESS = /^([^<]+)<[^<>@]*@[^<>]*>$/;
const NEXT_MENTION = /(?:\sand|\s&)?\s@(?=\S)/;
const MENTION = /^@\S/;

/**
 * @param {string} line
 * @param {string} separators
 */
function* unpaddedCells(line, separators) {
  for (const cell of cut(line, separators)) yield unpadded(cell);
}

/**
 * Cuts a line at its strongest separator, so `Varga, Ilse; Okoro, Bem` is two entries. A last “and”
 * or “&” ends a list with commas.
 * @param {string} line
 */
export function entriesOf(line) {
  for (const separators of STRONGEST_FIRST) {
    const entries = withinLimit(unpaddedCells(line, separators));
    if (entries.length < 2) continue;
    const last = entries[entries.length - 1];
    const pair = separators === COMMAS && !isQuoted(last) && last.match(LAST_AND);
    return pair ? [...entries.slice(0, -1), ...pair.slice(1).filter(Boolean)] : entries;
  }
  return [line];
}

/**
 * The tidy name in a cell, or '' for nobody. `"Ada" <ada@example.test>` is Ada.
 * @param {string} cell
 */
export function nameIn(cell) {
  const text = unpadded(cell);
  const addressed = text.endsWith('>') && text.match(NAME_AND_ADDRESS);
  return tidyName(unquoted(addressed ? addressed[1].trim() : text));
}

/**
 * An entry is one name, unless it is a chat's mentions: `@Ilse Varga @Bem Okoro`. A name may be ''.
 * @param {string} entry
 */
export function namesIn(entry) {
  const text = unpadded(entry);
  if (!MENTION.test(text)) return [nameIn(text)];
  return withinLimit(text.slice(1).split(NEXT_MENTION, MAX_NAMES + 1)).map(nameIn);
}
