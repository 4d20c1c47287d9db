// The actions that change the names and their marks.
//
// An edit of the names lasts from its first key to the next action of any other kind, and so does a
// run of taps on the marks. Each step is applied to the state in which the edit began, so a step that
// is taken back costs nothing.
import { unlessRefused } from '../../lib/core.js';
import { haveSameValues } from '../../lib/lists.js';
import { readNames } from '../name-reader/read.js';
import { listFromNames, listFromText, readList } from './list.js';
import { followerOf, NEWCOMER, traceNames } from './trace.js';

/** @import { Action } from '../../lib/types.js' */
/** @import { Group, GroupActions, GroupOwner, GroupState, Loss, NameList, TypedList } from './types.js' */

const EDITING = [
  'typeNames',
  'chooseColumns',
  'takeNames',
  'followRemark',
  'confirmRespelling',
  'toggleMark',
];

/**
 * Makes every action of a view end the edit, unless it is a step of one.
 * @template {object} Actions
 * @param {Actions} actions
 * @returns {Actions}
 */
export function endingEdits(actions) {
  /** @type {(action: Action<GroupState, unknown[]>) => Action<GroupState, unknown[]>} */
  const ending =
    (action) =>
    (state, ...args) => {
      const ended = { ...state, edit: undefined };
      const after = action(ended, ...args);
      // An action that is refused ends nothing.
      const { notice } = after;
      return haveSameValues(after, { ...ended, notice }) ? { ...state, notice } : after;
    };
  const entries = Object.entries(actions).map(([name, action]) => [
    name,
    EDITING.includes(name) ? action : ending(action),
  ]);
  return Object.fromEntries(entries);
}

/**
 * Back undoes an edit as a whole, and within it any step that takes names away.
 * @type {(before: GroupState, after: GroupState) => boolean}
 */
export function isCostlyEdit(before, after) {
  if (!after.edit) return false;
  const [had, has] = [before, after].map(({ people }) => people.list.names.length);
  const isFirstStep = before.edit?.before !== after.edit.before;
  return isFirstStep ? had > 0 : has < had;
}

/**
 * A history entry keeps no list that is still unread, or it would be taken again and so undo Back.
 * @type {<State extends GroupState>(state: State) => State}
 */
export const withoutUnread = (state) => ({
  ...state,
  people: { ...state.people, unread: undefined },
});

/** @type {(group: Group, list: NameList) => Group} a mark stays with its name, wherever that now stands */
function withList(group, list) {
  if (group.away.length + group.turns.length === 0) return { ...group, list };
  const follow = followerOf(group.list, list);
  return { ...group, list, away: follow(group.away), turns: follow(group.turns) };
}

/** @type {(before: NameList, after: NameList) => number} the first slot whose name has changed */
function slotOfChange({ names: before }, { names: after }) {
  const slot = after.findIndex((name, at) => name !== before[at]);
  return slot < 0 ? after.length : slot;
}

/** @type {(group: Group, edited: NameList, isHeld: (slot: number) => boolean) => Loss | undefined} */
function lossIn({ list, away, turns }, edited, isHeld) {
  const origins = traceNames(list, edited);
  const [stayed, marked] = [new Set(origins), new Set([...away, ...turns])];
  const gone = [...list.names.keys()].filter((slot) => !stayed.has(slot));
  const costly = gone.filter((slot) => marked.has(slot) || isHeld(slot));
  if (costly.length === 0) return undefined;
  const newcomers = edited.names.filter((_, slot) => origins[slot] === NEWCOMER);
  const mayBeRespelled = gone.length === 1 && newcomers.length === 1 && isHeld(gone[0]);
  return {
    labels: costly.map((slot) => list.labels[slot]),
    respelling: mayBeRespelled ? { slot: gone[0], name: newcomers[0] } : undefined,
  };
}

/**
 * @template {GroupState} State
 * @param {GroupOwner<State>} owner
 * @returns {GroupActions<State>}
 */
export function groupActions({ atRest, withGroup, holdsFor }) {
  /** @type {(state: State, of?: 'names' | 'marks') => State} */
  function startOfEdit(state, of = 'names') {
    if (state.edit?.of === of) return /** @type {State} */ (state.edit.before);
    return atRest({ ...withoutUnread(state), edit: undefined });
  }

  /** @type {(before: State, list: NameList) => State} */
  function withEditedList(before, list) {
    const loss = lossIn(before.people, list, (slot) => Boolean(holdsFor?.(before, slot)));
    const after = withGroup(before, withList(before.people, list));
    return { ...after, edit: { of: 'names', before, loss } };
  }

  /**
   * People who share a name are known only by their place. So when the typing goes on to another line,
   * and nothing is missing, a new edit begins: a second Sam who was just added is then somebody.
   * @type {(state: State, list: NameList) => State}
   */
  function withTypedStep(state, list) {
    const { edit, people } = state;
    const slot = slotOfChange(people.list, list);
    const hasRepeats = people.list.labels !== people.list.names;
    const beginsAnew = hasRepeats && !edit?.loss && edit?.slot !== slot;
    const after = withEditedList(
      startOfEdit(beginsAnew ? { ...state, edit: undefined } : state),
      list,
    );
    return { ...after, edit: { ...after.edit, slot } };
  }

  /** @type {(state: State, typed: TypedList, afterCaret?: string) => State} */
  function withTypedList(state, typed, afterCaret = '') {
    if (!readList.isSmall(typed)) return { ...state, people: { ...state.people, unread: typed } };
    const namesAfterCaret = unlessRefused(() => readNames(afterCaret, typed.choice).names.length);
    return withTypedStep(state, { ...listFromText(typed), namesAfterCaret });
  }

  return {
    typeNames(state, text, afterCaret) {
      const choice = state.people.list.choice ?? startOfEdit(state).people.list.choice;
      return withTypedList(state, { text, choice }, afterCaret);
    },
    chooseColumns: (state, choice) =>
      withTypedList(state, { text: state.people.list.text, choice }),
    takeNames: (state, list) =>
      state.people.unread?.text === list.text ? withTypedStep(state, list) : state,

    followRemark(state, { replacements }) {
      const bySlot = new Map(replacements.map(({ index, names }) => [index, names]));
      const names = state.people.list.names.flatMap((name, slot) => bySlot.get(slot) ?? name);
      return withEditedList(startOfEdit(state), listFromNames(names));
    },

    // The edit is done again, from a start in which the name was always spelled so.
    confirmRespelling(state) {
      const { slot, name } = state.edit?.loss?.respelling ?? {};
      if (!name) return state;
      const before = startOfEdit(state);
      const names = before.people.list.names.map((old, at) => (at === slot ? name : old));
      const people = { ...before.people, list: listFromNames(names) };
      return withEditedList({ ...before, people }, state.people.list);
    },

    toggleMark(state, mark, slot) {
      const { away, turns, [mark]: slots } = atRest(state).people;
      const toggled = slots.includes(slot) ? slots.filter((at) => at !== slot) : [...slots, slot];
      const before = startOfEdit(state, 'marks');
      const after = withGroup(before, { ...before.people, away, turns, [mark]: toggled });
      return { ...after, edit: { of: 'marks', before } };
    },

    clearMarks(state, mark) {
      const before = atRest(state);
      return withGroup(before, { ...before.people, [mark]: [] });
    },

    toggleNames: (state) => ({
      ...state,
      people: { ...state.people, isOpen: !state.people.isOpen },
    }),
    tell: (state, notice) => ({ ...state, notice }),
  };
}
