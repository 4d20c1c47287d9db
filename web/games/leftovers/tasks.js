// The core's work for The Leftovers.
import { countout } from '../../lib/core.js';
import { keepsEmptyCells } from './list.js';

/** @import { Task } from '../../lib/types.js' */
/** @import { Solved } from './types.js' */

const SHORT_LIST = 100_000; // characters

/** @param {{ list: string }} input */
export const isSmall = ({ list }) => list.length <= SHORT_LIST;

/**
 * With 0 players, the list's length decides.
 * @type {Task<{ list: string, players: number }, Solved>}
 */
export const solve = {
  name: 'leftovers',
  isSmall,
  run({ list, players }, progress) {
    const { numbers, cells, notes } = countout.readCells(list, players);
    progress(0.8);
    const isWhole = players ? numbers.length === players : numbers.length > 1;
    if (isWhole) return { numbers, notes, gap: -1, game: countout.leftovers(numbers) };
    const firstEmpty = cells.findIndex((cell, index) => cell !== index);
    return { numbers, notes, gap: keepsEmptyCells(cells, players) ? firstEmpty : -1 };
  },
};

/** @type {Task<{ players: number, low: bigint, high: bigint }, Float64Array>} */
export const odds = {
  name: 'leftoversOdds',
  isSmall: ({ players }) => players <= 500,
  run: ({ players, low, high }) => countout.leftoversOdds(players, { low, high }),
};
