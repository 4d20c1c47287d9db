// The generated tests of The Leftovers. A seed's files never change, so a new test goes into a new
// set. A file holds one game, so a set has several files.
import { times } from '../../../lib/lists.js';

/** @import { TestSet } from '../../shared/judging.js' */

const MOST_PLAYERS = 100;
const LARGEST = 100_000;

/** @type {(contributions: number[] | BigInt64Array, refused?: Iterable<number | bigint>) => string} */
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

export const PROBES = [
  fileOf([-40_012, 3, -25, 8, -6, 14, -9], [1, 1]),
  fileOf([-40_012, 3, -25, 8, -6, 14, -15], [1, 1]),
  fileOf([40_012, 3, 25, 8, 6, 14, 9], [1]),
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
      'highest-total': fileOf(times(MOST_PLAYERS, () => LARGEST)),
      'lowest-total': fileOf(times(MOST_PLAYERS, () => -LARGEST)),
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
];
