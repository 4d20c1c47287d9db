// The fixed facts of M*A*S*H, and the readers of its numbers.

import { MAX_JOSEPHUS_PEOPLE, MAX_PEOPLE } from '../../api/limits.js';
import { personAt } from '../../count-off/scene.js';
import { readNumber } from '../../lib/numbers.js';

/** @import { Sample, Size, State } from './types.js' */
/** @import { Reading } from '../../lib/types.js' */

export const FEWEST = 1;
/** The statement goes up to so many people. */
export const MOST_IN_STATEMENT = 100;
export const USUAL_RANGE = { low: '1', high: '13' };
/** Above MAX_PEOPLE each survivor is a question of its own to the core. */
const MOST_SURVIVORS_OF_HUGE = 100n;

/** @type {Sample[]} the statement's two, Josephus's own case, and the usual first lesson */
export const SAMPLES = [
  { count: '10', cards: '3 2 5 4 4 3 5 5 4' },
  { count: '10', cards: '10 9 8 7 6 5 4 3 2' },
  { title: 'Josephus', count: '41', card: '3', survive: '2' },
  { title: 'Every second', count: '13', card: '2' },
];

export const EXAMPLE = {
  values: { n: '5', cards: '3 2 4 2' },
  caption: 'Five people count off, with the cards 3, 2, 4 and 2.',
};

export const GAME_WORDS = { card: 'on the card', one: 'survives', several: 'survive' };

export const WORDING = {
  fewest: FEWEST,
  question: 'How many people are in line?',
  many: 'people',
  firstNumber: 1,
  /** @type {(index: number, labels: string[]) => string} */
  nameOf: (index, labels) => personAt(index + 1, labels),
};

/** @type {(people: { count: string }) => Reading} */
export const readPeople = ({ count }) =>
  readNumber(count, 'the number of people', FEWEST, MAX_JOSEPHUS_PEOPLE);

/**
 * The size of a game. A number of survivors that cannot be used is explained, and counts as 1.
 * @param {Pick<State, 'people' | 'survive'>} state
 * @returns {Size}
 */
export function sizeOf({ people, survive }) {
  const count = readPeople(people);
  const isHuge = (count.value ?? 0n) > MAX_PEOPLE;
  const { value: survivors = 1n, error } = isHuge
    ? readNumber(survive, 'the survivors of over 10,000,000 people', 1, MOST_SURVIVORS_OF_HUGE)
    : readNumber(survive, 'the survivors', 1, count.value ?? MAX_PEOPLE);
  const last = (count.value ?? survivors) - survivors;
  return { count, isHuge, survivors: Number(survivors), survivorsError: error, last };
}

/** @type {(text: string, last: bigint) => Reading} */
export const readRound = (text, last) => readNumber(text, 'the round', 0, last);
