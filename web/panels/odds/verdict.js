// Puts a list of chances into a lay person's words.
import { counted, grouped } from '../../api/grouped.js';
import { MAX_ODDS_PEOPLE } from '../../api/limits.js';
import { readRange } from '../../lib/numbers.js';
import { listed, percent } from '../../lib/words.js';

/** @import { Integer } from '../../api/types.js' */
/** @import { Answer, Ends } from '../../lib/types.js' */
/** @import { Fairness, Verdict } from './types.js' */

/** Chances this close, relative to their size, count as tied. */
const ROUNDING = 1e-11;
const MOST_NAMED = 5;

const TOO_MANY = `Odds are worked out for up to ${grouped(MAX_ODDS_PEOPLE)} people.`;
const NO_RANGE = 'The odds need a lowest and a highest number.';

/** @param {Float64Array} chances */
export function rankChances(chances) {
  const highest = Math.max(...chances);
  const lowest = Math.min(...chances);
  const best = [...chances.keys()].filter((place) => chances[place] >= highest * (1 - ROUNDING));
  return { best, highest, lowest };
}

/** @type {(chance: number) => Verdict} */
export const equalChances = (chance) => ({
  grade: 'Fair',
  text: `everyone has the same chance, ${percent(chance)}.`,
});

/** @type {(chances: Float64Array, nameOf: (place: number) => string) => Verdict} */
export function verdictOn(chances, nameOf) {
  const { best, highest, lowest } = rankChances(chances);
  if (best.length === chances.length) return equalChances(highest);
  const favoured = listed(best.slice(0, MOST_NAMED).map(nameOf), best.length);
  const figures =
    percent(lowest) === percent(highest)
      ? `they are all close to ${percent(highest)}`
      : `they run from ${percent(lowest)} to ${percent(highest)}`;
  const wins = Math.round((highest - lowest) * 10_000);
  const edge = wins === 0 ? 'less than 1 more win' : `about ${counted(wins, 'more win')}`;
  const text = `${figures}, and the best goes to ${favoured}. In 10,000 games, the best place gets ${edge} than the worst.`;
  return { grade: 'Unequal chances', text };
}

/**
 * The fairness of a game whose unknown numbers are drawn at random from a range.
 * @param {object} game
 * @param {number} game.people
 * @param {Ends} game.ends the range, as typed
 * @param {[Integer, Integer]} game.limits of that range
 * @param {string} [game.premise] introduces the range, if the panel is to let the user change it
 * @param {(range: { low: bigint, high: bigint }) => Answer<Float64Array>} game.chancesIn
 * @param {(place: number) => string} game.nameOf
 * @param {string} game.remedy the advice, should the game be unfair
 * @returns {Fairness}
 */
export function fairnessOfRange({
  people,
  ends,
  limits,
  premise: text,
  chancesIn,
  nameOf,
  remedy,
}) {
  if (people > MAX_ODDS_PEOPLE) return { verdict: { text: TOO_MANY } };
  const { low, high, range } = readRange(ends, ...limits);
  const premise = text ? { text, low, high } : undefined;
  if (!range) return { verdict: { text: NO_RANGE }, premise };
  const { value: chances, error = '' } = chancesIn(range);
  if (!chances) return { verdict: { text: error }, premise };
  const verdict = verdictOn(chances, nameOf);
  if (verdict.grade === 'Fair') return { verdict, chances, premise };
  const assumed = `That is with numbers chosen at random from ${grouped(range.low)} to ${grouped(range.high)}.`;
  return {
    verdict: { ...verdict, text: `${verdict.text} ${assumed}` },
    chances,
    premise,
    advice: remedy,
  };
}
