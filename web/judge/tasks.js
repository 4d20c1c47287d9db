// The work of Judge files that may be too large for the page's thread: solving an input, checking
// an output, and checking the results of the tests.
import { InputError } from '../api/checks.js';
import { countout } from '../lib/core.js';
import { textOf } from '../lib/text.js';
import { diagnose } from './diagnose.js';
import { JUDGINGS, judgingOf } from './games.js';
import { countLines } from './output.js';
import { isResults, RESULTS_FILE, readResults } from './results.js';

/** @import { InputError as ReadingError, TextInput } from '../api/types.js' */
/** @import { Judging } from '../games/shared/judging.js' */
/** @import { Task } from '../lib/types.js' */
/** @import { Diagnosis, Reading, Solved, Source } from './types.js' */

const LONGEST_SMALL_TEXT = 20_000;
const PREVIEW_LINES = 500;

/** @param {Source} source */
const isShortText = (source) => typeof source === 'string' && source.length <= LONGEST_SMALL_TEXT;

/**
 * The content of one of the two boxes. A file has become bytes by the time that a task runs.
 * @param {Source} source
 */
function contentOf(source) {
  const content = /** @type {TextInput} */ (source);
  if (!isResults(content)) return content;
  throw new InputError(`This is ${RESULTS_FILE}. Give it to step 3 of “Test your program”.`);
}

/** @type {(judging: Judging, input: TextInput) => Reading} */
function read({ name }, input) {
  try {
    const { output, notes } = countout.judge(name, input);
    return { right: output, notes };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const {
      message,
      line = 1,
      column = 1,
      output = '',
      notes = [],
    } = /** @type {ReadingError} */ (error);
    return { right: output, notes, fault: { message, line, column } };
  }
}

/**
 * The game that reads the input cleanly, if this one does not. A remark that both make, such as
 * one on a title, speaks for neither.
 * @param {Judging} judging
 * @param {TextInput} input
 * @param {Reading} own
 */
function findRival(judging, input, own) {
  const isSolved = own.right !== '' && !own.fault;
  if (isSolved && (own.notes.length === 0 || input.length > LONGEST_SMALL_TEXT)) return undefined;

  /** @param {Reading} theirs */
  const isBetter = ({ right, notes, fault }) =>
    right !== '' &&
    !fault &&
    notes.every((note) => own.notes.includes(note)) &&
    (!isSolved || notes.length < own.notes.length);
  return JUDGINGS.find((other) => other !== judging && isBetter(read(other, input)))?.name;
}

/** @type {Task<{ game: string, input: Source }, Solved>} */
export const solveInput = {
  name: 'judgeInput',
  isSmall: ({ input }) => isShortText(input),
  run({ game, input: source }) {
    const [judging, input] = [judgingOf(game), contentOf(source)];
    const reading = read(judging, input);
    const rival = findRival(judging, input, reading);
    const { right, notes, fault } = reading;
    if (rival && fault) return { right: '', notes: [], rival };

    const isDoubtful = !rival && (fault || notes.length > 0) && input.length <= LONGEST_SMALL_TEXT;
    const remarks = right ? notes : [...notes, 'The input holds no case.'];
    return {
      right,
      fault,
      notes: fault ? [] : remarks, // a fault's message repeats the note that may explain it
      lines: countLines(right),
      preview: right.split(/^/m, PREVIEW_LINES).join(''),
      rival,
      nearMiss: isDoubtful ? judging.nearMiss?.(textOf(input)) : undefined,
      excerpt: fault && countout.excerpt(input, fault.line, fault.column),
    };
  },
};

/** @type {Task<{ game: string, input: Source, output: Source }, Diagnosis>} */
export const checkOutput = {
  name: 'judgeOutput',
  isSmall: ({ input, output }) => isShortText(input) && isShortText(output),
  run: ({ game, input, output }) =>
    diagnose(judgingOf(game), [{ input: contentOf(input), output: contentOf(output) }]),
};

/** @type {Task<{ results: Source }, Diagnosis>} */
export const checkResults = {
  name: 'judgeResults',
  isSmall: () => false,
  run({ results }) {
    const { game, tests, runs } = readResults(/** @type {TextInput} */ (results));
    const judging = JUDGINGS.find(({ name }) => name === game);
    const isReadable =
      judging &&
      runs.every(({ input }) => {
        const { right, fault } = read(judging, input);
        return right && !fault;
      });
    if (!isReadable || runs.length === 0 || !tests) {
      throw new InputError(
        `This ${RESULTS_FILE} is not whole. Run the command again, and let it finish.`,
      );
    }
    return diagnose(judging, runs, tests);
  },
};
