// What a game tells the picture. Nothing here needs a page.

const VACANT_SEATS = 10;

/**
 * People before there is a result. Without a count, a ring of empty seats.
 * @param {number | undefined} count
 * @param {number} firstNumber
 * @param {Drawing.Scene['caption']} [caption]
 * @returns {Drawing.Scene}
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

/** @type {WeakMap<Uint32Array, { played: number, shades: Drawing.Shades }>} */
const latest = new WeakMap();

/**
 * Shades a square by the share of its people who are still in line. At the end the line is all but
 * empty, so the squares then show how long their people lasted.
 * @param {Uint32Array} roundOf the round in which each person leaves
 * @param {number} roundsPlayed
 * @param {boolean} isOver
 * @returns {Drawing.Shades}
 */
export function countOffShades(roundOf, roundsPlayed, isOver) {
  const played = isOver ? -1 : roundsPlayed;
  const known = latest.get(roundOf);
  if (known?.played === played) return known.shades;
  /** @type {Drawing.Shades['of']} */
  function standing(from, to) {
    let count = 0;
    // The sign bit does without a branch, which a random deck would make slow.
    for (let index = from; index < to; index++) count += (played - roundOf[index]) >>> 31;
    return count / (to - from);
  }
  /** @type {Drawing.Shades['of']} */
  function lasting(from, to) {
    let rounds = 0;
    for (let index = from; index < to; index++) rounds += roundOf[index];
    return rounds / (to - from) / roundOf.length;
  }
  const shades = isOver
    ? { of: lasting, label: 'left early to late' }
    : { of: standing, label: 'none to all still in line' };
  latest.set(roundOf, { played, shades });
  return shades;
}
