// Tells of a count that can be watched and listed: what has happened so far, and the ending if it
// may be told.
import { grouped } from '../../api/grouped.js';
import { motionOf } from '../../count-off/motion.js';
import { personAt, sceneAt } from '../../count-off/scene.js';
import { countout } from '../../lib/core.js';
import { isEndingHidden, roundsLanded, roundsTold, stepOf } from '../../stage/timeline.js';
import * as files from './files.js';
import { describeFate, find, readPerson } from './find.js';
import { isGuessOpen } from './guess.js';
import { hasHeadline, isRanked, listedFileOf, resultOf } from './result.js';
import { GAME_WORDS } from './rules.js';
import { describeCount, describeStep } from './sentences.js';
import { sequenceOf } from './sequence.js';
import { ownSequenceLine } from './sequence-line.js';
import { sheetOf, whyNoWorksheet } from './sheet.js';
import * as tasks from './tasks.js';

/** @import { Ask } from '../../lib/types.js' */
/** @import { Scene } from '../../picture/types.js' */
/** @import { CountOff, Played } from '../../count-off/types.js' */
/** @import { Setup, Lesson, Outcome, Sequence, Size, State } from './types.js' */

/** No more cards than this can be read at once on a projector. */
const MOST_CARDS_SHOWN = 100;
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
  const { labels } = state.people.list;
  const { last, survivors } = size;
  const told = Number(roundsTold(timeline, last));
  const sequence = sequenceOf(played, survivors, labels, told);
  const { position: sought, found } = find(state, size, (position) => ({
    round: sequence.roundOf(Number(position)),
  }));
  /** @type {CountOff} */
  const countOff = {
    played,
    survivors,
    labels,
    marks: marksOf(state, sought, game.people),
    words: GAME_WORDS,
    notes: isRanked(state) ? 'ranks' : 'stars',
  };

  const isHidden = isEndingHidden(timeline, last);
  const ending = isHidden ? undefined : tellEnding(state, size, { game, played, lesson });
  const landed = Number(roundsLanded(timeline, last));
  const landedScene = sceneAt(countOff, landed);
  // A picture is of one case, and its sentence names the survivors.
  const ownLine = ending && labels.length === 0 ? countout.mashLine(lesson.position) : '';
  const caption = ownLine + describeStep(countOff, landed);
  return {
    ...tellMoment(state, size, countOff, sequence),
    ...ending,
    isHidden,
    hasHeadline: hasHeadline(state, size),
    repeatedCard: played.repeatedCard,
    remarks: remarksOn(state, size, sequence, ask),
    motion: last > 0n ? motionOf(countOff, timeline) : undefined,
    sequence,
    sequenceLine: listedFileOf(state)
      ? undefined
      : ownSequenceLine(played.order, Number(last), isHidden),
    found,
    snapshot: { scene: landedScene, text: caption },
    sheet: () => sheetOf({ ...countOff, marks: [] }, lesson, state.file),
    noWorksheet: whyNoWorksheet(size),
    input: { task: files.input, input: game },
  };
}

/**
 * What the stage shows at the timeline's present moment.
 * @type {(state: State, size: Size, countOff: CountOff, sequence: Sequence) => Partial<Outcome>}
 */
function tellMoment({ timeline, guess, showsPattern }, { last }, countOff, sequence) {
  const { played, labels } = countOff;
  const step = stepOf(timeline, last);
  const round = Number(step);
  const values = played.cards.subarray(0, Number(last));
  const scene = sceneAt(countOff, round, !timeline.isCounting);
  const isGuessing = isGuessOpen({ guess, timeline }, last);
  // The cards stay as they are for the whole game, or Play would move from under the finger.
  const areAllShown = Boolean(guess) && values.length <= MOST_CARDS_SHOWN;
  const moment = {
    step,
    scene,
    isPatternShown: showsPattern === timeline,
    cards: played.repeatedCard ? undefined : { values, areAllShown },
    guess: guess && {
      ...readPerson(guess.text, BigInt(played.order.length), labels),
      isOpen: isGuessing,
      fate: describePick(guess.pick, sequence, last),
    },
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
    prompt: guess?.pick ? 'Press Play to count off.' : 'Where to stand? Pick a place.',
    sentence: `${personAt(1, labels)} starts the count, and ${deck}.`,
  };
}

/** @type {(pick: bigint | undefined, sequence: Sequence, last: bigint) => string} */
function describePick(pick, { labels, roundOf }, last) {
  if (!pick) return '';
  return `You picked ${personAt(pick, labels)}, who ${describeFate(roundOf(Number(pick)), last)}.`;
}

/**
 * All that gives the ending away is here, and nowhere else in the outcome.
 * @type {(state: State, size: Size, solved: { game: Setup, played: Played, lesson: Lesson }) => Partial<Outcome>}
 */
function tellEnding(state, size, { game, played, lesson }) {
  const { labels } = state.people.list;
  const ranked = played.order.slice(Number(size.last)).reverse();
  const exported = { ...game, survivors: size.survivors, labels };
  return {
    ...resultOf(state, size, ranked),
    lesson,
    csv: { task: files.csv, input: exported, rows: played.order.length },
  };
}

/**
 * The places that the user has pointed at: with Find, by a guess, or through Judge files.
 * @type {(state: State, sought: bigint | undefined, people: bigint) => Scene['marks']}
 */
function marksOf({ guess, student, isPresenting, people: { list } }, sought, people) {
  const places = [
    // Present has no Find, so nobody could clear its mark there.
    { position: isPresenting ? 0n : (sought ?? 0n) },
    { position: guess?.pick ?? 0n },
    { position: BigInt(student?.yours ?? 0), label: 'Your answer' },
  ];
  return places
    .filter(({ position }) => position >= 1n && position <= people)
    .map(({ position, label = personAt(position, list.labels) }) => ({
      index: Number(position) - 1,
      kind: 'sought',
      label,
    }));
}

/** @type {(state: State, size: Size, sequence: Sequence, ask: Ask) => string[]} */
function remarksOn({ student, timeline }, size, sequence, ask) {
  const remarks = size.survivorsError ? [ONE_SURVIVES] : [];
  if (student) {
    const question = { mistake: student.mistake, cards: sequence.cards };
    const parting = isEndingHidden(timeline, size.last) ? {} : ask(tasks.explain, question);
    remarks.push(`Your program says #${student.yours}. ${parting.value?.sentence ?? ''}`.trim());
  }
  return remarks;
}
