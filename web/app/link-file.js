// A link that is too long to share travels as a text file.
import { InputError } from '../api/checks.js';
import { encodeLink, roughLength } from '../lib/link.js';
import { readLink } from '../migration/index.js';
import { VIEWS } from './views.js';

/** @import { Decoded, Link, Task } from '../lib/types.js' */

const SHORT_LINK = 100_000;

/** @type {Task<{ page: string, view: string, link: Link }, Blob>} */
export const writeLinkFile = {
  name: 'writeLinkFile',
  isSmall: ({ link }) => roughLength(link) <= SHORT_LINK,
  run({ page, view: name, link }) {
    const [view] = VIEWS.filter((each) => each.name === name);
    return new Blob([page, encodeLink(view, link), '\n']);
  },
};

/** @type {Task<{ name: string, text: string }, Decoded>} */
export const readLinkFile = {
  name: 'readLinkFile',
  isSmall: ({ text }) => text.length <= SHORT_LINK,
  run({ name, text }) {
    const [, fragment, view] = /^\S*?(#(\w+).*)/.exec(text.trim()) ?? [];
    if (!VIEWS.some((known) => known.name === view)) {
      throw new InputError(`${name} does not hold a Countout link.`);
    }
    return readLink(VIEWS, fragment);
  },
};
