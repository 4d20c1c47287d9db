// Reads the record of a pick.
import { dealCards } from '../count-off/deal.js';
import { invertOrder } from '../count-off/rounds.js';
import { countout } from '../lib/core.js';
import { only, remembering, without } from '../lib/lists.js';

/** @import { Played } from '../count-off/types.js' */
/** @import { Draw, Person, Pick } from './types.js' */

/** @type {Pick} */
export const BLANK_PICK = {
  winners: [],
  later: [],
  absent: [],
  opensRound: false,
  replaced: [],
  standIns: [],
};

/** @type {(draw: Draw) => Played} */
export const playedIn = remembering(({ seed, among }) => {
  const cards = dealCards(among.length, seed);
  const order = countout.eliminationOrder(among.length, cards);
  return { cards, order, roundOf: invertOrder(order) };
});

/**
 * The people of a draw in a random order: whoever is left last in the count comes first.
 * @type {(draw: Draw | undefined) => Person[]}
 */
export function rankingOf(draw) {
  if (!draw?.among.length) return [];
  return Array.from(playedIn(draw).order, (position) => draw.among[position - 1]).reverse();
}

/** @type {(pick: Pick) => Person[]} the winners who were in the draw; any others had no rival */
export const drawnIn = remembering(({ winners, draw }) => only(winners, draw?.among ?? []));

/** @type {(pick: Pick) => Person[]} each stand-in is listed in the place of whom they replace */
export const winnersOf = ({ winners, replaced, standIns }) =>
  replaced.reduce(
    (list, absent, at) => list.map((person) => (person === absent ? standIns[at] : person)),
    winners,
  );

/** @type {(pick: Pick) => Person[]} those who were here and have not been picked, in their order */
export const restOf = remembering(({ winners, standIns, draw, later }) =>
  without([...rankingOf(draw), ...later], [...winners, ...standIns]),
);

/** @type {(pick: Pick | undefined) => Person[]} */
export const everyoneIn = (pick) =>
  pick ? [...pick.winners, ...pick.standIns, ...restOf(pick), ...pick.absent] : [];

/** @type {(pick: Pick, rename: (people: Person[]) => Person[]) => Pick} */
export const renamed = (pick, rename) => ({
  ...pick,
  winners: rename(pick.winners),
  draw: pick.draw && { ...pick.draw, among: rename(pick.draw.among) },
  later: rename(pick.later),
  absent: rename(pick.absent),
  replaced: rename(pick.replaced),
  standIns: rename(pick.standIns),
});
