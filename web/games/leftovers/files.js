// The files that a game of The Leftovers is saved as.
import { csv, integerCell, pieces, textCell } from '../files.js';

/** @import { Progress } from './types.js' */

/**
 * @param {BigInt64Array} contributions
 * @param {number} winner
 * @param {string[]} names
 * @param {Progress} [progress]
 */
export function leftoversCsv(contributions, winner, names, progress) {
  /** @param {number} player */
  const rowAt = (player) =>
    `${player},${textCell(names[player])},${integerCell(contributions[player])},${player === winner ? 'wins' : ''}`;
  return csv('Player,Name,Contribution,Outcome', contributions.length, rowAt, progress);
}

/** @type {(contributions: BigInt64Array, progress?: Progress) => Blob} */
export function leftoversInput(contributions, progress) {
  const lines = pieces(contributions.length, (player) => `${contributions[player]}\n`, progress);
  return new Blob([`${contributions.length}\n`, ...lines]);
}
