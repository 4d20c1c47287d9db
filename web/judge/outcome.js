// All that Judge files says about a state.
import { counted } from '../api/grouped.js';
import { readNumber } from '../lib/numbers.js';
import { judgingOf } from './games.js';
import { commandsFor, PROGRAMS } from './scripts.js';
import { hasOldOutput, runsOf, USUAL_SEED } from './state.js';
import { checkResults, checkRuns, flatRuns, solveInput } from './tasks.js';

/** @import { Ask } from '../lib/types.js' */
/** @import { Outcome, Solved, State } from './types.js' */

const SEED_BOUND = 2n ** 63n;

/** @param {Solved} solved */
function captionOf({ right, fault, lines = 0, preview = '' }) {
  const shown = preview.split('\n').length - 1;
  const part = shown < lines ? `The first ${shown} of ${counted(lines, 'line')} are shown.` : '';
  return fault && right ? `These answers are for the input before its error. ${part}` : part;
}

/** @type {(state: State, ask: Ask) => Outcome} */
export function outcome(state, ask) {
  const { game, input, output, printedNothing, seed, language, results } = state;
  const judging = judgingOf(game);
  const { value: solved, error } = input ? ask(solveInput, { game, input }) : {};
  const right = solved?.fault ? undefined : solved?.right || undefined;
  const hasRun = Boolean(output) || printedNothing;
  const runs = runsOf(state);
  // What a search offers is an input of its own game, whichever other game can read it.
  const isInDoubt = solved?.rival && state.earlier.length === 0;
  const isReady = hasRun ? right && !isInDoubt : runs.length > 0;
  const checked = isReady ? ask(checkRuns, flatRuns(game, runs)) : undefined;
  const isOutputOld = hasOldOutput(state) && checked?.value?.kind !== 'passed';
  return {
    judging,
    seed: readNumber(seed.trim() || USUAL_SEED, 'the seed', -SEED_BOUND, SEED_BOUND - 1n),
    commands: commandsFor(game, PROGRAMS[language]),
    tested: results ? ask(checkResults, { results }) : {},
    solved,
    inputError: error ?? solved?.fault?.message,
    caption: solved ? captionOf(solved) : '',
    right,
    outputMessage: {
      hint:
        hasRun && !checked ? `It can be checked once there is an input of ${judging.title}.` : '',
      error: checked?.error,
    },
    isOutputOld: isOutputOld && Boolean(checked?.value),
    search: isOutputOld ? undefined : checked?.value,
    awaitsRun: !hasRun,
  };
}
