// The actions of an open game of The Leftovers. sealing.js has those of a sealed round.

import { counted, grouped } from '../../api/grouped.js';
import { countout } from '../../lib/core.js';
import { attempt } from '../../lib/tasks.js';
import { forNewGame } from '../../stage/timeline.js';
import { notesOnCells } from '../shared/blanks.js';
import { isWords, offeredAs } from '../shared/paste.js';
import { firstEntries, splitList, textsOf } from './list.js';
import { MOST_FIELDS, playerAt, playersIn } from './rules.js';
import { isRoundClosed, withoutDraft } from './sealing.js';

/** @import { People } from '../shared/types.js' */
/** @import { Actions, State } from './types.js' */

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

/** @type {(state: State, people: People) => State} */
export function withPeople(state, people) {
  // Other names alone are the same game, so its count and its result stay as they are.
  const { timeline, student } = state;
  const isSameGame = people.count === state.people.count;
  return withEdit(state, isSameGame ? { people, timeline, student } : { people });
}

/**
 * The entries, with a typed list taken into them. There are none if the list does not fit.
 * @param {State} state
 */
function entriesWithList({ entries, list, people }) {
  if (list === undefined) return entries;
  const players = playersIn(people);
  const texts = splitList(list, players);
  if (!texts || (players > 0 && texts.length > players)) return undefined;
  const seats = Math.max(texts.length, Math.min(players, entries.length));
  return withTextsFrom(entries, 0, firstEntries(texts, seats));
}

/** @type {(entries: string[], seat: number, texts: string[]) => string[]} */
const withTextsFrom = (entries, seat, texts) => [
  ...firstEntries(entries, seat),
  ...texts,
  ...entries.slice(seat + texts.length),
];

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
  pasteEntries(state, seat, paste) {
    if (isWords(paste)) return { ...state, paste };
    const fields = playersIn(state.people) - seat;
    const { value: read, error } = attempt(() => countout.readCells(paste.text, fields));
    if (read && read.numbers.length <= fields) {
      return withEdit(state, {
        entries: withTextsFrom(state.entries, seat, textsOf(read, fields)),
        notice: [...notesOnCells(read, fields).notes, paste.asList.doubt].join(' ').trim(),
        paste: offeredAs(paste, ['input'], 'field'),
      });
    }
    const room = `From ${playerAt(seat, state.people.list.labels)} on, there is room for ${counted(fields, 'number')}`;
    const why = read ? `${room}, and the paste has ${grouped(read.numbers.length)}.` : error;
    const offered = offeredAs(paste, read ? ['input', 'list'] : ['input'], 'field');
    return { ...state, notice: `No field was changed. ${why}`, paste: offered };
  },

  typeList: (state, list) => withEdit(state, { list, wantsList: true }),

  typeEntry: (state, seat, text) =>
    withEdit(state, { entries: withTextsFrom(state.entries, seat, [text]) }),

  chooseList(state, wantsList) {
    const entries = entriesWithList(state);
    if (entries) return { ...state, wantsList, entries, list: undefined };
    return { ...state, notice: 'The list does not fit one field for each player. Mend it first.' };
  },
};
