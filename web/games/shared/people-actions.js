// The actions that change who takes part.
//
// An edit of the names lasts from its first key to the next action of any other kind, and so does a
// run of taps on the marks. Each step is applied to the state in which the edit began, so a step that
// is taken back costs nothing.
import { listFromNames, listFromText, readList } from '../../panels/people/list.js';
import {
  haveSameSeats,
  renamed,
  withCount,
  withCountOfNames,
  withList,
  withMarks,
} from '../../panels/people/people.js';
import { NEWCOMER, traceNames } from '../../panels/people/trace.js';
import { movedOn, pickedIn } from './rota.js';
import { paused } from './timeline.js';

/** @import { Loss, NameList, People, PeopleActions, TypedList } from '../../panels/people/types.js' */
/** @import { AnyGame, GameState } from './types.js' */

/** Any other action ends an edit. */
export const EDITING = [
  'typeNames',
  'chooseColumns',
  'takeNames',
  'followRemark',
  'confirmRespelling',
  'confirmTurn',
  'toggleAway',
];

/**
 * Changes the people. If that moves anyone's seat, a pick of the given kind first becomes a turn.
 * @param {AnyGame} game
 * @param {GameState} state
 * @param {(people: People) => People} change
 * @param {'isTurn' | 'isFinal'} kind
 * @returns {GameState}
 */
function withPeopleChanged(game, state, change, kind = 'isFinal') {
  const changed = change(state.people);
  const start = haveSameSeats(changed, state.people) ? state : movedOn(game, state, kind);
  const people = start === state ? changed : change(start.people);
  return { ...game.withPeople(start, people), paste: undefined };
}

/** @type {(game: AnyGame, before: GameState, list: NameList) => Loss | undefined} */
function lossIn(game, before, { names }) {
  const { list, out } = before.people;
  const origins = traceNames(list.names, names);
  const [stayed, marked] = [new Set(origins), new Set(out)];
  const gone = [...list.names.keys()].filter((slot) => !stayed.has(slot));
  const costly = gone.filter((slot) => marked.has(slot) || game.holdsFor?.(before, slot));
  if (costly.length === 0) return undefined;
  const newcomers = names.filter((_, slot) => origins[slot] === NEWCOMER);
  const isOneForOne = gone.length === 1 && newcomers.length === 1;
  return {
    labels: costly.map((slot) => list.labels[slot]),
    respelling: isOneForOne ? { slot: gone[0], name: newcomers[0] } : undefined,
  };
}

/**
 * Numbers that were typed stay through an edit and are played afresh. Only the user knows whether
 * that mends today's game or follows yesterday's, whose winner has had a turn.
 * @type {(game: AnyGame, before: GameState) => string[] | undefined}
 */
function undonePickIn(game, before) {
  const picked = pickedIn(game, before);
  if (!picked?.isTurn || picked.isFinal) return undefined;
  return picked.seats.map((seat) => before.people.labels[seat]);
}

/**
 * Back undoes an edit as a whole, and within it any step that takes names away.
 * @type {(before: GameState, after: GameState) => boolean}
 */
export function isCostlyEdit(before, after) {
  const [had, has] = [before, after].map(({ people }) => people.list.names.length);
  const isConfirmed = before.edit?.before !== after.edit?.before;
  return before.edit?.of === 'names' ? has < had || isConfirmed : had > 0;
}

/**
 * @param {AnyGame} game
 * @returns {PeopleActions<GameState>}
 */
export function peopleActions(game) {
  const { fewest } = game.wording;

  /** @type {(before: GameState, list: NameList) => GameState} */
  function edited(before, list) {
    const after = withPeopleChanged(game, before, (people) => withList(people, list, fewest));
    if (haveSameSeats(before.people, after.people)) {
      return { ...after, edit: { of: 'names', before, loss: lossIn(game, before, list) } };
    }
    const loss = lossIn(game, movedOn(game, before, 'isFinal'), list);
    return {
      ...after,
      edit: { of: 'names', before, loss, undonePick: undonePickIn(game, before) },
    };
  }

  /** @type {(state: GameState, of?: 'names' | 'marks') => GameState} */
  function startOfEdit(state, of = 'names') {
    if (state.edit?.of === of) return state.edit.before;
    return { ...state, edit: undefined, timeline: paused(state.timeline, game.lastRound(state)) };
  }

  /** @type {(state: GameState, typed: TypedList) => GameState} */
  const read = (state, typed) =>
    readList.isSmall(typed)
      ? edited(startOfEdit(state), listFromText(typed))
      : game.withPeople(state, { ...state.people, unread: typed });

  /** @type {(state: GameState, away: number[]) => GameState} this prepares the next game */
  const withAway = (state, away) =>
    withPeopleChanged(game, state, (people) => withMarks(people, { away }, fewest), 'isTurn');

  return {
    typeCount: (state, text) => withPeopleChanged(game, state, (people) => withCount(people, text)),
    countNames: (state) =>
      withPeopleChanged(game, state, (people) => withCountOfNames(people, fewest)),

    typeNames(state, text) {
      const choice = state.people.list.choice ?? startOfEdit(state).people.list.choice;
      return read(state, { text, choice });
    },
    chooseColumns: (state, choice) => read(state, { text: state.people.list.text, choice }),
    takeNames: (state, list) =>
      state.people.unread?.text === list.text ? edited(startOfEdit(state), list) : state,

    followRemark(state, { replacements }) {
      const bySlot = new Map(replacements.map(({ index, names }) => [index, names]));
      const names = state.people.list.names.flatMap((name, slot) => bySlot.get(slot) ?? name);
      return edited(startOfEdit(state), listFromNames(names));
    },

    // The edit is done again, from a start in which the name was always spelled so.
    confirmRespelling(state) {
      const { slot, name } = state.edit?.loss?.respelling ?? {};
      if (!name) return state;
      const before = movedOn(game, startOfEdit(state), 'isFinal');
      const names = before.people.list.names.map((old, at) => (at === slot ? name : old));
      const people = renamed(before.people, listFromNames(names), before.people, fewest);
      return edited({ ...before, people }, state.people.list);
    },

    confirmTurn: (state) => edited(movedOn(game, startOfEdit(state), 'isTurn'), state.people.list),

    toggleAway(state, slot) {
      const { away } = state.people;
      const toggled = away.includes(slot) ? away.filter((at) => at !== slot) : [...away, slot];
      const before = startOfEdit(state, 'marks');
      return { ...withAway(before, toggled), edit: { of: 'marks', before } };
    },
    bringAllBack: (state) => withAway(state, []),
    toggleNames: (state) => ({
      ...state,
      people: { ...state.people, isOpen: !state.people.isOpen },
    }),
    tell: (state, notice) => ({ ...state, notice }),
  };
}
