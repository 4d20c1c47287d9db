// “Guess first”: its option, and the field for a guess. A click in the picture guesses too.
import { Field } from '../../../ui/field.js';

/** @import { MountPart } from '../types.js' */

/** @type {MountPart} */
export function mountGuess({ part, focusResult }, act) {
  const option = part('guess-first', HTMLInputElement);
  const field = new Field(part('guess'), act.typeGuess);

  function pick() {
    act.pickTyped();
    // Away from the field, Space plays the count.
    if (field.isWrong) field.focus();
    else focusResult();
  }

  option.onchange = () => act.chooseGuessing(option.checked);
  field.onEnter = pick;
  part('pick').onclick = pick;
  part('guess-again').onclick = () => {
    act.chooseGuessing(true);
    field.focus();
  };

  return (state, { guess, sequence }) => {
    option.checked = state.guess !== undefined;
    field.root.hidden = !guess;
    field.show(state.guess?.text ?? '', guess);
    part('guess-again').hidden = !state.guess || !sequence || Boolean(guess);
  };
}
