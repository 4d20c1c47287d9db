// The actions of an open game of The Leftovers. sealing.js has those of a sealed round.
import { haveSameItems } from '../../lib/lists.js';
import { forNewGame } from '../../stage/timeline.js';
import { haveSameSeats } from '../shared/seats.js';
import { entriesWithList, followNames, textsBySeat, withTexts } from './entries.js';
import { MOST_FIELDS, playersIn } from './rules.js';
import { isRoundClosed, newRound, withoutDraft } from './sealing.js';

/** @import { People } from '../shared/types.js' */
/** @import { Actions, State } from './types.js' */

const REPLACED =
  'The pasted numbers replace all the contributions, from player 0 on. Back undoes it.';

/**
 * Every edit of the people or the numbers goes through here, and a closed round refuses it.
 * @type {(state: State, change: Partial<State>) => State}
 */
function withEdit(state, change) {
  if (isRoundClosed(state)) return state;
  const timeline = forNewGame(state.timeline);
  return {
    ...withoutDraft(state),
    timeline,
    student: undefined,
    paste: undefined,
    ...change,
  };
}

/**
 * The numbers, each moved with its person.
 * @type {(state: State, people: People) => Partial<State>}
 */
function numbersFor(state, people) {
  const before = state.people;
  const [oldNames, newNames] = [before.list.names, people.list.names];
  const hasNumbers = state.entries.length > 0 || state.list !== undefined;
  // Names that are only added at the end, or a new head count, move nobody to another seat.
  const isNobodyMoved =
    haveSameItems(before.sittingOut, people.sittingOut) &&
    oldNames.every((name, slot) => name === newNames[slot]);
  if (!hasNumbers || isNobodyMoved) return {};

  const entries = entriesWithList(state);
  if (!entries) return { notice: 'The list of contributions has not moved with the names.' };
  return { entries: followNames(entries, before, people), list: undefined };
}

/** @type {(state: State, people: People) => State} */
export function withPeople(state, people) {
  if (state.secrets.length > 0) return state;
  if (haveSameSeats(state.people, people))
    return { ...state, ...numbersFor(state, people), people };
  // Revealed numbers are known, so with other people they could be made to pick anyone.
  const open = state.sealing === 'revealed' ? newRound(state) : state;
  return withEdit(open, { ...numbersFor(open, people), people });
}

/** @type {(state: State, slot: number) => boolean} */
export const holdsFor = ({ entries, list }, slot) => Boolean(list ?? entries[slot]);

/**
 * A list that reads cleanly and fits goes into the fields. Any other goes into the list's box, which
 * says what is wrong with it.
 * @type {(state: State, list: string) => State}
 */
export function withNumbers(state, list) {
  const players = playersIn(state.people);
  const entries = players > 0 && players <= MOST_FIELDS && entriesWithList({ ...state, list });
  const numbers = entries
    ? { entries, list: undefined, wantsList: false }
    : { list, wantsList: true };
  return withEdit(state, { sealing: 'off', ...numbers });
}

/** @type {Partial<Actions>} */
export const actions = {
  pasteList(state, list) {
    const pasted = withNumbers(state, list);
    const replacesNumbers = pasted !== state && state.entries.some(Boolean);
    return replacesNumbers ? { ...pasted, notice: REPLACED } : pasted;
  },
  typeList: (state, list) => withEdit(state, { list, wantsList: true }),

  typeEntry(state, seat, text) {
    const texts = [...textsBySeat(state.entries, state.people, seat), text];
    return withEdit(state, { entries: withTexts(state.entries, state.people, texts) });
  },

  chooseList(state, wantsList) {
    const entries = entriesWithList(state);
    if (entries) return { ...state, wantsList, entries, list: undefined };
    return { ...state, notice: 'The list does not fit one field for each player. Mend it first.' };
  },
};
