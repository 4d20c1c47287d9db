// What the picture shows of M*A*S*H.
import { counted, grouped } from '../../api/grouped.js';
import { percent } from '../../lib/words.js';
import { rankChances } from '../../panels/odds/verdict.js';
import { waitingScene } from '../shared/outcome.js';
import { personAt } from './rules.js';
import { lineAt, roundFacts } from './sequence.js';
import { countOffShades } from './shades.js';

/** @import { Scene } from '../../picture/types.js' */
/** @import { CountOff } from './types.js' */

const MOST_PINNED = 5;
/** A longer note than ★99 would not fit beside a seat. */
const MOST_RANKED = 99;

/** @type {CountOff['words']} */
export const GAME_WORDS = { card: 'on the card', one: 'survives', several: 'survive' };

/** @type {(people: number, labels: string[]) => Scene} */
export const lineScene = (people, labels) =>
  waitingScene(people || undefined, 1, (index) => ({ name: labels[index] }));

/**
 * The scene after some rounds, without any count in it.
 * @type {(countOff: CountOff, rounds: number) => Scene}
 */
function sceneAfter({ played: { roundOf }, labels, marks, words, notes }, rounds) {
  const people = roundOf.length;
  return {
    ...lineScene(people, labels),
    state: (index) => (roundOf[index] > rounds ? 'standing' : 'gone'),
    note: (index) => (notes === 'rounds' && roundOf[index] <= rounds ? `${roundOf[index]}` : ''),
    marks,
    middle: [grouped(people - rounds), 'in line'],
    pickedWord: words.one,
    description: `${grouped(people)} people after round ${grouped(rounds)}`,
  };
}

/** @type {(countOff: CountOff) => Scene} */
function finalScene(countOff) {
  const { played, survivors, labels, words, notes } = countOff;
  const { order, roundOf } = played;
  const last = order.length - survivors;
  const scene = sceneAfter(countOff, last);
  const winner = order[order.length - 1];
  const pins = Array.from(order.subarray(last).slice(-MOST_PINNED), (position) => ({
    index: position - 1,
    kind: 'picked',
    label: `★ ${personAt(position, labels)} ${words.one}`,
  }));
  /** @param {number} index */
  function starOf(index) {
    const rank = order.length + 1 - roundOf[index];
    return notes !== 'stars' && survivors > 1 && rank <= MOST_RANKED ? `★${rank}` : '★';
  }
  return {
    ...scene,
    state: (index) => (roundOf[index] > last ? 'picked' : 'gone'),
    note: (index) => (roundOf[index] > last ? starOf(index) : scene.note(index)),
    shades: countOffShades(roundOf, last, true),
    marks: [...scene.marks, ...pins],
    middle:
      survivors === 1
        ? [labels[winner - 1] ?? `#${winner}`, words.one]
        : [`${grouped(survivors)} people`, words.several],
  };
}

/**
 * @param {CountOff} countOff
 * @param {number} step the round on show
 * @param {boolean} hasLanded false while that round's count is still travelling
 * @returns {Scene}
 */
export function sceneAt(countOff, step, hasLanded = true) {
  const { played, survivors, labels } = countOff;
  const rounds = hasLanded ? step : step - 1;
  if (rounds === played.order.length - survivors) return finalScene(countOff);
  const shades = countOffShades(played.roundOf, rounds, false);
  const scene = { ...sceneAfter(countOff, rounds), shades };
  if (step === 0) return scene;

  scene.middle = [grouped(played.cards[step - 1]), countOff.words.card];
  if (!hasLanded) return scene;
  const { starter, card, inLine, leaver } = roundFacts(played, step);
  const pin = { index: leaver - 1, kind: 'pinned', label: `${personAt(leaver, labels)} leaves` };
  return {
    ...scene,
    state: (index) => (index === leaver - 1 ? 'leaving' : scene.state(index)),
    trail: { from: starter - 1, to: leaver - 1, hasLapped: card > inLine },
    marks: [...scene.marks, pin],
  };
}

/**
 * The way that a round's count takes, and the scene at each place along it.
 * @param {CountOff} countOff
 * @param {number} round
 */
export function countingScenes(countOff, round) {
  const line = lineAt(countOff.played, round);
  const { card, inLine } = roundFacts(countOff.played, round);
  const laps = Math.floor((card - 1) / inLine);
  const before = sceneAt(countOff, round, false);
  return {
    size: inLine,
    hasLaps: laps > 0,
    hops: card - laps * inLine,
    /** @type {(place: number, isLap: boolean) => Scene} */
    sceneAt: (place, isLap) => ({
      ...before,
      middle: isLap ? [grouped(card), counted(laps, 'full lap')] : before.middle,
      trail: { from: line[0] - 1, to: line[place] - 1, hasLapped: laps > 0 && !isLap },
      cursor: { index: line[place] - 1, text: isLap ? '' : `${laps * inLine + place + 1}` },
    }),
  };
}

/**
 * With unknown cards nobody leaves, and the best places are marked.
 * @type {(chances: Float64Array, labels: string[]) => Scene}
 */
export function oddsScene(chances, labels) {
  const { best, highest } = rankChances(chances);
  const isBest = new Set(best);
  /** @param {number} index */
  const caption = (index) => ({ name: labels[index], value: percent(chances[index]) });
  return {
    ...waitingScene(chances.length, 1, caption),
    state: (index) => (isBest.has(index) ? 'picked' : 'standing'),
    note: (index) => (isBest.has(index) ? '★' : ''),
    marks: best
      .slice(0, MOST_PINNED)
      .map((index) => ({ index, kind: 'picked', label: `★ ${personAt(index + 1, labels)}` })),
    shades: {
      of: (from, to) => Math.max(...chances.subarray(from, to)) / highest,
      label: 'no chance to the best',
    },
    middle: [percent(highest), 'at best'],
    pickedWord: 'best chance',
    description: 'The places with the best chance',
  };
}
