// Plays a small example once, until the user begins. It has a timeline of its own, so it is in no
// state and no link.
import { showText } from '../ui/dom.js';
import { prefersStillness } from '../ui/motion.js';
import { mountClock } from './clock.js';
import { START_OF_DRAW, THE_END, ticked } from './timeline.js';

/** @import { Picture } from '../picture/picture.js' */
/** @import { Example } from './types.js' */

/**
 * Returns a function that shows the example, and says whether it did. Once it has been called
 * without one, the user has begun, and the example never comes back.
 * @param {Picture} picture
 * @param {HTMLElement} caption
 * @returns {(example: Example | undefined) => boolean}
 */
export function mountExample(picture, caption) {
  /** @type {Example | undefined} */
  let shown;
  let hasBegun = false;
  let timeline = prefersStillness() ? THE_END : START_OF_DRAW;

  const runClock = mountClock(picture, (stride) => {
    timeline = ticked(timeline, shown?.lastRound ?? 0n, stride);
    draw();
  });

  function draw() {
    const { scene, motion } = shown?.at(timeline) ?? {};
    if (scene) picture.show({ ...scene, description: `An example: ${shown?.caption}` });
    runClock(timeline, motion);
  }

  return (example) => {
    hasBegun ||= !example;
    shown = hasBegun ? undefined : example;
    showText(caption, shown?.caption);
    draw();
    return !hasBegun;
  };
}
