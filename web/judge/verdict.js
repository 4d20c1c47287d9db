// Puts a diagnosis into words. Every sentence tells what was seen, and none guesses at the code.
import { counted, grouped } from '../api/grouped.js';
import { capitalised } from '../lib/words.js';
import { judgingOf } from './games.js';

/** @import { Evidence, Failure, Finding, NextInput, Pair, Reason, Report, Search, Summary, Verdict } from './types.js' */

const MOST_TRAITS_TOLD = 2;

/** @type {Record<Failure, { name: string, does: string }>} `does` completes “It …” */
const FAILURE_WORDS = {
  answer: { name: 'wrong answer', does: 'fails' },
  crashed: { name: 'crashed', does: 'crashes' },
  slow: { name: 'too slow', does: 'is too slow' },
  missing: { name: 'missing answers', does: 'leaves out an answer' },
  surplus: { name: 'too many answers', does: 'prints too many answers' },
  unread: { name: 'wrong output', does: 'prints something else' },
  extra: { name: 'extra text', does: 'prints other text too' },
  breaks: { name: 'missing line breaks', does: 'leaves out a line break' },
  wording: { name: 'wrong wording', does: 'writes an answer differently' },
  endless: { name: 'too much output', does: 'prints too much' },
  spacing: { name: 'wrong spacing or capitals', does: 'differs in spacing or capitals' },
};

/** The exit statuses of a crash, under a POSIX shell and on Windows. */
const CRASHES = [
  { statuses: [134], means: 'an abort' },
  { statuses: [136, -1073741676], means: 'a division by zero' },
  { statuses: [139, -1073741819], means: 'a bad access to memory' },
];

/** @param {(string | false | 0 | undefined)[]} sentences */
const thoseSaid = (sentences) => sentences.flatMap((sentence) => sentence || []);

/** @param {Evidence} evidence */
function describeEnding({ kind, ending, milliseconds }) {
  if (kind === 'endless') return 'The output is far too long, so only its start was read.';
  if (kind === 'slow') {
    const time = milliseconds ? `after ${milliseconds / 1000} s` : 'when its time was up';
    return `It was still running ${time}, and was stopped.`;
  }
  if (kind !== 'crashed') return undefined;
  const crash = CRASHES.find(({ statuses }) => statuses.includes(Number(ending)));
  return crash
    ? `It ended with exit status ${ending}, which usually means ${crash.means}.`
    : `It ended with exit status ${ending}. A judge counts any status but 0 as a crash.`;
}

/** @param {Evidence} evidence */
function describeLacking({ lacking, rightLines, firstRightLine, otherText, isBlank, ending }) {
  // Only a test script sees how a program ends.
  const mayHaveLost = ending === undefined ? isBlank : ending !== 0;
  const loss = mayHaveLost ? ' A program that crashes or is stopped can lose what it printed.' : '';
  if (isBlank) return `The output is blank.${loss}`;
  if (lacking === 0) return undefined;
  const share = `${grouped(lacking)} of the ${grouped(rightLines)} expected lines`;
  if (!otherText) return `The output lacks ${share}.${loss}`;
  const advice = 'match the words exactly, so that the numbers can be checked.';
  return lacking === rightLines
    ? `The output has no line like “${firstRightLine}” in it. If it is an error message, the program crashed. If not, ${advice}`
    : `${share} ${lacking > 1 ? 'are' : 'is'} missing or worded differently. ${capitalised(advice)}`;
}

