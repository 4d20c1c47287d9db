// The arrow that shows a count: a tick at the seat where it starts, and an arc along the ring's
// track to a head at the seat where it ends.
import { angleOf, ORIGIN, pointFrom } from './geometry.js';

/** @import { Trail } from './types.js' */

// In pixels.
const HALF_WIDTH = 5;
const HEAD_LENGTH = 8;

/**
 * The arrow as the `d` of an SVG path, round the origin.
 * @param {Trail} trail
 * @param {number} count of seats
 * @param {number} radius of the track
 */
export function trailPath({ from, to, isBackwards }, count, radius) {
  /** @type {(angle: number, outwards?: number) => string} */
  function pointAt(angle, outwards = 0) {
    const { x, y } = pointFrom(ORIGIN, angle, radius + outwards);
    return `${x} ${y}`;
  }
  const start = angleOf(from, count);
  const end = angleOf(to, count);
  const tick = `M ${pointAt(start, -HALF_WIDTH)} L ${pointAt(start, HALF_WIDTH)}`;
  if (from === to) return tick;

  // Four arcs of one radius join two points. SVG tells them apart by two flags.
  const way = isBackwards ? -1 : 1;
  const steps = ((to - from) * way + count) % count;
  const longFlag = steps > count / 2 ? 1 : 0;
  const clockwiseFlag = isBackwards ? 0 : 1;
  const flags = `${longFlag} ${clockwiseFlag}`;
  const arc = `M ${pointAt(start)} A ${radius} ${radius} 0 ${flags} ${pointAt(end)}`;

  const barbs = end - (way * HEAD_LENGTH) / radius;
  const head = `M ${pointAt(barbs, -HALF_WIDTH)} L ${pointAt(end)} L ${pointAt(barbs, HALF_WIDTH)}`;
  return `${tick} ${arc} ${head}`;
}
