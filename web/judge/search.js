// Narrows a failure down, for a student who runs each input by hand. It keeps no plan. From the runs
// so far it takes the smallest that failed, and offers the first part of it that has yet to be run.
// A part that fails is then the smallest, and the search ends when every part has passed.
import { times } from '../lib/lists.js';
import { standsAt } from './contrast.js';

/** @import { Judging } from '../games/shared/judging.js' */
/** @import { Examined, NextInput, Reason } from './types.js' */

/** Halving seldom passes so often in a row, and a mended program always does. */
const PASSES_THAT_RAISE_DOUBT = 4;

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

/**
 * Whether the runs since a failure suggest that the program has been mended. A start of the input
 * that was answered wrongly and now passes does so, unless the program has failed since it did that.
 * @type {(judging: Judging, failed: Examined, good: Examined[], since: Examined[]) => boolean}
 */
function mayBeMended(judging, failed, good, since) {
  const contrary = good.find(
    ({ cases }) => cases.count > failed.rightAtFirst && standsAt(judging, cases, failed.cases, 0),
  );
  const isContradicted = contrary && since.includes(contrary) && showsCase(judging, failed);
  return isContradicted || since.length >= PASSES_THAT_RAISE_DOUBT;
}

/**
 * @param {Judging} judging
 * @param {Examined} failed
 * @param {Examined[]} good the oldest first
 * @param {Examined[]} since those of them that came after the failed run
 * @returns {NextInput | undefined}
 */
export function findNextInput(judging, failed, good = [], since = []) {
  const { inputOf, describe } = judging;
  const { cases } = failed;
  if (!inputOf || cases.count === 1) return undefined;
  /** @type {(reason: Reason, input: string, first: number, last: number) => NextInput} */
  const offer = (reason, input, first, last) => ({
    reason,
    input,
    first: first + 1,
    last: last + 1,
    description: describe(cases.at(last)),
  });

  // Only the very same text replaces a run, and a file has none to copy.
  const whole = failed.run.input;
  if (typeof whole === 'string' && mayBeMended(judging, failed, good, since)) {
    return offer('again', whole, 0, cases.count - 1);
  }
  for (const [reason, indices] of partsOf(judging, failed, good)) {
    if (indices.length === cases.count) continue;
    const input = inputOf(indices.map(cases.at));
    if (good.some(({ run }) => run.input === input)) continue;
    return offer(reason, input, indices[0], indices[indices.length - 1]);
  }
  return undefined;
}
