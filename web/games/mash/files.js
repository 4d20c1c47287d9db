// The files that a game of M*A*S*H can be saved as.
import { countout } from '../../lib/core.js';
import { csvFile, textCell } from '../../lib/csv.js';
import { pieces } from '../../lib/pieces.js';
import { isSmall, makeDeck } from './deck.js';

/** @import { Task } from '../../lib/types.js' */
/** @import { Setup } from './types.js' */

/** @type {Task<Setup & { survivors: number, labels: string[] }, Blob>} */
export const csv = {
  name: 'mashCsv',
  isSmall,
  run(game, progress) {
    const cards = makeDeck(game).numbers;
    const order = countout.eliminationOrder(game.people, cards);
    /** @param {string | number} cell of the last column, which only several survivors need */
    const rank = (cell) => (game.survivors > 1 ? `,${cell}` : '');
    /** @param {number} index */
    function rowAt(index) {
      const who = `${order[index]},${textCell(game.labels[order[index] - 1])}`;
      const remaining = order.length - index - 1;
      return remaining < game.survivors
        ? `,,${who},,survives${rank(remaining + 1)}`
        : `${index + 1},${cards[index]},${who},${remaining},leaves${rank('')}`;
    }
    return csvFile(
      `Round,Card,Position,Name,Remaining,Outcome${rank('Rank')}`,
      order.length,
      rowAt,
      progress,
    );
  },
};

/** @type {Task<Setup, Blob>} */
export const input = {
  name: 'mashInput',
  isSmall,
  run(game, progress) {
    const cards = makeDeck(game).numbers;
    const deck = pieces(cards.length, (at) => (at ? ` ${cards[at]}` : `${cards[at]}`), progress);
    return new Blob([`${cards.length + 1}\n`, ...deck, '\n0\n']);
  },
};
