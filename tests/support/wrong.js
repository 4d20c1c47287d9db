// Wrong solutions that act their mistakes out, and share no code with the page's tables.
// A 32-bit sum and a stack overflow cannot happen within the statements' limits, so are not here.

import { leftoversLines, mashLines, naiveOrder } from './naive.js';

/** The deck of each case in an input file of M*A*S*H. */
export function decksIn(input) {
  const numbers = numbersIn(input);
  const decks = [];
  for (let at = 0; numbers[at] !== 0; at += numbers[at]) {
    decks.push(numbers.slice(at + 1, at + numbers[at]));
  }
  return decks;
}

export const mashInput = (decks) =>
  `${decks.map((cards) => `${cards.length + 1}\n${cards.join(' ')}\n`).join('')}0\n`;

const numbersIn = (input) => input.trim().split(/\s+/).map(Number);

const mashProgram = (survivorOf) => (input) =>
  mashLines(...decksIn(input).map((cards) => survivorOf(cards.length + 1, cards)));

/** `leaverOf` gives the index that leaves, from the index at which the count begins. */
const countingBy = (leaverOf) =>
  mashProgram((people, cards) => {
    const line = Array.from({ length: people }, (_, index) => index + 1);
    let at = 0;
    for (const [round, card] of cards.entries()) {
      at = leaverOf(at % line.length, card, line.length, round);
      line.splice(at, 1);
    }
    return line[0];
  });

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const floorRemainder = (total, players) => ((total % players) + players) % players;

const leftoversProgram =
  (remainderOf, { asks = Infinity, winnerOf = (remainder) => remainder, sumOf = sum } = {}) =>
  (input) => {
    const numbers = numbersIn(input);
    const [players, ...rest] = numbers.slice(
      numbers.findIndex((p, at) => p >= 2 || at + 1 >= asks),
    );
    if (players === 0) return ''; // it divides by zero
    const total = sumOf(rest.slice(0, Math.max(players, 0)));
    const remainder = remainderOf(total, players);
    const winner = `Player ${winnerOf(remainder, players)}`;
    return leftoversLines(total, players, remainder).replace(/Player \S+/, winner);
  };

/** Each takes an input file and returns its output. */
export const RIGHT = {
  leftovers: leftoversProgram(floorRemainder),
  mash: mashProgram((people, cards) => naiveOrder(people, cards).at(-1)),
};

/** By game, and then by the id of the mistake. */
export const WRONG = {
  mash: {
    'from-the-front': countingBy((_, card, size) => (card - 1) % size),
    'one-too-far': countingBy((at, card, size) => (at + card) % size),
    'too-far-at-first': countingBy((at, card, size, round) => (at + card - (round ? 1 : 0)) % size),
    'too-far-later': countingBy((at, card, size, round) => (at + card - (round ? 0 : 1)) % size),
    'reversed-deck': mashProgram(
      (_, cards) => cards.reduce((place, card, at) => (place + card) % (at + 2), 0) + 1,
    ),
    'stops-at-the-end': countingBy((at, card, size) =>
      card > size ? size - 1 : (at + card - 1) % size,
    ),
    'one-lap': countingBy((at, card, size) => (at + Math.min(card, size) - 1) % size),
    'never-wraps': countingBy((at, card, size) => Math.min(at + card - 1, size - 1)),
    backwards: countingBy((at, card, size) => floorRemainder(at - card + 1, size)),
    'from-zero': mashProgram((people, cards) => naiveOrder(people, cards).at(-1) - 1),
    'joined-as-text': mashProgram((people, cards) => `${naiveOrder(people, cards).at(-1) - 1}1`),
    'last-to-leave': mashProgram((people, cards) => naiveOrder(people, cards).at(-2) ?? 1),
  },
  leftovers: {
    'negative-remainder': leftoversProgram((t, p) => t % p),
    'negative-remainder-printed': leftoversProgram((t, p) => t % p, { winnerOf: floorRemainder }),
    'absolute-total': leftoversProgram((t, p) => Math.abs(t) % p),
    'always-adds-p': leftoversProgram((t, p) => (t % p) + (t < 0 ? p : 0)),
    'from-one': leftoversProgram((t, p) => floorRemainder(t, p) + 1),
    'zero-as-last': leftoversProgram(floorRemainder, {
      winnerOf: (remainder, p) => remainder || p,
    }),
    'keeps-the-last': leftoversProgram(floorRemainder, { sumOf: (numbers) => numbers.at(-1) }),
    'skips-the-first': leftoversProgram(floorRemainder, {
      sumOf: (numbers) => sum(numbers.slice(1)),
    }),
    'short-sum': leftoversProgram(floorRemainder, {
      sumOf: (numbers) => Int16Array.of(sum(numbers))[0],
    }),
    'never-asks-again': leftoversProgram(floorRemainder, { asks: 1 }),
    'asks-again-once': leftoversProgram(floorRemainder, { asks: 2 }),
    quotient: leftoversProgram((t, p) => Math.trunc(t / p)),
  },
};
