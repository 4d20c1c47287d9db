// Who takes part: the head count and the names, and how one follows the other.
import { counted, grouped } from '../../api/grouped.js';
import { InputError } from '../../countout.js';
import { distinguish, readNames, tidyName, writeNames } from './list.js';

/** @import { NameList, People, PeopleActions, WithPeople, Wording } from '../types.js' */

/** @type {People} */
const NOBODY = {
  count: '',
  followsNames: false,
  text: '',
  column: undefined,
  names: [],
  labels: [],
  doubts: [],
  columns: [],
  error: '',
  isOpen: false,
  isEdited: false,
};

/** @type {(left: string[], right: string[]) => boolean} */
export const areSame = (left, right) =>
  left.length === right.length && left.every((name, index) => name === right[index]);

/** @type {(text: string, column?: number) => NameList & { error: string }} */
function read(text, column) {
  try {
    return { ...readNames(text, column), error: '' };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { names: [], doubts: [], columns: [], error: error.message };
  }
}

/**
 * @param {People} people
 * @param {string} text
 * @param {number} fewest that a game takes; fewer names leave the count empty, not wrong
 * @param {number} [column]
 * @returns {People}
 */
function withNames(people, text, fewest, column) {
  const list = read(text, column);
  const typed = { ...people, ...list, text, column: list.columns[0] ? column : undefined };
  if (areSame(list.names, people.names)) return { ...typed, names: people.names };
  const named = { ...typed, labels: distinguish(list.names) };
  return people.followsNames || people.count.trim() === ''
    ? withCountOfNames(named, fewest)
    : named;
}

/** @type {(people: People, fewest: number) => People} */
const withCountOfNames = (people, fewest) => ({
  ...people,
  count: people.names.length < fewest ? '' : `${people.names.length}`,
  followsNames: true,
});

/** @type {(people: People, count: string) => People} */
export const withCount = (people, count) => ({ ...people, count, followsNames: false });

/**
 * @param {string[]} written the names in a link
 * @param {string | undefined} count without one, it follows the names
 * @param {number} fewest
 */
export function peopleFromLink(written, count, fewest) {
  const names = written.map(tidyName).filter(Boolean);
  const named = withNames(NOBODY, writeNames(names), fewest);
  const people = { ...named, isOpen: named.error !== '', isEdited: names.length > 0 };
  return {
    people: count === undefined ? people : withCount(people, count),
    notice: names.length < written.length ? 'An empty name in the link was left out.' : '',
  };
}

/**
 * Takes people out of the names and the count alike.
 * @param {People} people
 * @param {number} count
 * @param {number[]} leaving their indices among the names
 * @param {number} fewest
 */
export function without(people, count, leaving, fewest) {
  const isLeaving = new Set(leaving);
  const staying = people.names.filter((_, index) => !isLeaving.has(index));
  const named = { ...withNames(people, writeNames(staying), fewest), isEdited: true };
  return people.followsNames ? named : withCount(named, `${count - leaving.length}`);
}

/** @param {People} people */
export const awaitsColumn = ({ columns, names }) => columns.length > 0 && names.length === 0;

/**
 * Says how the names fit the head count, and offers to make the two agree.
 * @param {People} people
 * @param {bigint | undefined} count
 * @param {Wording} game
 */
export function describeFit({ names }, count, { fewest, many }) {
  const named = names.length;
  if (!named || count === undefined || BigInt(named) === count) return { text: '', offer: '' };
  return {
    text:
      named < count
        ? `${grouped(named)} of ${grouped(count)} ${many} ${named === 1 ? 'is' : 'are'} named.`
        : `There are ${counted(named, 'name')}, but only the first ${grouped(count)} can take part.`,
    offer: named < fewest ? '' : `Make it ${grouped(named)}`,
  };
}

/**
 * The actions of the names panel, for a game's table.
 * @template {{ people: People }} State
 * @param {number} fewest
 * @param {WithPeople<State>} withPeople
 * @returns {PeopleActions<State>}
 */
export function peopleActions(fewest, withPeople) {
  /** @type {(state: State, text: string, column?: number, origins?: number[]) => State} */
  const edit = (state, text, column, origins) =>
    withPeople(
      state,
      { ...withNames(state.people, text, fewest, column), isEdited: true },
      origins,
    );
  return {
    typeCount: (state, text) => withPeople(state, withCount(state.people, text)),
    countNames: (state) => withPeople(state, withCountOfNames(state.people, fewest)),
    typeNames: (state, text) => edit(state, text, state.people.column),
    chooseColumn: (state, column) => edit(state, state.people.text, column),
    replaceName(state, index, parts) {
      const before = state.people.names;
      const names = before.flatMap((name, at) => (at === index ? parts : name));
      const origins = before.flatMap((_, at) => (at === index ? parts.map(() => -1) : at));
      return edit(state, writeNames(names), undefined, origins);
    },
    openNames: (state, isOpen) => ({ ...state, people: { ...state.people, isOpen } }),
  };
}

/**
 * Names from the other game come along, unless this one has been given its own.
 * @type {(people: People, names: string[], fewest: number) => People}
 */
export const withCarried = (people, names, fewest) =>
  people.isEdited || areSame(people.names, names)
    ? people
    : withNames(people, writeNames(names), fewest);
