// The people in a link: `name` once for everyone, and the places in that list, from 1, of those who
// are away (`out`) and of those who have had a turn (`turns`).
import { damageTo, LIST } from '../../lib/link.js';
import { tidyName } from '../name-reader/tidy.js';
import { listFromNames } from './list.js';
import { nobody, renamed, withCount } from './people.js';

/** @import { Grammar, Link } from '../../lib/types.js' */
/** @import { People } from './types.js' */

const PLACES = /^[\d,]+$/;

/** @type {Grammar} */
export const PEOPLE_PARAMETERS = { out: PLACES, turns: PLACES, name: LIST };

/**
 * Released links may hold a name of invisible characters alone. It keeps its seat, or their result
 * would change.
 * @param {string} written
 */
const nameIn = (written) => tidyName(written) || (written.trim() && '(blank)');

/**
 * The head count follows the names, until the game reads its own parameter for it.
 * @param {Link} link
 * @param {number} fewest
 */
export function peopleFromLink({ values, lists }, fewest) {
  const written = (lists.name ?? []).map(nameIn);
  const named = [...written.keys()].filter((index) => written[index] !== '');
  const slotAt = new Map(values.out || values.turns ? named.map((at, slot) => [at + 1, slot]) : []);
  /** @param {string} key */
  const placesIn = (key) => [...new Set(values[key]?.split(',').map(Number))];
  const [away, turns] = ['out', 'turns'].map((key) =>
    placesIn(key).flatMap((place) => slotAt.get(place) ?? []),
  );

  const list = listFromNames(named.map((index) => written[index]));
  const notices = [
    named.length < written.length ? 'An empty name in the link was left out.' : '',
    damageTo(['out', 'turns'].filter((key) => placesIn(key).some((place) => !slotAt.has(place)))),
  ];
  return {
    people: { ...renamed(nobody(), list, { away, turns }, fewest), isOpen: Boolean(list.error) },
    notice: notices.join(' ').trim(),
  };
}

/** @param {number[]} slots */
const placesOf = (slots) => slots.map((slot) => slot + 1).join();

/** @type {(people: People) => Link} */
export const peopleToLink = ({ list, away, turns }) => ({
  values: { out: placesOf(away), turns: placesOf(turns) },
  lists: { name: list.names },
});

/** @type {(people: People, written: string | undefined) => People} */
export const withCountFromLink = (people, written) =>
  written === undefined ? people : withCount(people, written);

/**
 * A space stands for a count that was emptied, which would otherwise follow the names.
 * @param {People} people
 */
export function countToLink({ count, labels, followsNames }) {
  if (followsNames) return '';
  return count || (labels.length > 0 ? ' ' : '');
}
