// The picture of a pick: the count-off that settled it.
import { motionOf } from '../count-off/motion.js';
import { invertOrder } from '../count-off/rounds.js';
import { lineScene, sceneAt } from '../count-off/scene.js';
import { haveSameItems, remembering, without } from '../lib/lists.js';
import { stepOf } from '../stage/timeline.js';
import { BLANK_PICK, drawnIn, playedIn, rankingOf, winnersOf } from './record.js';

/** @import { CountOff } from '../count-off/types.js' */
/** @import { Example, Timeline } from '../stage/types.js' */
/** @import { Draw, LabelOf, Outcome, Person, Pick } from './types.js' */

/** @typedef {Omit<CountOff, 'labels' | 'marks'> & { seated: Person[] }} Ring */

/** Even a count of no rounds takes a moment, so that a second tap does nothing. */
const NO_ROUNDS = { stride: 1, restMs: 900 };

/**
 * A replacement has no count of its own.
 * @param {Pick} pick
 */
export const roundsOf = (pick) =>
  pick.draw && pick.replaced.length === 0 ? pick.draw.among.length - drawnIn(pick).length : 0;

/**
 * The count may settle only some of the winners. It then says “drawn”, and shows no ranks, since the
 * list of all the winners has other ones.
 * @type {(pick: Pick, draw: Draw) => Ring}
 */
function ringOfDraw(pick, draw) {
  const survivors = drawnIn(pick).length;
  const isRanked = haveSameItems(pick.winners, rankingOf(draw).slice(0, survivors));
  return {
    seated: draw.among,
    played: playedIn(draw),
    survivors,
    words: { card: 'to count off', one: 'is drawn', several: 'are drawn' },
    notes: isRanked ? 'ranks' : 'stars',
  };
}

/**
 * After a replacement the same ring stands at its end, with the stars on the winners as they are now.
 * Any of those who had no seat in it get one.
 * @type {(pick: Pick, draw: Draw) => Ring}
 */
function ringAfterReplacement(pick, draw) {
  const winners = winnersOf(pick);
  const seated = [...draw.among, ...without(winners, draw.among)];
  const positions = new Map(seated.map((person, seat) => [person, seat + 1]));
  const ranking = [...winners, ...without(rankingOf(draw), winners)];
  const order = Uint32Array.from(ranking, (person) => Number(positions.get(person))).reverse();
  return {
    seated,
    played: { ...playedIn(draw), order, roundOf: invertOrder(order) },
    survivors: winners.length,
    words: { card: '', one: 'is picked', several: 'are picked' },
    notes: 'ranks',
  };
}

const ringOf = remembering((/** @type {Pick} */ pick) => {
  const { draw, replaced } = pick;
  return draw && (replaced.length > 0 ? ringAfterReplacement : ringOfDraw)(pick, draw);
});

/** @type {(pick: Pick, labelOf: LabelOf, timeline: Timeline) => Partial<Outcome>} */
export function pictureOf(pick, labelOf, timeline) {
  const ring = ringOf(pick);
  if (!ring) return {};
  const labels = ring.seated.map(labelOf);
  if (timeline.isPlaying && roundsOf(pick) === 0) {
    return { scene: lineScene(labels.length, labels), motion: NO_ROUNDS };
  }
  const countOff = { ...ring, labels, marks: [] };
  const step = Number(stepOf(timeline, BigInt(labels.length - ring.survivors)));
  return {
    scene: sceneAt(countOff, step, !timeline.isCounting),
    motion: motionOf(countOff, timeline),
  };
}

const EXAMPLE_DRAW = { seed: '5'.repeat(32), among: ['Ada', 'Bo', 'Cy', 'Di', 'Eli'] };
const EXAMPLE_PICK = { ...BLANK_PICK, draw: EXAMPLE_DRAW, winners: [rankingOf(EXAMPLE_DRAW)[0]] };

/** @type {Example} */
export const EXAMPLE = {
  caption: 'Five people count off at random, until one is left.',
  lastRound: BigInt(roundsOf(EXAMPLE_PICK)),
  at: (timeline) => pictureOf(EXAMPLE_PICK, (person) => person, timeline),
};
