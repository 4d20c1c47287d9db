// The names in a link: `name` once for everyone, in order.
import { tidyName } from '../name-reader/tidy.js';
import { listFromNames } from './list.js';

/** @import { Link } from '../../lib/types.js' */
/** @import { NameBox } from './types.js' */

/**
 * The name, or '' for nobody. Released links may hold a name of invisible characters alone. It keeps
 * its seat, or their result would change.
 * @param {string} written
 */
export const nameInLink = (written) => tidyName(written) || (written.trim() && '(blank)');

/** @type {(link: Link) => { people: NameBox, notice: string }} */
export function namesFromLink({ lists: { name: written = [] } }) {
  const names = written.map(nameInLink).filter(Boolean);
  const list = listFromNames(names);
  return {
    people: { list, isOpen: Boolean(list.error) },
    notice: names.length < written.length ? 'An empty name in the link was left out.' : '',
  };
}
