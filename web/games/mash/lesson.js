// Why the survivor stands where they do: the game played backwards, and the pattern for one card.
import { counted, grouped } from '../../api/grouped.js';
import { countout } from '../../lib/core.js';

/** @import { Lesson } from './types.js' */

const WHOLE_RECURRENCE = 50n;
const RECURRENCE_OPENING = 8n;
const PATTERN_PEOPLE = 24;
const WORKED_PEOPLE = 7;

/** @type {(people: bigint, deck: Uint32Array | number) => Lesson} a number is one repeated card */
export function lessonOf(people, deck) {
  const isRepeated = typeof deck === 'number';
  /** @param {bigint} size the game that the last `size` people play */
  const survivorOf = (size) =>
    isRepeated
      ? countout.josephus(size, deck)
      : BigInt(countout.mash(size, deck.subarray(Number(people - size))).position);

  const recurrence = [];
  for (let size = 2n; size <= people; size++) {
    if (people > WHOLE_RECURRENCE && size > RECURRENCE_OPENING) size = people;
    const card = isRepeated ? deck : deck[Number(people - size)];
    recurrence.push({ size, card, before: survivorOf(size - 1n), place: survivorOf(size) });
  }
  const lesson = { people, recurrence, position: recurrence.at(-1)?.place ?? survivorOf(people) };
  if (!isRepeated) return lesson;
  const survivors = Array.from({ length: PATTERN_PEOPLE }, (_, at) => survivorOf(BigInt(at + 1)));
  return { ...lesson, pattern: { card: deck, survivors } };
}

/**
 * The rule behind a table of survivors, with one step of it worked out.
 * @param {NonNullable<Lesson['pattern']>} pattern
 */
export function explainPattern({ card, survivors }) {
  const [before, after] = [survivors[WORKED_PEOPLE - 2], survivors[WORKED_PEOPLE - 1]];
  const places = counted(card, 'place');
  const rule = `Each extra person moves the survivor ${places} on, round the new circle. That is because the first round leaves the game of one person fewer, starting ${places} on. With ${WORKED_PEOPLE - 1} people #${before} survives, and ${places} on from #${before} in a circle of ${WORKED_PEOPLE} is #${after}.`;
  if (card !== 2) return [rule];
  const shortCut =
    'With 1, 2, 4, 8 or 16 people, each lap halves the circle and comes back to #1, who survives. With L more people than such a power of two, the survivor is 2L + 1: for 13 = 8 + 5, that is #11.';
  return [rule, shortCut];
}

/**
 * The two well-known short cuts for card 2, worked on this game's own numbers.
 * @param {Lesson} lesson
 */
export function explainCardTwo({ people, position }) {
  const binary = people.toString(2);
  const power = 2n ** BigInt(binary.length - 1);
  const rest = grouped(people - power);
  return [
    'When the number of people is a power of two (outlined above), each lap halves the line and comes back to #1, who survives.',
    `Any other number is a power of two plus some L more. Here ${grouped(people)} = ${grouped(power)} + ${rest}. Once L people have left, a power of two remain, so the next to count survives: 2L + 1 = 2 × ${rest} + 1 = ${grouped(position)}.`,
    `In binary, that moves the first digit to the end: ${binary} becomes ${binary.slice(1)}1, which is ${grouped(position)}.`,
  ];
}
