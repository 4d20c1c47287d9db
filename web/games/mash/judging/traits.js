// What can be said of a failing case of M*A*S*H when the mistake is on no list: the traits that set
// it apart from other cases, and the order of leaving to compare a program with.
import { counted, grouped } from '../../../api/grouped.js';
import { listed } from '../../../lib/words.js';
import { orderOf } from './mistakes.js';

/** @import { Trace, Trait } from '../../shared/judging.js' */

/** The deck of a longer line can outgrow a buffer of 80 characters. */
const LONGEST_SHORT_LINE = 20;
const MOST_LISTED = 12;

/**
 * Whether some round passes a test. `reach` is how far along the line its count would end, from 1,
 * if the line did not wrap.
 * @param {Uint32Array} cards
 * @param {(reach: number, size: number) => boolean} isSo
 */
function someCount(cards, isSo) {
  let start = 0;
  return cards.some((card, round) => {
    const size = cards.length + 1 - round;
    const reach = start + card;
    start = (reach - 1) % size;
    return isSo(reach, size);
  });
}

/** @type {Trait<Uint32Array>[]} */
export const traits = [
  {
    phrase: 'with one person',
    check: 'For N = 1 the deck line is empty. Read exactly N − 1 numbers, and answer #1.',
    has: (cards) => cards.length === 0,
  },
  {
    phrase: 'just after a case of one person',
    check:
      'For N = 1 the deck line is empty. Check that you neither read past it nor take it for the next N.',
    has: (_, previous) => previous?.length === 0,
  },
  {
    phrase: 'with one or two people',
    check: 'Check that your loop plays exactly N − 1 rounds, also when that is one or none.',
    has: (cards) => cards.length <= 1,
  },
  {
    phrase: 'with a first card larger than the line',
    check: 'Check that the first count wraps too, as often as it takes.',
    has: (cards) => cards[0] > cards.length + 1,
  },
  {
    phrase: 'with a card of 1',
    check: 'Check that a card of 1 sends away the person who starts the count.',
    has: (cards) => cards.includes(1),
  },
  {
    phrase: 'with 100 people or more',
    check: 'Check that you accept N = 100, and that your arrays have room for position 100.',
    has: (cards) => cards.length + 1 >= 100,
  },
  {
    phrase: `with more than ${LONGEST_SHORT_LINE} people`,
    check:
      'Check that your arrays hold 100 people, and that you can read a line of 400 characters.',
    has: (cards) => cards.length + 1 > LONGEST_SHORT_LINE,
  },
  {
    phrase: 'after another case',
    check:
      'Check that every case starts afresh, and that you read N − 1 cards and then the next N.',
    has: (_, previous) => previous !== undefined,
  },
  {
    phrase: 'with a card of 10 or more',
    check: 'Check that you read each card as a whole number, and not one digit at a time.',
    has: (cards) => cards.some((card) => card >= 10),
  },
  {
    phrase: 'with a card larger than the line',
    check: 'Check that a count can go round more than once, with % by the number still in line.',
    has: (cards) => cards.some((card, round) => card > cards.length + 1 - round),
  },
  {
    phrase: 'with a count that ends on the last person',
    check: 'Check your index when the last person leaves. The next count starts at the front.',
    has: (cards) => someCount(cards, (reach, size) => reach % size === 0),
  },
  {
    phrase: 'with a count that goes past the end of the line',
    check:
      'Check that you count only those still in line, and wrap the start plus the card with % by their number.',
    has: (cards) => someCount(cards, (reach, size) => reach > size),
  },
  {
    phrase: 'with more than one round',
    check:
      'Check that a count starts with whoever stood behind the person who left, and skips those who have gone.',
    has: (cards) => cards.length > 1,
  },
];

/** @type {(numbers: Uint32Array, mark?: string) => string} */
const firstOf = (numbers, mark = '') =>
  listed(
    Array.from(numbers.subarray(0, MOST_LISTED), (number) => mark + grouped(number)),
    numbers.length,
  );

/** @type {(cards: Uint32Array) => Trace} */
export function trace(cards) {
  if (cards.length === 0) {
    return { facts: ['There is one person, so nobody leaves.'], todo: 'Answer #1 when N is 1.' };
  }
  const people = counted(cards.length + 1, 'person', 'people');
  const leavers = firstOf(orderOf(cards).subarray(0, -1), '#');
  const fact =
    cards.length === 1
      ? `With ${people} and the card ${firstOf(cards)}, ${leavers} leaves.`
      : `With ${people} and the cards ${firstOf(cards)}, those who leave are ${leavers}, in that order.`;
  return {
    facts: [fact],
    todo: 'Make your program print who leaves in each round of this case, and find the first round that differs.',
  };
}
