// Deliberately wrong solutions: each takes an input file and returns its output.
// A 32-bit sum and a stack overflow cannot happen within the statements' limits, so are not here.
import { leftoversLines, mashLines, naiveOrder } from './naive.js';

const numbersIn = (input) => input.trim().split(/\s+/).map(Number);

const mashProgram = (survivorOf) => (input) => {
  const numbers = numbersIn(input);
  const positions = [];
  for (let at = 0; numbers[at] !== 0; at += numbers[at]) {
    positions.push(survivorOf(numbers[at], numbers.slice(at + 1, at + numbers[at])));
  }
  return mashLines(...positions);
};

/** `leaverOf` gives the index that leaves, from the index at which the last one left. */
const countingBy = (leaverOf) =>
  mashProgram((people, cards) => {
    const line = Array.from({ length: people }, (_, index) => index + 1);
    let at = 0;
    for (const [round, card] of cards.entries()) {
      at = leaverOf(at, card, line.length, round);
      line.splice(at, 1);
    }
    return line[0];
  });

const floorRemainder = (total, players) => ((total % players) + players) % players;

const leftoversProgram =
  (remainderOf, asksAgain = true) =>
  (input) => {
    const numbers = numbersIn(input);
    const [players, ...rest] = numbers.slice(asksAgain ? numbers.findIndex((p) => p >= 2) : 0);
    const total = rest.slice(0, players).reduce((sum, value) => sum + value, 0);
    return leftoversLines(total, players, remainderOf(total, players));
  };

const rightLeftovers = leftoversProgram(floorRemainder);
const rightMash = mashProgram((people, cards) => naiveOrder(people, cards).at(-1));

export const RIGHT = { leftovers: rightLeftovers, mash: rightMash };

// Game, mistake, program, and the guess that it should get, if any.
export const WRONG = [
  [
    'mash',
    'the count starts one person off',
    countingBy((at, card, size, round) => (at + card - (round === 0 ? 0 : 1)) % size),
  ],
  [
    'mash',
    'removing while iterating skips a person',
    countingBy((at, card, size, round) => (at + card - (round === 0 ? 1 : 0)) % size),
  ],
  [
    'mash',
    'counting stops once the card exceeds the line',
    countingBy((at, card, size) => (at + Math.min(card, size) - 1) % size),
  ],
  [
    'mash',
    'positions counted from 0',
    mashProgram((people, cards) => naiveOrder(people, cards).at(-1) - 1),
    /counted from 0/,
  ],
  ['mash', 'prompts', (input) => rightMash(input).replace(/^/gm, 'Enter N: '), /Prompts/],
  ['leftovers', 'a negative remainder', leftoversProgram((t, p) => t % p), /negative remainder/],
  ['leftovers', 'adding p when negative', leftoversProgram((t, p) => (t % p) + (t < 0 ? p : 0))],
  ['leftovers', 'not asking again', leftoversProgram(floorRemainder, false)],
  [
    'leftovers',
    'prompts',
    (input) => `How many players?\nPlayer 0: Player 1: ${rightLeftovers(input)}`,
    /Prompts/,
  ],
];
