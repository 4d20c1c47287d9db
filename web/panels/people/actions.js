// The actions of the names panel, which every game has among its own.
import { listFromNames, listFromText, readList } from './list.js';
import { withCount, withCountOfNames, withList, withOut } from './people.js';

/** @import { NameList, People, PeopleActions, TypedList } from './types.js' */

/**
 * @template {{ people: People }} State
 * @param {number} fewest
 * @param {(state: State, people: People) => State} withPeople the game's way to take a change
 * @returns {PeopleActions<State>}
 */
export function peopleActions(fewest, withPeople) {
  /** @type {(state: State, people: People) => State} */
  const withOwn = (state, people) => withPeople(state, { ...people, isOwn: true });

  /** @type {(state: State, list: NameList) => State} */
  const takeList = (state, list) => withOwn(state, withList(state.people, list, fewest));

  /** @type {(state: State, typed: TypedList) => State} */
  const read = (state, typed) =>
    readList.isSmall(typed)
      ? takeList(state, listFromText(typed))
      : withOwn(state, { ...state.people, unread: typed });

  return {
    typeCount: (state, text) => withPeople(state, withCount(state.people, text)),
    countNames: (state) => withPeople(state, withCountOfNames(state.people, fewest)),
    typeNames: (state, text) => read(state, { text, choice: state.people.list.choice }),
    chooseColumns: (state, choice) => read(state, { text: state.people.list.text, choice }),
    takeNames: (state, list) =>
      state.people.unread?.text === list.text ? takeList(state, list) : state,

    followRemark(state, { replacements }) {
      const bySlot = new Map(replacements.map(({ index, names }) => [index, names]));
      const names = state.people.list.names.flatMap((name, slot) => bySlot.get(slot) ?? name);
      return takeList(state, listFromNames(names));
    },

    toggleOut(state, slot) {
      const { out } = state.people;
      const slots = out.includes(slot) ? out.filter((other) => other !== slot) : [...out, slot];
      return withOwn(state, withOut(state.people, slots, fewest));
    },

    bringAllBack: (state) => withOwn(state, withOut(state.people, [], fewest)),
    toggleNames: (state) => ({
      ...state,
      people: { ...state.people, isOpen: !state.people.isOpen },
    }),
  };
}
