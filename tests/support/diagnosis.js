// Has Judge files diagnose some runs, and gives what it says as plain text.
import { judging as leftovers } from '../../web/games/leftovers/judging/index.js';
import { judging as mash } from '../../web/games/mash/judging/index.js';
import { diagnoseSearch, diagnoseTests } from '../../web/judge/diagnose.js';
import * as words from '../../web/judge/verdict.js';
import { Session } from './session.js';

/** What Judge files finds in an output. */
export const check = (judging, input, output) => diagnoseSearch(judging, [{ input, output }]);

/** Its answers are 4, 12, 3 and 2. */
export const FOUR_CASES =
  '10\n3 2 5 4 4 3 5 5 4\n12\n1 1 1 1 1 1 1 1 1 1 1\n5\n2 2 2 2\n3\n3 3\n0\n';

export const checkMash = (output) => check(mash, FOUR_CASES, output);
export const checkLeftovers = (output) => check(leftovers, '3\n500\n500\n1\n', output);
export const checkTests = (runs, tests = runs.length) =>
  diagnoseTests(
    mash,
    runs.map(([input, output, ending = 0]) => ({ name: 'test.in', input, output, ending })),
    tests,
  );

/** The failed runs that a diagnosis shows, whether a test script made them or a search. */
const evidenceIn = ({ findings, evidence }) => findings ?? [evidence].filter(Boolean);

/** Every sentence of a verdict. */
export function sentencesOf(diagnosis) {
  const { findings } = diagnosis;
  const verdictOn = findings ? words.verdictOnTests : words.verdictOnSearch;
  const { heading, notes, mistake = [] } = verdictOn(diagnosis);
  const whyOf = ({ next }) => (next ? [words.describeNext(next).why] : []);
  const body = findings?.flatMap((finding) => {
    const { title, leads } = words.describeFinding(finding);
    return [title, ...leads, ...words.describeRun(finding), ...whyOf(finding)];
  }) ?? [
    ...evidenceIn(diagnosis).flatMap(words.describeRun),
    ...words.describeSearch(diagnosis),
    ...whyOf(diagnosis),
  ];
  return [heading, ...notes, ...mistake, ...body].map((text) => text.replaceAll('\xa0', ' '));
}

/** A line with its marked pieces in brackets. */
export const bracketed = (marked) =>
  marked.map((text, piece) => (piece % 2 || !text ? text : `[${text}]`)).join('');

export const quoted = ({ lines }) => lines.map(({ marked }) => bracketed(marked)).join('\n');

/** The sentences, and then each output that is quoted beside the right one. */
export const wordsOf = (diagnosis) =>
  [
    ...sentencesOf(diagnosis),
    ...evidenceIn(diagnosis).map(
      ({ difference }) => `Yours: ${quoted(difference.yours)}\nRight: ${quoted(difference.right)}`,
    ),
  ].join('\n');

/**
 * Plays a student of M*A*S*H who runs every input that the page offers. `steps` has each input that
 * was run, with what the page then found.
 */
export function searchWith(program, firstInput) {
  const page = new Session('#judge').act('useHardInput', firstInput);
  const steps = [];
  for (;;) {
    const { input } = page.state;
    const isRerun = steps.at(-1)?.search.next.reason === 'again' && steps.at(-1).input !== input;
    if (!isRerun && steps.some((step) => step.input === input)) {
      throw new Error(`Offered twice: ${input}`);
    }
    const output = program(input);
    const { search } = (output ? page.act('setOutput', output) : page.act('setNoOutput')).outcome;
    steps.push({ input, search });
    if (!search.next) return { page, steps, search };
    page.act('useNextInput', search.next.input);
  }
}
