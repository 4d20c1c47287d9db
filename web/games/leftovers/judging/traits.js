// What can be said of a failing game of The Leftovers when the mistake is on no list: the traits
// that set it apart from other games, and the first step of the working that goes wrong.
import { countout } from '../../../lib/core.js';
import { capitalised, listed } from '../../../lib/words.js';
import { answerTo } from './mistakes.js';

/** @import { Answer, Trace, Trait } from '../../shared/judging.js' */
/** @import { Case } from './mistakes.js' */

const LARGEST_SHORT = 32_767;
const LARGEST_SMALL_GROUP = 50;

/** @param {Case} game */
const play = ({ contributions }) => countout.leftovers(contributions);

/** @type {Trait<Case>[]} */
export const traits = [
  {
    phrase: 'with 1 given as the number of players',
    check: 'Check that you ask again after a 1. The game needs 2 players or more.',
    has: ({ refused }) => refused.includes(1n),
  },
  {
    phrase: 'with a number of players below 2',
    check: 'Check that you ask again in a loop, after 1, 0 and negative numbers alike.',
    has: ({ refused }) => refused.length > 0,
  },
  {
    phrase: 'with two players',
    check: 'Check that you accept exactly 2 players, and ask again only below that.',
    has: ({ contributions }) => contributions.length === 2,
  },
  {
    phrase: `with more than ${LARGEST_SMALL_GROUP} players`,
    check: 'Check that you accept 100 players, and have room for them.',
    has: ({ contributions }) => contributions.length > LARGEST_SMALL_GROUP,
  },
  {
    phrase: 'with a negative total',
    check: 'Check that a negative total gives a remainder from 0 to p − 1.',
    has: (game) => play(game).total < 0,
  },
  {
    phrase: 'with a negative contribution',
    check: 'Check that you read a minus sign, and add negative numbers like any others.',
    has: ({ contributions }) => contributions.some((number) => number < 0),
  },
  {
    phrase: 'with a remainder of 0',
    check: 'Check that a remainder of 0 makes player 0 the winner.',
    has: (game) => play(game).winner === 0,
  },
  {
    phrase: 'with a total beyond ±32,767',
    check: 'Check that your total can hold ±10,000,000, and is printed in full.',
    has: (game) => Math.abs(Number(play(game).total)) > LARGEST_SHORT,
  },
];

/** The working, in order. `slots` are the places in an answer where a step is printed. */
const STEPS = [
  {
    name: 'the sum',
    slots: [0, 1],
    todo: 'Print each number as you read it, and the total after you add it.',
  },
  {
    name: 'the divisor',
    slots: [2],
    todo: 'Divide by the number of players: the first number in the input that is 2 or more.',
  },
  {
    name: 'the remainder',
    slots: [3],
    todo: 'Take the sum % the number of players, and make it lie from 0 to p − 1.',
  },
  {
    name: 'the winner',
    slots: [4],
    todo: 'The winner is the remainder itself, so print the same number.',
  },
];

/** @type {(game: Case, given: Answer) => Trace} */
export function trace(game, given) {
  const right = answerTo(game).map(String);
  const isRight = (/** @type {number} */ slot) => given[slot] === right[slot];
  const isWrong = (/** @type {number} */ slot) => given[slot] !== undefined && !isRight(slot);

  const step = STEPS.find(({ slots }) => slots.some(isWrong));
  if (!step) return { facts: [], todo: '' };
  const [slot] = step.slots.filter(isWrong);
  const facts = [
    `The first step that goes wrong is ${step.name}: it is ${right[slot]}, and you print ${given[slot]}.`,
  ];
  const sound = STEPS.filter(({ slots }) => slots.every(isRight)).map(({ name }) => name);
  if (sound.length > 0) {
    facts.push(`${capitalised(listed(sound))} ${sound.length > 1 ? 'are' : 'is'} right.`);
  }
  return { facts, todo: step.todo };
}
