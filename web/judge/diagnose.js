// Turns what a program did, on one input or on all the tests, into a diagnosis. The runs are sorted
// by how they ended, and the smallest of each kind is shown.
import { hasAnswer } from './answers.js';
import { contrastTests } from './contrast.js';
import { clipped, findDifference } from './difference.js';
import { examine } from './examine.js';
import { JUDGINGS } from './games.js';
import { nameMistake } from './named-mistake.js';

/** @import { Judging, Mistake } from '../games/shared/judging.js' */
/** @import { Contrast, Diagnosis, Evidence, Examined, Example, Failure, Retry, Run } from './types.js' */

/** @type {Failure[]} in the order in which they are told */
const FAILURES = [
  'answer',
  'crashed',
  'slow',
  'missing',
  'surplus',
  'unread',
  'wording',
  'endless',
  'spacing',
];
const LINKABLE_PICK = /^-?\d{1,15}$/;
const LONGEST_TEXT_QUOTED = 80;

/** @type {(a: Run, b: Run) => number} */
const smallestFirst = ({ input: a }, { input: b }) => a.length - b.length || (a < b ? -1 : 1);

/**
 * The case to work out. One of several is not known to be at fault, unless a mistake explains it.
 * @type {(judging: Judging, examined: Examined, mistake?: Mistake) => Example | undefined}
 */
function exampleOf(judging, { kind, cases, wrong, hasRightAnswers, givenAt }, mistake) {
  const index = cases.count === 1 ? 0 : mistake && wrong.at(0);
  if (hasRightAnswers || kind === 'unread' || index === undefined) return undefined;
  const played = cases.at(index);
  const pick = givenAt(index).at(-1) ?? '';
  const id = (wrong[0] === index && mistake?.id) || '';
  return {
    number: index + 1,
    description: judging.describe(played),
    working: judging.workingOf(played),
    link: judging.linkTo(played, LINKABLE_PICK.test(pick) ? pick : '', id),
  };
}

/**
 * The case of several at which the answers part, to be tried alone. There is none if nothing was
 * answered, or if a crash may have lost the answers to cases that went well.
 * @type {(judging: Judging, examined: Examined) => Retry | undefined}
 */
function retryOf({ inputOf, describe, wording }, { run, cases, rightAtFirst: index, lacking }) {
  const mayHaveLost = lacking > 0 && (run.ending || lacking === cases.count * wording.length);
  if (!inputOf || cases.count === 1 || index === cases.count || mayHaveLost) return undefined;
  const played = cases.at(index);
  return { number: index + 1, description: describe(played), input: inputOf(played) };
}

/** @type {(judging: Judging, examined: Examined, mistake?: Mistake) => Evidence} */
function evidenceOf(judging, examined, mistake) {
  const { run, cases, text, wrong, lacking, surplus, otherText, hasRightAnswers } = examined;
  return {
    test: run.name === undefined ? undefined : { name: run.name, input: `${run.input}` },
    ending: run.ending,
    milliseconds: run.milliseconds,
    errors: run.errors,
    cases: cases.count,
    wrongCases: wrong.length,
    rightLines: cases.count * judging.wording.length,
    lacking,
    surplus,
    hasRightAnswers,
    otherText: otherText && clipped(otherText, LONGEST_TEXT_QUOTED),
    isBlank: !/\S/.test(text),
    hasByteOrderMark: text.startsWith('\ufeff'),
    hasSymbols: /\w·\w|<EO(LN|F)>/.test(otherText ?? ''),
    difference: findDifference(examined),
    example: exampleOf(judging, examined, mistake),
  };
}

/**
 * The game whose sentences a program prints, if it prints none of this one's.
 * @type {(judging: Judging, runs: Examined[]) => string | undefined}
 */
function findRival(judging, runs) {
  const isSpoken = (/** @type {Judging} */ { wording }) =>
    runs.some(({ text }) => hasAnswer(text, wording));
  return isSpoken(judging) ? undefined : JUDGINGS.find(isSpoken)?.name;
}

/**
 * @param {Judging} judging
 * @param {Run[]} runs at least one, each with at least one case
 * @param {number} [tests] how many a test script had to run
 * @returns {Diagnosis}
 */
export function diagnose(judging, runs, tests) {
  const all = [...runs].sort(smallestFirst).map((run) => examine(judging, run));
  const passed = all.filter(({ kind }) => kind === 'passed');
  const mistake = nameMistake(judging, all);
  const findings = FAILURES.flatMap((kind) => {
    const failing = all.filter((run) => run.kind === kind);
    if (failing.length === 0) return [];
    const others = all.filter((run) => run.kind !== kind);
    /** @type {Contrast} */
    const contrast = tests ? contrastTests(judging, failing, others) : { traits: [] };
    const evidence = evidenceOf(judging, failing[0], mistake);
    return {
      kind,
      count: failing.length,
      withWrongNumbers: failing.filter(({ wrong }) => wrong.length > 0).length,
      ...contrast,
      ...evidence,
      retry: contrast.pair || evidence.example ? undefined : retryOf(judging, failing[0]),
    };
  });
  return {
    game: judging.name,
    tests,
    runs: runs.length,
    passed: passed.length,
    cases: all.reduce((sum, { cases }) => sum + cases.count, 0),
    lacksLastBreak: passed.some(({ text }) => !text.endsWith('\n')),
    rival: findRival(judging, all),
    mistake: mistake && { id: mistake.id, does: mistake.does, rule: mistake.rule },
    findings,
  };
}
