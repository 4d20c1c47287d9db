// The files that a game of The Leftovers can be saved as.
import { countout } from '../../lib/core.js';
import { csvFile, integerCell, textCell } from '../../lib/csv.js';
import { pieces } from '../../lib/pieces.js';
import { isSmall } from './tasks.js';

/** @import { Task } from '../../lib/types.js' */

/** @type {Task<{ list: string, players: number, winner: number, labels: string[] }, Blob>} */
export const csv = {
  name: 'leftoversCsv',
  isSmall,
  run({ list, players, winner, labels }, progress) {
    const { numbers } = countout.readIntegers(list, players);
    /** @param {number} player */
    const rowAt = (player) =>
      `${player},${textCell(labels[player])},${integerCell(numbers[player])},${player === winner ? 'wins' : ''}`;
    return csvFile('Player,Name,Contribution,Outcome', numbers.length, rowAt, progress);
  },
};

/** @type {Task<{ list: string, players: number }, Blob>} */
export const input = {
  name: 'leftoversInput',
  isSmall,
  run({ list, players }, progress) {
    const { numbers } = countout.readIntegers(list, players);
    const lines = pieces(numbers.length, (player) => `${numbers[player]}\n`, progress);
    return new Blob([`${numbers.length}\n`, ...lines]);
  },
};
