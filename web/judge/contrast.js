// Sets what fails beside what does not: the nearest input that passes, and the traits that part the
// two exactly. It compares only whole tests, because within one input a case may fail through
// what came before it.
import { times } from '../lib/lists.js';

/** @import { Judging } from '../games/shared/judging.js' */
/** @import { Contrast, Examined, Pair, Trial } from './types.js' */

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

/** @type {(passing: Trial, passes: string, fails: string) => Pair} */
const pairOf = ({ input, didPass }, passes, fails) => ({ input, didPass, passes, fails });

/**
 * A test of several cases is set beside its longest start that passes, or else beside its last case,
 * if each of them passes alone.
 * @type {(judging: Judging, cases: unknown[], good: Trial[]) => Pair | undefined}
 */
function pairOfSeveral(judging, cases, good) {
  /** @type {(wanted: unknown[]) => Trial | undefined} */
  const testOf = (wanted) =>
    good.find(
      (trial) =>
        trial.cases.length === wanted.length &&
        trial.cases.every((played, at) => distance(judging, played, wanted[at]) === 0),
    );
  for (let count = cases.length - 1; count > 1; count--) {
    const start = testOf(cases.slice(0, count));
    if (start) return pairOf(start, `the first ${count} cases`, `with all ${cases.length}`);
  }
  const alone = cases.map((played) => testOf([played]));
  const last = alone.every(Boolean) && alone.at(-1);
  if (!last) return undefined;
  const others = cases.length > 2 ? `${cases.length - 1} other cases` : 'another case';
  return pairOf(last, `${judging.describe(cases.at(-1))} alone`, `after ${others}`);
}

/** @type {(judging: Judging, failing: Trial, good: Trial[]) => Pair | undefined} */
function findPair(judging, { cases }, good) {
  if (cases.length > 1) return pairOfSeveral(judging, cases, good);
  const singles = good.filter((trial) => trial.cases.length === 1);
  const distances = singles.map((trial) => distance(judging, cases[0], trial.cases[0]));
  const least = Math.min(...distances);
  if (least === 0 || least === Infinity) return undefined;
  const nearest = singles[distances.indexOf(least)];
  return pairOf(nearest, judging.describe(nearest.cases[0]), `with ${judging.describe(cases[0])}`);
}

/** @type {(judging: Judging, failing: Trial[], others: Trial[]) => string[]} */
function findTraits({ traits }, failing, others) {
  const parting = traits.filter(({ has }) => {
    const isIn = (/** @type {Trial} */ { cases }) => cases.some(has);
    return others.length > 0 && failing.every(isIn) && !others.some(isIn);
  });
  return parting.map(({ phrase }) => phrase);
}

/** @type {(examined: Examined) => Trial} */
const trialOf = ({ run, cases, kind }) => ({
  input: `${run.input}`,
  cases: times(cases.count, cases.at),
  didPass: kind === 'passed',
});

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
    pair: findPair(judging, trialOf(failing[0]), good.map(trialOf)),
    traits: findTraits(judging, failing.map(trialOf), others.map(trialOf)),
  };
}
