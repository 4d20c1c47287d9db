// The Leftovers on paper.
import { grouped } from '../../api/grouped.js';
import { MOST_FIELDS, withMinus } from './rules.js';
import { finalScene, numberedScene } from './scene.js';
import { describeDivision, LEGEND } from './sentences.js';

/** @import { Sheet } from '../shared/types.js' */
/** @import { Played } from './types.js' */

/** @param {number} players */
export const whyNoWorksheet = (players) =>
  players > MOST_FIELDS
    ? `There is no worksheet for more than ${MOST_FIELDS} players, because their numbers would not fit.`
    : undefined;

/** @type {(game: Played, numbers: BigInt64Array, labels: string[]) => Sheet} */
export function sheetOf(game, numbers, labels) {
  const { total, players, winner } = game;
  const [sum, divisor, remainder] = [total, players, winner].map((value) => ({
    answer: `${value}`,
  }));
  const isListed = players <= MOST_FIELDS;
  const columns = Array.from(isListed ? numbers : [], (value, seat) => [
    `${seat}`,
    withMinus(value),
  ]);
  const caption = isListed ? LEGEND : '';
  return {
    title: 'The Leftovers',
    rule: `${grouped(players)} players, numbered from 0, each give a number. Add up the numbers, and divide the sum by the number of players. The remainder is the number of the winner. A remainder is never negative, so for a negative sum take the multiple that lies below it.`,
    before: { scene: numberedScene(numbers, labels), caption },
    after: {
      scene: finalScene(game, numbers, labels, Number.NaN),
      caption: `${caption} ★ marks the winner.`,
    },
    parts: [
      { heading: isListed ? 'The contributions' : '', rowLabels: ['Player', 'Gives'], columns },
      { sentence: ['The sum of all contributions is ', sum] },
      { sentence: ['When ', sum, ' is divided by ', divisor, ', the remainder is ', remainder] },
      { sentence: ['Player ', remainder, ' is the winner!'] },
      { question: 'Show the division.', explanation: [describeDivision(game, labels)] },
    ],
  };
}
