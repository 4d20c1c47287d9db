// “Guess first”: its option, and the field for a guess. A click in the picture guesses too.
import { onChange, setText } from '../../../ui/dom.js';
import { Field } from '../../../ui/field.js';
import { holdingStill } from '../../../ui/finger.js';
import { keepFitting } from '../../../ui/fit.js';

/** @import { MountPart } from '../types.js' */

const HOW_TO_GUESS = 'Type a place, or choose a seat.';

/** @type {MountPart} */
export function mountGuess({ part }, { act }) {
  const option = part('guess-first', HTMLInputElement);
  const field = new Field(part('guess'), act.typeGuess);
  /** @type {(...words: unknown[]) => void} */
  const fit = onChange(keepFitting(part('guessing')));

  option.onchange = () => holdingStill(option, () => act.chooseGuessing(option.checked));
  // Away from the field, Space plays the count.
  field.onEnter = () =>
    field.isWrong ? field.focus() : part('answer').focus({ preventScroll: true });
  part('guess-again').onclick = () => {
    act.chooseGuessing(true);
    field.focus();
  };

  return (state, { guess }) => {
    option.checked = state.guess !== undefined;
    part('guessing').hidden = !guess;
    field.root.hidden = !guess?.isOpen;
    field.show(state.guess?.text ?? '', { hint: guess?.fate || HOW_TO_GUESS, error: guess?.error });
    part('guessed').hidden = Boolean(guess?.isOpen);
    setText(part('fate'), guess?.fate ?? '');
    fit(guess?.fate, guess?.error, guess?.isOpen);
  };
}
