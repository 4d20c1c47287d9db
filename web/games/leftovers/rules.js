// The fixed facts of The Leftovers.

import { grouped } from '../../api/grouped.js';
import { MAX_CONTRIBUTION, MAX_PEOPLE, MIN_CONTRIBUTION } from '../../api/limits.js';
import { readNumber } from '../../lib/numbers.js';
import { isolated } from '../../lib/words.js';

/** @import { Reading } from '../../lib/types.js' */

export const FEWEST = 2;
/** The most players who each get a field, or a sealed turn. */
export const MOST_FIELDS = 100;
/** The whole count is one walk round the ring. */
export const LAST_ROUND = 1n;
export const USUAL_RANGE = { low: '1', high: '5' };

export const EXAMPLE = {
  values: { c: '2,1,3,1,1' },
  caption: 'Five players show 8 fingers in all, so the winner is 8 steps from player 0.',
};

/** @type {(player: number, labels: string[]) => string} */
export const playerAt = (player, labels) =>
  labels[player] ? `${isolated(labels[player])} (player ${player})` : `player ${grouped(player)}`;

/** @param {bigint} value */
export const withMinus = (value) => grouped(value).replace('-', '−');

/**
 * Rounds down, as BigInt's own division does not, since the remainder is never negative.
 * @param {{ total: bigint, players: number, winner: number }} played
 */
export const quotientOf = ({ total, players, winner }) =>
  (total - BigInt(winner)) / BigInt(players);

export const WORDING = {
  fewest: FEWEST,
  question: 'How many players are there?',
  many: 'players',
  firstNumber: 0,
  nameOf: playerAt,
};

/** @type {(text: string, what?: string) => Reading} */
export const readContribution = (text, what = 'a number') =>
  readNumber(text, what, MIN_CONTRIBUTION, MAX_CONTRIBUTION);

/** @type {(text: string) => Reading} */
export function readPlayers(text) {
  const { value } = readContribution(text);
  if (value !== undefined && value < FEWEST) {
    return { error: 'That is too few. The game needs at least 2 players.' };
  }
  return readNumber(text, 'the number of players', FEWEST, MAX_PEOPLE);
}

/** @type {(people: { count: string }) => number} 0 while there is no good number */
export const playersIn = ({ count }) => Number(readPlayers(count).value ?? 0);
