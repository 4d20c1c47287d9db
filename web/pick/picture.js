// The count of a pick. It is M*A*S*H with a fair deal, drawn in the words of Pick.
import { motionOf } from '../count-off/motion.js';
import { lineScene, sceneAt } from '../count-off/scene.js';
import { solve } from '../games/mash/tasks.js';
import { perform } from '../lib/tasks.js';
import { stepOf } from '../stage/timeline.js';

/** @import { CountOff } from '../count-off/types.js' */
/** @import { Ask } from '../lib/types.js' */
/** @import { Example, Timeline } from '../stage/types.js' */
/** @import { Outcome } from './types.js' */

/** The count may settle only some of a pick's winners, so it does not speak for the whole pick. */
const WORDS = { card: 'to count off', one: 'is drawn', several: 'are drawn' };
/** Even a count of no rounds takes a moment, so that a second tap makes no second pick. */
const NO_ROUNDS = { stride: 1, restMs: 900 };

/**
 * @param {{ seed: string, labels: string[], survivors: number }} count
 * @param {Timeline} timeline
 * @param {Ask} ask
 * @returns {Pick<Outcome, 'scene' | 'motion'>}
 */
export function showCount({ seed, labels, survivors }, timeline, ask) {
  const played = ask(solve, { people: BigInt(labels.length), seed }).value?.played;
  const standing = lineScene(labels.length, labels);
  if (!played) return { scene: standing };
  const rounds = labels.length - survivors;
  if (rounds === 0 && timeline.isPlaying) return { scene: standing, motion: NO_ROUNDS };

  /** @type {CountOff} */
  const countOff = { played, survivors, labels, marks: [], words: WORDS, notes: 'ranks' };
  const step = Number(stepOf(timeline, BigInt(rounds)));
  return {
    scene: sceneAt(countOff, step, !timeline.isCounting),
    motion: motionOf(countOff, timeline),
  };
}

const EXAMPLE_COUNT = {
  seed: '5'.repeat(32),
  labels: ['Ada', 'Bo', 'Cy', 'Di', 'Eli'],
  survivors: 1,
};

/** @type {Example} */
export const EXAMPLE = {
  caption: 'Five people count off at random, until one is left.',
  lastRound: BigInt(EXAMPLE_COUNT.labels.length - 1),
  at: (timeline) => showCount(EXAMPLE_COUNT, timeline, perform),
};
