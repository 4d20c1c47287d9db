// The timing of a count that travels from person to person.

const HOP_MS = 320;
const LAP_MS = 700; // all whole laps are shown as one quick one
const LONGEST_HOPS_MS = 2200;

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/**
 * Calls `visit` with places along a line of `size` people: once round if there are whole laps, and
 * then places 0 to `hops` - 1. Resolves when the count has landed or the signal has stopped it.
 * @param {{ size: number, hasLaps: boolean, hops: number, speed: number }} count
 * @param {(place: number, isLap: boolean) => void} visit
 * @param {AbortSignal} signal
 */
export async function travel({ size, hasLaps, hops, speed }, visit, signal) {
  if (reducedMotion.matches) return;
  const legs = [
    { places: hasLaps ? size : 0, duration: LAP_MS, isLap: true },
    { places: hops, duration: Math.min(hops * HOP_MS, LONGEST_HOPS_MS), isLap: false },
  ];
  for (const { places, duration, isLap } of legs) {
    const start = performance.now();
    let shown = -1;
    while (!signal.aborted) {
      const place = Math.floor(((performance.now() - start) * speed * places) / duration);
      if (place >= places) break;
      if (place !== shown) visit(place, isLap);
      shown = place;
      await new Promise(requestAnimationFrame);
    }
  }
}
