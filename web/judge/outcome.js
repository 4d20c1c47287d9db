// All that the page says about a state of Judge files.
import { counted } from '../api/grouped.js';
import { readNumber } from '../ui/numbers.js';
import { judgingOf, USUAL_SEED } from './state.js';
import { check, solve } from './tasks.js';

/** @import { Ask, Outcome, State } from './types.js' */

/** @type {(state: State, ask: Ask) => Outcome} */
export function outcome({ game, input, output, seed }, ask) {
  const { value: solved, error } = input ? ask(solve, { game, input }) : {};
  const { right, fault, rival, lines = 0, preview = '' } = solved ?? {};
  const isInOrder = right && !fault && !rival;
  const checked = output && isInOrder ? ask(check, { game, input, output }) : undefined;
  const shown = preview.split('\n').length - 1;
  const part = shown < lines ? `The first ${shown} of ${counted(lines, 'line')} are shown.` : '';
  return {
    judging: judgingOf(game),
    solved,
    inputError: error ?? fault?.message,
    caption: fault && right ? `These are the answers before the fault. ${part}` : part,
    right: fault || !right ? undefined : right,
    outputMessage: {
      hint: output && !checked ? 'It will be checked once the input is in order.' : '',
      error: checked?.error,
    },
    diagnosis: checked?.value,
    seed: readNumber(seed.trim() || USUAL_SEED, 'the seed', -(2n ** 63n), 2n ** 63n - 1n),
  };
}
