// The timing of a count that travels along a line of people.

/** @import { Count } from './types.js' */

const LAP_SHARE = 0.35; // of a count's time; all whole laps are shown as one

/** @param {number} ms */
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export const prefersStillness = () => matchMedia('(prefers-reduced-motion: reduce)').matches;

/**
 * Calls `visit` with places along a line of `size` people: once round if there are whole laps, and
 * then places 0 to `hops` - 1. Resolves after `ms` in all, or when the signal stops it, or at once
 * if the user prefers stillness.
 * @param {Count} count
 * @param {(place: number, isLap: boolean) => void} visit
 * @param {AbortSignal} signal
 */
export async function travel({ size, hasLaps, hops, ms }, visit, signal) {
  if (prefersStillness()) return;
  const lapMs = hasLaps ? ms * LAP_SHARE : 0;
  const start = performance.now();
  let shown = '';
  for (let time = 0; time < ms && !signal.aborted; time = performance.now() - start) {
    const isLap = time < lapMs;
    const place = Math.floor(
      isLap ? (time / lapMs) * size : ((time - lapMs) / (ms - lapMs)) * hops,
    );
    if (shown !== `${place} ${isLap}`) visit(place, isLap);
    shown = `${place} ${isLap}`;
    await new Promise(requestAnimationFrame);
  }
}
