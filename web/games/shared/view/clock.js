// Plays the count. While the timeline is moving, the clock animates its present moment and then
// ticks, which makes the next timeline. Any other change of the timeline stops the animation.
import { sleep, travel } from '../../../ui/motion.js';

/** @import { Picture } from '../../../picture/picture.js' */
/** @import { GameOutcome, GameState, Motion, SharedAct, Timeline } from '../types.js' */

/**
 * @param {SharedAct} act
 * @param {Picture} picture
 * @returns {(state: GameState, outcome: GameOutcome) => void}
 */
export function mountClock(act, picture) {
  /** @type {Timeline | undefined} */
  let animated;
  let stop = new AbortController();

  /** @type {(motion: Motion, speed: number, signal: AbortSignal) => Promise<void>} */
  async function showCount(motion, speed, signal) {
    if (!motion.count || !picture.hasSeats) return;
    const { sceneAt, ms, ...route } = motion.count();
    /** @type {(place: number, isLap: boolean) => void} */
    const visit = (place, isLap) => picture.show(sceneAt(place, isLap));
    await travel({ ...route, ms: ms / speed }, visit, signal);
  }

  /** @type {(state: GameState, motion: Motion, signal: AbortSignal) => Promise<void>} */
  async function animate({ timeline, speed }, motion, signal) {
    await (timeline.isCounting ? showCount(motion, speed, signal) : sleep(motion.restMs / speed));
    if (!signal.aborted) act.tick(motion.stride);
  }

  return (state, { motion }) => {
    const { timeline } = state;
    const moving = motion && (timeline.isCounting || timeline.isPlaying) ? timeline : undefined;
    if (moving === animated) return;
    animated = moving;
    stop.abort();
    stop = new AbortController();
    if (motion && moving) animate(state, motion, stop.signal);
  };
}
