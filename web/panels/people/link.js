// The people in a link: `name` once for everyone, and the places in that list, from 1, of those who
// are away (`out`) and of those who have had a turn (`turns`).
import { damageTo, LIST } from '../../lib/link.js';
import { ascending } from '../../lib/lists.js';
import { tidyName } from '../name-reader/tidy.js';
import { listFromNames } from './list.js';

/** @import { Grammar, Link } from '../../lib/types.js' */
/** @import { Group } from './types.js' */

export const PLACES = /^[\d,]+$/;

/** @type {Grammar} */
export const GROUP_PARAMETERS = { out: PLACES, turns: PLACES, name: LIST };

/**
 * Released links may hold a name of invisible characters alone. It keeps its seat, or their result
 * would change.
 * @param {string} written
 */
const nameIn = (written) => tidyName(written) || (written.trim() && '(blank)');

/**
 * @param {Link} link
 * @param {string[]} [moreKeys] the view's own parameters that hold places
 * @returns {{ group: Group, slots: Record<string, number[]>, notice: string }} `slots` is by key
 */
export function groupFromLink({ values, lists }, moreKeys = []) {
  const written = (lists.name ?? []).map(nameIn);
  const named = [...written.keys()].filter((index) => written[index] !== '');
  const list = listFromNames(named.map((index) => written[index]));
  const slotAt = new Map(named.slice(0, list.names.length).map((at, slot) => [at + 1, slot]));

  const keys = ['out', 'turns', ...moreKeys];
  /** @param {string} key */
  const placesIn = (key) => (values[key] ? [...new Set(values[key].split(',').map(Number))] : []);
  const slots = Object.fromEntries(
    keys.map((key) => [key, placesIn(key).flatMap((place) => slotAt.get(place) ?? [])]),
  );
  const notices = [
    named.length < written.length ? 'An empty name in the link was left out.' : '',
    damageTo(keys.filter((key) => slots[key].length < placesIn(key).length)),
  ];
  return {
    group: { list, away: slots.out, turns: slots.turns, isOpen: Boolean(list.error) },
    slots,
    notice: notices.join(' ').trim(),
  };
}

/** @param {number[]} slots */
export const placesOf = (slots) => slots.map((slot) => slot + 1).join();

/** @type {(group: Group) => Link} */
export const groupToLink = ({ list, away, turns }) => ({
  values: { out: placesOf(ascending(away)), turns: placesOf(turns) },
  lists: { name: list.names },
});
