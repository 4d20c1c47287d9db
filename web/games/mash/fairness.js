// “Is it fair?” for M*A*S*H. It depends on where the cards came from.
import { MAX_CARD } from '../../api/limits.js';
import { equalChances, fairnessOfRange } from '../../panels/odds/verdict.js';
import { endsOf } from './deck.js';
import { WORDING } from './rules.js';
import * as tasks from './tasks.js';

/** @import { Ask, Ends } from '../../lib/types.js' */
/** @import { Fairness, Verdict } from '../../panels/odds/types.js' */
/** @import { Setup, Size, State } from './types.js' */

export const USE_DEAL = 'Dealing the deck gives everyone the same chance.';
const CLEAR_THE_RANGE = 'Deal again, with no range of cards under “Options”.';

/** @type {Verdict} */
const FIXED = {
  grade: 'Not fair',
  text: 'these cards are fixed, so whoever knows them knows who survives.',
};

/**
 * The fairness of cards that are drawn at random from a range: the unknown ones, or all of them.
 * @param {State} state
 * @param {Size} size
 * @param {{ ends: Ends, cards?: Uint32Array, premise?: string, remedy: string }} draw
 * @param {Ask} ask
 */
export function fairnessOfCards({ people: { list } }, size, { cards, ...draw }, ask) {
  const { survivors } = size;
  const people = Number(size.count.value);
  return fairnessOfRange({
    ...draw,
    people,
    limits: [1, MAX_CARD],
    chancesIn: (range) => ask(tasks.odds, { people, cards, survivors, ...range }),
    nameOf: (seat) => WORDING.nameOf(seat, list.labels),
  });
}

/**
 * @param {State} state
 * @param {Size} size
 * @param {Setup | undefined} game unless the deck is still missing
 * @param {Ask} ask
 * @returns {Fairness | undefined}
 */
export function fairnessOf(state, size, game, ask) {
  const people = Number(size.count.value);
  if (people < 2) return undefined;
  if (!state.odds.isOpen) return {};
  if ((game?.seed && !game.low) || size.last === 0n) {
    return { verdict: equalChances(size.survivors / people) };
  }
  if (game?.seed) {
    return fairnessOfCards(state, size, { ends: endsOf(game), remedy: CLEAR_THE_RANGE }, ask);
  }
  const premise = `If every card were drawn at random${game ? ' instead' : ''}`;
  const random = fairnessOfCards(state, size, { ends: state.odds, premise, remedy: USE_DEAL }, ask);
  if (!game) return random;
  const otherwise = random.premise && random.verdict;
  return { ...random, verdict: FIXED, advice: size.isHuge ? '' : USE_DEAL, otherwise };
}
