// Reads the rounds off an elimination order. Nothing here solves a game.

/** @import { Played, Sequence } from './types.js' */

/** @param {Uint32Array} order */
export function invertOrder(order) {
  const roundOf = new Uint32Array(order.length);
  for (let index = 0; index < order.length; index++) roundOf[order[index] - 1] = index + 1;
  return roundOf;
}

/**
 * The first position after `position` that is still in line when `round` begins.
 * @type {(played: Played, round: number, position: number) => number}
 */
function nextInLine({ roundOf }, round, position) {
  let index = position < roundOf.length ? position : 0;
  while (roundOf[index] < round) index = index + 1 < roundOf.length ? index + 1 : 0;
  return index + 1;
}

/**
 * @param {Played} played
 * @param {number} round from 1
 */
export function roundFacts(played, round) {
  return {
    starter: nextInLine(played, round, round === 1 ? 0 : played.order[round - 2]),
    card: played.cards[round - 1],
    inLine: played.order.length - round + 1,
    leaver: played.order[round - 1],
  };
}

/**
 * Everyone in line when `round` begins, in the order they count.
 * @type {(played: Played, round: number) => number[]}
 */
export function lineAt(played, round) {
  const { starter, inLine } = roundFacts(played, round);
  const line = [starter];
  while (line.length < inLine) line.push(nextInLine(played, round, line[line.length - 1]));
  return line;
}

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
