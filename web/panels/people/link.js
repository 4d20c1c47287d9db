// The names in a link: `name` once for everyone, and `out` with the places, from 1, of those who
// sit out.
import { damageTo, LIST } from '../../lib/link.js';
import { tidyName } from '../name-reader/tidy.js';
import { nobody, withGroup } from './people.js';

/** @import { Grammar, Link } from '../../lib/types.js' */
/** @import { People } from './types.js' */

/** @type {Grammar} */
export const PEOPLE_PARAMETERS = { out: /^[\d,]+$/, name: LIST };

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
  const places = new Set(values.out?.split(',').map(Number));
  const named = written
    .map((name, index) => ({ name, sitsOut: places.has(index + 1) }))
    .filter(({ name }) => name !== '');
  const names = named.map(({ name }) => name);
  const out = [...named.keys()].filter((slot) => named[slot].sitsOut);

  const people = withGroup(nobody(), { names, out }, fewest);
  const notices = [
    names.length < written.length ? 'An empty name in the link was left out.' : '',
    damageTo(out.length < places.size ? ['out'] : []),
  ];
  return {
    people: { ...people, isOwn: names.length > 0, isOpen: people.list.error !== undefined },
    notice: notices.join(' ').trim(),
  };
}

/** @type {(people: People) => Link} */
export const peopleToLink = ({ list, out }) => ({
  values: { out: out.map((slot) => slot + 1).join() },
  lists: { name: list.names },
});
