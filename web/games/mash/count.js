// Tells of a count that can be watched and listed: what has happened so far, and the ending if it
// may be told.
import { counted, grouped } from '../../api/grouped.js';
import { isEndingHidden, roundsLanded, roundsTold, stepOf } from '../shared/timeline.js';
import * as files from './files.js';
import { describeFate, find, readPerson } from './find.js';
import { motionOf } from './motion.js';
import { againOf, isDraw, rankingOf, resultOf } from './result.js';
import { personAt } from './rules.js';
import { sceneAt } from './scene.js';
import { describeCount, describeStep } from './sentences.js';
import { sequenceOf } from './sequence.js';
import * as tasks from './tasks.js';

/** @import { Ask } from '../../lib/types.js' */
/** @import { Scene } from '../../picture/types.js' */
/** @import { Handout } from '../shared/types.js' */
/** @import { CountOff, Setup, Lesson, Outcome, Played, Sequence, Size, State } from './types.js' */

/** No more cards than this can be read at once on a projector. */
const MOST_CARDS_SHOWN = 100;
const MOST_CARDS_PRINTED = 1000;
const ONE_SURVIVES = 'Only one survives here, until “How many survive” is put right.';

/**
 * @param {State} state
 * @param {Size} size
 * @param {{ game: Setup, played: Played, lesson: Lesson }} solved
 * @param {Ask} ask
 * @returns {Partial<Outcome>}
 */
export function tellCount(state, size, { game, played, lesson }, ask) {
  const { timeline } = state;
  const { labels } = state.people;
  const { last, survivors } = size;
  const told = Number(roundsTold(timeline, last));
  const sequence = sequenceOf(played, survivors, labels, told);
  const { position: sought, found } = find(state, size, (position) => ({
    round: sequence.roundOf(Number(position)),
  }));
  const countOff = { played, survivors, labels, marks: marksOf(state, sought, game.people) };

  const isHidden = isEndingHidden(timeline, last);
  const ending = isHidden ? undefined : tellEnding(state, size, { game, played, lesson });
  const landed = Number(roundsLanded(timeline, last));
  const landedScene = sceneAt(countOff, landed);
  const caption = (ending?.text ?? '') + describeStep(countOff, landed);
  return {
    ...tellMoment(state, size, countOff),
    ...ending,
    isHidden,
    isDraw: isDraw(state),
    remarks: remarksOn(state, size, sequence, ask),
    motion: last > 0n ? motionOf(countOff, timeline) : undefined,
    sequence,
    found,
    snapshot: { scene: landedScene, text: caption },
    handout: isHidden ? worksheetOf(countOff) : { facts: factsOf(countOff), scene: landedScene },
    printedSequence: isHidden ? sequenceOf(played, survivors, labels, 0) : sequence,
    input: { task: files.input, input: game },
  };
}

/**
 * What the stage shows at the timeline's present moment.
 * @type {(state: State, size: Size, countOff: CountOff) => Partial<Outcome>}
 */
function tellMoment({ timeline, guess }, { last, survivors }, countOff) {
  const { played, labels } = countOff;
  const step = stepOf(timeline, last);
  const round = Number(step);
  const values = played.cards.subarray(0, Number(last));
  const scene = sceneAt(countOff, round, !timeline.isCounting);
  const isGuessing = guess && round === 0 && !timeline.isPlaying && isEndingHidden(timeline, last);
  const areAllShown = Boolean(isGuessing) && values.length <= MOST_CARDS_SHOWN;
  const moment = {
    step,
    scene,
    legend: legendOf(survivors),
    cards: played.repeatedCard ? undefined : { values, areAllShown },
  };
  if (!isGuessing) {
    return {
      ...moment,
      prompt: timeline.isPlaying ? 'Counting off…' : 'The ending is hidden.',
      sentence: timeline.isCounting
        ? describeCount(countOff, round)
        : describeStep(countOff, round),
    };
  }
  const cards = areAllShown ? 'these are the cards' : 'the deck begins as shown';
  const deck = played.repeatedCard ? `every card is ${grouped(played.repeatedCard)}` : cards;
  return {
    ...moment,
    prompt: guess.pick ? 'Press Play to count off.' : 'Where would you stand? Pick a place.',
    sentence: `${personAt(1, labels)} starts the count, and ${deck}.`,
    guess: readPerson(guess.text, BigInt(played.order.length), labels),
  };
}

