// Narrows a failure down, for a student who runs each input by hand. It keeps no plan. From the runs
// so far it takes the smallest that failed, and offers the first part of it that has yet to be run.
// A part that fails is then the smallest, and the search ends when every part has passed.
//
// The student may mend the program at any time, and the page cannot see that. So an input is named
// only on the strength of the latest run, and is asked for once more if another run came after it.
import { times } from '../lib/lists.js';
import { standsAt } from './contrast.js';
import { examine } from './examine.js';
import { isIdentical } from './output.js';

/** @import { Judging } from '../games/shared/judging.js' */
/** @import { Examined, NextInput, Reason, Run } from './types.js' */

/**
 * A student who forgets to save an offered input runs the one before it again. So an output that is
 * right for a longer input which failed counts as a run of that. From a program that was seen to print
 * too many answers, it could be chance.
 * @type {(judging: Judging, runs: Run[]) => Examined[]}
 */
export function examineSearch(judging, runs) {
  /** @type {Examined[]} */
  const all = [];
  for (const run of runs) {
    const own = examine(judging, run);
    const rerun = all.find(
      ({ kind, surplus, cases, right }) =>
        kind !== 'passed' &&
        surplus === 0 &&
        cases.count > own.cases.count &&
        isIdentical(own.text, right),
    );
    all.push(rerun ? examine(judging, { ...run, input: rerun.run.input }) : own);
  }
  return all;
}

/**
 * Sorts the runs of a search into those that show the fault, the smallest first, and the others.
 * A fault in the answers comes first, or a prompt would let no run pass.
 * @type {(runs: Examined[]) => { failed: Examined[], good: Examined[] }}
 */
export function sortRuns(runs) {
  const isOfAnswers = runs.some(({ hasRightAnswers }) => !hasRightAnswers);
  /** @param {Examined} run */
  const isGood = (run) => (isOfAnswers ? run.hasRightAnswers : run.kind === 'passed');
  return {
    failed: runs.filter((run) => !isGood(run)).sort((a, b) => a.cases.count - b.cases.count),
    good: runs.filter(isGood),
  };
}

/**
 * The runs that still count. A later run of an input replaces the earlier one. If it no longer shows
 * the fault, the program has been mended, and no run before it says anything about the new one.
 * @type {(all: Examined[]) => { runs: Examined[], wasMended: boolean }}
 */
export function currentRuns(all) {
  /** @type {Examined[]} */
  let runs = [];
  let wasMended = false;
  for (const run of all) {
    const before = runs.find((other) => other.input === run.input);
    const { failed, good } = sortRuns([...runs, run]);
    wasMended = before !== undefined && failed.includes(before) && good.includes(run);
    runs = [...(wasMended ? [] : runs.filter((other) => other !== before)), run];
  }
  return { runs, wasMended };
}

/**
 * Whether an output shows at which case it goes wrong. It does not if nothing was answered, or if a
 * crash may have lost the answers to cases that went well.
 * @type {(judging: Judging, examined: Examined) => boolean}
 */
export function showsCase({ wording }, { run, cases, rightAtFirst, lacking }) {
  const mayHaveLost = lacking > 0 && (run.ending || lacking === cases.count * wording.length);
  return rightAtFirst < cases.count && !mayHaveLost;
}

/** @type {(start: number, end: number) => number[]} */
const range = (start, end) => times(end - start, (index) => start + index);

/**
 * The parts of a failed input that are worth a run, as indices of its cases, in the order to try them.
 * @type {(judging: Judging, failed: Examined, good: Examined[]) => Generator<[Reason, number[]]>}
 */
function* partsOf(judging, failed, good) {
  const { cases, rightAtFirst, smallestWrong } = failed;
  const last = cases.count - 1;
  /** @type {(startOf: (count: number) => number) => number} the most cases that have passed there */
  const longestGood = (startOf) =>
    Math.max(
      0,
      ...good.map(({ cases: part }) =>
        standsAt(judging, part, cases, startOf(part.count)) ? part.count : 0,
      ),
    );
  const goodStart = longestGood(() => 0);
  const goodEnd = longestGood((count) => cases.count - count);

  if (showsCase(judging, failed)) {
    const suspect = smallestWrong ?? rightAtFirst;
    yield [smallestWrong === undefined ? 'differs' : 'wrong', [suspect]];
    if (suspect > 0) yield ['after', [suspect - 1, suspect]];
    // The first answer that differs is the best guess at the shortest start that fails.
    for (const count of [rightAtFirst + 1, rightAtFirst]) {
      if (count > goodStart) yield ['start', range(0, count)];
    }
  } else {
    yield ['first', [0]];
  }
  yield ['start', range(0, (goodStart + cases.count) >> 1)];
  // By now it has passed without its last case. What remains is which of the others it needs.
  yield ['last', [last]];
  yield ['after', [last - 1, last]];
  yield ['ends', [0, last]];
  yield ['end', range(cases.count - ((goodEnd + cases.count) >> 1), cases.count)];
}

/** @type {(judging: Judging, failed: Examined, reason: Reason, input: string, first: number, last: number) => NextInput} */
const offer = ({ describe }, { cases }, reason, input, first, last) => ({
  reason,
  input,
  first: first + 1,
  last: last + 1,
  description: describe(cases.at(last)),
});

/**
 * Whether only the form of right answers is at fault, which a smaller input would show no better.
 * If nothing is amiss until after the last answer, that may be a crash, which needs its search.
 * @param {Examined} failed
 */
const isOfForm = ({ hasRightAnswers, otherText, textAfter }) =>
  hasRightAnswers && !(textAfter && textAfter === otherText);

/** @type {(judging: Judging, failed: Examined, good?: Examined[]) => NextInput | undefined} */
export function findPartToRun(judging, failed, good = []) {
  const { inputOf } = judging;
  const { cases } = failed;
  if (!inputOf || cases.count === 1 || isOfForm(failed)) return undefined;
  for (const [reason, indices] of partsOf(judging, failed, good)) {
    if (indices.length === cases.count) continue;
    const input = inputOf(indices.map(cases.at));
    if (good.some((run) => run.input === input)) continue;
    return offer(judging, failed, reason, input, indices[0], indices[indices.length - 1]);
  }
  return undefined;
}

/**
 * What to run next, or nothing if the search ends at `failed`.
 * @type {(judging: Judging, failed: Examined, good: Examined[], latest: Examined) => NextInput | undefined}
 */
export function findNextInput(judging, failed, good, latest) {
  const part = findPartToRun(judging, failed, good);
  if (part || failed === latest) return part;
  return offer(judging, failed, 'again', failed.input, 0, failed.cases.count - 1);
}
