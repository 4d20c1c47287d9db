// The work of Judge files that may be too large for the page's thread: solving an input, checking
// the runs of a search, and checking the results of the tests.
import { InputError } from '../api/checks.js';
import { countout } from '../lib/core.js';
import { times } from '../lib/lists.js';
import { textOf } from '../lib/text.js';
import { diagnoseSearch, diagnoseTests } from './diagnose.js';
import { JUDGINGS, judgingOf } from './games.js';
import { countLines } from './output.js';
import { isResults, RESULTS_FILE, readResults } from './results.js';

/** @import { InputError as ReadingError, TextInput } from '../api/types.js' */
/** @import { Judging } from '../games/shared/judging.js' */
/** @import { Task } from '../lib/types.js' */
/** @import { Reading, Report, Search, Solved, Source, Texts } from './types.js' */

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

/** @param {Reading} reading */
const isSolved = ({ right, fault }) => right !== '' && !fault;

/**
 * How badly an input fits a game.
 * @param {Reading} reading
 */
const misfitOf = (reading) => (isSolved(reading) ? reading.notes.length : Infinity);

/**
 * A game that reads an input which this one cannot, or reads it with fewer remarks. It is beyond
 * doubt if it has no remark of its own: one that both make, as on a title, speaks for neither.
 * @param {Judging} judging
 * @param {TextInput} input
 * @param {Reading} own
 */
function findRival(judging, input, own) {
  if (isSolved(own) && (own.notes.length === 0 || input.length > LONGEST_SMALL_TEXT)) return {};
  for (const other of JUDGINGS.filter((each) => each !== judging)) {
    const theirs = read(other, input);
    if (misfitOf(theirs) >= misfitOf(own)) continue;
    return { rival: other.name, isSure: theirs.notes.every((note) => own.notes.includes(note)) };
  }
  return {};
}

/** @type {Task<{ game: string, input: Source }, Solved>} */
export const solveInput = {
  name: 'judgeInput',
  isSmall: ({ input }) => isShortText(input),
  run({ game, input: source }) {
    const [judging, input] = [judgingOf(game), contentOf(source)];
    const reading = read(judging, input);
    const { rival, isSure } = findRival(judging, input, reading);
    const { right, notes, fault } = reading;
    if (isSure && fault) return { right: '', notes: [], rival };

    const isDoubtful = !isSure && (fault || notes.length > 0) && input.length <= LONGEST_SMALL_TEXT;
    const remarks = right ? notes : [...notes, 'The input holds no game to solve.'];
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

/**
 * What `checkRuns` takes. A task's input is flat, so each text stands under a number of its own.
 * @type {(game: string, runs: Texts[]) => { game: string, [at: number]: Source }}
 */
export const flatRuns = (game, runs) => ({
  game,
  ...runs.flatMap(({ input, output }) => [input, output]),
});

/** @type {Task<ReturnType<typeof flatRuns>, Search | undefined>} */
export const checkRuns = {
  name: 'judgeRuns',
  isSmall: (flat) => Object.values(flat).every(isShortText),
  run({ game, ...flat }) {
    const [judging, texts] = [judgingOf(game), Object.values(flat).map(contentOf)];
    const runs = times(texts.length / 2, (at) => ({
      input: texts[2 * at],
      output: texts[2 * at + 1],
    }));
    // A link can hold anything as an earlier input, but never a file.
    const usable = runs.filter(
      ({ input }) => typeof input !== 'string' || isSolved(read(judging, input)),
    );
    return usable.length > 0 ? diagnoseSearch(judging, usable) : undefined;
  },
};

/** @type {Task<{ results: Source }, Report>} */
export const checkResults = {
  name: 'judgeResults',
  isSmall: () => false,
  run({ results }) {
    const { game, tests, runs } = readResults(/** @type {TextInput} */ (results));
    const judging = JUDGINGS.find(({ name }) => name === game);
    const isReadable = judging && runs.every(({ input }) => isSolved(read(judging, input)));
    if (!isReadable || runs.length === 0 || !tests) {
      throw new InputError(
        `This ${RESULTS_FILE} is not whole. Run the command again, and let it finish.`,
      );
    }
    return diagnoseTests(judging, runs, tests);
  },
};
