// The count in words, for the screen and for paper.
import { grouped } from '../../api/grouped.js';
import { playerAt, quotientOf, withMinus } from './rules.js';

/** @import { Played } from './types.js' */

export const HOW_TO_COUNT =
  'Add up the numbers, and count that far from player 0, backwards if the sum is negative.';
export const LEGEND = 'Beside each player is the number that they gave.';

/** @type {(game: Played, labels: string[]) => string} */
export function describeDivision(game, labels) {
  const { total, players, winner } = game;
  const quotient = quotientOf(game);
  const division = `${withMinus(total)} = ${withMinus(quotient)} × ${grouped(players)} + ${grouped(winner)}`;
  const count = total < 0n ? `${grouped(-total)} backwards` : `${grouped(total)} on`;
  return `${division}, so counting ${count} from player 0 ends on ${playerAt(winner, labels)}.`;
}
