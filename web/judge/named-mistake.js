// Names a listed mistake, if it alone gives every answer of a program and chance cannot explain that.
//
// A program with some other mistake still hits a given wrong answer about once in as many tries as
// there are people. So each wrong answer that a rule foretells multiplies the odds against chance.
// The same wrong answer counts only once, or a program that always prints 1 would prove any rule
// that often does.

/** @import { Answer, Judging, Mistake, Numbers } from '../games/shared/judging.js' */
/** @import { Examined } from './types.js' */

/** A mistake is named if chance would make any of the rules fit less than once in this many. */
const ODDS_WANTED = 1000;
/** Wrong answers bunch up, so none counts for more than this. It takes three to name a mistake. */
const MOST_ODDS_OF_ONE_ANSWER = 30;

/**
 * Whether every number that was read is the expected one, or one that is left open.
 * @type {(given: Answer, expected: Numbers) => boolean}
 */
const agrees = (given, expected) =>
  given.every((number, slot) => {
    if (number === undefined) return true;
    if (slot >= expected.length) return false;
    return expected[slot] === undefined || number === String(expected[slot]);
  });

/**
 * The odds against a mistake's fitting by chance, counted only as far as `enough`. They are 0 if it
 * does not fit, or foretells nothing wrong.
 * @param {Judging} judging
 * @param {Mistake} mistake
 * @param {Examined[]} runs
 * @param {number} enough
 */
function oddsFor({ answerTo, peopleIn }, mistake, runs, enough) {
  /** @type {Map<string, number>} the best odds of each wrong answer */
  const seen = new Map();
  let odds = 1;
  for (const { cases, givenAt } of runs) {
    for (let index = 0; index < cases.count; index++) {
      const [played, given] = [cases.at(index), givenAt(index)];
      const replayed = mistake.replay(played);
      if (!agrees(given, replayed)) return 0;
      if (odds >= enough) continue;

      const foretold = given.map((number, slot) =>
        replayed[slot] === undefined ? undefined : number,
      );
      const before = seen.get(`${foretold}`) ?? 1;
      const now = Math.min(peopleIn(played), MOST_ODDS_OF_ONE_ANSWER);
      if (now <= before || agrees(foretold, answerTo(played))) continue;
      seen.set(`${foretold}`, now);
      odds = (odds / before) * now;
    }
  }
  return seen.size > 0 ? odds : 0;
}

/** @type {(judging: Judging, runs: Examined[]) => Mistake | undefined} */
export function nameMistake(judging, runs) {
  if (runs.every(({ wrong }) => wrong.length === 0)) return undefined;
  const enough = ODDS_WANTED * judging.mistakes.length;
  const odds = judging.mistakes.map((mistake) => oddsFor(judging, mistake, runs, enough));
  const fitting = judging.mistakes.filter((_, index) => odds[index] > 0);
  return fitting.length === 1 && Math.max(...odds) >= enough ? fitting[0] : undefined;
}
