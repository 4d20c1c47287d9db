// The head count. One that nobody typed follows the names, and that is all that names do to a game:
// the nth name labels the nth seat.

/** @import { NameBox } from '../../panels/people/types.js' */
/** @import { People } from './types.js' */

/** @type {(people: People, count: string) => People} */
export const withCount = (people, count) => ({ ...people, count, followsNames: false });

/**
 * Fewer names than a game takes leave the count empty, not wrong.
 * @type {(people: NameBox, fewest: number) => People}
 */
export const withCountOfNames = (people, fewest) => ({
  ...people,
  count: people.list.names.length < fewest ? '' : `${people.list.names.length}`,
  followsNames: true,
});

/** @type {(people: People, fewest: number) => People} a count that was typed is left alone */
export const followingNames = (people, fewest) =>
  people.followsNames || people.count.trim() === '' ? withCountOfNames(people, fewest) : people;

/**
 * @param {People} named whose count follows the names
 * @param {string | undefined} written the count in the link
 * @param {string} [implied] the count that the rest of the link gives
 * @returns {People}
 */
export const withCountFromLink = (named, written, implied = named.count) =>
  written === undefined && implied === named.count ? named : withCount(named, written ?? implied);

/**
 * The count is left out wherever the rest of the link gives the same, typed or not. A space stands
 * for one that was emptied.
 * @param {People} people
 * @param {string} [implied] the count that the rest of the link gives, which is usually the names'
 */
export function countToLink({ count, followsNames, list }, implied = `${list.names.length || ''}`) {
  const wouldFollowNames = count === `${list.names.length}`;
  return count === implied && (followsNames || !wouldFollowNames) ? '' : count || ' ';
}
