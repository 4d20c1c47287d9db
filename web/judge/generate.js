// Test inputs within the statements' limits and in their exact format.
import { drawFrom, xoshiro128 } from '../games/random.js';

/** @import { Game } from '../api/types.js' */
/** @import { Draw } from '../games/random.js' */
/** @typedef {'small' | 'random' | 'maximum' | 'edge'} TestSet */
/** @typedef {Record<TestSet, (draw: Draw) => Record<string, string>>} Generators by file name */

const MOST_PEOPLE = 100;
const LARGEST_CARD = 100;
const LARGEST_CONTRIBUTION = 100_000;

/** @type {<T>(count: number, make: (index: number) => T) => T[]} */
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** @param {number[][]} decks */
const mashFile = (decks) =>
  `${decks.map((cards) => `${cards.length + 1}\n${cards.join(' ')}\n`).join('')}0\n`;

/** @type {(contributions: number[], refused?: number[]) => string} */
const leftoversFile = (contributions, refused = []) =>
  `${[...refused, contributions.length, ...contributions].join('\n')}\n`;

/** @type {(people: number, card: number) => number[]} */
const sameCards = (people, card) => times(people - 1, () => card);

/** @type {Generators} */
const MASH = {
  small: (draw) => ({
    small: mashFile(times(10, () => times(draw(1, 5), () => draw(1, 6)))),
  }),
  random: (draw) => ({
    random: mashFile(times(50, () => times(draw(0, MOST_PEOPLE - 1), () => draw(1, LARGEST_CARD)))),
  }),
  maximum: (draw) => ({
    maximum: mashFile(times(50, () => times(MOST_PEOPLE - 1, () => draw(1, LARGEST_CARD)))),
  }),
  edge: (draw) => ({
    edge: mashFile([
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
  }),
};

/**
 * The Leftovers has one game to a file, so its sets have several files.
 * @param {TestSet} set
 * @param {number} fewest players
 * @param {number} most players
 * @param {number} largest contribution
 */
const leftoversSet = (set, fewest, most, largest) => (/** @type {Draw} */ draw) =>
  Object.fromEntries(
    times(5, (index) => [
      `${set}-${index + 1}`,
      leftoversFile(times(draw(fewest, most), () => draw(-largest, largest))),
    ]),
  );

/** @type {Generators} */
const LEFTOVERS = {
  small: leftoversSet('small', 2, 5, 5),
  random: leftoversSet('random', 2, MOST_PEOPLE, LARGEST_CONTRIBUTION),
  maximum: leftoversSet('maximum', MOST_PEOPLE, MOST_PEOPLE, LARGEST_CONTRIBUTION),
  edge(draw) {
    const players = draw(3, 9);
    const each = -draw(1, 9);
    return {
      'minus-one': leftoversFile([-1, 0]),
      'negative-total': leftoversFile(times(players, (player) => each - (player === 0 ? 1 : 0))),
      'negative-multiple': leftoversFile(times(players, () => each)),
      'zero-total': leftoversFile([each, -each]),
      'asked-again': leftoversFile([draw(1, 5), draw(1, 5), draw(1, 5)], [1, 0, each, 1]),
      'highest-total': leftoversFile(times(MOST_PEOPLE, () => LARGEST_CONTRIBUTION)),
      'lowest-total': leftoversFile(times(MOST_PEOPLE, () => -LARGEST_CONTRIBUTION)),
    };
  },
};

/**
 * @param {Game} game
 * @param {TestSet} set
 * @param {bigint} seed
 */
export function generateTests(game, set, seed) {
  const nextWord = xoshiro128((2n ** 127n + seed).toString(16));
  times(32, nextWord); // until the streams of neighbouring seeds have parted
  const files = (game === 'mash' ? MASH : LEFTOVERS)[set](drawFrom(nextWord));
  return Object.entries(files).map(([name, input]) => ({ name: `${game}-${name}`, input }));
}
