// Sets what fails beside what does not: the nearest input that passes, and the traits that part the
// two exactly. It compares tests, or else the cases of a single input.
import { times } from '../lib/lists.js';

/** @import { Judging } from '../games/shared/judging.js' */
/** @import { Contrast, Examined, Pair, Trial } from './types.js' */

/** A list with one more number is further away than any change of one number. */
const ONE_MORE = Number.MAX_VALUE;
/** Nobody looks for a pattern in a larger input, and it would take long. */
const MOST_CASES_COMPARED = 10_000;

/**
 * How far apart two lists are. It is infinite if they differ in more than one number.
 * @type {(left: Uint32Array | BigInt64Array, right: Uint32Array | BigInt64Array) => number}
 */
function gapBetween(left, right) {
  const [short, long] = left.length <= right.length ? [left, right] : [right, left];
  const added = long.length - short.length;
  if (added > 1) return Infinity;
  const at = long.findIndex((number, index) => number !== short[index]);
  if (at < 0) return 0;
  if (long.some((number, index) => index > at && number !== short[index - added])) return Infinity;
  return added ? ONE_MORE : Math.abs(Number(long[at]) - Number(short[at]));
}

/** @type {(judging: Judging, left: unknown, right: unknown) => number} */
function distance({ listsIn }, left, right) {
  const others = listsIn(right);
  const gaps = listsIn(left).map((list, at) => gapBetween(list, others[at]));
  return gaps.filter(Boolean).length > 1 ? Infinity : Math.max(...gaps);
}

/** @type {(judging: Judging, failing: Trial, good: Trial[]) => Pair | undefined} */
function findPair(judging, { cases }, good) {
  const singles = good.filter((trial) => trial.cases.length === 1);
  const isAfterAnother = cases.length > 1;
  const nearest = cases.map((played) => {
    const distances = singles.map((trial) => distance(judging, played, trial.cases[0]));
    const least = Math.min(...distances);
    const isNear = isAfterAnother ? least === 0 : least > 0 && least < Infinity;
    return isNear ? singles[distances.indexOf(least)] : undefined;
  });
  // Several cases make a pair only if each of them passes alone.
  const passing = nearest.every(Boolean) && nearest.at(-1);
  if (!passing) return undefined;
  const [passes, fails] = [passing.cases[0], cases.at(-1)].map(judging.describe);
  return {
    input: passing.input,
    didPass: passing.didPass,
    passes,
    fails: isAfterAnother ? undefined : fails,
  };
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

/**
 * With too few answers or too many, nothing is known of the cases after the first that fails.
 * @type {(judging: Judging, examined: Examined) => Contrast}
 */
export function contrastCases(judging, { cases, fault, wrong, lacking, surplus }) {
  if (!fault || fault.index >= cases.count || cases.count > MOST_CASES_COMPARED) {
    return { traits: [] };
  }
  const isInStep = lacking + surplus === 0;
  const failed = new Set(isInStep ? wrong : [fault.index]);
  const known = times(isInStep ? cases.count : fault.index, (index) => index);
  const [failing, good] = [[...failed], known.filter((index) => !failed.has(index))].map(
    (indices) => indices.map((index) => ({ cases: [cases.at(index)], didPass: false })),
  );
  return { pair: findPair(judging, failing[0], good), traits: findTraits(judging, failing, good) };
}
