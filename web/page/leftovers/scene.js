// What the picture shows of The Leftovers.
import { counted, grouped } from '../../api/grouped.js';
import { waitingScene } from '../../picture/scene.js';
import { capitalised, playerAt } from '../../ui/words.js';

/** @import { Scene } from '../../picture/scene.js' */
/** @typedef {{ total: bigint, players: number, winner: number, text: string }} Outcome */

const SAMPLED = 4999;
const scientific = new Intl.NumberFormat('en-US', { notation: 'scientific' });

/** @param {bigint} value */
const brief = (value) =>
  (value > -(10n ** 7n) && value < 10n ** 7n ? `${value}` : scientific.format(value)).replace(
    '-',
    '−',
  );

/**
 * The total as a walk round the ring from player 0.
 * @param {Outcome} outcome
 */
export function walkOf({ total, players, winner }) {
  const isBackwards = total < 0n;
  const steps = isBackwards ? (players - winner) % players : winner;
  return { isBackwards, steps, laps: (isBackwards ? -total : total) / BigInt(players) };
}

/**
 * @param {Outcome} outcome
 * @param {string[]} names
 */
export function describeWalk(outcome, names) {
  const { isBackwards, steps, laps } = walkOf(outcome);
  const total = grouped(outcome.total).replace('-', '−');
  const way = isBackwards ? 'backwards' : 'round';
  const distance = `${counted(laps, 'whole lap')} of ${grouped(outcome.players)}`;
  return `From player 0, the total of ${total} goes ${way}: ${distance} and ${counted(steps, 'step')}, landing on ${playerAt(outcome.winner, names)}.`;
}

/**
 * The scale comes from an even sample, as ten million bigints are too many for the page's thread.
 * @param {BigInt64Array} contributions
 * @returns {Scene['shades']}
 */
function shadesOf(contributions) {
  const sample = Array.from({ length: SAMPLED }, (_, index) =>
    Number(contributions[Math.floor((index / SAMPLED) * contributions.length)]),
  );
  const lowest = Math.min(...sample);
  const span = Math.max(...sample) - lowest || 1;
  return {
    of: (player) => Math.max(0, Math.min(1, (Number(contributions[player]) - lowest) / span)),
    label: 'low to high contribution',
  };
}

/**
 * Returns the scene at the end, and a maker of scenes on the way there.
 * @param {Outcome} outcome
 * @param {BigInt64Array} contributions
 * @param {string[]} names
 */
export function scenesOf(outcome, contributions, names) {
  const { players, winner, total } = outcome;
  const { isBackwards, laps } = walkOf(outcome);
  const waiting = waitingScene(players, 0, (player) => ({
    name: names[player],
    value: brief(contributions[player]),
  }));
  const label = capitalised(`${playerAt(winner, names)} wins`);

  /** @type {Scene} */
  const landed = {
    ...waiting,
    state: (player) => (player === winner ? 'picked' : 'standing'),
    note: (player) => (player === winner ? '★' : ''),
    marks: [{ index: winner, kind: 'picked', label: `★ ${label}` }],
    shades: shadesOf(contributions),
    middle: [brief(total), 'in total'],
    trail: { from: 0, to: winner, isBackwards, hasLapped: laps > 0n },
    pickedWord: 'wins',
    description: `${grouped(players)} players. ${label}`,
  };

  /** @type {(steps: number, isLap: boolean) => Scene} */
  function walking(steps, isLap) {
    const index = isBackwards ? (players - steps) % players : steps;
    const count = (laps * BigInt(players) + BigInt(steps)) * (isBackwards ? -1n : 1n);
    return {
      ...waiting,
      middle: isLap ? [brief(laps), laps === 1n ? 'whole lap' : 'whole laps'] : landed.middle,
      trail: { from: 0, to: index, isBackwards, hasLapped: laps > 0n && !isLap },
      cursor: { index, text: isLap ? '' : brief(count) },
    };
  }
  return { landed, walking };
}
