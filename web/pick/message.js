// What goes into a chat: a result among named people, and its link if that can be shared.
import { unmarked } from '../lib/words.js';

/** @import { AnyApp } from '../lib/types.js' */

/**
 * @param {string} text
 * @param {string} what it is
 * @param {ReturnType<AnyApp['link']>} link
 */
export function chatMessage(text, what, { address, obstacle }) {
  const plain = unmarked(text);
  if (address) return { text: plain + address, what: `${what} and its link`, remark: '' };
  const why = obstacle === 'local' ? 'would not open for anyone else' : 'is too long to go with it';
  return { text: plain, what, remark: `The link ${why}. “Links and files” has it.` };
}