/** @param {Evidence} evidence */
function describeOutput(evidence) {
  const { kind, cases, wrongCases, lacking, surplus, otherText, hasRightAnswers } = evidence;
  if (kind === 'endless') return [];
  return [
    kind === 'spacing'
      ? 'A lenient judge, such as Kattis, accepts this output. A strict one does not.'
      : hasRightAnswers && 'The numbers in the answers are right.',
    cases > 1 &&
      wrongCases > 0 &&
      `${grouped(wrongCases)} of the ${grouped(cases)} answers ${wrongCases > 1 ? 'are' : 'is'} wrong.`,
    evidence.onlyAnswer && `Every answer has the same number, ${evidence.onlyAnswer}.`,
    describeLacking(evidence),
    surplus > 0 && `The output has ${counted(surplus, 'answer line')} too many.`,
    lacking === 0 && otherText && `It also prints “${otherText}”. Print nothing but the answers.`,
    evidence.lacksBreak && 'Line breaks are missing, so answers run together. End each with one.',
    evidence.hasByteOrderMark &&
      'The output starts with a byte order mark, an invisible character that an editor or a shell can add. Save it without one.',
    evidence.hasSymbols &&
      'Do not print ·, <EOLN> or <EOF>. In the problem’s examples, they stand for a space, a line break and the end of the file.',
    (kind === 'wording' || (kind === 'unread' && otherText)) &&
      'Even a lenient judge rejects this output.',
  ];
}

/** What stands above and below the text that follows the last answer. */
export const ON_TEXT_AFTER = {
  caption: 'After the last answer, it prints this',
  advice:
    'If that is an error message, the program crashed. If not, print nothing but the answers.',
};

/** @param {Evidence} evidence */
export const describeRun = (evidence) =>
  thoseSaid([describeEnding(evidence), ...describeOutput(evidence)]);

/** @type {(kind: Failure, pair?: Pair, subject?: string) => string | undefined} */
const describePair = (kind, pair, subject = 'It') =>
  pair?.passes &&
  `${subject} ${pair.didPass ? 'passes' : 'answers correctly'} with ${pair.passes}, ` +
    `but ${FAILURE_WORDS[kind].does} ${pair.fails}.`;

/** @type {(finding: Finding, trait: string) => string} */
const describeTrait = ({ count }, trait) =>
  `Of the tests that ran, only ${count > 1 ? `these ${count} have` : 'this one has'} ${trait}.`;

/**
 * A crash must not hide a second fault.
 * @param {Finding} finding
 */
const describeWrongToo = ({ ending, count, withWrongNumbers }) =>
  ending &&
  count > 1 &&
  withWrongNumbers > 0 &&
  `In ${grouped(withWrongNumbers)} of these tests, it also prints a wrong number.`;

/**
 * What is said of one kind of failure, before the facts of its smallest run.
 * @param {Finding} finding
 */
export const describeFinding = (finding) => ({
  title: `${capitalised(FAILURE_WORDS[finding.kind].name)}: ${counted(finding.count, 'test')}`,
  leads: thoseSaid([
    describePair(finding.kind, finding.pair),
    describeWrongToo(finding),
    ...finding.traits.slice(0, MOST_TRAITS_TOLD).map((trait) => describeTrait(finding, trait)),
  ]),
});

/**
 * Why an input is offered, and its `name`, which completes “Copy …”.
 * @type {(next: NextInput) => { why: string, name: string }}
 */
export function describeNext({ reason, first, last, description }) {
  const [from, to] = [first, last].map(grouped);
  const told = `case ${to}, which has ${description}.`;
  /** @type {Record<Reason, string>} */
  const whys = {
    wrong: `The smallest case with a wrong answer is ${told}`,
    differs: `Your answers first differ from the right ones at ${told}`,
    first: 'The output does not show which case is to blame. Start with the first one.',
    last: `The input passed without ${told}`,
    after: `Case ${to} is fine on its own. See whether it still is after the case before it.`,
    ends: `Case ${to} is fine on its own. See whether it still is after the first case.`,
    start: 'See whether the fault still shows without the later cases.',
    end: 'See whether the fault still shows without the earlier cases.',
    again: 'Run it once more, in case the program has changed since then.',
  };
  if (reason === 'again') return { why: whys.again, name: 'that input again' };
  const between = reason === 'ends' || last === first + 1 ? 'and' : 'to';
  const name = first === last ? `case ${to} alone` : `cases ${from} ${between} ${to}`;
  return { why: whys[reason], name };
}

/**
 * Where a search stands.
 * @param {Search} search
 */
