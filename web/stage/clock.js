// Plays a count. While the timeline is running, the clock animates its present moment and then
// ticks, which makes the next timeline. Any other change of the timeline stops the animation.
import { sleep, travel } from '../ui/motion.js';

/** @import { Picture } from '../picture/picture.js' */
/** @import { Motion, Timeline } from './types.js' */

/**
 * @param {Picture} picture
 * @param {(stride: number) => void} onTick
 * @returns {(timeline: Timeline, motion: Motion | undefined, speed?: number) => void}
 */
export function mountClock(picture, onTick) {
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

  /** @type {(timeline: Timeline, motion: Motion, speed: number, signal: AbortSignal) => Promise<void>} */
  async function animate(timeline, motion, speed, signal) {
    await (timeline.isCounting ? showCount(motion, speed, signal) : sleep(motion.restMs / speed));
    if (!signal.aborted) onTick(motion.stride);
  }

  return (timeline, motion, speed = 1) => {
    const running = motion && (timeline.isCounting || timeline.isPlaying) ? timeline : undefined;
    if (running === animated) return;
    animated = running;
    stop.abort();
    stop = new AbortController();
    if (motion && running) animate(timeline, motion, speed, stop.signal);
  };
}
