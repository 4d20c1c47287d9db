// Reads the rounds of M*A*S*H off an elimination order. Nothing here solves a game.
import { counted, grouped } from '../../api/grouped.js';
import { listed } from '../../ui/words.js';
import { personAt } from './rules.js';

/** @import { Played } from './types.js' */

const NAMED_SURVIVORS = 6;

/** @param {Uint32Array} order */
export function invertOrder(order) {
  const roundOf = new Uint32Array(order.length);
  for (let index = 0; index < order.length; index++) roundOf[order[index] - 1] = index + 1;
  return roundOf;
}

/**
 * The first position after `position` that is still in line when `round` begins.
 * @param {Played} game
 * @param {number} round
 * @param {number} position
 */
function nextInLine({ roundOf }, round, position) {
  let index = position;
  while (index < roundOf.length && roundOf[index] < round) index++;
  if (index === roundOf.length) for (index = 0; roundOf[index] < round; ) index++;
  return index + 1;
}

/**
 * @param {Played} game
 * @param {number} round from 1
 */
export function roundFacts(game, round) {
  return {
    starter: nextInLine(game, round, round === 1 ? 0 : game.order[round - 2]),
    card: game.cards[round - 1],
    inLine: game.order.length - round + 1,
    leaver: game.order[round - 1],
  };
}

/**
 * Everyone in line when `round` begins, in the order they count.
 * @param {Played} game
 * @param {number} round
 */
export function lineAt(game, round) {
  const { starter, inLine } = roundFacts(game, round);
  const line = [starter];
  while (line.length < inLine) line.push(nextInLine(game, round, line[line.length - 1]));
  return line;
}

/** @type {(card: number, inLine: number) => string} */
function describeLaps(card, inLine) {
  if (card < inLine) return 'less than a lap';
  const laps = `${counted(Math.floor(card / inLine), 'whole lap')} of ${grouped(inLine)}`;
  return card % inLine ? `${laps} and ${grouped(card % inLine)} more` : laps;
}

/**
 * @param {Played} game
 * @param {number} step the rounds already played
 * @param {number} survivors
 * @param {string[]} names
 */
export function describeStep(game, step, survivors, names) {
  const people = game.order.length;
  /** @param {number} position */
  const who = (position) => personAt(position, names);

  let ending = '';
  if (step === people - survivors) {
    const named = Array.from(game.order.subarray(step).slice(-NAMED_SURVIVORS).sort(), who);
    ending = `${listed(named, survivors)} ${survivors === 1 ? 'survives' : 'survive'}`;
  }
  if (step === 0) {
    if (ending) return `No card is needed: ${ending}.`;
    return `${grouped(people)} people stand in line, and ${who(1)} will start the count.`;
  }
  const outcome = `${who(game.order[step - 1])} leaves${ending && `, so ${ending}`}`;
  return `${describeCount(game, step, names)}, and ${outcome}.`;
}

/**
 * The sentence while a round's count is still on its way.
 * @type {(game: Played, round: number, names: string[]) => string}
 */
export function describeCount(game, round, names) {
  const { starter, card, inLine } = roundFacts(game, round);
  const count = `the card is ${grouped(card)} (${describeLaps(card, inLine)})`;
  return `Round ${grouped(round)}: ${personAt(starter, names)} starts, ${count}`;
}
