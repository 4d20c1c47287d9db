// Reads results.txt, in which a test script records what a program did on every test. The file is a
// row of fields. Each is a line that starts with the mark, and then any text and a line end:
//
//   @countout game mash          once, and then how many tests there are
//   @countout tests 28
//   @countout input PATH.in      for each test: its input,
//   @countout output             what the program printed,
//   @countout errors             the end of what it wrote to standard error,
//   @countout end 0              and its exit status, or "endless", or "slow" and its milliseconds
import { InputError } from '../api/checks.js';
import { textOf } from '../lib/text.js';

/** @import { TextInput } from '../api/types.js' */
/** @import { Results, Run } from './types.js' */

export const RESULTS_FILE = 'results.txt';
export const MARK = '@countout';

/** The scripts cut every output short, so that they never write nearly this much. */
const MOST_BYTES = 32 * 2 ** 20;
const FIRST_FIELD_BYTES = 100;
const FIELD = new RegExp(`(?:^|\\r?\\n)${MARK} (\\w+) ?(.*)\\r?\\n`);

/** @param {TextInput} source */
export const isResults = (source) => textOf(source, MARK.length) === MARK;

/**
 * The game that a file names at its start, or '' if it is no such file.
 * @param {Blob} file
 */
export async function gameOfResults(file) {
  const start = await file
    .slice(0, FIRST_FIELD_BYTES)
    .text()
    .catch(() => '');
  return isResults(start) ? readResults(start).game : '';
}

/** @type {(value: string) => Pick<Run, 'ending' | 'milliseconds'>} */
function endingOf(value) {
  const [ending, time] = value.split(' ');
  if (ending === 'slow') return { ending, milliseconds: Number(time) };
  return { ending: ending === 'endless' ? ending : Number(ending) };
}

/**
 * A test without its end is left out, since the script was interrupted there.
 * @param {TextInput} source
 * @returns {Results}
 */
export function readResults(source) {
  if (!isResults(source) || source.length > MOST_BYTES) {
    throw new InputError(`This is not the ${RESULTS_FILE} that the command writes.`);
  }
  const pieces = textOf(source).split(FIELD);
  /** @type {Results} */
  const results = { game: '', tests: 0, runs: [] };
  /** @type {Run} */
  let run = { input: '', output: '' };
  for (let at = 1; at < pieces.length; at += 3) {
    const [field, value, text] = pieces.slice(at, at + 3);
    if (field === 'game') results.game = value;
    if (field === 'tests') results.tests = Number(value);
    if (field === 'input') run = { name: value, input: text, output: '' };
    if (field === 'output') run.output = text;
    if (field === 'errors') run.errors = text.trim();
    if (field === 'end') results.runs.push({ ...run, ...endingOf(value) });
  }
  return results;
}
