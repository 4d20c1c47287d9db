// What is true of a game of The Leftovers, whatever a program makes of it.
import { grouped } from '../../../api/grouped.js';
import { countout } from '../../../lib/core.js';
import { listed } from '../../../lib/words.js';
import { divisionOf } from './mistakes.js';

/** @import { Trait } from '../../shared/judging.js' */
/** @import { Case } from './mistakes.js' */

const MOST_NUMBERS_TOLD = 6;

/** @param {Case} game */
const play = ({ contributions }) => countout.leftovers(contributions);

/** @type {Trait<Case>[]} */
export const traits = [
  { phrase: 'an invalid player count of 1', has: ({ refused }) => refused.includes(1n) },
  { phrase: 'an invalid player count', has: ({ refused }) => refused.length > 0 },
  { phrase: 'more than one invalid player count', has: ({ refused }) => refused.length > 1 },
  { phrase: 'exactly two players', has: ({ contributions }) => contributions.length === 2 },
  { phrase: '100 players or more', has: ({ contributions }) => contributions.length >= 100 },
  { phrase: 'a negative total', has: (game) => play(game).total < 0 },
  { phrase: 'a remainder of 0', has: (game) => play(game).winner === 0 },
  {
    phrase: 'a negative contribution',
    has: ({ contributions }) => contributions.some((number) => number < 0),
  },
  {
    phrase: 'a contribution of ±100,000 or beyond',
    has: ({ contributions }) => contributions.some((number) => Math.abs(Number(number)) >= 100_000),
  },
];

/** @param {BigInt64Array} numbers */
const firstOf = (numbers) =>
  listed(Array.from(numbers.subarray(0, MOST_NUMBERS_TOLD), grouped), numbers.length);

/** @param {Case} game */
export function describe({ refused, contributions }) {
  const [first] = contributions;
  const gift = contributions.every((number) => number === first)
    ? `each give ${grouped(first)}`
    : `give ${firstOf(contributions)}`;
  const game = `${grouped(contributions.length)} players who ${gift}`;
  if (refused.length === 0) return game;
  return `the invalid player count${refused.length > 1 ? 's' : ''} ${firstOf(refused)} before ${game}`;
}

/** @param {Case} game */
export function workingOf(game) {
  const played = play(game);
  const asking = `A player count below 2 is asked for again, so there are ${grouped(played.players)} players.`;
  return [
    ...(game.refused.length > 0 ? [asking] : []),
    `The contributions add up to ${grouped(played.total)}.`,
    `${divisionOf(played)}, so the remainder is ${grouped(played.winner)}, and that player wins.`,
  ];
}
