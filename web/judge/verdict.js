// Puts a diagnosis into words. Every sentence tells what was seen, and none guesses at the code.
import { counted, grouped } from '../api/grouped.js';
import { capitalised } from '../lib/words.js';
import { judgingOf } from './games.js';

/** @import { Diagnosis, Failure, Finding, Retry, Verdict } from './types.js' */

const MOST_TRAITS_TOLD = 2;

/** @type {Record<Failure, { name: string, does: string }>} `does` completes “It …” */
const FAILURE_WORDS = {
  answer: { name: 'wrong answer', does: 'fails' },
  crashed: { name: 'crashed', does: 'crashes' },
  slow: { name: 'too slow', does: 'is too slow' },
  missing: { name: 'missing answers', does: 'leaves out an answer' },
  surplus: { name: 'too many answers', does: 'prints too many answers' },
  unread: { name: 'wrong output', does: 'prints something else' },
  wording: { name: 'wrong wording', does: 'prints other text' },
  endless: { name: 'too much output', does: 'prints too much' },
  spacing: { name: 'wrong white space or letter case', does: 'differs' },
};

/** The exit statuses of a crash, under a POSIX shell and on Windows. */
const CRASHES = [
  { statuses: [134], means: 'an abort' },
  { statuses: [136, -1073741676], means: 'a division by zero' },
  { statuses: [139, -1073741819], means: 'a bad access to memory' },
];

/** @param {(string | false | 0 | undefined)[]} sentences */
const thoseSaid = (sentences) => sentences.flatMap((sentence) => sentence || []);

/** @param {Finding} finding */
function describeEnding({ kind, ending, milliseconds }) {
  if (kind === 'endless') return 'The output is far too long, so only its start was read.';
  if (kind === 'slow') {
    const time = milliseconds ? `after ${milliseconds / 1000} s` : 'when its time was up';
    return `It was still running ${time}, and was stopped.`;
  }
  if (kind !== 'crashed') return undefined;
  const crash = CRASHES.find(({ statuses }) => statuses.includes(Number(ending)));
  return crash
    ? `It ended with status ${ending}, which usually means ${crash.means}.`
    : `It ended with status ${ending}. A judge counts any status but 0 as a crash.`;
}

/** @param {Finding} finding */
function describeLacking({ lacking, rightLines, otherText, isBlank, ending }) {
  const loss = ending ? ' A program that does not end normally can lose what it printed.' : '';
  if (isBlank) return `The output is blank.${loss}`;
  if (lacking === 0) return undefined;
  const share = `${grouped(lacking)} of the ${grouped(rightLines)} answer lines`;
  if (!otherText) return `The output lacks ${share}.${loss}`;
  const unread =
    lacking === rightLines
      ? 'No line is an answer'
      : `${share} ${lacking > 1 ? 'were' : 'was'} not found`;
  return `${unread} in the statement’s exact words. Numbers in other lines are not checked.`;
}

/** @param {Finding} finding */
function describeOutput(finding) {
  const { kind, cases, wrongCases, lacking, surplus, otherText, hasRightAnswers } = finding;
  if (kind === 'endless') return [];
  if (kind === 'spacing') {
    return ['A lenient judge, such as Kattis, accepts this output. A strict one does not.'];
  }
  return [
    cases > 1 &&
      wrongCases > 0 &&
      `Taken in order, ${grouped(wrongCases)} of the ${grouped(cases)} answers ${wrongCases > 1 ? 'are' : 'is'} wrong.`,
    describeLacking(finding),
    surplus > 0 && `The output has ${counted(surplus, 'answer line')} too many.`,
    hasRightAnswers && 'The numbers in the answer lines of this output are right.',
    lacking === 0 && otherText && `It also prints other text, such as “${otherText}”.`,
    finding.hasByteOrderMark &&
      'The output starts with a byte order mark, an invisible character. An editor or a shell can add one.',
    finding.hasSymbols &&
      'The statement’s ·, <EOLN> and <EOF> stand for a space, a line end and the end of the file.',
    (kind === 'wording' || kind === 'unread') && 'Even a lenient judge rejects this output.',
  ];
}