function describeStand({ smallest, next, end, firstInput }) {
  if (!smallest || !(next || end)) return undefined;
  const cases = counted(smallest.cases, 'case');
  if (end || !smallest.isLatest) return `The smallest input that failed has ${cases}.`;
  return firstInput
    ? `This input has ${cases}, numbered from 1 again.`
    : `This input has ${cases}, each a game of its own.`;
}

/** @param {Search} search */
export const describeSearch = (search) =>
  thoseSaid([
    describeStand(search),
    search.evidence &&
      describePair(search.evidence.kind, search.end?.pair, 'In these runs, your program'),
  ]);

/** @type {(summary: Summary, hasPassed: boolean, note: string | false) => Omit<Verdict, 'heading'>} */
const remarksOn = ({ game, lacksLastBreak, rival, mistake }, hasPassed, note) => ({
  notes: thoseSaid([
    note,
    hasPassed && lacksLastBreak && 'The last line has no line break. A strict judge wants one.',
    rival &&
      `The output has answers for ${judgingOf(rival).title}, and none for ${judgingOf(game).title}.`,
  ]),
  mistake: mistake && [`Your program ${mistake.does}.`, `The rule: ${mistake.rule}`],
});

/** @type {(report: Report) => Verdict} */
export function verdictOnTests(report) {
  const { game, tests, runs, passed, findings } = report;
  const all = `${counted(runs, 'test')} for ${judgingOf(game).title}`;
  const tally = [
    { name: 'passed', count: passed },
    ...findings.map(({ kind, count }) => ({ name: FAILURE_WORDS[kind].name, count })),
    ...(runs < tests ? [{ name: 'not run', count: tests - runs }] : []),
  ];
  if (passed < runs) {
    const heading = `✗ ${grouped(runs - passed)} of ${all} failed`;
    return { heading, tally, ...remarksOn(report, false, false) };
  }
  if (runs >= tests) return { heading: `✓ All ${all} passed`, ...remarksOn(report, true, false) };
  const advice = 'Run the command again, and let it finish.';
  return { heading: 'The results are not complete', tally, ...remarksOn(report, true, advice) };
}

/** @type {Verdict} */
export const ON_OLD_OUTPUT = {
  heading: 'Not checked yet',
  notes: [
    'This output was pasted for the earlier input. Run your program on the new one, and paste what it prints.',
  ],
};

/** @param {Search} search */
function headingOf({ kind, wasMended, isGood, evidence, smallest, lacksLastBreak }) {
  if (wasMended && kind === 'passed') return '✓ The input that failed passes now';
  if (isGood && kind === 'passed') return '✓ This run passes, but an earlier one failed';
  if (isGood) return '≈ These numbers are right';
  if (kind === 'passed')
    return `✓ Identical${lacksLastBreak ? ' but for the last line break' : ''}`;
  if (kind === 'spacing') return '≈ Differs only in spacing or capitals';
  if (smallest?.isLatest && evidence?.isBlank) return '✗ No output';
  return `✗ ${capitalised(FAILURE_WORDS[kind].name)}`;
}

/** @param {Search} search */
function noteOn({ kind, cases, wasMended, isGood, smallest, firstInput }) {
  if (smallest && wasMended) return 'The answers to the input that failed are right now.';
  if (smallest) {
    const isOtherFault = Boolean(isGood) && kind !== 'passed';
    return (
      isOtherFault &&
      'The rest of the text still differs, but this search is for the wrong answers.'
    );
  }
  const right = `Your output is right on ${counted(cases, 'case')}.`;
  return firstInput
    ? `${right} The search ends here. To be sure, run the larger input that it began with.`
    : `${right} If a judge still rejects the program, try each hard input, or use “Test your program”.`;
}

/**
 * What is said of the latest run of a search.
 * @type {(search: Search) => Verdict}
 */
export const verdictOnSearch = (search) => ({
  heading: headingOf(search),
  ...remarksOn(search, !search.smallest, noteOn(search)),
});
