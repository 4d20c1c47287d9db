// M*A*S*H on paper. A sheet holds all that it takes to play the game out.
import { counted, grouped } from '../../api/grouped.js';
import { personAt, sceneAt } from '../../count-off/scene.js';
import { times } from '../../lib/lists.js';
import { explainPattern } from './lesson.js';
import { MOST_IN_STATEMENT } from './rules.js';

/** @import { Integer } from '../../api/types.js' */
/** @import { Scene } from '../../picture/types.js' */
/** @import { Sheet, SheetPart } from '../shared/types.js' */
/** @import { CountOff } from '../../count-off/types.js' */
/** @import { InputFile, Lesson, Size } from './types.js' */

/** Not many more seats fit on a page with their numbers. */
const MOST_TO_CROSS_OUT = MOST_IN_STATEMENT;
const MOST_ROUNDS = 1000;
const MOST_SURVIVORS = 100;
const PATTERN_PEOPLE = 16;
/** Up to so many people, the rounds leave room on the page for circles to play the other games on. */
const MOST_WITH_CIRCLES = 41;
/** Names need the whole height of the picture, which leaves room for the first row of circles only. */
const MOST_IN_FIRST_ROW = 10;
const FEWEST_IN_CIRCLE = 3;
const JOSEPHUS = 'The Josephus problem';
const KLINGER = 'Klinger wants to be the one who is left.';

/** @param {Size} size */
export function whyNoWorksheet({ count, last }) {
  if (last === 0n) return 'There is no worksheet for this game, because nobody leaves.';
  if ((count.value ?? 0n) <= MOST_TO_CROSS_OUT) return undefined;
  return `There is no worksheet for more than ${MOST_TO_CROSS_OUT} people, because their seats would be too small to cross out.`;
}

/** @type {(people: Integer, survivors: number, repeatedCard: number | undefined) => string} */
function ruleOf(people, survivors, repeatedCard) {
  const number = repeatedCard ? grouped(repeatedCard) : 'the number on that round’s card';
  return [
    `${counted(people, 'person stands', 'people stand')} in a circle, numbered from 1.`,
    'They count off in the order of their numbers, round and round, and #1 starts by saying “1”.',
    `Whoever says ${number} leaves, and is skipped from then on.`,
    'The next person starts a new round with “1”.',
    `The count stops when ${survivors > 1 ? `${grouped(survivors)} people are` : 'one person is'} left.`,
  ].join(' ');
}

/** @type {(positions: Integer[], total: number, labels: string[]) => SheetPart} */
function survivorsPart(positions, total, labels) {
  const blanks = positions
    .sort((left, right) => (left < right ? -1 : 1))
    .flatMap((position) => [' ', { answer: personAt(position, labels) }]);
  const more = total > positions.length ? ` and ${grouped(total - positions.length)} more` : '';
  return { sentence: [total > 1 ? 'The survivors are' : 'The survivor is', ...blanks, more] };
}

/** @type {(countOff: CountOff) => SheetPart} */
function roundsPart({ played: { cards, order, repeatedCard }, survivors }) {
  const rounds = order.length - survivors;
  const cut = rounds > MOST_ROUNDS ? `, in the first ${grouped(MOST_ROUNDS)} rounds` : '';
  return {
    heading: rounds > 0 ? `Who leaves when${cut}` : '',
    rowLabels: repeatedCard ? ['Round', 'Leaves'] : ['Round', 'Card', 'Leaves'],
    columns: times(Math.min(rounds, MOST_ROUNDS), (index) => [
      `${index + 1}`,
      ...(repeatedCard ? [] : [`${cards[index]}`]),
      { answer: `${order[index]}` },
    ]),
  };
}

/** @param {number} survivors */
const legendOf = (survivors) =>
  survivors > 1
    ? 'A small number is the round in which that person left, and ★1 marks who would be left last.'
    : 'A small number is the round in which that person left.';

/** @type {(lesson: Lesson, mostInCircle: number) => SheetPart[]} */
function patternParts({ pattern }, mostInCircle) {
  if (!pattern) return [];
  const survivors = pattern.survivors.slice(0, PATTERN_PEOPLE);
  return [
    {
      heading: `Now play new games with 1 to ${PATTERN_PEOPLE} people, each until only one is left. Who survives?`,
      rowLabels: ['People', 'Survivor'],
      columns: survivors.map((survivor, index) => [`${index + 1}`, { answer: `${survivor}` }]),
    },
    { circles: times(mostInCircle, (index) => index + 1).slice(FEWEST_IN_CIRCLE - 1) },
    { question: 'What is the pattern, and why?', explanation: explainPattern(pattern) },
  ];
}

/** @type {(countOff: CountOff, lesson: Lesson, file: InputFile | undefined) => Sheet} */
export function sheetOf(countOff, lesson, file) {
  const { played, survivors, labels } = countOff;
  const { order, repeatedCard } = played;
  const isKlingers = !repeatedCard && survivors === 1 && labels.length === 0;
  const rounds = order.length - survivors;
  const hasCircles = Boolean(repeatedCard) && order.length <= MOST_WITH_CIRCLES;
  const mostInCircle = labels.length > 0 ? MOST_IN_FIRST_ROW : PATTERN_PEOPLE;
  const left = [...order.subarray(-Math.min(survivors, MOST_SURVIVORS))];
  const answer = isKlingers
    ? { sentence: ['Klinger should be in position ', { answer: `#${left[0]}` }] }
    : survivorsPart(left, survivors, labels);
  return {
    title:
      (repeatedCard ? JOSEPHUS : 'M*A*S*H') + (file ? `, case ${grouped(file.index + 1)}` : ''),
    rule: `${ruleOf(order.length, survivors, repeatedCard)} ${isKlingers ? KLINGER : ''}`,
    isPictureSmall: hasCircles && labels.length === 0,
    before: {
      scene: { ...sceneAt(countOff, 0), middle: ['', ''] },
      caption:
        'First put a star by your guess. Then cross out each person who leaves, and fill in the table.',
    },
    after: {
      scene: sceneAt({ ...countOff, notes: 'rounds' }, rounds),
      caption: legendOf(survivors),
    },
    parts: [roundsPart(countOff), answer, ...patternParts(lesson, hasCircles ? mostInCircle : 0)],
  };
}

/** @type {(lesson: Lesson, survivors: bigint[]) => Sheet} */
export const hugeSheetOf = (lesson, survivors) => ({
  title: JOSEPHUS,
  rule: ruleOf(lesson.people, survivors.length, lesson.pattern?.card),
  parts: [survivorsPart([...survivors], survivors.length, []), ...patternParts(lesson, 0)],
});

/** @type {(cards: Uint32Array, survivors: number, scene: Scene, findings: string[]) => Sheet} */
export const unseenSheetOf = (cards, survivors, scene, findings) => ({
  title: 'M*A*S*H',
  rule: ruleOf(cards.length + 1, survivors, undefined),
  after: { scene, caption: 'A percentage is that person’s chance, and ★ marks the best.' },
  parts: [
    {
      heading: 'The deck',
      rowLabels: ['Round', 'Card'],
      columns: Array.from(cards, (card, index) => [`${index + 1}`, `${card || '?'}`]),
    },
    { question: 'Where is the best place to stand?', explanation: findings },
  ],
});
