// The parameters of a link that are The Leftovers' own.
import { FLAG, flag, LIST, TYPED } from '../../lib/link.js';
import { countToLink, withCountFromLink } from '../shared/head-count.js';
import { firstEntries, isPlain, splitList, withoutBlankEnd } from './list.js';
import { FEWEST, MOST_FIELDS, playersIn } from './rules.js';
import { NO_SECRETS } from './sealing.js';

/** @import { Grammar, Link } from '../../lib/types.js' */
/** @import { GameState, People } from '../shared/types.js' */
/** @import { State } from './types.js' */

const LONGEST_COUNTED = 100_000;

/** @type {Grammar} */
export const parameters = {
  p: TYPED,
  c: TYPED,
  sealed: FLAG,
  seals: /^\d{1,3}$/,
  revealed: FLAG,
  entry: LIST,
};

/**
 * The head count of a link without `p`: that of its contributions, or else that of its names. A
 * list that is too long to count here leaves it empty, and the outcome counts it.
 * @param {string | undefined} list
 * @param {string[]} entries
 * @param {People} people
 */
function impliedCount(list, entries, people) {
  const names = people.list.names.length;
  if (list) {
    // The page leaves `p` out only where the numbers come to that count, so it has been confirmed.
    const cells = list.length <= LONGEST_COUNTED ? splitList(list, names, 'any') : undefined;
    return cells?.length ? `${cells.length}` : '';
  }
  if (entries.length > 0) return `${entries.length}`;
  return names < FEWEST ? '' : `${names}`;
}

/** @type {(values: Link['values']) => State['sealing']} */
function sealingFromLink({ sealed, revealed }) {
  if (!sealed) return 'off';
  return revealed ? 'revealed' : 'on';
}

/** @type {(link: Link, shared: GameState) => State} */
export function fromLink({ values, lists: { entry = [] } }, shared) {
  const implied = impliedCount(values.c, entry, shared.people);
  const people = withCountFromLink(shared.people, values.p, implied);
  const players = playersIn(people);
  const cells = values.c && players <= MOST_FIELDS ? splitList(values.c, players) : undefined;
  const fitsFields = cells && cells.length <= (players || MOST_FIELDS);
  const list = fitsFields ? undefined : values.c;
  return {
    ...shared,
    people,
    entries: fitsFields ? cells : entry,
    list,
    wantsList: list !== undefined,
    sealing: sealingFromLink(values),
    secrets: NO_SECRETS,
    lostSeals: Number(values.seals ?? 0),
    draft: '',
    isDraftRefused: false,
  };
}

/**
 * A whole game of plain numbers is a list. Anything else keeps a place for each entry.
 * @type {(state: State) => { c: string, entry: string[] }}
 */
function contributionsOf({ list, entries, people }) {
  if (list !== undefined) return { c: list, entry: [] };
  const players = playersIn(people);
  const texts = withoutBlankEnd(entries);
  const isWhole = texts.length === (players || Math.min(texts.length, MOST_FIELDS));
  if (isWhole && texts.every(isPlain)) return { c: texts.join(','), entry: [] };
  const fields = texts.length > 0 && players <= MOST_FIELDS ? players : 0;
  return { c: '', entry: firstEntries(entries, Math.max(texts.length, fields)) };
}

/** @type {(state: State) => Link} */
export function toLink(state) {
  const { c, entry } = contributionsOf(state);
  return {
    values: {
      p: countToLink(state.people, impliedCount(c, entry, state.people)),
      c,
      sealed: flag(state.sealing !== 'off'),
      seals: `${state.secrets.length || state.lostSeals || ''}`,
      revealed: flag(state.sealing === 'revealed'),
    },
    lists: { entry },
  };
}
