// Sets what fails beside what does not: the nearest input that passes, and the traits that part the
// two exactly. It compares only whole runs, because within one input a case may fail through
// what came before it.
//
// Suppose that the deck 3 8 1 fails. Of these decks that pass, the first is the nearest:
//
//   3 7 1     One number differs, by 1.
//   3 2 1     One number differs, by 6.
//   3 8       It has one number fewer, which is further than any change of a number.
//   4 7 1     Two numbers differ, so it is no neighbour: either of them might matter.
//
// Decks that repeat one card are neighbours too: 7 7 7 7 has 7 7, and further off 1 1 1 1.
//
// Suppose that an input of the cases A B C D fails. Its pair is A B C if that passes, or else A B.
// If neither is known to, its pair is D, provided that each of the four passes alone.
import { times } from '../lib/lists.js';

/** @import { CaseList, Judging } from '../games/shared/judging.js' */
/** @import { Contrast, Examined, Pair } from './types.js' */

/** A longer list is further away than any change of a number. */
const ONE_MORE = 2 ** 32;

/**
 * How far apart two lists are. It is infinite unless they differ in just one number, or each repeats
 * one number and they differ in just that or in length.
 * @type {(left: Uint32Array | BigInt64Array, right: Uint32Array | BigInt64Array) => number}
 */
function gapBetween(left, right) {
  const [short, long] = left.length <= right.length ? [left, right] : [right, left];
  const added = long.length - short.length;
  const at = long.findIndex((number, index) => number !== short[index]);
  if (at < 0) return 0;
  const step = added ? ONE_MORE : Math.abs(Number(long[at]) - Number(short[at]));
  const isRestAlike = long.every((number, index) => index <= at || number === short[index - added]);
  if (added <= 1 && isRestAlike) return step;
  const repeats = [short, long].every((list) => list.every((number) => number === list[0]));
  const isOneChange = added === 0 || short[0] === long[0];
  return repeats && isOneChange ? ONE_MORE * (added || long.length) + step : Infinity;
}

/** @type {(judging: Judging, left: unknown, right: unknown) => number} */
function distance({ listsIn }, left, right) {
  const others = listsIn(right);
  const gaps = listsIn(left).map((list, at) => gapBetween(list, others[at]));
  return gaps.filter(Boolean).length > 1 ? Infinity : Math.max(...gaps);
}

/**
 * Whether the cases of `part` are those of `whole` from this one on.
 * @type {(judging: Judging, part: CaseList, whole: CaseList, start: number) => boolean}
 */
export function standsAt(judging, part, whole, start) {
  if (start < 0 || start + part.count > whole.count) return false;
  for (let at = 0; at < part.count; at++) {
    if (distance(judging, part.at(at), whole.at(start + at)) > 0) return false;
  }
  return true;
}

/** @type {(good: Examined, passes?: string, fails?: string) => Pair} */
export const pairWith = ({ input, kind }, passes, fails) => ({
  input,
  didPass: kind === 'passed',
  passes,
  fails,
});

/** @type {(judging: Judging, cases: CaseList, good: Examined[]) => Pair | undefined} */
function pairOfSeveral(judging, cases, good) {
  const [start] = good
    .filter((run) => run.cases.count < cases.count && standsAt(judging, run.cases, cases, 0))
    .sort((a, b) => b.cases.count - a.cases.count);
  if (start?.cases.count > 1) {
    return pairWith(start, `the first ${start.cases.count} cases`, `with all ${cases.count}`);
  }
  const alone = times(cases.count, (at) =>
    good.find((run) => run.cases.count === 1 && standsAt(judging, run.cases, cases, at)),
  );
  const last = alone.every(Boolean) && alone.at(-1);
  if (!last) return undefined;
  const others = cases.count > 2 ? `${cases.count - 1} other cases` : 'another case';
  return pairWith(last, `${judging.describe(last.cases.at(0))} alone`, `after ${others}`);
}

/** @type {(judging: Judging, failing: Examined, good: Examined[]) => Pair | undefined} */
export function findPair(judging, { cases }, good) {
  if (cases.count > 1) return pairOfSeveral(judging, cases, good);
  const singles = good.filter((run) => run.cases.count === 1);
  const distances = singles.map((run) => distance(judging, cases.at(0), run.cases.at(0)));
  const least = Math.min(...distances);
  if (least === 0 || least === Infinity) return undefined;
  const nearest = singles[distances.indexOf(least)];
  const [passes, fails] = [nearest.cases, cases].map((one) => judging.describe(one.at(0)));
  return pairWith(nearest, passes, `with ${fails}`);
}

/** @type {(judging: Judging, failing: Examined[], others: Examined[]) => string[]} */
function findTraits({ traits }, failing, others) {
  const parting = traits.filter(({ has }) => {
    const isIn = (/** @type {Examined} */ { cases }) => times(cases.count, cases.at).some(has);
    return others.length > 0 && failing.every(isIn) && !others.some(isIn);
  });
  return parting.map(({ phrase }) => phrase);
}

/**
 * If a second fault, such as a prompt, lets no test pass, those with the right answers stand in.
 * @param {Judging} judging
 * @param {Examined[]} failing the tests of one kind, the smallest first
 * @param {Examined[]} others
 * @returns {Contrast}
 */
export function contrastTests(judging, failing, others) {
  const passed = others.filter(({ kind }) => kind === 'passed');
  const standIns = others.filter((run) => run.hasRightAnswers && !failing[0].hasRightAnswers);
  const good = passed.length > 0 ? passed : standIns;
  return {
    pair: findPair(judging, failing[0], good),
    traits: findTraits(judging, failing, others),
  };
}