/** @param {number} survivors */
const legendOf = (survivors) =>
  survivors > 1
    ? 'A small number is the round in which that person left, and ★1 marks who would be left last.'
    : 'A small number is the round in which that person left.';

/**
 * All that gives the ending away is here, and nowhere else in the outcome.
 * @type {(state: State, size: Size, solved: { game: Setup, played: Played, lesson: Lesson }) => Partial<Outcome>}
 */
function tellEnding(state, size, { game, played, lesson }) {
  const { labels } = state.people;
  const ranked = played.order.slice(Number(size.last)).reverse();
  const exported = { ...game, survivors: size.survivors, labels };
  return {
    ...resultOf(state, ranked),
    lesson,
    again: againOf(state, size, ranked),
    order: rankingOf(state, played.order),
    csv: { task: files.csv, input: exported, rows: played.order.length },
  };
}

/**
 * The places that the user has pointed at: with Find, by a guess, or through Judge files.
 * @type {(state: State, sought: bigint | undefined, people: bigint) => Scene['marks']}
 */
function marksOf({ guess, student, people: { labels } }, sought, people) {
  const places = [
    { position: sought ?? 0n },
    { position: guess?.pick ?? 0n },
    { position: BigInt(student?.yours ?? 0), label: 'Your answer' },
  ];
  return places
    .filter(({ position }) => position >= 1n && position <= people)
    .map(({ position, label = personAt(position, labels) }) => ({
      index: Number(position) - 1,
      kind: 'sought',
      label,
    }));
}

/** @type {(state: State, size: Size, sequence: Sequence, ask: Ask) => string[]} */
function remarksOn({ guess, student, timeline }, size, sequence, ask) {
  const remarks = size.survivorsError ? [ONE_SURVIVES] : [];
  if (guess?.pick) {
    const fate = describeFate(sequence.roundOf(Number(guess.pick)), size.last);
    remarks.push(`You picked ${personAt(guess.pick, sequence.labels)}, who ${fate}.`);
  }
  if (student) {
    const question = { mistake: student.mistake, cards: sequence.cards };
    const parting = isEndingHidden(timeline, size.last) ? {} : ask(tasks.explain, question);
    remarks.push(`Your program says #${student.yours}. ${parting.value?.sentence ?? ''}`.trim());
  }
  return remarks;
}

/** @param {CountOff} countOff */
function factsOf({ played: { cards, order, repeatedCard }, survivors }) {
  const people = counted(order.length, 'person stands', 'people stand');
  const stop = survivors > 1 ? ` The count stops when ${grouped(survivors)} are left.` : '';
  const start = '#1 starts the first count, and the person after the one who left starts the next.';
  const line = `${people} in line. ${start}${stop}`;
  if (repeatedCard) return [`${line} Every card is ${grouped(repeatedCard)}.`];
  const used = cards.subarray(0, order.length - survivors);
  if (used.length === 0) return [line];
  const rest = used.length - MOST_CARDS_PRINTED;
  const deck = used.subarray(0, MOST_CARDS_PRINTED).join(', ');
  return [line, `The deck, from the top: ${deck}${rest > 0 ? `, and ${grouped(rest)} more` : ''}.`];
}

/** @type {(countOff: CountOff) => Handout} */
const worksheetOf = (countOff) => ({
  facts: [...factsOf(countOff), 'Cross out each person who leaves, and fill in the list.'],
  scene: sceneAt({ ...countOff, marks: [] }, 0),
  blanks: 'My guess is #______.   Klinger should be in position #______.',
});
