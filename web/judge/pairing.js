// Pairs a program's answers with the cases, and names the mistake behind the wrong ones.
import { numbersIn } from './answers.js';

/** @import { Found } from './answers.js' */
/** @import { Diagnosis, Problem } from './diagnose.js' */
/** @import { Judging } from './judging.js' */
/** @typedef {(string | undefined)[]} Answer its numbers, with `undefined` for any not printed */

/**
 * @typedef {object} Compared
 * @property {Answer[]} given
 * @property {(at: number) => Answer} right
 * @property {number} cases
 * @property {number[]} wrong the answers that differ from the right one in the same place
 * @property {number} [stop] the first case without a whole answer
 */

/**
 * @param {Answer} given
 * @param {unknown[]} expected where `undefined` allows any number
 */
const agrees = (given, expected) =>
  given.every(
    (number, at) =>
      number === undefined ||
      (at < expected.length && (expected[at] === undefined || number === String(expected[at]))),
  );

/**
 * Whether the shorter list of answers is the longer with some left out.
 * @param {Compared} compared
 */
function isShifted({ given, right, cases }) {
  let [mine, theirs] = [0, 0];
  while (mine < given.length && theirs < cases) {
    const isMatch = agrees(given[mine], right(theirs));
    if (isMatch || given.length > cases) mine++;
    if (isMatch || given.length < cases) theirs++;
  }
  return given.length < cases ? mine === given.length : theirs === cases;
}

/**
 * With too few answers or too many, a wrong one may only be in the wrong place. They are paired in
 * order only if at least half are right so, and no gap or insertion would make them all right.
 * @param {Compared} compared
 */
function pairsInOrder(compared) {
  const { given, cases, wrong } = compared;
  if (wrong.length === 0 || given.length === cases) return true;
  return 2 * wrong.length <= Math.min(given.length, cases) && !isShifted(compared);
}

/** @param {number[]} indices */
export const tally = (indices) => ({
  count: indices.length,
  first: indices.slice(0, 5).map((at) => at + 1),
});

/**
 * @param {Judging} judging
 * @param {Found[][]} parts
 * @returns {Answer[]}
 */
function answersIn({ wording }, parts) {
  const blanks = wording.map(({ text }) => [...Array(text.split('{}').length - 1)]);
  return Array.from({ length: Math.max(...parts.map((part) => part.length)) }, (_, at) =>
    blanks.reduce((answer, blank, index) => answer.concat(parts[index][at]?.numbers ?? blank), []),
  );
}

/**
 * The mistakes that give every answer, and that account for a wrong one or for the stop.
 * @param {Judging} judging
 * @param {Problem} problem
 * @param {Compared} compared
 */
function mistakesBehind(judging, { input, sizes }, { given, right, wrong, stop }) {
  const astray = wrong[0] ?? stop;
  if (astray === undefined) return [];
  const first = judging.caseAt(input, astray);
  const suspects = judging.mistakes.filter(({ replay }) =>
    wrong.length > 0
      ? agrees(given[astray], replay(first))
      : replay(first).length < right(astray).length,
  );
  const cases = suspects.length > 0 && judging.allCases(input, sizes);
  if (!cases) return [];
  return suspects.filter(({ replay }) =>
    cases.every((played, at) => at >= given.length || agrees(given[at], replay(played))),
  );
}

/**
 * The case at which the program fell into the game's trap, if it did: only such cases are wrong,
 * or the answers go astray there or just after, and their count is off.
 * @param {Judging} judging
 * @param {Uint32Array} sizes
 * @param {Compared} compared
 */
function findTrap({ trap }, sizes, { given, wrong, stop }) {
  const isTrap = (/** @type {number} */ at) => trap && sizes[at] === trap.people;
  if (given.length === sizes.length) return wrong.every(isTrap) ? wrong[0] : undefined;
  const astray = wrong[0] ?? stop;
  return astray === undefined ? undefined : [astray, astray - 1].find(isTrap);
}

/**
 * @param {Judging} judging
 * @param {Problem} problem
 * @param {string[]} rightLines
 * @param {Found[][]} parts
 * @returns {Partial<Diagnosis>}
 */
export function checkAnswers(judging, problem, rightLines, parts) {
  const { input, sizes } = problem;
  /** @param {number} at */
  const rightText = (at) => rightLines.slice(at * parts.length, (at + 1) * parts.length).join('\n');
  const given = answersIn(judging, parts);
  const right = (/** @type {number} */ at) => numbersIn(rightText(at));
  const wrong = [...sizes.subarray(0, given.length).keys()].filter(
    (at) => !agrees(given[at], right(at)),
  );
  const finished = Math.min(parts[parts.length - 1].length, sizes.length);
  const stop = finished < sizes.length ? finished : undefined;
  const compared = { given, right, cases: sizes.length, wrong, stop };

  const mistakes = mistakesBehind(judging, problem, compared);
  const trapped = mistakes.length > 0 ? undefined : findTrap(judging, sizes, compared);
  const isPaired = mistakes.length > 0 || pairsInOrder(compared);
  const findings = {
    answers: given.length,
    isUnpaired: !isPaired,
    wrong: isPaired && wrong.length > 0 ? tally(wrong) : undefined,
    stopsAt: isPaired && stop !== undefined ? stop + 1 : undefined,
    lacking: judging.wording.find((_, index) => parts[index].length < finished)?.text,
    advice: (trapped !== undefined && judging.trap ? [judging.trap] : mistakes).map(
      ({ advice }) => advice,
    ),
  };

  const smallest = wrong.length > 0 ? wrong.reduce((a, b) => (sizes[b] < sizes[a] ? b : a)) : stop;
  const at = trapped === undefined ? smallest : (wrong[0] ?? stop);
  if (at === undefined || (!isPaired && trapped === undefined)) return findings;

  // The case after the trap fails only with the trap before it.
  const indices = [...new Set([trapped ?? at, at])];
  const cases = indices.map((index) => judging.caseAt(input, index));
  const yours = isPaired ? given[at]?.at(-1)?.match(/^-?\d{1,15}$/)?.[0] : undefined;
  const shown = {
    number: at + 1,
    input: judging.fileOf(cases),
    right: indices.map(rightText).join('\n'),
    yours: indices.flatMap((index) => parts.flatMap((part) => part[index]?.text ?? [])).join('\n'),
    link: judging.linkTo(cases.at(-1), yours ?? '', mistakes.length === 1 ? mistakes[0].id : ''),
  };
  return { ...findings, shown };
}
