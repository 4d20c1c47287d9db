// The actions of the names box.
import { listFromNames, listFromText, readList } from './list.js';

/** @import { NameActions, NameBox, NamedState, NameList, TypedList } from './types.js' */

/**
 * Back undoes an edit as a whole, and within it any step that takes names away.
 * @type {(before: NamedState, after: NamedState) => boolean}
 */
export const dropsNames = (before, after) =>
  after.people.list.names.length < before.people.list.names.length;

/**
 * A history entry keeps no list that is still unread, or it would be taken again and so undo Back.
 * @type {<State extends NamedState>(state: State) => State}
 */
export const withoutUnread = (state) => ({
  ...state,
  people: { ...state.people, unread: undefined },
});

/**
 * @template {NamedState} State
 * @param {(state: State, change: Partial<NameBox>) => State} withNames takes a change into a view
 * @returns {NameActions<State>}
 */
export function nameActions(withNames) {
  /** @type {(state: State, list: NameList) => State} */
  const withList = (state, list) =>
    withNames(state, { list, choice: list.choice ?? state.people.choice, unread: undefined });

  /** @type {(state: State, typed: TypedList) => State} */
  const withTyped = (state, typed) =>
    readList.isSmall(typed)
      ? withList(state, listFromText(typed))
      : withNames(state, { unread: typed });

  return {
    typeNames: (state, text) => withTyped(state, { text, choice: state.people.choice }),
    chooseColumns: (state, choice) => withTyped(state, { text: state.people.list.text, choice }),
    takeNames: (state, list) =>
      state.people.unread?.text === list.text ? withList(state, list) : state,

    followRemark(state, { replacements }) {
      const byIndex = new Map(replacements.map(({ index, names }) => [index, names]));
      const names = state.people.list.names.flatMap((name, index) => byIndex.get(index) ?? name);
      return withList(state, listFromNames(names));
    },

    toggleNames: (state) => ({
      ...state,
      people: { ...state.people, isOpen: !state.people.isOpen },
    }),
    tell: (state, notice) => ({ ...state, notice }),
  };
}
