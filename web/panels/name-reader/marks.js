// Takes the bullets or numbers off a list, which leaves an empty slot of a sign-up empty. What looks
// like a mark may be part of a name, as in “50 Cent”, so the list as a whole decides.
import { withPlainDigits } from '../../lib/numbers.js';

const SAMPLED_ENTRIES = 50;
const MOST_DIGITS = 6;

const BULLET = /[\p{Dash_Punctuation}*+•◦▪‣·●☐✓\uf0b7]/u; // the last is Word's bullet
const NUMBER_AND_STOP = /[(（]?\p{Nd}+ ?[\p{Dash_Punctuation}.):．、）ـ]/u;
const ENCLOSED_NUMBER = /(?:(?:\p{Nd}\ufe0f?\u20e3)+|🔟|\p{Other_Number})[.)]?/u;
const LETTER = /[a-z]\)/u;
const ANY_KIND = [BULLET, NUMBER_AND_STOP, ENCLOSED_NUMBER, LETTER].map((kind) => kind.source);
const BOLD = /\*\S.*\*$/u; // a chat's stars, which are no bullet
// No mark is followed by a digit, as in -1 and 1.5. A task list has a box after its mark.
const MARK = new RegExp(
  `^\\s*(?!${BOLD.source})(?:${ANY_KIND.join('|')})(?![\\p{Nd}*-])(?: *\\[.\\](?= |$))?`,
  'u',
);

// A number that has no stop. Before a tab it is the cell of a table instead.
const BARE_NUMBER = /^ *(\p{Nd}+)(?=\p{Space_Separator}|$)/u;

/**
 * The bare number that an entry begins with, if it is short enough to count a list.
 * @param {string} entry
 */
function numberOf(entry) {
  const digits = entry.match(BARE_NUMBER)?.[1];
  if (!digits || digits.length > MOST_DIGITS) return undefined;
  return Number(withPlainDigits(digits));
}

/**
 * Whether bare numbers count the entries: they go 1, 2, and there is a name beside one of them.
 * Otherwise they are tickets.
 * @param {string[]} entries
 */
function isCounted(entries) {
  const values = entries.map(numberOf);
  const counts = values.some((value, index) => value === 1 && values[index + 1] === 2);
  return counts && entries.some(hasNumberAndName);
}

/** @param {string} entry */
const hasNumberAndName = (entry) =>
  BARE_NUMBER.test(entry) && entry.replace(BARE_NUMBER, '').trim() !== '';

/**
 * Whether a list of entries like this one could lose their beginnings.
 * @param {string} entry
 */
export const looksMarked = (entry) => MARK.test(entry) || hasNumberAndName(entry);

/** @param {string} entry of a list that is marked */
export const hasMark = (entry) => MARK.test(entry) || BARE_NUMBER.test(entry);

/**
 * A list is marked if at least two of its entries, and half of them, have a mark. A tab after a
 * mark stays, so that the columns of a table keep their places.
 * @param {string[]} entries
 * @returns {string[]} the same array, if the list is not marked
 */
export function withoutMarks(entries) {
  const sample = entries.slice(0, SAMPLED_ENTRIES);
  const marked = sample.filter((entry) => MARK.test(entry));
  const numbered = sample.filter((entry) => BARE_NUMBER.test(entry));
  // Among real marks, a bare number is one whose stop was forgotten.
  const hasMarks = marked.length >= 2 || isCounted(sample);
  if (!hasMarks || marked.length + numbered.length < sample.length / 2) return entries;
  return entries.map((entry) => entry.replace(MARK.test(entry) ? MARK : BARE_NUMBER, ''));
}
