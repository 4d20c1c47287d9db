// The core's work for Judge files.
import { InputError } from '../api/checks.js';
import { MAX_TEXT_BYTES } from '../api/limits.js';
import { countout } from '../app/core.js';
import { textOf } from './answers.js';
import { testsOf } from './archive.js';
import { diagnose } from './diagnose.js';
import { JUDGINGS, judgingOf } from './state.js';

/** @import { TextInput } from '../api/types.js' */
/** @import { Task } from '../app/tasks.js' */
/** @import { Diagnosis } from './diagnose.js' */
/** @import { Judging, NearMiss } from './judging.js' */
/** @typedef {TextInput | File} Source a file has become bytes by the time that a task runs */

/**
 * @typedef {object} Reading
 * @property {string} right the right output, or as much as comes before the fault
 * @property {string[]} notes
 * @property {{ message: string, line: number, column: number }} [fault]
 *
 * @typedef {object} Place a fault's spot in the input
 * @property {number} line
 * @property {number} start its offset, as a text area counts
 * @property {string[]} excerpt what is before it on its line, the word itself, and what follows
 *
 * @typedef {Reading & { lines: number, place?: Place, rival?: string, nearMiss?: NearMiss }} Solved
 */

const SMALL = 20_000;
const AROUND = 30;

/** @param {Source[]} sources */
const areSmall = (...sources) =>
  sources.every((text) => typeof text === 'string' && text.length <= SMALL);

/** @type {(judging: Judging, input: TextInput) => Reading} */
function read({ name }, input) {
  try {
    const { output, notes } = countout.judge(name, input);
    return { right: output, notes };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { message, line = 1, column = 1, output = '' } = error;
    return { right: output, notes: [], fault: { message, line, column } };
  }
}

/**
 * The game that reads the input cleanly, if this one does not. A remark that both make, such as
 * one on a title, speaks for neither.
 * @param {Judging} judging
 * @param {TextInput} input
 * @param {Reading} own
 */
function findRival(judging, input, { right, notes, fault }) {
  if (right && !fault && (notes.length === 0 || input.length > SMALL)) return undefined;
  const said = fault?.message ?? notes.join('\n');
  return JUDGINGS.filter((other) => other !== judging).find((other) => {
    const theirs = read(other, input);
    const isClean =
      theirs.right && !theirs.fault && theirs.notes.every((note) => said.includes(note));
    return isClean && (!right || fault || notes.length > theirs.notes.length);
  })?.name;
}

/**
 * @param {string} text
 * @param {{ line: number, column: number }} fault from 1, with the column in code points
 * @returns {Place | undefined}
 */
function placeOf(text, { line, column }) {
  if (text.slice(0, SMALL).includes('\0')) return undefined; // a binary file has no lines to show
  const plain = text.replace(/\r\n?/g, '\n');
  let from = 0;
  for (let count = 1; count < line; count++) from = plain.indexOf('\n', from) + 1;
  let start = from;
  for (let count = 1; count < column; count++)
    start += Number(plain.codePointAt(start)) > 0xffff ? 2 : 1;
  const [, word, after] = /^(\S{0,30})(.*)/.exec(plain.slice(start, start + 2 * AROUND)) ?? [];
  const before =
    start - from > AROUND ? `…${plain.slice(start - AROUND, start)}` : plain.slice(from, start);
  return { line, start, excerpt: [before, word, after] };
}

/** @type {Task<{ game: string, input: Source }, Solved>} */
export const solve = {
  name: 'judgeInput',
  isSmall: ({ input }) => areSmall(input),
  run({ game, input: source }, progress) {
    const [judging, input] = [judgingOf(game), /** @type {TextInput} */ (source)];
    const reading = read(judging, input);
    progress(0.8);
    const { right, notes, fault } = reading;
    let lines = 0;
    for (let at = right.indexOf('\n'); at >= 0; at = right.indexOf('\n', at + 1)) lines++;
    const rival = findRival(judging, input, reading);
    const isDoubtful = !rival && (fault || notes.length > 0) && input.length <= SMALL;
    const nearMiss = isDoubtful ? judging.nearMiss?.(textOf(input)) : undefined;
    const place =
      fault && input.length <= MAX_TEXT_BYTES ? placeOf(textOf(input), fault) : undefined;
    return { ...reading, lines, rival, nearMiss, place };
  },
};

/** @type {Task<{ game: string, input: Source, output: Source }, Diagnosis>} */
export const check = {
  name: 'judgeOutput',
  isSmall: ({ input, output }) => areSmall(input, output),
  run({ game, ...sources }, progress) {
    const { input, output } = /** @type {Record<string, TextInput>} */ (sources);
    const judging = judgingOf(game);
    const right = countout.judge(judging.name, input).output;
    const sizes = countout.caseSizes(judging.name, input);
    progress(0.4);
    return diagnose(judging, { input, right, sizes }, output);
  },
};

/** @type {Task<{ game: string, seed: bigint }, ReturnType<typeof testsOf>>} */
export const generate = {
  name: 'judgeTests',
  isSmall: () => true,
  run: ({ game, seed }) => testsOf(judgingOf(game), seed),
};
