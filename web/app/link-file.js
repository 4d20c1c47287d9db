// A link that is too long to share travels as a text file.
import { InputError } from '../countout.js';
import { decodeLink, encodeLink, roughLength } from './link.js';
import { VIEWS, viewNamed } from './views.js';

/** @import { Decoded, Link, Task } from './types.js' */

/** @type {Task<{ page: string, view: string, link: Link }, Blob>} */
export const writeLinkFile = {
  name: 'writeLinkFile',
  isSmall: ({ link }) => roughLength(link) <= 100_000,
  run: ({ page, view, link }) => new Blob([page, encodeLink(viewNamed(view), link), '\n']),
};

/** @type {Task<{ name: string, content: File | Uint8Array }, Decoded>} */
export const readLinkFile = {
  name: 'readLinkFile',
  isSmall: () => false,
  run({ name, content }) {
    const text = new TextDecoder().decode(/** @type {Uint8Array} */ (content));
    const [, fragment, view] = /^\S*?(#(\w+).*)/.exec(text.trim()) ?? [];
    if (!VIEWS.some((known) => known.name === view)) {
      throw new InputError(`${name} does not hold a Countout link.`);
    }
    return decodeLink(VIEWS, fragment);
  },
};
