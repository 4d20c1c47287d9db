// Who is picked next. Those who are here queue by their standing: first whoever has missed a round,
// then whoever waits, and then whoever has had their turn. Within a standing the latest pick goes
// last, and the rest is by lot. A pick takes from the front of the queue.
//
// Taking somebody who has had their turn opens a new round. Say two are wanted, only Di waits, and Bo
// and Cy were picked last. The queue is Di, Ada, and then Bo and Cy. Di takes the last turn of the old
// round and Ada the first of the new one, so only Ada has a tick afterwards.
import { only, without } from '../lib/lists.js';
import { BLANK_PICK, rankingOf, restOf, winnersOf } from './record.js';

/** @import { Marks, Person, Pick, Rota, Seeds } from './types.js' */

const STANDING = { missed: 0, waits: 1, hadTurn: 2 };

/**
 * Those who go last in their standing. If a pick of several takes half of those here, holding the
 * whole latest pick back would give the same two groups for ever, so only one of it is held back.
 * @type {(latest: Pick | undefined, here: Person[], wanted: number) => Person[]}
 */
function heldBack(latest, here, wanted) {
  const picked = latest ? only(winnersOf(latest), here) : [];
  return wanted > 1 && here.length === 2 * wanted ? picked.slice(0, 1) : picked;
}

/**
 * Returns each person's tier in the queue, the lowest first. Only a lot can order one tier.
 * @type {(marks: Marks, held: Person[]) => (person: Person) => number}
 */
function tiersOf(marks, held) {
  const [ticked, missed, isHeld] = [marks.turns, marks.missed, held].map((list) => new Set(list));
  /** @param {Person} person */
  function standingOf(person) {
    if (ticked.has(person)) return STANDING.hadTurn;
    return missed.has(person) ? STANDING.missed : STANDING.waits;
  }
  return (person) => 2 * standingOf(person) + (isHeld.has(person) ? 1 : 0);
}

/** @type {(marks: Marks, takers: Person[]) => { marks: Marks, opensRound: boolean }} */
function withTurnsTaken(marks, takers) {
  const { away, turns, missed } = marks;
  const openers = only(takers, turns);
  if (openers.length === 0) {
    return { marks: { ...marks, turns: [...turns, ...takers] }, opensRound: false };
  }
  const stillOwed = without([...new Set([...missed, ...away])], [...turns, ...takers]);
  return { marks: { away, turns: openers, missed: stillOwed }, opensRound: true };
}

/**
 * @param {Rota} rota
 * @param {Person[]} here in the order of the list
 * @param {number} wanted from 1 to the number who are here
 * @param {Seeds} seeds
 * @returns {Required<Rota>}
 */
export function withNextPick(rota, here, wanted, seeds) {
  const tierOf = tiersOf(rota.marks, heldBack(rota.latest, here, wanted));
  const byLot = rankingOf({ seed: seeds.lot, among: here });
  const queue = [...byLot].sort((left, right) => tierOf(left) - tierOf(right));
  const lastTier = tierOf(queue[wanted - 1]);
  const later = queue.filter((person) => tierOf(person) > lastTier);

  // The count-off is among the tier in which the pick ends. If all of that tier win, it has nothing to
  // decide there, and puts all the winners in order instead.
  const hasRivals = wanted + later.length < here.length;
  const sure = hasRivals ? queue.filter((person) => tierOf(person) < lastTier) : [];
  const draw = { seed: seeds.draw, among: without(here, [...sure, ...later]) };
  const drawn = rankingOf(draw).slice(0, wanted - sure.length);
  const winners = sure.length > 0 ? only(byLot, [...sure, ...drawn]) : drawn;

  const { marks, opensRound } = withTurnsTaken(rota.marks, winners);
  return { marks, latest: { ...BLANK_PICK, winners, draw, later, absent: marks.away, opensRound } };
}

/** @type {(pick: Pick, here: Person[]) => Person | undefined} */
export const nextInOrder = (pick, here) => only(restOf(pick), here)[0];

/**
 * The absent winner is marked as away and gets their turn back, which the stand-in takes.
 * @type {(rota: Required<Rota>, absent: Person, standIn: Person) => Required<Rota>}
 */
export function withReplacement({ marks: { away, turns, missed }, latest }, absent, standIn) {
  // Such a winner had the last turn of the round before, and so has missed that round after all.
  const closedRound = latest.opensRound && !turns.includes(absent);
  const givenBack = {
    away: [...new Set([...away, absent])],
    turns: without(turns, [absent]),
    missed: closedRound ? [...new Set([...missed, absent])] : missed,
  };
  const { marks, opensRound } = withTurnsTaken(givenBack, [standIn]);
  return {
    marks,
    latest: {
      ...latest,
      opensRound: latest.opensRound || opensRound,
      replaced: [...latest.replaced, absent],
      standIns: [...latest.standIns, standIn],
    },
  };
}
