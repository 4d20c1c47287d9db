// “Guess first”: its option, and the field for a guess. A click in the picture guesses too.
import { setText } from '../../../ui/dom.js';
import { Field } from '../../../ui/field.js';
import { holdingStill } from '../../../ui/finger.js';

/** @import { MountPart } from '../types.js' */

/** @type {MountPart} */
export function mountGuess({ part }, { act }) {
  const option = part('guess-first', HTMLInputElement);
  const field = new Field(part('guess'), act.typeGuess);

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
    field.show(state.guess?.text ?? '', { hint: guess?.fate, error: guess?.error });
    part('guessed').hidden = Boolean(guess?.isOpen);
    setText(part('fate'), guess?.fate ?? '');
  };
}
