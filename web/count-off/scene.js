// What the picture shows of a count-off.
import { counted, grouped } from '../api/grouped.js';
import { isolated } from '../lib/words.js';
import { waitingScene } from '../stage/waiting.js';
import { lineAt, roundFacts } from './rounds.js';
import { countOffShades } from './shades.js';

/** @import { Integer } from '../api/types.js' */
/** @import { Scene } from '../picture/types.js' */
/** @import { CountOff } from './types.js' */

export const MOST_PINNED = 5;
/** A longer note than ★99 would not fit beside a seat. */
const MOST_RANKED = 99;

/** @type {(position: Integer, labels: string[]) => string} */
export function personAt(position, labels) {
  const label = labels[Number(position) - 1];
  return label ? `${isolated(label)} (#${grouped(position)})` : `#${grouped(position)}`;
}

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
