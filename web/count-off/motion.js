// The pace of the count. A lesson goes slowly enough to count along. A draw, or a long game, takes
// the same few seconds whatever its length.
import { isDrawUnderWay, stepOf } from '../stage/timeline.js';
import { countingScenes } from './scene.js';

/** @import { Motion, Timeline } from '../stage/types.js' */
/** @import { CountOff } from './types.js' */

const LESSON_MS = { hop: 320, allHops: 2200, laps: 700, rest: 900 };
/** The most rounds that are counted seat by seat, and the time and strides for any more. */
const DRAW = { mostCounted: 30, ms: 4500, strides: 45 };
const LONG_GAME = { mostCounted: 400, ms: 10_000, strides: 200 };
const SLOWEST_DRAW_ROUND_MS = 1100;
const COUNTING_SHARE = 0.7;

/** @type {Motion} */
export const ROUND_BY_ROUND = { stride: 1, restMs: LESSON_MS.rest };

/** @type {(countOff: CountOff, timeline: Timeline) => Motion} */
export function motionOf(countOff, timeline) {
  const rounds = countOff.played.order.length - countOff.survivors;
  const scenes = () => countingScenes(countOff, Number(stepOf(timeline, BigInt(rounds))));
  const isDraw = isDrawUnderWay(timeline);

  const { mostCounted, ms, strides } = isDraw ? DRAW : LONG_GAME;
  if (timeline.isPlaying && rounds > mostCounted) {
    const stride = Math.ceil(rounds / strides);
    return { stride, restMs: (ms * stride) / rounds };
  }
  if (isDraw) {
    const roundMs = Math.min(SLOWEST_DRAW_ROUND_MS, ms / rounds);
    const count = () => ({ ...scenes(), ms: roundMs * COUNTING_SHARE });
    return { stride: 1, restMs: roundMs * (1 - COUNTING_SHARE), count };
  }

  function count() {
    const route = scenes();
    const lapsMs = route.hasLaps ? LESSON_MS.laps : 0;
    const countMs = lapsMs + Math.min(route.hops * LESSON_MS.hop, LESSON_MS.allHops);
    // Whoever steps by hand is waiting to press again.
    return { ...route, ms: timeline.isPlaying ? countMs : countMs / 2 };
  }
  return { ...ROUND_BY_ROUND, count };
}
