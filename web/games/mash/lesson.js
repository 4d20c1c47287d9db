// Why the survivor stands where they do: the game played backwards, and the pattern for one card.
import { counted, grouped } from '../../api/grouped.js';
import { countout } from '../../lib/core.js';

/** @import { Lesson } from './types.js' */

/** @typedef {NonNullable<Lesson['pattern']>} Pattern */
/** @typedef {string[]} Paragraph words and sums in turn, so that a sum can be kept on one line */

const WHOLE_RECURRENCE = 50n;
const RECURRENCE_OPENING = 8n;
const PATTERN_PEOPLE = 24;
/** Card 2 begins a row at 16, and a row holds eight. */
const PATTERN_PEOPLE_FOR_TWO = 23;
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
  const length = deck === 2 ? PATTERN_PEOPLE_FOR_TWO : PATTERN_PEOPLE;
  const survivors = Array.from({ length }, (_, at) => survivorOf(BigInt(at + 1)));
  return { ...lesson, pattern: { card: deck, survivors } };
}

/**
 * The table of survivors. With card 2 they start again from #1 at each power of two, as its rows do.
 * @param {Pattern} pattern
 * @param {number} survivorsOfGame how many survive in the game that stands beside it
 */
export function tableOf({ card, survivors }, survivorsOfGame) {
  const who = survivorsOfGame > 1 ? 'The very last one left of' : 'The survivor for';
  return {
    heading: `${who} 1, 2, 3 … people when every card is ${grouped(card)}`,
    cells: survivors.map((survivor, index) => ({
      people: index + 1,
      survivor,
      startsRow: card === 2 && survivor === 1n,
    })),
  };
}

/**
 * The rule behind a table of survivors, with one step of it worked out.
 * @type {(pattern: Pattern, step?: { size: bigint, before: bigint, place: bigint }) => string}
 */
function ruleOf({ card, survivors }, step) {
  const { size, before, place } = step ?? {
    size: BigInt(WORKED_PEOPLE),
    before: survivors[WORKED_PEOPLE - 2],
    place: survivors[WORKED_PEOPLE - 1],
  };
  const places = counted(card, 'place');
  const fewer = counted(size - 1n, 'person', 'people');
  return `Each extra person moves the survivor ${places} on, round the new circle. That is because the first round leaves the game of one person fewer, starting ${places} on. With ${fewer} #${grouped(before)} survives, and ${places} on from #${grouped(before)} in a circle of ${grouped(size)} is #${grouped(place)}.`;
}

/**
 * For an answer key, whose table has small games only.
 * @param {Pattern} pattern
 */
export function explainPattern(pattern) {
  if (pattern.card !== 2) return [ruleOf(pattern)];
  const shortCut =
    'With 1, 2, 4, 8 or 16 people, each lap halves the circle and comes back to #1, who survives. With L more people than such a power of two, the survivor is 2L\xa0+\xa01: for 13\xa0=\xa08\xa0+\xa05, that is #11.';
  return [ruleOf(pattern), shortCut];
}

/**
 * The two well-known short cuts for card 2, worked on this game's own numbers.
 * @type {(lesson: Lesson) => Paragraph[]}
 */
export function explainCardTwo({ people, position }) {
  const binary = people.toString(2);
  const power = 2n ** BigInt(binary.length - 1);
  const rest = grouped(people - power);
  return [
    [
      'Each row above begins at a power of two. With that many people, each lap halves the circle and comes back to #1, who survives.',
    ],
    [
      'Any other number is a power of two plus some L more. Here',
      `${grouped(people)} = ${grouped(power)} + ${rest}.`,
      'Once L people have left, a power of two remain, so the next to count survives:',
      `2L + 1 = 2 × ${rest} + 1 = ${grouped(position)}.`,
    ],
    [
      'In binary, that moves the first digit to the end:',
      `${binary} becomes ${binary.slice(1)}1,`,
      `which is ${grouped(position)}.`,
    ],
  ];
}

/**
 * What “Why this position?” opens with, if there is one repeated card.
 * @type {(lesson: Lesson) => Paragraph[]}
 */
export function explainPosition(lesson) {
  const { pattern, recurrence } = lesson;
  if (!pattern) return [];
  const shortCuts = pattern.card === 2 ? explainCardTwo(lesson) : [];
  return [[ruleOf(pattern, recurrence.at(-1))], ...shortCuts];
}
