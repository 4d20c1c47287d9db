// Where the count stands, and how it moves on.

/** @import { Timeline } from './types.js' */

/** @type {(timeline: Timeline, last: bigint) => bigint} */
export const stepOf = ({ step }, last) => (step === undefined || step > last ? last : step);

/** @type {(timeline: Timeline, last: bigint) => boolean} */
export const hasEnded = (timeline, last) => stepOf(timeline, last) === last && !timeline.isCounting;

/** @type {(timeline: Timeline, last: bigint, step: bigint) => Timeline} */
export const movedTo = ({ isSuspense }, last, step) =>
  step >= last ? {} : { step: step < 0n ? 0n : step, isSuspense };

/**
 * Starts the count that lies `stride` rounds on.
 * @type {(timeline: Timeline, last: bigint, stride: number, isPlaying: boolean) => Timeline}
 */
export function counting(timeline, last, stride, isPlaying) {
  const from = stepOf(timeline, last);
  if (from === last) return {};
  const step = stepOf({ step: from + BigInt(stride) }, last);
  return { step, isCounting: true, isPlaying, isSuspense: timeline.isSuspense };
}

/** @type {(timeline: Timeline, last: bigint) => Timeline} */
export const landed = (timeline, last) =>
  stepOf(timeline, last) === last ? {} : { ...timeline, isCounting: false };

/** @type {(timeline: Timeline, last: bigint) => Timeline} */
export const paused = (timeline, last) => movedTo(timeline, last, stepOf(timeline, last));

/** @type {Timeline} */
export const DRAW = { step: 0n, isPlaying: true, isSuspense: true };
