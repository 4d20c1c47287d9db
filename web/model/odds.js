// Puts a list of chances into words.
import { listed, percent } from '../ui/words.js';

const NAMED_PLACES = 4;
const ROUNDING = 1e-11; // chances this close, relative to their size, count as tied

/**
 * @param {Float64Array} chances
 * @returns {{ best: number[], highest: number, lowest: number, isEven: boolean }}
 */
export function rankChances(chances) {
  const highest = Math.max(...chances);
  const lowest = Math.min(...chances);
  const best = [...chances.keys()].filter((place) => chances[place] >= highest * (1 - ROUNDING));
  return { best, highest, lowest, isEven: percent(highest) === percent(lowest) };
}

/**
 * @param {number[]} places
 * @param {(place: number) => string} nameOf
 */
export const namePlaces = (places, nameOf) =>
  listed(places.slice(0, NAMED_PLACES).map(nameOf), places.length);

/**
 * @param {Float64Array} chances
 * @param {(place: number) => string} nameOf
 */
export function describeFairness(chances, nameOf) {
  const { best, highest, lowest, isEven } = rankChances(chances);
  if (best.length === chances.length) return `Fair: every place has ${percent(highest)}.`;
  if (isEven) return `Very nearly fair: every chance rounds to ${percent(highest)}.`;
  const spread = `the chances run from ${percent(lowest)} to ${percent(highest)}`;
  return `Not fair: ${spread}, and the best goes to ${namePlaces(best, nameOf)}.`;
}