/** @param {Finding} finding */
const describePair = ({ kind, pair }) =>
  pair &&
  `It ${pair.didPass ? 'passes' : 'answers correctly'} with ${pair.passes}, ` +
    `but ${FAILURE_WORDS[kind].does} ${pair.fails}.`;

/** @type {(finding: Finding, trait: string) => string} */
const describeTrait = ({ count }, trait) =>
  `Of the tests that ran, only ${count > 1 ? `these ${count} have` : 'this one has'} ${trait}.`;

/** @param {Retry} retry */
const describeRetry = ({ number, description }) => [
  `Taken in order, the answer lines first differ at case ${grouped(number)}, but the cause may lie in another.`,
  `Run your program on case ${grouped(number)} alone, which has ${description}.`,
  'If that fails, you have a smaller input. If it passes, the failure needs other cases too.',
];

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
 * What is said of one kind of failure. The `facts` are those of its smallest run.
 * @param {Finding} finding
 */
export const describeFinding = (finding) => ({
  title: `${capitalised(FAILURE_WORDS[finding.kind].name)}: ${counted(finding.count, 'test')}`,
  leads: thoseSaid([
    describePair(finding),
    describeWrongToo(finding),
    ...finding.traits.slice(0, MOST_TRAITS_TOLD).map((trait) => describeTrait(finding, trait)),
  ]),
  facts: thoseSaid([describeEnding(finding), ...describeOutput(finding)]),
  next: finding.retry ? describeRetry(finding.retry) : [],
});

/** @param {Diagnosis} diagnosis */
function headingOf({ game, tests, runs, passed, findings: [finding], lacksLastBreak }) {
  if (tests) {
    const all = `${counted(runs, 'test')} for ${judgingOf(game).title}`;
    if (finding) return `✗ ${grouped(runs - passed)} of ${all} failed`;
    return runs < tests ? 'The results are not complete' : `✓ All ${all} passed`;
  }
  if (!finding) return lacksLastBreak ? '✓ Identical but for the last line break' : '✓ Identical';
  if (finding.kind === 'spacing') return '≈ Differs only in white space or letter case';
  return `✗ ${capitalised(FAILURE_WORDS[finding.kind].name)}`;
}

/** @type {(diagnosis: Diagnosis, tests: number) => Verdict['tally']} */
const tallyOf = ({ passed, runs, findings }, tests) => [
  { name: 'passed', count: passed },
  ...findings.map(({ kind, count }) => ({ name: FAILURE_WORDS[kind].name, count })),
  ...(runs < tests ? [{ name: 'not run', count: tests - runs }] : []),
];

/**
 * What is said of the whole.
 * @type {(diagnosis: Diagnosis) => Verdict}
 */
export function verdictOf(diagnosis) {
  const { game, tests, runs, cases, findings, lacksLastBreak, rival, mistake } = diagnosis;
  const hasPassed = findings.length === 0;
  const isWhole = runs === (tests ?? 1);
  return {
    heading: headingOf(diagnosis),
    tally: tests && !(hasPassed && isWhole) ? tallyOf(diagnosis, tests) : [],
    notes: thoseSaid([
      hasPassed && !isWhole && 'Run the command again, and let it finish.',
      hasPassed &&
        !tests &&
        `Your output is right on ${counted(cases, 'case')}. If a judge still rejects the program, ` +
          'try each hard input, or use “Test your program”, which also sees how the program ends.',
      hasPassed && lacksLastBreak && 'The last line has no line break. A strict judge wants one.',
      rival &&
        `The output has the sentences of ${judgingOf(rival).title}, and none of ${judgingOf(game).title}.`,
    ]),
    mistake: mistake && [`Your program ${mistake.does}.`, `The rule: ${mistake.rule}`],
  };
}
