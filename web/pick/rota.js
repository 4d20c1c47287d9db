// Who is picked next. Whoever still waits for a turn goes first, and then whoever has had one, which
// begins a new round. Within each of the two, the previous pick goes last, so that nobody goes twice
// running if anyone else can.
//
// Say two are wanted, only Di waits, and Bo and Cy were picked last. Di takes the last turn of the old
// round. The ticks are cleared, Ada opens the new round, and only Ada has a tick in it.
// Di waits again, but the next pick takes Bo and Cy before Di.
import { dealCards } from '../count-off/deal.js';
import { countout } from '../lib/core.js';
import { without } from '../lib/lists.js';

/** @import { Group } from '../panels/people/types.js' */
/** @import { Draw, Pick, Settled } from './types.js' */

/** @param {Group} group */
export const whoIsHere = ({ list, away }) => without([...list.names.keys()], away);

/**
 * The people of a draw in a random order: whoever is left last in the count comes first.
 * @param {Draw} draw
 */
export function rankingOf({ seed, among }) {
  if (among.length === 0) return [];
  const order = countout.eliminationOrder(among.length, dealCards(among.length, seed));
  return Array.from(order, (position) => among[position - 1]).reverse();
}

/**
 * Adds winners to a pick, and gives each their turn. It stops early if nobody is left to take.
 * @type {(group: Group, pick: Pick, wanted: number, seed: string) => Settled}
 */
function withMoreWinners(group, pick, wanted, seed) {
  const free = without(whoIsHere(group), pick.winners);
  const waiting = without(free, group.turns);
  /** @param {number[]} slots */
  const previousLast = (slots) => {
    const others = without(slots, pick.previous);
    return [others, without(slots, others)];
  };

  /** @type {number[]} */
  let drawn = [];
  /** @type {Draw | undefined} */
  let draw;
  for (const among of [waiting, without(free, waiting)].flatMap(previousLast)) {
    if (among.length === 0 || drawn.length === wanted) continue;
    draw = { seed, among };
    drawn = drawn.concat(rankingOf(draw).slice(0, wanted - drawn.length));
  }

  const openers = without(drawn, waiting);
  const opensRound = pick.opensRound || openers.length > 0;
  return {
    pick: { ...pick, winners: [...pick.winners, ...drawn], opensRound, draw },
    away: group.away,
    turns: openers.length > 0 ? openers : [...group.turns, ...drawn],
  };
}

/** @type {(group: Group, latest: Pick, wanted: number, seed: string) => Settled} */
export function nextPick(group, latest, wanted, seed) {
  // A pick whose winners all turned out to be away is none.
  const last = latest.winners.length > 0 ? latest.winners : latest.previous;
  // Nor is one whose ticks the user has cleared.
  const previous = without(last, group.turns).length < last.length ? last : [];
  return withMoreWinners(group, { winners: [], previous, opensRound: false }, wanted, seed);
}

/**
 * The absent winner gets their turn back, and someone else takes their place in the order.
 * @type {(group: Group, pick: Pick, absent: number, seed: string) => Settled}
 */
export function withReplacement(group, pick, absent, seed) {
  const away = [...without(group.away, [absent]), absent];
  const marked = { ...group, away, turns: without(group.turns, [absent]) };
  const staying = without(pick.winners, [absent]);
  const settled = withMoreWinners(marked, { ...pick, winners: staying }, 1, seed);
  const replacement = settled.pick.winners.slice(staying.length);
  const winners = pick.winners.flatMap((slot) => (slot === absent ? replacement : slot));
  return { ...settled, pick: { ...settled.pick, winners } };
}

/**
 * The winners whom a pick's draw settled. Any others had no rival, or stayed through a replacement.
 * @param {Pick} pick
 */
export const drawnIn = ({ winners, draw }) => without(winners, without(winners, draw?.among ?? []));
