// The generated tests of The Leftovers. A seed's files never change, so a new test goes into a new
// set. A file holds one game, so a set has several files.
import { times } from '../../../lib/lists.js';

/** @import { TestSet } from '../../shared/judging.js' */

const MOST_PLAYERS = 100;
const LARGEST = 100_000;

/** @type {(contributions: number[], refused?: number[]) => string} */
export const fileOf = (contributions, refused = []) =>
  `${[...refused, contributions.length, contributions.join('\n')].join('\n')}\n`;

/** @type {(set: string, inputs: string[]) => Record<string, string>} */
const numbered = (set, inputs) =>
  Object.fromEntries(inputs.map((input, index) => [`${set}-${index + 1}`, input]));

/** @type {(set: string, fewest: number, most: number, largest: number) => TestSet} */
const fiveGames = (set, fewest, most, largest) => (draw) =>
  numbered(
    set,
    times(5, () => fileOf(times(draw(fewest, most), () => draw(-largest, largest)))),
  );

/** Among this many players, three wrong answers that fit a mistake are enough to name it. */
const CROWDS = [31, 37, 41];

/** @type {(players: number, total: number) => number[]} */
const addingUpTo = (players, total) => [total - (players - 1), ...times(players - 1, () => 1)];

/** @type {(players: number, contribution: number) => string} */
const allGiving = (players, contribution) => fileOf(times(players, () => contribution));

/** These step through one number at a time, so a game that fails is next to one that passes. */
const TINY = [
  // The sign of the total, and who gives it.
  ...[-2, 0, 1, 2].map((first) => fileOf([first, 0])),
  ...[-1, 1].flatMap((second) => [fileOf([0, second]), fileOf([1, second])]),
  ...times(9, (step) => fileOf([step - 4, 0, 0])),
  // Counts that are refused.
  ...[[1], [0], [-1], [1, 1], [0, 0], [1, 1, 1]].map((refused) => fileOf([1, 0], refused)),
  // Each limit alone, from both sides: of a contribution, of the total and of the players.
  ...[32_767, 32_768].map((first) => fileOf([first, 0])),
  // The other player gives 1, because a 0 that goes unread would change nothing.
  ...[LARGEST - 1, LARGEST, 1 - LARGEST, -LARGEST].flatMap((one) => [
    fileOf([one, 1]),
    fileOf([1, one]),
  ]),
  ...[9, 10].map((players) => allGiving(players, LARGEST)),
  ...[10, 11, 50, 51, MOST_PLAYERS - 1, MOST_PLAYERS].map((players) => allGiving(players, 1)),
];

/** @type {TestSet[]} */
export const tests = [
  (draw) => {
    const players = draw(3, 9);
    const each = -draw(1, 9);
    return {
      'minus-one': fileOf([-1, 0]),
      'negative-total': fileOf(times(players, (player) => each - (player === 0 ? 1 : 0))),
      'negative-multiple': fileOf(times(players, () => each)),
      'zero-total': fileOf([each, -each]),
      'asked-again': fileOf([draw(1, 5), draw(1, 5), draw(1, 5)], [1, 0, each, 1]),
      'highest-total': allGiving(MOST_PLAYERS, LARGEST),
      'lowest-total': allGiving(MOST_PLAYERS, -LARGEST),
      probe: fileOf([1, 1, 1], [1, 1]),
    };
  },
  fiveGames('small', 2, 5, 5),
  fiveGames('random', 2, MOST_PLAYERS, LARGEST),
  fiveGames('maximum', MOST_PLAYERS, MOST_PLAYERS, LARGEST),
  () => ({
    ...numbered(
      'negative',
      CROWDS.map((players) => fileOf(addingUpTo(players, -100))),
    ),
    ...numbered(
      'multiple',
      CROWDS.map((players) => fileOf(addingUpTo(players, -2 * players))),
    ),
    ...numbered(
      'refused',
      CROWDS.map((players) => fileOf(addingUpTo(players, 100), [1])),
    ),
    ...numbered(
      'refused-twice',
      CROWDS.map((players) => fileOf(addingUpTo(players, 100), [1, 1])),
    ),
    'refused-zero': fileOf([4, 2, 1], [0]),
    'refused-negative': fileOf([4, 2, 1], [-3]),
  }),
  () => numbered('tiny', TINY),
];

export const hardInputs = [
  { title: 'Negative total', input: fileOf([-4, -2, -1]) },
  { title: 'No remainder', input: fileOf([-4, -3, 1]) },
  { title: 'Asked again', input: fileOf([4, 3], [1, 0, -3, 1]) },
  { title: '100 players', input: allGiving(MOST_PLAYERS, LARGEST) },
];
