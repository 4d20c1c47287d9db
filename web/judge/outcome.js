// All that Judge files says about a state.
import { counted } from '../api/grouped.js';
import { readNumber } from '../lib/numbers.js';
import { judgingOf } from './games.js';
import { commandsFor, PROGRAMS } from './scripts.js';
import { runsOf, USUAL_SEED } from './state.js';
import { checkResults, checkRuns, flatRuns, solveInput } from './tasks.js';

/** @import { Ask } from '../lib/types.js' */
/** @import { Outcome, Solved, State } from './types.js' */

const SEED_BOUND = 2n ** 63n;

/** @param {Solved} solved */
function captionOf({ right, fault, lines = 0, preview = '' }) {
  const shown = preview.split('\n').length - 1;
  const part = shown < lines ? `The first ${shown} of ${counted(lines, 'line')} are shown.` : '';
  return fault && right ? `These are the answers before the fault. ${part}` : part;
}

/** @type {(state: State, ask: Ask) => Outcome} */
export function outcome(state, ask) {
  const { game, input, output, printedNothing, seed, language, results } = state;
  const { value: solved, error } = input ? ask(solveInput, { game, input }) : {};
  const right = solved?.fault ? undefined : solved?.right || undefined;
  const hasRun = Boolean(output) || printedNothing;
  const runs = runsOf(state);
  const isReady = hasRun ? right && !solved?.rival : runs.length > 0;
  const checked = isReady ? ask(checkRuns, flatRuns(game, runs)) : undefined;
  return {
    judging: judgingOf(game),
    seed: readNumber(seed.trim() || USUAL_SEED, 'the seed', -SEED_BOUND, SEED_BOUND - 1n),
    commands: commandsFor(game, PROGRAMS[language]),
    tested: results ? ask(checkResults, { results }) : {},
    solved,
    inputError: error ?? solved?.fault?.message,
    caption: solved ? captionOf(solved) : '',
    right,
    outputMessage: {
      hint: hasRun && !checked ? 'It will be checked once there is a valid input.' : '',
      error: checked?.error,
    },
    search: checked?.value,
    awaitsRun: !hasRun,
  };
}
