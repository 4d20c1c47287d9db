// What the picture shows of The Leftovers.
import { grouped } from '../../api/grouped.js';
import { remembering } from '../../lib/lists.js';
import { capitalised } from '../../lib/words.js';
import { waitingScene } from '../../stage/waiting.js';
import { playerAt, withMinus } from './rules.js';

/** @import { Scene } from '../../picture/types.js' */
/** @import { Played } from './types.js' */

const SAMPLED = 4999;
const WALK_MS = { laps: 1200, hop: 450, allHops: 2800 };

/**
 * The scale comes from an even sample, as ten million bigints are too many for the page's thread.
 * The map is painted afresh for new shades, so they are remembered.
 * @type {(contributions: BigInt64Array) => Scene['shades']}
 */
const shadesOf = remembering((contributions) => {
  const length = Math.min(SAMPLED, contributions.length);
  const sample = Array.from({ length }, (_, index) =>
    Number(contributions[Math.floor(((index + 0.5) / length) * contributions.length)]),
  );
  const lowest = Math.min(...sample);
  const span = Math.max(...sample) - lowest || 1;
  return {
    of: (player) => Math.max(0, Math.min(1, (Number(contributions[player]) - lowest) / span)),
    label: 'low to high number of its first player',
  };
});

/** @type {(players: number, labels: string[]) => Scene} */
export const seatedScene = (players, labels) =>
  waitingScene(players || undefined, 0, (player) => ({ name: labels[player] }));

/**
 * The players with their numbers, before anything is added up.
 * @type {(contributions: BigInt64Array, labels: string[]) => Scene}
 */
export const numberedScene = (contributions, labels) =>
  waitingScene(contributions.length, 0, (player) => ({
    name: labels[player],
    value: `${contributions[player] < 0n ? '' : '+'}${withMinus(contributions[player])}`,
  }));

/**
 * The total as a walk round the ring from player 0.
 * @param {Played} game
 */
function routeOf({ total, players, winner }) {
  const isBackwards = total < 0n;
  const steps = isBackwards ? (players - winner) % players : winner;
  return { isBackwards, steps, laps: (isBackwards ? -total : total) / BigInt(players) };
}

/**
 * @param {Played} game
 * @param {BigInt64Array} contributions
 * @param {string[]} labels
 * @param {number} sought the player whom a student's program picked, if any
 * @returns {Scene}
 */
export function finalScene(game, contributions, labels, sought) {
  const { players, winner, total } = game;
  const { isBackwards, laps } = routeOf(game);
  const label = capitalised(`${playerAt(winner, labels)} wins`);
  const marks = [{ index: winner, kind: 'picked', label: `★ ${label}` }];
  if (sought >= 0 && sought < players) {
    marks.push({ index: sought, kind: 'sought', label: 'Your answer' });
  }
  return {
    ...numberedScene(contributions, labels),
    state: (player) => (player === winner ? 'picked' : 'standing'),
    note: (player) => (player === winner ? '★' : ''),
    marks,
    shades: shadesOf(contributions),
    middle: [withMinus(total), 'in total'],
    trail: { from: 0, to: winner, isBackwards, hasLapped: laps > 0n },
    pickedWord: 'wins',
    description: `${grouped(players)} players. ${label}`,
  };
}

/**
 * The walk for the clock to play, and the scene at each place along it.
 * @param {Played} game
 * @param {Scene} start
 */
export function walkOf(game, start) {
  const { players } = game;
  const { isBackwards, laps, steps } = routeOf(game);
  const [hasLaps, hops] = [laps > 0n, steps + 1];

  /** @type {(place: number, isLap: boolean) => Scene} */
  function sceneAt(place, isLap) {
    const index = isBackwards ? (players - place) % players : place;
    const count = (laps * BigInt(players) + BigInt(place)) * (isBackwards ? -1n : 1n);
    return {
      ...start,
      middle: isLap
        ? [grouped(laps), laps === 1n ? 'full lap' : 'full laps']
        : [withMinus(count), 'counted'],
      trail: { from: 0, to: index, isBackwards, hasLapped: hasLaps && !isLap },
      cursor: { index, text: '' },
    };
  }
  const ms = (hasLaps ? WALK_MS.laps : 0) + Math.min(hops * WALK_MS.hop, WALK_MS.allHops);
  return { size: players, hasLaps, hops, ms, sceneAt };
}
