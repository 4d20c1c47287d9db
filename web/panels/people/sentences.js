// What the panel says about its people.
import { counted, grouped } from '../../api/grouped.js';
import { listed } from '../../lib/words.js';
import { inSentence } from '../name-reader/remarks.js';

/** @import { Loss, Wording } from './types.js' */

const MOST_NAMED = 3;
const NOTHING = { text: '', offer: '' };

/** @type {(names: number, away: number, turns: number) => string} */
export function describeMarks(names, away, turns) {
  const had = `✓ ${grouped(turns)} had a turn.`;
  if (away > 0) return `${turns > 0 ? had : ''} ${grouped(away)} away.`.trim();
  return `${turns > 0 ? had : `${counted(names, 'name')}.`} Tap anyone who is away.`;
}

/**
 * The label of the button that picks someone.
 * @param {number} waiting how many are here, and have not had a turn
 * @param {number} turns
 */
export function describeDraw(waiting, turns) {
  if (waiting === 0) return turns > 0 ? 'All who are here have had a turn' : 'Everyone is away';
  if (turns === 0) return 'Deal, and pick at random';
  return waiting === 1 ? 'Pick the last one' : `Pick the next from the other ${grouped(waiting)}`;
}

/** @param {Loss | undefined} loss */
export function describeLoss(loss) {
  if (!loss) return NOTHING;
  const { labels, respelling } = loss;
  const who = listed(labels.slice(0, MOST_NAMED).map(inSentence), labels.length);
  const text = `${who} left the list, with their marks and numbers.`;
  return respelling
    ? { text: `${text} Is ${inSentence(respelling.name)} the same person?`, offer: 'Same person' }
    : { text: `${text} Back undoes the edit.`, offer: '' };
}

/** @param {string[] | undefined} labels */
export function describeUndonePick(labels) {
  if (!labels) return NOTHING;
  const text = `Before this edit, the game picked ${listed(labels.map(inSentence))}.`;
  return { text, offer: 'Count it as a turn' };
}

/**
 * Says how the names fit the head count, and offers to make the two agree.
 * @param {number} named
 * @param {bigint | undefined} count
 * @param {Wording} wording
 */
export function describeFit(named, count, { fewest, many }) {
  if (!named || count === undefined || BigInt(named) === count) return NOTHING;
  return {
    text:
      named < count
        ? `${grouped(named)} of ${grouped(count)} ${many} ${named === 1 ? 'is' : 'are'} named.`
        : `There are ${counted(named, 'name')}, but only the first ${grouped(count)} can take part.`,
    offer: named < fewest ? '' : `Make it ${grouped(named)}`,
  };
}
