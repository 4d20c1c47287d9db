// The shades of the map, on which one square may stand for many people.

/** @import { Shades } from '../picture/types.js' */

/** @type {WeakMap<Uint32Array, { key: number | 'over', shades: Shades }>} new shades repaint the map */
const latest = new WeakMap();

/** @type {(roundOf: Uint32Array, roundsPlayed: number) => Shades} */
const shareStillInLine = (roundOf, roundsPlayed) => ({
  label: 'none to all still in line',
  of(from, to) {
    let count = 0;
    // This adds the sign bit, since a random deck would make a branch slow.
    for (let index = from; index < to; index++) count += (roundsPlayed - roundOf[index]) >>> 31;
    return count / (to - from);
  },
});

/** @type {(roundOf: Uint32Array) => Shades} */
const timeInLine = (roundOf) => ({
  label: 'left early to late',
  of(from, to) {
    let rounds = 0;
    for (let index = from; index < to; index++) rounds += roundOf[index];
    return rounds / (to - from) / roundOf.length;
  },
});

/**
 * Shades a square by the share of its people who are still in line. At the end the line is all but
 * empty, so the squares then show how long their people lasted.
 * @param {Uint32Array} roundOf the round in which each person leaves
 * @param {number} roundsPlayed
 * @param {boolean} isOver
 */
export function countOffShades(roundOf, roundsPlayed, isOver) {
  const key = isOver ? 'over' : roundsPlayed;
  const known = latest.get(roundOf);
  if (known?.key === key) return known.shades;
  const shades = isOver ? timeInLine(roundOf) : shareStillInLine(roundOf, roundsPlayed);
  latest.set(roundOf, { key, shades });
  return shades;
}
