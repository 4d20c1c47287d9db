// What a game tells the picture. Nothing here needs a page.

/** @import { Scene, Shades } from './types.js' */

const VACANT_SEATS = 10;

/**
 * People before there is a result. Without a count, a ring of empty seats.
 * @param {number | undefined} count
 * @param {number} firstNumber
 * @param {Scene['caption']} [caption]
 * @returns {Scene}
 */
export const waitingScene = (count, firstNumber, caption) => ({
  count: count ?? VACANT_SEATS,
  firstNumber,
  caption: count ? caption : undefined,
  state: () => (count ? 'standing' : 'vacant'),
  note: () => '',
  marks: [],
  middle: ['?', 'who gets picked'],
  pickedWord: 'picked',
  description: count ? `${count} people, nobody picked yet` : 'Empty seats',
});

/** @type {WeakMap<Uint32Array, { key: number, of: Shades['of'] }>} */
const latest = new WeakMap();

/** @type {(roundOf: Uint32Array, key: number, of: Shades['of']) => Shades['of']} */
function reused(roundOf, key, of) {
  if (latest.get(roundOf)?.key !== key) latest.set(roundOf, { key, of });
  return latest.get(roundOf)?.of ?? of;
}

/**
 * Shades a square by the share of its people who are still in line.
 * @param {Uint32Array} roundOf the round in which each person leaves
 * @param {number} roundsPlayed
 */
export const shareStanding = (roundOf, roundsPlayed) =>
  reused(roundOf, roundsPlayed, (from, to) => {
    let standing = 0;
    // The sign bit does without a branch, which a random deck would make slow.
    for (let index = from; index < to; index++) standing += (roundsPlayed - roundOf[index]) >>> 31;
    return standing / (to - from);
  });

/**
 * The shades of a count-off, with their legend. At its end the line is all but empty, so the
 * squares then show how long their people lasted.
 * @param {Uint32Array} roundOf
 * @param {number} roundsPlayed
 * @param {boolean} isOver
 * @returns {Shades}
 */
export function countOffShades(roundOf, roundsPlayed, isOver) {
  if (!isOver) {
    return { of: shareStanding(roundOf, roundsPlayed), label: 'none to all still in line' };
  }
  const of = reused(roundOf, -1, (from, to) => {
    let rounds = 0;
    for (let index = from; index < to; index++) rounds += roundOf[index];
    return rounds / (to - from) / roundOf.length;
  });
  return { of, label: 'left early to late' };
}
