// Test inputs within the statement's limits. A seed's files never change; add new ones after them.
import { times } from '../../judge/archive.js';

/** @import { Judging } from '../../judge/types.js' */

const MOST_PLAYERS = 100;
const LARGEST = 100_000;

/** @type {(contributions: number[] | BigInt64Array, refused?: (number | bigint)[]) => string} */
export const fileOf = (contributions, refused = []) =>
  `${[...refused, contributions.length, contributions.join('\n')].join('\n')}\n`;

/**
 * A file holds one game, so a set has several files.
 * @type {(set: string, fewest: number, most: number, largest: number) => Judging['tests'][string]}
 */
const fiveGames = (set, fewest, most, largest) => (draw) =>
  Object.fromEntries(
    times(5, (index) => [
      `${set}-${index + 1}`,
      fileOf(times(draw(fewest, most), () => draw(-largest, largest))),
    ]),
  );

export const probe = fileOf([1, 1, 1], [1, 1]);

/** @type {Judging['tests']} */
export const tests = {
  edge(draw) {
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
      probe,
    };
  },
  small: fiveGames('small', 2, 5, 5),
  random: fiveGames('random', 2, MOST_PLAYERS, LARGEST),
  maximum: fiveGames('maximum', MOST_PLAYERS, MOST_PLAYERS, LARGEST),
};
