// All that the page says about a state of Judge files.
import { counted } from '../api/grouped.js';
import { readNumber } from '../ui/numbers.js';
import { commandsFor } from './archive.js';
import { judgingOf } from './state.js';
import * as tasks from './tasks.js';

/** @import { Ask } from '../app/tasks.js' */
/** @import { Diagnosis } from './diagnose.js' */
/** @import { Judging, NearMiss } from './judging.js' */
/** @import { State } from './state.js' */

/**
 * @typedef {object} Outcome
 * @property {Judging} judging
 * @property {tasks.Solved} [solved]
 * @property {string} [inputError]
 * @property {tasks.Place} [place] of that error
 * @property {Judging} [rival] the game that the input seems meant for
 * @property {NearMiss} [nearMiss]
 * @property {{ text: string, isLoud: boolean }[]} notes
 * @property {string} preview the start of the right output
 * @property {string} caption
 * @property {string} [right] all of it, unless the input has a fault
 * @property {{ hint?: string, error?: string }} outputMessage
 * @property {Diagnosis} [diagnosis]
 * @property {ReturnType<typeof testsFor>} [tests]
 */

const PREVIEW_LINES = 500;
const HELD_BACK = { hint: 'It will be checked once the input is in order.' };

/**
 * A skipped text that holds digits may have been data.
 * @param {string} text
 */
const noteOf = (text) => ({ text, isLoud: /^Skipped[^“]*“.*\p{Nd}.*”/su.test(text) });

/** @param {tasks.Solved} solved */
function captionOf({ lines, fault }) {
  const cut =
    lines > PREVIEW_LINES
      ? `The first ${PREVIEW_LINES} of ${counted(lines, 'line')} are shown.`
      : '';
  return fault && lines > 0 ? `These are the answers before the fault. ${cut}`.trim() : cut;
}

/**
 * @param {State} state
 * @param {Ask} ask
 */
function testsFor({ game, seed: text, program }, ask) {
  const { value: seed, error } = readNumber(text, 'the seed', -(2n ** 63n), 2n ** 63n - 1n);
  return {
    seed,
    error: seed === undefined ? (error ?? 'Enter a whole number.') : undefined,
    list: seed === undefined ? undefined : ask(tasks.generate, { game, seed }).value,
    commands: commandsFor(game, program.trim() || './a.out'),
  };
}

/** @type {(state: State, ask: Ask) => Outcome} */
export function outcome(state, ask) {
  const { game, input, output } = state;
  const { value: solved, error } = input
    ? ask(tasks.solve, { game, input })
    : { value: undefined, error: undefined };
  /** @type {Outcome} */
  const blank = {
    judging: judgingOf(game),
    notes: [],
    preview: '',
    caption: '',
    inputError: error,
    outputMessage: output && !input ? { hint: 'Give the input too, and it will be checked.' } : {},
    tests: state.showsTests ? testsFor(state, ask) : undefined,
  };
  if (!solved) return blank;

  const { right, fault, nearMiss } = solved;
  const held = { ...blank, solved, outputMessage: output ? HELD_BACK : {} };
  const preview = right
    .slice(0, 100 * PREVIEW_LINES)
    .split(/^/m, PREVIEW_LINES)
    .join('');
  const answered = { preview, caption: captionOf(solved), right: fault ? undefined : right };
  if (solved.rival) return { ...held, ...(fault ? {} : answered), rival: judgingOf(solved.rival) };

  const notes = [...solved.notes, ...(right || fault ? [] : ['The input holds no case.'])].map(
    noteOf,
  );
  const read = {
    ...held,
    ...answered,
    nearMiss,
    notes,
    inputError: fault?.message,
    place: solved.place,
  };
  if (fault || !right || !output) return read;
  const checked = ask(tasks.check, { game, input, output });
  return { ...read, diagnosis: checked.value, outputMessage: { error: checked.error } };
}
