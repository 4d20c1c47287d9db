// The methods that solve games. Each checks its arguments, copies them into the core's memory, calls
// the core, and copies the result out, since the next call will use that memory again.
import { checkCount, checkDeckLength, checkInteger, checkLength, checkRange } from './checks.js';
import { blameCard, copyCards, copyCardsOrUnknowns, copyContributions } from './copy.js';
import { grouped } from './grouped.js';
import {
  MAX_CARD,
  MAX_CONTRIBUTION,
  MAX_JOSEPHUS_CARD,
  MAX_JOSEPHUS_PEOPLE,
  MAX_ODDS_PEOPLE,
  MAX_PEOPLE,
  MIN_CONTRIBUTION,
} from './limits.js';

/** @import { Core } from './core.js' */
/** @import { Countout, Integer, IntegerList } from './types.js' */

const PEOPLE = 'the number of people';
const PLAYERS = 'the number of players';

/** So few that they stay in the cache, and fit in the memory that an instance starts with. */
const PIECE_CARDS = 16_384;

/**
 * @param {unknown} cards
 * @returns {cards is Integer}
 */
const isOneCard = (cards) => typeof cards === 'number' || typeof cards === 'bigint';

/**
 * @param {unknown} people
 * @param {unknown} cards a deck, or one card for every round
 */
function checkGame(people, cards) {
  const count = checkCount(people, PEOPLE, 1, MAX_PEOPLE);
  if (isOneCard(cards)) checkCount(cards, 'the card', 1, MAX_CARD);
  else checkDeckLength(count, cards);
  return count;
}

/**
 * @param {unknown} people
 * @param {unknown} card
 */
function checkJosephusGame(people, card) {
  const count = checkInteger(people, PEOPLE, 1, MAX_JOSEPHUS_PEOPLE);
  const step =
    count > MAX_PEOPLE
      ? checkCount(card, `the card for over ${grouped(MAX_PEOPLE)} people`, 1, MAX_JOSEPHUS_CARD)
      : checkCount(card, 'the card', 1, MAX_CARD);
  return { count, step };
}

/**
 * @param {Core} core
 * @satisfies {(core: Core) => Partial<Countout>}
 */
export const gameMethods = (core) => {
  const { call } = core;

  /** @type {Countout['mashLine']} */
  const mashLine = (position) =>
    core.textAt(call.mash_line(checkInteger(position, 'the position', 1, MAX_JOSEPHUS_PEOPLE)));

  /** @type {Countout['leaverAt']} */
  function leaverAt(people, card, round) {
    const { count, step } = checkJosephusGame(people, card);
    return BigInt(call.leaver_at(count, step, checkInteger(round, 'the round', 1, count)));
  }

  /**
   * Hands the deck over in pieces, last first, since new memory for all of it would cost more time
   * than the game does.
   * @param {number} people
   * @param {IntegerList} cards
   */
  function survivor(people, cards) {
    const [piece] = core.reserve([Uint32Array, PIECE_CARDS]);
    let position = 1;
    for (let end = people - 1; end > 0; end -= PIECE_CARDS) {
      const first = Math.max(0, end - PIECE_CARDS);
      copyCards(cards, piece.subarray(0, end - first), first);
      position = call.undo_rounds(people - first, end - first, piece.byteOffset, position);
      if (position === 0) blameCard(cards);
    }
    return position;
  }

  return {
    mashLine,
    leaverAt,

    /** @type {Countout['leftovers']} */
    leftovers(contributions) {
      const length = checkLength(contributions, 'the contributions');
      const players = checkCount(length, PLAYERS, 2, MAX_PEOPLE);
      const [values] = core.reserve([BigInt64Array, players]);
      copyContributions(contributions, values);
      call.leftovers(players, values.byteOffset);
      return {
        total: BigInt(core.textAt(call.leftovers_total())),
        players,
        winner: call.leftovers_winner(),
        text: core.textAt(call.leftovers_text()),
      };
    },

    /** @type {Countout['mash']} */
    mash(people, cards) {
      const count = checkGame(people, cards);
      const position = isOneCard(cards)
        ? Number(leaverAt(count, cards, count))
        : survivor(count, cards);
      return { position, text: mashLine(position) };
    },

    /** @type {Countout['eliminationOrder']} */
    eliminationOrder(people, cards) {
      const count = checkGame(people, cards);
      const [sequence, workspace] = core.reserve(
        [Uint32Array, count],
        [Uint8Array, call.order_workspace(count)],
      );
      if (isOneCard(cards)) sequence.fill(Number(cards));
      else copyCards(cards, sequence.subarray(0, -1));
      const isPlayed = call.order(count, sequence.byteOffset, workspace.byteOffset);
      if (!isPlayed) blameCard(/** @type {IntegerList} */ (cards));
      return sequence.slice();
    },

    /** @type {Countout['josephus']} */
    josephus: (people, card) => leaverAt(people, card, people),

    /** @type {Countout['roundOf']} */
    roundOf(people, card, position) {
      const { count, step } = checkJosephusGame(people, card);
      return BigInt(call.round_of(count, step, checkInteger(position, 'the position', 1, count)));
    },

    /** @type {Countout['leftoversOdds']} */
    leftoversOdds(players, range) {
      const count = checkCount(players, PLAYERS, 2, MAX_ODDS_PEOPLE);
      const { low, high } = checkRange(range, MIN_CONTRIBUTION, MAX_CONTRIBUTION);
      const [chances, workspace] = core.reserve([Float64Array, count], [Float64Array, count]);
      call.leftovers_odds(count, low, high, chances.byteOffset, workspace.byteOffset);
      return chances.slice();
    },

    /** @type {Countout['mashOdds']} */
    mashOdds(people, cards, range, survivors = 1) {
      const count = checkCount(people, PEOPLE, 1, MAX_ODDS_PEOPLE);
      checkDeckLength(count, cards);
      const left = checkCount(survivors, 'the number of survivors', 1, count);
      const { low, high } = checkRange(range, 1, MAX_CARD);
      const [deck, chances, workspace] = core.reserve(
        [Uint32Array, count - 1],
        [Float64Array, count],
        [Float64Array, count],
      );
      copyCardsOrUnknowns(cards, deck);
      call.survivors_odds(
        count,
        left,
        deck.byteOffset,
        Number(low),
        Number(high),
        chances.byteOffset,
        workspace.byteOffset,
      );
      return chances.slice();
    },
  };
};
