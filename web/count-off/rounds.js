// Reads the rounds off an elimination order. Nothing here solves a game.

/** @import { Played } from './types.js' */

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
