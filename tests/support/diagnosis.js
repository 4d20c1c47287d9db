// Has Judge files diagnose some runs, and gives what it says as plain text.
import { judging as leftovers } from '../../web/games/leftovers/judging/index.js';
import { judging as mash } from '../../web/games/mash/judging/index.js';
import { diagnoseSearch, diagnoseTests } from '../../web/judge/diagnose.js';
import { judge } from '../../web/judge/index.js';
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

const { caption, advice } = words.ON_TEXT_AFTER;
const textAfterIn = ({ textAfter }) => (textAfter ? [`${caption}: ${textAfter}`, advice] : []);

/** Every sentence of a verdict. */
export function sentencesOf(diagnosis) {
  const { findings } = diagnosis;
  const verdictOn = findings ? words.verdictOnTests : words.verdictOnSearch;
  const { heading, notes, mistake = [] } = verdictOn(diagnosis);
  const whyOf = ({ next }) => (next ? [words.describeNext(next).why] : []);
  const body = findings?.flatMap((finding) => {
    const { title, leads } = words.describeFinding(finding);
    return [
      title,
      ...textAfterIn(finding),
      ...leads,
      ...words.describeRun(finding),
      ...whyOf(finding),
    ];
  }) ?? [
    ...evidenceIn(diagnosis).flatMap(words.describeRun),
    ...words.describeSearch(diagnosis),
    ...whyOf(diagnosis),
  ];
  const first = findings ? [] : evidenceIn(diagnosis).flatMap(textAfterIn);
  return [heading, ...first, ...notes, ...mistake, ...body].map((text) =>
    text.replaceAll('\xa0', ' '),
  );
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

const bytesOf = new WeakMap();

/** A file that a page from `openJudge` can read. */
export function fileOf(text, { name = 'big.in', lastModified = 1 } = {}) {
  const file = new File([text], name, { lastModified });
  bytesOf.set(file, new TextEncoder().encode(text));
  return file;
}

/** Judge files, whose tasks get the bytes of each file, as they do in the worker. */
export function openJudge(fragment = '#judge') {
  const read = (input) =>
    Object.fromEntries(
      Object.entries(input).map(([key, each]) => [key, bytesOf.get(each) ?? each]),
    );
  const outcome = (state, ask) => judge.outcome(state, (task, input) => ask(task, read(input)));
  return new Session(fragment, [{ ...judge, outcome }]);
}

/** Gives the page what a program printed, and returns what the page then finds. */
export const report = (page, output) =>
  (output ? page.act('setOutput', output) : page.act('setNoOutput')).outcome.search;

/**
 * Plays a student of M*A*S*H who runs every input that the page offers. `steps` has each input that
 * was run, with what the page then found. With `asFile`, the first input comes as a file.
 */
export function searchWith(program, firstInput, { asFile = false } = {}) {
  const page = openJudge().act('setInput', asFile ? fileOf(firstInput) : firstInput);
  const steps = [];
  for (let input = firstInput; ; input = page.state.input) {
    const isRerun = steps.at(-1)?.search.next.reason === 'again' && steps.at(-1).input !== input;
    if (!isRerun && steps.some((step) => step.input === input)) {
      throw new Error(`Offered twice: ${input}`);
    }
    const search = report(page, program(input));
    steps.push({ input, search });
    if (!search.next) return { page, steps, search };
    page.act('useNextInput', search.next.input);
  }
}

/**
 * Plays one search for each point at which the program could be mended: after its first run, after
 * its second, and so on. In each, the mended program is run at least once.
 */
export function searchesThatMend(program, mended, firstInput, options) {
  const { steps } = searchWith(program, firstInput, options);
  return steps.slice(1).map((_, point) => {
    let runs = 0;
    return searchWith((input) => (runs++ > point ? mended : program)(input), firstInput, options);
  });
}
