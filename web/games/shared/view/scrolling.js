// Brings a game's result into view. On a phone the stage is under the form, and elsewhere beside it.
import { isTapWithin, scrollToTop } from '../../../ui/finger.js';

/** @param {(name: string) => HTMLElement} part finds a part of the game's frame */
export function resultScrolling(part) {
  const answer = part('answer');

  const isStacked = () =>
    answer.getBoundingClientRect().top >= part('people').getBoundingClientRect().bottom;

  /** On a phone, the controls that start a game are a screen away from it. */
  function scrollToResult() {
    const isAbove = answer.getBoundingClientRect().top < 0;
    const cushion = { after: part('told-box'), through: part('picture') };
    if (isAbove || isStacked()) scrollToTop(answer, cushion);
  }

  /** For when the control that had the focus has gone. */
  function focusResult() {
    if (document.hasFocus()) answer.focus({ preventScroll: true });
    // A tap within the answer shows that it is in view, and its buttons must stay where they are.
    if (!isTapWithin(answer)) scrollToResult();
  }

  /** Shows the result on a phone, and leaves as much of the form in view as it can. */
  function glanceIfStacked() {
    if (!isStacked()) return;
    // The focus goes too, so that the keyboard closes.
    answer.focus({ preventScroll: true });
    scrollBy(0, Math.max(0, answer.getBoundingClientRect().bottom - innerHeight));
  }

  return { scrollToResult, focusResult, glanceIfStacked };
}
