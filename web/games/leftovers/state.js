// The actions of an open game of The Leftovers. sealing.js has those of a sealed round.
import { haveSameItems } from '../../lib/lists.js';
import { withCount } from '../../panels/people/people.js';
import { forNewGame } from '../shared/timeline.js';
import { placesIn } from './cells.js';
import { entriesWithList, followNames, textsBySeat, withTexts } from './entries.js';
import { FEWEST, MOST_FIELDS, playersIn } from './rules.js';
import { isRoundClosed, withoutDraft } from './sealing.js';

/** @import { People } from '../../panels/people/types.js' */
/** @import { Actions, State } from './types.js' */

const REPLACED =
  'The pasted numbers replace all the contributions, from player 0 on. Back undoes it.';

/**
 * Every edit of the people or the numbers goes through here, and a closed round refuses it.
 * @type {(state: State, change: Partial<State>) => State}
 */
function edited(state, change) {
  if (isRoundClosed(state)) return state;
  const timeline = forNewGame(state.timeline);
  return { ...withoutDraft(state), timeline, student: undefined, ...change };
}

/** @type {(state: State, people: People) => State} */
export function withPeople(state, people) {
  const before = state.people;
  const [oldNames, newNames] = [before.list.names, people.list.names];
  const hasNumbers = state.entries.length > 0 || state.list !== undefined;
  // Names that are only added at the end, or a new head count, move nobody to another seat.
  const isNobodyMoved =
    haveSameItems(before.out, people.out) &&
    oldNames.every((name, slot) => name === newNames[slot]);
  if (!hasNumbers || isNobodyMoved) return edited(state, { people });

  const entries = entriesWithList(state);
  if (!entries) {
    return edited(state, {
      people,
      notice: 'The list of contributions has not moved with the names.',
    });
  }
  return edited(state, { people, entries: followNames(entries, before, people), list: undefined });
}

/**
 * Whether deleting a name took a number with it, so that Back should bring both back.
 * @type {(before: State, after: State) => boolean}
 */
export const losesNumbers = (before, after) =>
  before.people.list !== after.people.list &&
  after.entries.filter(Boolean).length < before.entries.filter(Boolean).length;

/** @type {(people: People, list: string) => People} */
function withCountOfCells(people, list) {
  const places = placesIn(list);
  return withCount(people, places < FEWEST ? '' : `${places}`);
}

/**
 * A list that reads cleanly and fits goes into the fields. Any other goes into the list's box, which
 * says what is wrong with it. Without a head count, the list has a player for each of its cells.
 * @type {(state: State, list: string) => State}
 */
function withList(state, list) {
  const people = playersIn(state.people) ? state.people : withCountOfCells(state.people, list);
  const players = playersIn(people);
  const entries =
    players > 0 && players <= MOST_FIELDS ? entriesWithList({ ...state, people, list }) : undefined;
  const numbers = entries
    ? { entries, list: undefined, wantsList: false }
    : { list, wantsList: true };
  return edited(state, { people, sealing: 'off', ...numbers });
}

/** @type {Partial<Actions>} */
export const actions = {
  pasteList(state, list) {
    const pasted = withList(state, list);
    const replacesNumbers = pasted !== state && state.entries.some(Boolean);
    return replacesNumbers ? { ...pasted, notice: REPLACED } : pasted;
  },
  typeList: (state, list) => edited(state, { list, wantsList: true }),

  typeEntry(state, seat, text) {
    const texts = [...textsBySeat(state.entries, state.people, seat), text];
    return edited(state, { entries: withTexts(state.entries, state.people, texts) });
  },

  useList: (state, list) =>
    withList(edited(state, { people: withCount(state.people, ''), entries: [] }), list),

  chooseList(state, wantsList) {
    const entries = entriesWithList(state);
    if (entries) return { ...state, wantsList, entries, list: undefined };
    return { ...state, notice: 'The list does not fit one field for each player. Mend it first.' };
  },
};
