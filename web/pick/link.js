// The link of Pick. Besides the names and their marks, it holds the record of the latest pick.
import { damageTo, FLAG, flag, TYPED } from '../lib/link.js';
import { haveSameItems, without } from '../lib/lists.js';
import { SEED } from '../lib/random.js';
import {
  GROUP_PARAMETERS,
  groupFromLink,
  groupToLink,
  PLACES,
  placesOf,
} from '../panels/people/link.js';
import { drawnIn, rankingOf, whoIsHere } from './rota.js';

/** @import { Grammar, Link } from '../lib/types.js' */
/** @import { Group } from '../panels/people/types.js' */
/** @import { Pick, State } from './types.js' */

/** @type {Grammar} */
export const parameters = {
  take: TYPED,
  picked: PLACES,
  previous: PLACES,
  opens: FLAG,
  seed: SEED,
  among: PLACES,
  ...GROUP_PARAMETERS,
};

/**
 * Whom a draw is usually among: its winners, and all who still wait. A link then leaves them out.
 * @type {(group: Group, winners: number[]) => number[]}
 */
const usuallyAmong = (group, winners) => without(whoIsHere(group), without(group.turns, winners));

/**
 * Whether a pick's draw, played again, gives its winners. The picture must never show others.
 * @param {Pick} pick
 */
function agreesWithDraw(pick) {
  const drawn = drawnIn(pick);
  const ranking = pick.draw ? rankingOf(pick.draw) : [];
  return drawn.length > 0 && haveSameItems(drawn, ranking.slice(0, drawn.length));
}

/** @type {(link: Link) => State} */
export function fromLink(link) {
  const { take, opens, seed, among } = link.values;
  const { group, slots, notice } = groupFromLink(link, ['picked', 'previous', 'among']);
  const draw = seed
    ? { seed, among: among ? slots.among : usuallyAmong(group, slots.picked) }
    : undefined;
  const pick = {
    winners: slots.picked,
    previous: slots.previous,
    opensRound: Boolean(opens),
    draw,
  };
  const isDamaged = draw && !agreesWithDraw(pick);
  return {
    notice: `${notice} ${damageTo(isDamaged ? ['seed'] : [])}`.trim(),
    people: { ...group, isOpen: group.list.names.length === 0 },
    howMany: take || '1',
    latest: isDamaged ? { ...pick, draw: undefined } : pick,
  };
}

/** @type {(state: State) => Link} */
export function toLink({ people, howMany, latest }) {
  const group = groupToLink(people);
  const { winners, previous, opensRound, draw } = latest;
  const isUsual = !draw || haveSameItems(draw.among, usuallyAmong(people, winners));
  const values = {
    take: howMany === '1' ? '' : howMany || ' ',
    picked: placesOf(winners),
    previous: placesOf(previous),
    opens: flag(opensRound),
    seed: draw?.seed ?? '',
    among: isUsual ? '' : placesOf(draw.among),
  };
  return { ...group, values: { ...values, ...group.values } };
}
