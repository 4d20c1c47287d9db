// What goes into a chat: a result among named people, and its link if the two fit one message.
import { grouped } from '../api/grouped.js';
import { unmarked } from '../lib/words.js';

/** @import { AnyApp } from '../lib/types.js' */

/** Discord's limit, which is the lowest among the common chats. */
const LONGEST_MESSAGE = 2000;

/**
 * Says so if some chats would refuse a message; otherwise ''.
 * @param {string} message
 */
export const lengthWarning = (message) =>
  message.length > LONGEST_MESSAGE
    ? `It has ${grouped(message.length)} characters, and some chats take only ${grouped(LONGEST_MESSAGE)}.`
    : '';

/**
 * @param {string} text
 * @param {string} what it is
 * @param {ReturnType<AnyApp['link']>} link
 */
export function chatMessage(text, what, { address, obstacle }) {
  const plain = unmarked(text);
  if (address && !lengthWarning(plain + address)) {
    return { text: plain + address, what: `${what} and its link`, remark: '' };
  }
  const why = obstacle === 'local' ? 'would not open for anyone else' : 'is too long to go with it';
  const remark = `The link ${why}. “Links and files” has it. ${lengthWarning(plain)}`;
  return { text: plain, what, remark: remark.trim() };
}
