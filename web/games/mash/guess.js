// When a guess can be made.
import { isEndingHidden, stepOf } from '../../stage/timeline.js';

/** @import { State } from './types.js' */

/**
 * A guess is fixed when the count starts.
 * @type {(state: Pick<State, 'guess' | 'timeline'>, last: bigint) => boolean}
 */
export const isGuessOpen = ({ guess, timeline }, last) =>
  guess !== undefined &&
  stepOf(timeline, last) === 0n &&
  !timeline.hasStarted &&
  !timeline.isPlaying &&
  isEndingHidden(timeline, last);
