// The link format, version 1. web/README.md lists the parameters.

/** @typedef {'leftovers' | 'mash' | 'judge'} ViewName */

/**
 * A view's state. Values stay text, as typed, so that a link restores a mistake too and the field
 * can explain it. An empty value is the same as none.
 * @typedef {object} State
 * @property {Record<string, string>} values
 * @property {string[]} names
 * @property {string[]} entries
 * @property {Record<string, File | undefined>} [files] which no link can hold
 */

const TYPED = /^/;
const FLAG = /^1$/;
const ODDS = { odds: FLAG, low: TYPED, high: TYPED };

/** @type {Record<ViewName, Record<string, RegExp>>} */
const PARAMETERS = {
  leftovers: { p: TYPED, c: TYPED, sealed: FLAG, ...ODDS },
  mash: {
    n: TYPED,
    cards: TYPED,
    every: TYPED,
    deal: /^(fair|\d{1,10}-\d{1,10})$/,
    seed: /^(?!0+$)[\da-f]{32}$/i,
    survive: TYPED,
    find: TYPED,
    guess: FLAG,
    pick: /^[1-9]\d{0,14}$/,
    ...ODDS,
    step: /^\d{1,15}$/,
  },
  judge: { game: /^(leftovers|mash)$/, input: TYPED, output: TYPED },
};

/**
 * @param {Record<string, string>} values
 * @returns {State}
 */
export const stateOf = (values = {}) => ({ values, names: [], entries: [] });

/**
 * @param {ViewName} view
 * @param {State} state
 */
export function encodeLink(view, { values, names, entries }) {
  const query = new URLSearchParams();
  for (const key of Object.keys(PARAMETERS[view])) {
    if (values[key]) query.append(key, values[key]);
  }
  for (const entry of entries) query.append('entry', entry);
  for (const name of names) query.append('name', name);
  const text = String(query).replaceAll('%2C', ',');
  return text ? `#${view}?${text}` : `#${view}`;
}

/**
 * Nearly the length of the link, without the cost of writing a huge one.
 * @param {State} state
 */
export const textLength = ({ values, names, entries }) =>
  [Object.values(values), names, entries].flat().reduce((sum, text) => sum + text.length + 6, 0);

/**
 * Unlike URLSearchParams, this notices a broken escape.
 * @param {string} text
 */
function decodeValue(text) {
  try {
    return decodeURIComponent(text.replaceAll('+', ' '));
  } catch {
    return undefined;
  }
}

/**
 * @param {string} text
 * @param {string} separator
 */
function splitOnce(text, separator) {
  const at = text.indexOf(separator);
  return at < 0 ? [text, ''] : [text.slice(0, at), text.slice(at + 1)];
}

/**
 * Leaves at most one way of giving the deck, and returns the parameters that it took out.
 * @param {Record<string, string>} values
 */
function dropRivalDecks(values) {
  const rivals = ['cards', 'every', 'deal'].filter((key) => values[key]).slice(1);
  if (values.deal && !values.seed) rivals.push('deal');
  if (values.seed && (!values.deal || rivals.includes('deal'))) rivals.push('seed');
  for (const key of rivals) delete values[key];
  return rivals;
}

/**
 * Never throws: whatever cannot be read is left out and named in `problem`.
 * @param {string} fragment
 * @returns {{ view: ViewName, state: State, problem: string }}
 */
export function decodeLink(fragment) {
  const [path, query] = splitOnce(fragment.replace(/^#/, ''), '?');
  const state = stateOf();
  if (!Object.hasOwn(PARAMETERS, path)) {
    const problem = path || query ? 'This link is damaged: it names no view of this page.' : '';
    return { view: 'leftovers', state, problem };
  }

  const view = /** @type {ViewName} */ (path);
  const damaged = [];
  for (const pair of query.split('&')) {
    const [key, written] = splitOnce(pair, '=');
    const isName = key === 'name' && view !== 'judge';
    const isEntry = key === 'entry' && view === 'leftovers';
    if (!isName && !isEntry && (!written || !Object.hasOwn(PARAMETERS[view], key))) continue;
    const value = decodeValue(written);
    if (isName || isEntry) {
      // A broken item stays as written, or all after it would move up a place.
      state[isName ? 'names' : 'entries'].push(value ?? written);
      if (value === undefined) damaged.push(key);
    } else if (value !== undefined && PARAMETERS[view][key].test(value) && !state.values[key]) {
      state.values[key] = value;
    } else {
      damaged.push(key);
    }
  }
  const unused = [...new Set([...damaged, ...dropRivalDecks(state.values)])];
  const list = unused.map((key) => `“${key}”`).join(', ');
  return { view, state, problem: list && `This link is damaged: ${list} could not be read.` };
}
