// What is true of a case of M*A*S*H, whatever a program makes of it.
import { counted, grouped } from '../../../api/grouped.js';
import { times } from '../../../lib/lists.js';
import { leavingOrder } from './mistakes.js';

/** @import { Trait } from '../../shared/judging.js' */

const MOST_CARDS_TOLD = 12;
const MOST_ROUNDS_TOLD = 6;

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
  { phrase: 'one person, whose line of cards is empty', has: (cards) => cards.length === 0 },
  { phrase: 'a card of 1', has: (cards) => cards.includes(1) },
  { phrase: 'a card of 10 or more', has: (cards) => cards.some((card) => card >= 10) },
  { phrase: '100 people or more', has: (cards) => cards.length + 1 >= 100 },
  { phrase: 'a first card larger than the line', has: (cards) => cards[0] > cards.length + 1 },
  {
    phrase: 'a card larger than the number still in line',
    has: (cards) => cards.some((card, round) => card > cards.length + 1 - round),
  },
  {
    phrase: 'a count that ends on the last person in line',
    has: (cards) => someCount(cards, (reach, size) => reach % size === 0),
  },
  {
    phrase: 'a count that goes past the end of the line',
    has: (cards) => someCount(cards, (reach, size) => reach > size),
  },
  { phrase: 'more than one round', has: (cards) => cards.length > 1 },
];

/** @param {Uint32Array} cards */
export function describe(cards) {
  if (cards.length === 0) return 'one person';
  const people = `${grouped(cards.length + 1)} people`;
  if (cards.length > MOST_ROUNDS_TOLD && cards.every((card) => card === cards[0])) {
    return `${people} and every card ${cards[0]}`;
  }
  const told = cards.subarray(0, MOST_CARDS_TOLD).join('\u00a0'); // a deck stays on one line
  const deck = cards.length === 1 ? `card ${told}` : `cards ${told}`;
  const more = cards.length > MOST_CARDS_TOLD ? ' and so on' : '';
  return `${people} and the ${deck}${more}`;
}

/**
 * Who stands behind the person who left last.
 * @type {(gone: Uint32Array, people: number) => number}
 */
function nextAfter(gone, people) {
  let position = gone.at(-1) ?? 0;
  do position = (position % people) + 1;
  while (gone.includes(position));
  return position;
}

/** @param {Uint32Array} cards */
export function workingOf(cards) {
  if (cards.length === 0) return ['The line of cards is empty.', 'Nobody leaves, so #1 is left.'];
  const order = leavingOrder(cards);
  const rounds = times(Math.min(cards.length, MOST_ROUNDS_TOLD), (round) => {
    const starter = nextAfter(order.subarray(0, round), order.length);
    const [first, card, leaver] = [starter, cards[round], order[round]].map(grouped);
    return `Round ${round + 1}: #${first} starts the count to ${card}, and #${leaver} leaves.`;
  });
  const untold = cards.length - rounds.length;
  const left = `#${grouped(order[cards.length])} is left.`;
  return [...rounds, untold > 0 ? `After ${counted(untold, 'more round')}, ${left}` : left];
}
