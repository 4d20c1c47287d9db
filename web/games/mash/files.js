// The files that a game of M*A*S*H is saved as.
import { csv, pieces, textCell } from '../files.js';

/** @import { Progress } from './types.js' */

/**
 * @param {{ cards: Uint32Array, order: Uint32Array }} game
 * @param {number} survivors
 * @param {string[]} names
 * @param {Progress} [progress]
 */
export function mashCsv({ cards, order }, survivors, names, progress) {
  /** @param {number} index */
  function rowAt(index) {
    const who = `${order[index]},${textCell(names[order[index] - 1])}`;
    const remaining = order.length - index - 1;
    return remaining < survivors
      ? `,,${who},,survives`
      : `${index + 1},${cards[index]},${who},${remaining},leaves`;
  }
  return csv('Round,Card,Position,Name,Remaining,Outcome', order.length, rowAt, progress);
}

/** @type {(cards: Uint32Array, progress?: Progress) => Blob} */
export function mashInput(cards, progress) {
  const deck = pieces(cards.length, (at) => (at ? ` ${cards[at]}` : `${cards[at]}`), progress);
  return new Blob([`${cards.length + 1}\n`, ...deck, '\n0\n']);
}
