// What the panel says about its people.
import { listed } from '../../lib/words.js';
import { inSentence } from '../name-reader/remarks.js';

/** @import { Loss } from './types.js' */

const MOST_NAMED = 3;

/** @param {Loss} loss */
export function describeLoss({ labels, respelling }) {
  const who = listed(labels.slice(0, MOST_NAMED).map(inSentence), labels.length);
  const text = `The list no longer has ${who}, for whom something was marked or entered.`;
  return respelling
    ? { text: `${text} Is ${inSentence(respelling.name)} the same person?`, offer: 'Same person' }
    : { text: `${text} The browser’s Back undoes this.`, offer: '' };
}
