// The elimination sequence as the line of text that stands under an answer.
import { MOST_IN_STATEMENT } from './rules.js';

/** @import { Outcome } from './types.js' */

const SHORTENED = { opening: 5, closing: 2 };

/**
 * It is whole for any game of the statement's. A longer one loses its middle.
 * @param {Uint32Array} leavers
 * @param {boolean} isWatched whether this is the game in the picture
 */
export function sequenceLine(leavers, isWatched) {
  if (leavers.length === 0) return '';
  if (leavers.length < MOST_IN_STATEMENT) return `Elimination sequence: ${leavers.join(', ')}`;
  const opening = leavers.subarray(0, SHORTENED.opening).join(', ');
  const closing = leavers.subarray(-SHORTENED.closing).join(', ');
  const rest = isWatched ? '“Who leaves when” lists the rest.' : 'Watch this case for the rest.';
  return `Elimination sequence: ${opening} … ${closing}. ${rest}`;
}

/**
 * The line of the game in the picture. Its room is kept while it is hidden, so that nothing moves as
 * the count ends. That room is measured with the widest positions, which give nothing away.
 * @type {(order: Uint32Array, rounds: number, isHidden: boolean) => Outcome['sequenceLine']}
 */
export function ownSequenceLine(order, rounds, isHidden) {
  const length = Math.min(rounds, MOST_IN_STATEMENT);
  const widest = Uint32Array.from({ length }, (_, round) => order.length - Math.min(round, 1));
  return {
    text: isHidden ? '' : sequenceLine(order.subarray(0, rounds), true),
    room: sequenceLine(widest, true),
  };
}
