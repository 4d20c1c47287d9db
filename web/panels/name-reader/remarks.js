// Points out what makes a draw unfair unnoticed: a row that is left out, a line that may be nobody, a
// name that is there twice, and one entry that may be several people. Each may be meant, so a remark
// only offers its change.
import { counted, grouped } from '../../api/grouped.js';
import { isolated, listed } from '../../lib/words.js';
import { COMMAS, SEMICOLONS } from './cells.js';
import { entriesOf, nameIn } from './entries.js';
import { indexesOfRepeats } from './labels.js';
import { MAX_NAMES } from './limit.js';
import { shortened } from './tidy.js';

/** @import { NamesRead, Remark } from './types.js' */

const MOST_SPLITS = 3;
const MOST_NAMED = 3;
const SAMPLED_NAMES = 50;

const SEPARATOR = new RegExp(`[${SEMICOLONS}${COMMAS}]`);
const SEVERAL = new RegExp(`${SEPARATOR.source}|@.*@`);
const SEVERAL_AMONG_COMMAS = new RegExp(`${SEPARATOR.source}.*${SEPARATOR.source}|@.*@`);
// What people put between names, besides the separators that the reader knows.
const LOOSE_SEPARATOR = /(?<=>) | (?:and|&|\+) |[/|]/;
const SUMMARY = /^(?:grand |class )?(?:totals?|sum|average|mean):?$/i;

/**
 * @param {string[]} names
 * @returns {Remark[]} one remark or none
 */
function remarksOnRepeats(names) {
  const repeats = indexesOfRepeats(names);
  if (repeats.length === 0) return [];
  const repeated = [...new Set(repeats.map((index) => names[index]))];
  const who = listed(repeated.slice(0, MOST_NAMED).map(inSentence), repeated.length);
  const isOne = repeated.length === 1;
  const times = repeats.length === 1 ? 'twice' : `${grouped(repeats.length + 1)} times`;
  return [
    {
      text: isOne ? `${who} is in the list ${times}.` : `${who} are in the list more than once.`,
      offer: isOne ? 'Keep one' : 'Keep one of each',
      replacements: repeats.map((index) => ({ index, names: [] })),
    },
  ];
}

/** @param {string} name */
export const inSentence = (name) => isolated(shortened(name));

/**
 * Cuts an entry at the strongest thing in it that may stand between people.
 * @param {string} name
 */
function partsOf(name) {
  if (SEPARATOR.test(name)) return entriesOf(name);
  if (LOOSE_SEPARATOR.test(name)) return name.split(LOOSE_SEPARATOR);
  // Two words are a first and a last name, unless they are addresses.
  const words = name.split(' ');
  return words.length > 2 || name.includes('@') ? words : [name];
}

/**
 * @param {string[]} names
 * @returns {Remark[]}
 */
function remarksOnSplits(names) {
  // One comma is no cause for a remark in a list of “Varga, Ilse”.
  const sample = names.slice(0, SAMPLED_NAMES);
  const areCommasUsual = sample.filter((name) => SEPARATOR.test(name)).length > sample.length / 2;
  const sign = areCommasUsual ? SEVERAL_AMONG_COMMAS : SEVERAL;

  const remarks = [];
  for (let index = 0; index < names.length && remarks.length < MOST_SPLITS; index++) {
    const name = names[index];
    // Nobody draws from a list of one, so a lone entry is always in question.
    const isInQuestion = names.length === 1 || sign.test(name);
    // A longer entry could have more parts than a list may hold.
    if (!isInQuestion || name.length > MAX_NAMES) continue;
    const parts = partsOf(name).map(nameIn).filter(Boolean);
    if (parts.length < 2) continue;
    remarks.push({
      text: `“${inSentence(name)}” may be ${grouped(parts.length)} people.`,
      offer: 'Split',
      replacements: [{ index, names: parts }],
    });
  }
  return remarks;
}

/**
 * @param {NamesRead} list
 * @returns {Remark[]} one remark or none
 */
function remarksOnUnmarked({ names, unmarked }) {
  if (!unmarked) return [];
  const first = unmarked.slice(0, MOST_NAMED).map((index) => `“${inSentence(names[index])}”`);
  const verb = unmarked.length === 1 ? 'has' : 'have';
  return [
    {
      text: `${listed(first, unmarked.length)} ${verb} no number or bullet, as the others do.`,
      offer: `Keep only the other ${grouped(names.length - unmarked.length)}`,
      replacements: unmarked.map((index) => ({ index, names: [] })),
    },
  ];
}

/**
 * @param {NamesRead} list
 * @returns {Remark[]} one remark or none. The choice of columns mends it, so it offers nothing.
 */
function remarksOnEmptyRows({ table, choice }) {
  if (!choice || !table?.emptyRows) return [];
  const rows = counted(table.emptyRows, 'row of the table has', 'rows of the table have');
  return [{ text: `${rows} no name in the ticked columns.`, offer: '', replacements: [] }];
}

/**
 * A spreadsheet often ends in a row of totals, whose label stands among the names.
 * @param {NamesRead} list
 * @returns {Remark[]} one remark or none
 */
function remarksOnSummary({ names }) {
  const index = names.length - 1;
  if (index < 1 || !SUMMARY.test(names[index])) return [];
  const text = `“${inSentence(names[index])}” may not be a person.`;
  return [{ text, offer: 'Leave it out', replacements: [{ index, names: [] }] }];
}

/** @type {(list: NamesRead) => Remark[]} */
export const remarksOn = (list) => [
  ...remarksOnEmptyRows(list),
  ...remarksOnUnmarked(list),
  ...remarksOnSummary(list),
  ...remarksOnRepeats(list.names),
  ...remarksOnSplits(list.names),
];
