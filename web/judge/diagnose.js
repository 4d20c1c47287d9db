// Compares a program's output with the right one, and finds out why they differ.
import { findAnswers, findStrays, textOf, withoutMarks } from './answers.js';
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
const START_OF_A_LOOP = { size: 2 ** 22, lines: 100_000 };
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
  /** @type {{ line: number, right: string, yours: string }[]} */
  const faults = [];
  parts.forEach((part, index) => {
    const words = wording[index].text.split('{}');
    for (const found of part) {
      const right = words.reduce((text, word, at) => text + (found.numbers[at - 1] ?? '…') + word);
      const yours = printedAs(found).slice(0, LONGEST_LINE_SHOWN);
      if (yours !== right) faults.push({ line: found.at + 1, right, yours });
    }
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
 * @param {Judging} judging
 * @param {Problem} problem
 * @param {string[]} rightLines
 * @param {string[]} printed
 * @param {'whole' | 'broken' | 'endless'} ending broken if the output ends in mid-sentence
 * @returns {Partial<Diagnosis>}
 */
function examine(judging, problem, rightLines, printed, ending) {
  const { sizes } = problem;
  const isEndless = ending === 'endless';
  const lines = printed.map(withoutMarks);
  const parts = findAnswers(lines, judging.wording, sizes.length);
  const last = parts[parts.length - 1];
  // Half a number is no wrong answer.
  const isCutShort = isEndless || (ending === 'broken' && last.length < sizes.length);
  if (isCutShort && last.at(-1)?.at === lines.length - 1) last.pop();

  const { rests, ...strays } = findStrays(lines, judging.wording, parts);
  const has = (/** @type {string} */ kind) => strays.examples.some((stray) => stray.kind === kind);
  const mayHideAnswers = !isEndless && !has('error') && (has('numbers') || has('other'));
  // If answers were still coming where the reading ended, the later cases are not known to lack one.
  const isAnswering = isEndless && 2 * (last.at(-1)?.at ?? 0) > lines.length;
  const reached = { ...problem, sizes: isAnswering ? sizes.subarray(0, last.length) : sizes };
  return {
    isEndless,
    hasMarks: lines.some((line, at) => line !== printed[at]),
    strays: strays.count > 0 ? strays : undefined,
    ...(mayHideAnswers && parts.every((part) => part.length === 0)
      ? { answers: 0, isUnpaired: true }
      : checkAnswers(judging, reached, rightLines, parts)),
    ...checkWording(judging, parts, ({ at, text }) => (rests[at] ? text : lines[at])),
  };
}

/**
 * @param {Judging} judging
 * @param {Problem} problem an input with at least one case
 * @param {TextInput} output
 * @returns {Diagnosis}
 */
export function diagnose(judging, problem, output) {
  const { right } = problem;
  const cases = problem.sizes.length;
  /** @param {number} size */
  const startOf = (size) =>
    textOf(typeof output === 'string' ? output.slice(0, size) : output.subarray(0, size)).replace(
      /\r\n?/g,
      '\n',
    );

  const isHuge = output.length > 3 * right.length + SPARE_BYTES;
  const text = isHuge ? '' : startOf(output.length);
  if (text === right || text === right.slice(0, -1)) return { verdict: 'identical', cases };

  const rightLines = linesOf(right);
  const mostLines = 3 * rightLines.length + SPARE_LINES;
  const printed = isHuge || endsInLoop(text, right) ? undefined : linesOf(text, mostLines + 2);
  if (!printed || printed.length > mostLines) {
    const start = linesOf(startOf(START_OF_A_LOOP.size), START_OF_A_LOOP.lines);
    return {
      verdict: 'rejected',
      cases,
      ...examine(judging, problem, rightLines, start, 'endless'),
    };
  }

  const difference = firstDifference(printed, rightLines);
  if (tokensOf(text) === tokensOf(right)) return { verdict: 'lenient', cases, difference };
  const found = examine(
    judging,
    problem,
    rightLines,
    printed,
    /[.!\n]/.test(text.slice(-1)) ? 'whole' : 'broken',
  );
  const isExplained =
    found.strays || found.hasMarks || found.shown || found.lacking || found.answers !== cases;
  return { verdict: 'rejected', cases, ...(isExplained ? {} : { difference }), ...found };
}
