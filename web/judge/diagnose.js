// Turns what a program did into a diagnosis. The runs of a test script are sorted by how they ended,
// and the smallest of each kind is shown. Of the runs of a search, the smallest that failed is shown.
import { textOf } from '../lib/text.js';
import { hasAnswer, lacksBreak } from './answers.js';
import { contrastTests, findPair, pairWith } from './contrast.js';
import { clipped, findDifference } from './difference.js';
import { examine } from './examine.js';
import { JUDGINGS } from './games.js';
import { textAfterAnswers } from './lines.js';
import { nameMistake } from './named-mistake.js';
import {
  currentRuns,
  examineSearch,
  findNextInput,
  findPartToRun,
  showsCase,
  sortRuns,
} from './search.js';

/** @import { Judging, Mistake } from '../games/shared/judging.js' */
/** @import { Evidence, Examined, Example, Failure, Report, Run, Search, Summary } from './types.js' */

/** @type {Failure[]} in the order in which they are told */
const FAILURES = [
  'answer',
  'crashed',
  'slow',
  'missing',
  'surplus',
  'unread',
  'extra',
  'breaks',
  'wording',
  'endless',
  'spacing',
];
const LINKABLE_PICK = /^-?\d{1,15}$/;
const LONGEST_TEXT_QUOTED = 80;
const LONGEST_TEXT_SHOWN = 1000;

/** @type {(a: Run, b: Run) => number} */
const smallestFirst = ({ input: a }, { input: b }) => a.length - b.length || (a < b ? -1 : 1);

/**
 * The case to work out. One of several is not known to be at fault, unless a mistake explains it.
 * @type {(judging: Judging, examined: Examined, mistake?: Mistake) => Example | undefined}
 */
function exampleOf(judging, { kind, cases, smallestWrong, hasRightAnswers, givenAt }, mistake) {
  const index = cases.count === 1 ? 0 : mistake && smallestWrong;
  if (hasRightAnswers || kind === 'unread' || index === undefined) return undefined;
  const played = cases.at(index);
  const pick = givenAt(index).at(-1) ?? '';
  const id = (index === smallestWrong && mistake?.id) || '';
  return {
    number: index + 1,
    description: judging.describe(played),
    working: judging.workingOf(played),
    link: judging.linkTo(played, LINKABLE_PICK.test(pick) ? pick : '', id),
  };
}

/** @type {(judging: Judging, examined: Examined, mistake?: Mistake) => Evidence} */
function evidenceOf(judging, examined, mistake) {
  const { run, cases, text, right, wrong, lacking, surplus } = examined;
  const { otherText = '', onlyAnswer, hasRightAnswers } = examined;
  const otherLine = otherText.split('\n', 1)[0].trimEnd();
  // An output that was cut off has no last answer.
  const isCutOff = run.ending || examined.kind === 'endless';
  const textAfter = isCutOff ? undefined : textAfterAnswers(examined, judging.wording);
  return {
    kind: /** @type {Failure} */ (examined.kind),
    ending: run.ending,
    milliseconds: run.milliseconds,
    errors: run.errors,
    cases: cases.count,
    wrongCases: wrong.length,
    rightLines: cases.count * judging.wording.length,
    lacking,
    surplus,
    hasRightAnswers,
    firstRightLine: right.slice(0, right.indexOf('\n')),
    lacksBreak: lacksBreak(text, judging.wording),
    onlyAnswer: onlyAnswer && clipped(onlyAnswer, LONGEST_TEXT_QUOTED),
    otherText: otherText === textAfter ? undefined : clipped(otherLine, LONGEST_TEXT_QUOTED),
    textAfter: textAfter && clipped(textAfter, LONGEST_TEXT_SHOWN),
    isBlank: !/\S/.test(text),
    hasByteOrderMark: text.startsWith('\ufeff'),
    hasSymbols: /\w·\w|<EO(LN|F)>/.test(otherLine),
    difference: findDifference(examined, judging.wording),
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

/** @type {(judging: Judging, runs: Examined[], mistake?: Mistake) => Summary} */
const summaryOf = (judging, runs, mistake) => ({
  game: judging.name,
  lacksLastBreak: runs.some(({ kind, text }) => kind === 'passed' && !text.endsWith('\n')),
  rival: findRival(judging, runs),
  mistake: mistake && { id: mistake.id, does: mistake.does, rule: mistake.rule },
});

/**
 * @param {Judging} judging
 * @param {Run[]} runs at least one, each with at least one case
 * @param {number} tests how many the script had to run
 * @returns {Report}
 */
export function diagnoseTests(judging, runs, tests) {
  const all = [...runs].sort(smallestFirst).map((run) => examine(judging, run));
  const mistake = nameMistake(judging, all);
  const findings = FAILURES.flatMap((kind) => {
    const failing = all.filter((run) => run.kind === kind);
    if (failing.length === 0) return [];
    const [smallest] = failing;
    const others = all.filter((run) => run.kind !== kind);
    const contrast = contrastTests(judging, failing, others);
    const evidence = evidenceOf(judging, smallest, mistake);
    const needsSearch = !contrast.pair && !evidence.example && showsCase(judging, smallest);
    const { name = '', output } = smallest.run;
    return {
      ...contrast,
      ...evidence,
      test: { name, input: smallest.input, output: textOf(output) },
      count: failing.length,
      withWrongNumbers: failing.filter(({ wrong }) => wrong.length > 0).length,
      next: needsSearch ? findPartToRun(judging, smallest) : undefined,
    };
  });
  const passed = all.filter(({ kind }) => kind === 'passed').length;
  return { ...summaryOf(judging, all, mistake), tests, runs: runs.length, passed, findings };
}

/**
 * @param {Judging} judging
 * @param {Run[]} runs at least one, each with at least one case, and the latest last
 * @returns {Search}
 */
export function diagnoseSearch(judging, runs) {
  const all = examineSearch(judging, runs);
  const latest = all[all.length - 1];
  const { runs: current, wasMended } = currentRuns(all);
  const { failed, good } = sortRuns(current);
  const [smallest] = failed;
  const mistake = smallest === latest ? nameMistake(judging, current) : undefined;
  const [first] = [...all].sort((a, b) => b.cases.count - a.cases.count);
  const isNarrowed = first.cases.count > latest.cases.count;
  const search = {
    ...summaryOf(judging, [latest], mistake),
    kind: latest.kind,
    cases: latest.cases.count,
    wasMended,
    firstInput: isNarrowed || (smallest && current.length > 1) ? first.input : undefined,
  };
  if (!smallest) return search;

  const next = findNextInput(judging, smallest, good, latest);
  const hasEnded = !next && current.length > 1;
  const [smallestGood] = [...good].sort((a, b) => smallestFirst(a.run, b.run));
  return {
    ...search,
    isGood: good.includes(latest),
    smallest: { cases: smallest.cases.count, isLatest: smallest === latest },
    evidence: smallest === latest ? evidenceOf(judging, smallest, mistake) : undefined,
    next,
    end: hasEnded
      ? {
          input: smallest.input,
          pair: findPair(judging, smallest, good) ?? (smallestGood && pairWith(smallestGood)),
        }
      : undefined,
  };
}
