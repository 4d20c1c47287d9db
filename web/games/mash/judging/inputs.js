// The generated tests of M*A*S*H. A seed's files never change, so a new test goes into a new set.
import { times } from '../../../lib/lists.js';

/** @import { TestSet } from '../../shared/judging.js' */

const MOST_PEOPLE = 100;
const LARGEST_CARD = 100;

/** @param {(number[] | Uint32Array)[]} decks */
export const fileOf = (decks) =>
  `${decks.map((cards) => `${cards.length + 1}\n${cards.join(' ')}\n`).join('')}0\n`;

/** @type {(people: number, card: number) => number[]} */
const sameCards = (people, card) => times(people - 1, () => card);

/** Every listed mistake gives enough different wrong answers here to be named. */
const TELLING = [
  [5, 14, 2, 9, 1, 7, 3, 12, 2, 6, 4],
  [3, 2, 17, 4, 6, 1, 11, 5, 2, 8, 3, 7],
  [8, 4, 1, 15, 3, 6, 2, 9, 5, 13, 2, 4, 3],
  [2, 19, 6, 3, 12, 4, 7, 1, 5, 10, 3, 2, 9, 4],
  [6, 1, 4, 18, 2, 5, 13, 3, 8, 2, 7, 11, 1, 5, 2],
  [4, 7, 3, 2, 16, 9, 1, 6, 14, 3, 5, 2, 8, 4, 6, 1],
  [1, 5, 21, 3, 8, 2, 6, 15, 4, 1, 9, 3, 7, 2, 5, 6, 3],
  [7, 3, 9, 1, 4, 20, 2, 5, 3, 12, 6, 2, 10, 1, 4, 3, 8, 2],
];

/**
 * Each of these gets a file to itself. A C program that crashes loses what it has printed, so only
 * then does a crash show its case. Between them they have each trait with and without the others.
 */
const SINGLES = [
  [],
  [1],
  [2],
  [3],
  [1, 1],
  [2, 2],
  [3, 2],
  [2, 1, 1],
  [2, 3, 2],
  [4, 3, 2],
  [2, 7, 5],
  [6, 2, 2],
  [3, 2, 2, 2],
  [9, 4, 5, 7],
  [13, 3, 2, 2],
  [2, 1, 3, 1, 2],
  [4, 4, 9, 2, 3],
  [3, 4, 2, 3, 2, 2],
  sameCards(MOST_PEOPLE, 2),
];

/**
 * Every deck whose cards run from 1 to these.
 * @type {(...largest: number[]) => number[][]}
 */
const decksUpTo = (largest, ...later) =>
  times(largest, (index) => index + 1).flatMap((card) =>
    later.length > 0 ? decksUpTo(...later).map((rest) => [card, ...rest]) : [[card]],
  );

/** These step through one card at a time, so a deck that fails is next to one that passes. */
const TINY = [...decksUpTo(5), ...decksUpTo(8, 3), ...decksUpTo(4, 3, 1)];

/** Each of these decks is also tested alone, which shows what one case leaves to the next. */
// biome-ignore format: a file on each line
const TINY_PAIRS = [
  [[2], [2]],
  [[2], [2, 2]],
  [[2, 2], [1]],
  [[3, 2, 1], [2, 1]],
  [[1], []],
  [[2, 2], []],
  [[], []],
];

/** Each limit alone, from both sides: of a card, of the position, of a line and of the cases. */
const LIMITS = [
  ...[9, 10, LARGEST_CARD - 1, LARGEST_CARD].map((card) => [[card]]),
  ...[9, 10, MOST_PEOPLE - 1, MOST_PEOPLE].map((people) => [sameCards(people, 1)]),
  ...[10, 25, 50, MOST_PEOPLE].map((people) => [sameCards(people, LARGEST_CARD)]),
  ...[10, 20, 50].map((cases) => times(cases, (index) => [1 + (index % 2)])),
];

/** @type {TestSet[]} */
export const tests = [
  (draw) => ({
    edge: fileOf([
      [], // one person
      [1],
      [2],
      [LARGEST_CARD],
      sameCards(4, 4),
      sameCards(5, 2),
      sameCards(55, 17),
      [], // one person again, where a reader that miscounts lines trips
      times(9, (round) => 10 - round), // always exactly one lap
      times(9, (round) => 11 - round),
      times(6, () => draw(8, LARGEST_CARD)),
      sameCards(MOST_PEOPLE, 1),
      sameCards(MOST_PEOPLE, LARGEST_CARD),
    ]),
    probe: fileOf([
      [5, 8, 1, 7, 2, 3, 1, 2],
      [3, 12, 2, 9, 4, 6, 5],
      [4, 9, 2, 16, 1, 7],
      [11, 3, 8, 2, 6],
    ]),
  }),
  (draw) => ({
    small: fileOf(times(10, () => times(draw(1, 5), () => draw(1, 6)))),
  }),
  (draw) => ({
    random: fileOf(times(50, () => times(draw(0, MOST_PEOPLE - 1), () => draw(1, LARGEST_CARD)))),
  }),
  (draw) => ({
    maximum: fileOf(times(50, () => times(MOST_PEOPLE - 1, () => draw(1, LARGEST_CARD)))),
  }),
  () => ({
    ...Object.fromEntries(SINGLES.map((cards, index) => [`single-${index + 1}`, fileOf([cards])])),
    // The same case twice, so that only what is carried over can make the answers differ.
    twice: fileOf(times(2, () => [3, 4, 2, 3, 2, 2])),
    'after-one': fileOf([[], [2, 3, 2]]),
    telling: fileOf(TELLING),
  }),
  () => {
    const released = SINGLES.map(String);
    const alone = TINY.filter((cards) => !released.includes(`${cards}`)).map((cards) => [cards]);
    const files = [...alone, ...TINY_PAIRS].map(fileOf);
    return Object.fromEntries(files.map((file, index) => [`tiny-${index + 1}`, file]));
  },
  () => Object.fromEntries(LIMITS.map((decks, index) => [`limit-${index + 1}`, fileOf(decks)])),
  // With these, two people have every card to 10, so a fault that begins at 6 is not laid on the 10.
  () => Object.fromEntries([6, 7, 8].map((card) => [`card-${card}`, fileOf([[card]])])),
];

export const hardInputs = [
  { title: 'Small games', input: fileOf([...TINY, ...TELLING]) },
  { title: 'One person', input: fileOf([[2, 1], [], [2, 3, 2], []]) },
  {
    title: '100 people',
    input: fileOf([sameCards(MOST_PEOPLE, 1), times(MOST_PEOPLE - 1, (at) => LARGEST_CARD - at)]),
  },
];
