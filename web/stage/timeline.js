// How far a count has come, and whether its ending may be told. There is one rule for that: a
// timeline that hides its ending does so until it stands at the end. It gets there only when the
// last count lands, or when the user asks to go there. `last` is always the number of rounds.

/** @import { Timeline } from './types.js' */

/** @type {Timeline} */
export const START_OF_LESSON = { step: 0n, hide: 'always' };

/** @type {Timeline} */
export const START_OF_DRAW = { step: 0n, isPlaying: true, hide: 'once' };

/** @type {Timeline} */
export const THE_END = { hide: 'never' };

/** @type {(timeline: Timeline, last: bigint) => bigint} the round on show */
export const stepOf = ({ step }, last) => (step === undefined || step > last ? last : step);

/** @type {(timeline: Timeline, last: bigint) => bigint} */
export function roundsLanded(timeline, last) {
  const step = stepOf(timeline, last);
  return timeline.isCounting && step > 0n ? step - 1n : step;
}

/** @type {(timeline: Timeline, last: bigint) => boolean} */
const hasEnded = (timeline, last) => roundsLanded(timeline, last) === last;

/** @type {(timeline: Timeline, last: bigint) => boolean} */
export const isEndingHidden = (timeline, last) =>
  timeline.hide !== 'never' && !hasEnded(timeline, last);

/** @type {(timeline: Timeline, last: bigint) => bigint} the rounds that may be told */
export const roundsTold = (timeline, last) =>
  isEndingHidden(timeline, last) ? roundsLanded(timeline, last) : last;

/** @type {(timeline: Timeline) => Timeline} */
export const ended = ({ hide }) => ({ hide: hide === 'once' ? 'never' : hide });

/**
 * For a game that was edited: its answer is shown at once, unless it is to be hidden.
 * @type {(timeline: Timeline) => Timeline}
 */
export const rewound = ({ hide }) => (hide === 'never' ? { hide } : { step: 0n, hide });

/**
 * For a game that takes the place of another. Only a lesson goes on hiding.
 * @type {(timeline: Timeline) => Timeline}
 */
export const forNewGame = (timeline) => rewound(ended(timeline));

/**
 * A draw plays by itself, with its ending hidden. In a lesson it waits for Play.
 * @type {(timeline: Timeline) => Timeline}
 */
export const forDraw = ({ hide }) => (hide === 'always' ? START_OF_LESSON : START_OF_DRAW);

/** @type {(timeline: Timeline) => boolean} */
export const isDrawUnderWay = ({ isPlaying = false, hide }) => isPlaying && hide === 'once';

/** @type {(timeline: Timeline, last: bigint, step: bigint) => Timeline} */
export function atStep(timeline, last, step) {
  if (step >= last) return ended(timeline);
  const hasStarted = timeline.hasStarted || stepOf(timeline, last) > 0n;
  return { step: step < 0n ? 0n : step, hide: timeline.hide, hasStarted };
}

/** @type {(timeline: Timeline, last: bigint, round: bigint) => Timeline} */
export const revisited = (timeline, last, round) =>
  isEndingHidden(timeline, last) && round > roundsLanded(timeline, last)
    ? timeline
    : atStep(timeline, last, round);

/**
 * Starts the count of the round that lies `stride` rounds on.
 * @type {(timeline: Timeline, last: bigint, stride: number, isPlaying: boolean) => Timeline}
 */
function counting(timeline, last, stride, isPlaying) {
  const from = stepOf(timeline, last);
  if (from === last) return ended(timeline);
  const step = from + BigInt(stride);
  return { step: step < last ? step : last, isCounting: true, isPlaying, hide: timeline.hide };
}

/** @type {(timeline: Timeline, last: bigint) => Timeline} */
export const steppedBack = (timeline, last) => atStep(timeline, last, stepOf(timeline, last) - 1n);

/** @type {(timeline: Timeline, last: bigint) => Timeline} */
export const steppedForward = (timeline, last) => counting(timeline, last, 1, false);

/**
 * A count that is on its way is taken back, since landing it might give the ending away.
 * @type {(timeline: Timeline, last: bigint) => Timeline}
 */
export const paused = (timeline, last) =>
  timeline.isPlaying || timeline.isCounting
    ? atStep(timeline, last, roundsLanded(timeline, last))
    : timeline;

/** @type {(timeline: Timeline, last: bigint) => Timeline} */
export function withPlayToggled(timeline, last) {
  if (timeline.isPlaying) return paused(timeline, last);
  if (timeline.isCounting) return { ...timeline, isPlaying: true };
  if (hasEnded(timeline, last)) return { ...ended(timeline), step: 0n, isPlaying: true };
  return counting(timeline, last, 1, true);
}

/** @type {(timeline: Timeline, last: bigint, stride: number) => Timeline} */
export function ticked(timeline, last, stride) {
  if (timeline.isCounting) {
    return stepOf(timeline, last) === last ? ended(timeline) : { ...timeline, isCounting: false };
  }
  return timeline.isPlaying ? counting(timeline, last, stride, true) : timeline;
}

/** @type {(timeline: Timeline, last: bigint, isOn: boolean) => Timeline} */
export function withHiding(timeline, last, isOn) {
  if (!isOn) return { ...timeline, hide: 'never' };
  return hasEnded(timeline, last) ? START_OF_LESSON : { ...timeline, hide: 'always' };
}

/**
 * For when a lesson is over. The count stays where it is only if its ending is still to be hidden.
 * @type {(timeline: Timeline, last: bigint, hide: Timeline['hide']) => Timeline}
 */
export const withHidingBack = (timeline, last, hide) =>
  hide === 'never' ? THE_END : atStep({ ...timeline, hide }, last, roundsLanded(timeline, last));
