// The core's work for The Leftovers.
import { countout } from '../../lib/core.js';
import { keepsEmptyCells, notesOnCells } from '../shared/blanks.js';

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
    const read = countout.readCells(list, players);
    const { numbers, cells } = read;
    progress(0.8);
    const told = { numbers, ...notesOnCells(read, players) };
    const isWhole = players ? numbers.length === players : numbers.length > 1;
    if (isWhole) return { ...told, gap: -1, game: countout.leftovers(numbers) };
    const gap = cells.findIndex((cell, index) => cell !== index);
    return { ...told, gap: keepsEmptyCells(cells, players) ? gap : -1 };
  },
};

/** @type {Task<{ players: number, low: bigint, high: bigint }, Float64Array>} */
export const odds = {
  name: 'leftoversOdds',
  isSmall: ({ players }) => players <= 500,
  run: ({ players, low, high }) => countout.leftoversOdds(players, { low, high }),
};
