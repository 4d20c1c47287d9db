// Test inputs within the statement's limits. A seed's files never change; add new ones after them.
import { times } from '../../judge/archive.js';

/** @import { Judging } from '../../judge/types.js' */

const MOST_PEOPLE = 100;
const LARGEST_CARD = 100;

/** @param {(number[] | Uint32Array)[]} decks */
export const fileOf = (decks) =>
  `${decks.map((cards) => `${cards.length + 1}\n${cards.join(' ')}\n`).join('')}0\n`;

/** @type {(people: number, card: number) => number[]} */
const sameCards = (people, card) => times(people - 1, () => card);

const PROBE = [5, 8, 1, 7, 2, 3, 1, 2];
export const probe = fileOf([PROBE]);

/** @type {Judging['tests']} */
export const tests = {
  edge: (draw) => ({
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
    // On one case alone, nearly any wrong answer would fit some rule by chance.
    probe: fileOf([PROBE, [3, 12, 2, 9, 4, 6, 5], [4, 9, 2, 16, 1, 7], [11, 3, 8, 2, 6]]),
  }),
  small: (draw) => ({
    small: fileOf(times(10, () => times(draw(1, 5), () => draw(1, 6)))),
  }),
  random: (draw) => ({
    random: fileOf(times(50, () => times(draw(0, MOST_PEOPLE - 1), () => draw(1, LARGEST_CARD)))),
  }),
  maximum: (draw) => ({
    maximum: fileOf(times(50, () => times(MOST_PEOPLE - 1, () => draw(1, LARGEST_CARD)))),
  }),
};
