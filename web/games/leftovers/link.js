// The parameters of a link that are The Leftovers' own. A link holds numbers by seat, so it has
// none for whoever sits out.
import { FLAG, flag, LIST, TYPED } from '../../lib/link.js';
import { withCount } from '../shared/seats.js';
import { textsBySeat, withTexts } from './entries.js';
import { isPlain, splitList, withoutBlankEnd } from './list.js';
import { FEWEST, MOST_FIELDS, playersIn } from './rules.js';
import { NO_SECRETS } from './sealing.js';

/** @import { Grammar, Link } from '../../lib/types.js' */
/** @import { GameState } from '../shared/types.js' */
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
 * @param {number} names
 */
function impliedCount(list, entries, names) {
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
  const named = shared.people;
  const count = values.p ?? impliedCount(values.c, entry, named.labels.length);
  const people = !values.p && count === named.count ? named : withCount(named, count);

  const players = playersIn(people);
  const cells = values.c && players <= MOST_FIELDS ? splitList(values.c, players) : undefined;
  const fitsFields = cells && cells.length <= (players || MOST_FIELDS);
  const list = fitsFields ? undefined : values.c;
  return {
    ...shared,
    people,
    entries: list ? [] : withTexts([], people, fitsFields ? cells : entry),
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
  const kept = people.followsNames
    ? Math.min(people.labels.length, entries.length)
    : entries.length;
  const texts = withoutBlankEnd(textsBySeat(entries, people, kept));
  const isWhole = texts.length === (players || Math.min(texts.length, MOST_FIELDS));
  if (isWhole && texts.every(isPlain)) return { c: texts.join(','), entry: [] };
  const fields = texts.length > 0 && players <= MOST_FIELDS ? players : 0;
  return { c: '', entry: textsBySeat(entries, people, Math.max(texts.length, fields)) };
}

/**
 * `p` is left out wherever the rest of the link gives the same count, typed or from the names.
 * @type {(state: State, c: string, entry: string[]) => string}
 */
function countToLink({ people: { count, labels, followsNames } }, c, entry) {
  const wouldStayTyped = c !== '' && count !== `${labels.length}`;
  if (count === impliedCount(c, entry, labels.length) && (followsNames || wouldStayTyped))
    return '';
  // A space stands for a count that was emptied.
  return count || (c || entry.length > 0 || labels.length > 0 ? ' ' : '');
}

/** @type {(state: State) => Link} */
export function toLink(state) {
  const { c, entry } = contributionsOf(state);
  return {
    values: {
      p: countToLink(state, c, entry),
      c,
      sealed: flag(state.sealing !== 'off'),
      seals: `${state.secrets.length || state.lostSeals || ''}`,
      revealed: flag(state.sealing === 'revealed'),
    },
    lists: { entry },
  };
}
