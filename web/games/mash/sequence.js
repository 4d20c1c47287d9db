// The rows of “Who leaves when”.

/** @import { Played } from '../../count-off/types.js' */
/** @import { Sequence } from './types.js' */

/**
 * The elimination sequence as rows, one for each round and then one for each survivor. It gives out
 * no position that is still to be told, so whatever reads it cannot give the ending away.
 * @param {Played} played
 * @param {number} survivors
 * @param {string[]} labels
 * @param {number} told how many rounds may be told; the last of them tells the survivors too
 * @returns {Sequence}
 */
export function sequenceOf({ cards, order, roundOf }, survivors, labels, told) {
  const { length } = order;
  const rounds = length - survivors;
  /** @param {number} round */
  const isTold = (round) => round <= told || told === rounds;
  return {
    cards,
    labels,
    length,
    rounds,
    told,
    rowAt(index) {
      const round = index + 1;
      const position = isTold(round) ? order[index] : undefined;
      if (round > rounds) return { position, rank: survivors > 1 ? length - index : undefined };
      return { position, round, card: cards[index], remain: length - round };
    },
    roundOf: (position) =>
      isTold(roundOf[position - 1]) ? BigInt(roundOf[position - 1]) : undefined,
  };
}
