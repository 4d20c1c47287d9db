// Compares a program's output with the right one, and finds out why they differ.
import { findAnswers, findStrays, plainNumber, textOf, withoutMarks } from './answers.js';
import { checkAnswers, tally } from './pairing.js';

/** @import { TextInput } from '../api/types.js' */
/** @import { Found } from './answers.js' */
/** @import { Judging } from './judging.js' */

/**
 * Lines and cases count from 1. A finding that does not apply is left out.
 * @typedef {object} Diagnosis
 * @property {'identical' | 'lenient' | 'rejected'} verdict
 * @property {number} cases
 * @property {number} [answers] how many were found
 * @property {boolean} [isEndless]
 * @property {boolean} [isUnpaired]
 * @property {boolean} [hasMarks] the statement's · or <EOLN>
 * @property {Tally} [wrong] cases with a wrong number
 * @property {number} [stopsAt] the first case with no whole answer
 * @property {Tally & { isLenient: boolean }} [misworded] lines
 * @property {string} [lacking] a line of the answer that is never printed
 * @property {{ count: number, examples: { kind: string, line: number, text: string }[] }} [strays]
 * @property {{ line: number, right?: string, yours?: string }} [difference] a line to look at
 * @property {string[]} [advice] on each mistake that explains every answer
 * @property {{ number: number, input: string, right: string, yours: string,
 *   link: Record<string, string> }} [shown] the case to look at
 *
 * @typedef {{ count: number, first: number[] }} Tally
 * @typedef {{ input: TextInput, right: string, sizes: Uint32Array }} Problem
 */

// An output that is this much more than thrice the right one comes from an endless loop.
const SPARE_BYTES = 16 * 2 ** 20;
const SPARE_LINES = 1_000_000;
const SPARE_LINES_OF_A_LOOP = 50_000;
const LONGEST_LINE_SHOWN = 1000;

/**
 * What Kattis compares by default: the tokens between ASCII white space, in any letter case.
 * @param {string} text
 */
const tokensOf = (text) => ` ${text} `.toLowerCase().replace(/[\t-\r ]{2,}|[\t-\r]/g, ' ');

/**
 * @param {string} text
 * @param {number} [limit]
 */
function linesOf(text, limit) {
  const lines = text.split('\n', limit);
  if (lines.at(-1) === '') lines.pop();
  return lines;
}

/**
 * Whether a text far longer than the right one ends by repeating itself.
 * @param {string} text
 * @param {string} right
 */
const endsInLoop = (text, right) =>
  text.length > 4 * right.length + 10_000 && text.slice(-4400, -1).includes(text.slice(-4000));

/**
 * @param {string[]} yours
 * @param {string[]} right
 */
function firstDifference(yours, right) {
  let at = 0;
  while (at < right.length && yours[at] === right[at]) at++;
  return { line: at + 1, right: right[at], yours: yours[at]?.slice(0, LONGEST_LINE_SHOWN) };
}

/**
 * Finds the answers whose words, spacing or form of number differ from the statement's.
 * @param {Judging} judging
 * @param {Found[][]} parts
 * @param {(found: Found) => string} printedAs
 * @returns {Partial<Diagnosis>}
 */
function checkWording({ wording }, parts, printedAs) {
  const faults = parts.flatMap((part, index) => {
    const words = wording[index].text.split('{}');
    return part.flatMap((found) => {
      const numbers = found.numbers.map((number) => plainNumber(number ?? '…'));
      const right = String.raw({ raw: words }, ...numbers);
      const yours = printedAs(found).slice(0, LONGEST_LINE_SHOWN);
      return yours === right ? [] : [{ line: found.at + 1, right, yours }];
    });
  });
  if (faults.length === 0) return {};
  faults.sort((a, b) => a.line - b.line);
  const rejected = faults.find(({ right, yours }) => tokensOf(right) !== tokensOf(yours));
  const lines = [...new Set(faults.map(({ line }) => line - 1))];
  return {
    misworded: { ...tally(lines), isLenient: !rejected },
    difference: rejected ?? faults[0],
  };
}

/**
 * Cuts an output into lines, but only the start of one that seems to have no end.
 * @param {string} text
 * @param {boolean} isCut
 * @param {string} right
 * @param {number} needed lines
 */
function boundedLines(text, isCut, right, needed) {
  const loopLines = () =>
    linesOf(text.slice(0, 3 * right.length + 2 ** 20), 2 * needed + SPARE_LINES_OF_A_LOOP);
  const limit = 3 * needed + SPARE_LINES;
  const lines = isCut || endsInLoop(text, right) ? undefined : linesOf(text, limit);
  return lines && lines.length < limit
    ? { printed: lines, isEndless: false }
    : { printed: loopLines(), isEndless: true };
}

/**
 * @param {Judging} judging
 * @param {Problem} problem an input with at least one case
 * @param {TextInput} output
 * @returns {Diagnosis}
 */
export function diagnose(judging, problem, output) {
  const { right, sizes } = problem;
  const cases = sizes.length;
  const room = 3 * right.length + SPARE_BYTES;
  const isCut = output.length > room;
  const start = typeof output === 'string' ? output.slice(0, room) : output.subarray(0, room);
  const text = textOf(start).replace(/\r\n?/g, '\n');
  if (text === right || text === right.slice(0, -1)) return { verdict: 'identical', cases };

  const rightLines = linesOf(right);
  const { printed, isEndless } = boundedLines(text, isCut, right, rightLines.length);
  const difference = firstDifference(printed, rightLines);
  if (!isEndless && tokensOf(text) === tokensOf(right)) {
    return { verdict: 'lenient', cases, difference };
  }

  const lines = printed.map(withoutMarks);
  const hasMarks = lines.some((line, at) => line !== printed[at]);
  const parts = findAnswers(lines, judging.wording, cases);
  const last = /** @type {Found[]} */ (parts.at(-1));
  // A crash can cut the last answer short, and half a number is no wrong answer.
  const isBrokenOff = isEndless || (last.length < cases && !/[.!\n]$/.test(text));
  if (isBrokenOff && last.at(-1)?.at === lines.length - 1) last.pop();

  const { rests, ...strays } = findStrays(lines, judging.wording, parts);
  const has = (/** @type {string} */ kind) => strays.examples.some((stray) => stray.kind === kind);
  const mayHideAnswers = !isEndless && !has('error') && (has('numbers') || has('other'));
  /** @type {Partial<Diagnosis>} */
  const answered =
    mayHideAnswers && parts.every((part) => part.length === 0)
      ? { answers: 0, isUnpaired: true }
      : checkAnswers(judging, problem, rightLines, parts);
  const worded = checkWording(judging, parts, ({ at, text }) => (rests[at] ? text : lines[at]));
  const isExplained =
    isEndless ||
    hasMarks ||
    strays.count > 0 ||
    answered.shown ||
    answered.lacking ||
    answered.answers !== cases;
  return {
    verdict: 'rejected',
    cases,
    isEndless,
    hasMarks,
    strays: strays.count > 0 ? strays : undefined,
    difference: isExplained ? undefined : difference,
    ...answered,
    ...worded,
  };
}
