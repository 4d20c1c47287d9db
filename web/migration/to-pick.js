// The released links that open in Pick: its own, and those in which a game only picked people.
import { leftovers } from '../games/leftovers/index.js';
import { mash } from '../games/mash/index.js';
import { sizeOf } from '../games/mash/rules.js';
import { without } from '../lib/lists.js';
import { BLANK_PICK, everyoneIn, rankingOf } from '../pick/record.js';
import { whoIsHere } from '../pick/roster.js';
import { stepOf } from '../stage/timeline.js';
import { playersIn } from './marks.js';

/** @import { AnyView, Link } from '../lib/types.js' */
/** @import { State } from '../pick/types.js' */

/** A deal with any other parameter asks for something that only the game has. */
const PARAMETERS_OF_A_DRAW = ['n', 'deal', 'seed', 'survive', 'step', 'out', 'turns'];

/**
 * A released pick did not record the order of those outside its draw, but took it from the same seed.
 * @type {(state: State) => State}
 */
export function withWholeOrder(state) {
  const { latest } = state;
  if (!latest?.draw) return state;
  const among = without(whoIsHere(state), everyoneIn(latest));
  return { ...state, latest: { ...latest, later: rankingOf({ ...latest.draw, among }) } };
}

/**
 * A fair deal of M*A*S*H among the names, played to its end. Its winners get their turn.
 * @type {(link: Link, rota: State) => State | undefined}
 */
function fairDrawIn(link, rota) {
  const { deal, seed } = link.values;
  const asksForMore = without(Object.keys(link.values), PARAMETERS_OF_A_DRAW).length > 0;
  if (deal !== 'fair' || !seed || asksForMore) return undefined;
  const game = mash.fromLink(link);
  const { count, survivors, survivorsError, last } = sizeOf(game);
  const draw = { seed, among: playersIn(rota) };
  const isAmongNames = count.value === BigInt(draw.among.length);
  const isAtEnd = stepOf(game.timeline, last) === last;
  if (!isAmongNames || !isAtEnd || survivorsError || game.notice) return undefined;

  const winners = rankingOf(draw).slice(0, survivors);
  const marks = { ...rota.marks, turns: [...rota.marks.turns, ...winners] };
  return withWholeOrder({ ...rota, marks, latest: { ...BLANK_PICK, winners, draw } });
}

/**
 * With turns and no deck, M*A*S*H stood between two picks, whatever else the link holds.
 * @type {(link: Link, rota: State) => State | undefined}
 */
function betweenPicksIn({ values: { cards, every, deal, input } }, rota) {
  const hasDeck = cards || every || deal || input;
  return rota.latest && !hasDeck ? rota : undefined;
}

/**
 * With everyone else away, The Leftovers picked the last person without a game.
 * @type {(link: Link, rota: State) => State | undefined}
 */
function lastOneIn(link, rota) {
  const winners = playersIn(rota);
  const isAlone = winners.length === 1 && rota.marks.turns.length === 0;
  const hasNoCount = isAlone && leftovers.fromLink(link).people.count.trim() === '';
  return hasNoCount ? { ...rota, latest: { ...BLANK_PICK, winners } } : undefined;
}

/**
 * @param {AnyView} game
 * @param {Link} link among those who played
 * @param {State} rota its names and marks
 * @returns {State | undefined} none, if the link is the game's
 */
export function pickIn(game, link, rota) {
  if (game === leftovers) return lastOneIn(link, rota);
  if (game !== mash || link.values.game) return undefined;
  return betweenPicksIn(link, rota) ?? fairDrawIn(link, rota);
}
