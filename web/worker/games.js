// The worker's tasks for the two games.
import { checkRange } from '../api/checks.js';
import { MAX_CARD, MAX_PEOPLE } from '../api/limits.js';
import { leftoversCsv, leftoversInput } from '../games/leftovers/files.js';
import { mashCsv, mashInput } from '../games/mash/files.js';
import { invertOrder } from '../games/mash/rounds.js';
import { deal } from '../games/random.js';
import { decodeLink, encodeLink } from '../model/link.js';

/** @import { Countout, IntegerRange } from '../api/types.js' */
/** @import { Progress } from '../games/files.js' */
/** @import { State, ViewName } from '../model/link.js' */
/** @import { Played } from '../games/mash/rounds.js' */

/** @typedef {{ text: string } | { every: number } | { deal: string, seed: string }} Deck */
/** @typedef {{ people: bigint, deck: Deck }} MashRequest */

/**
 * One line of the backward recurrence: with `size` people left and this card up, the survivor
 * stands at `place`, counted from whoever starts; with one fewer it was `before`.
 * @typedef {{ size: bigint, card: number, before: bigint, place: bigint }} Undoing
 * @typedef {{ position: bigint, text: string, recurrence: Undoing[] }} Answer
 * @typedef {{ cards?: Uint32Array, notes: string[], answer?: Answer, played?: Played }} MashResult
 */

const WHOLE_RECURRENCE = 50n;
const RECURRENCE_OPENING = 8n;

/**
 * @param {Countout} countout
 * @param {Progress} progress
 */
export function gameTasks(countout, progress) {
  /**
   * @param {MashRequest} request
   * @returns {{ numbers: Uint32Array, notes: string[] }}
   */
  function makeDeck({ people, deck }) {
    if ('text' in deck) return countout.readDeck(deck.text);
    const count = Number(people);
    if ('every' in deck) return { numbers: new Uint32Array(count - 1).fill(deck.every), notes: [] };
    if (deck.deal === 'fair') return { numbers: deal(count, deck.seed), notes: [] };
    const [low, high] = deck.deal.split('-').map(Number);
    checkRange({ low, high }, 1, MAX_CARD);
    return { numbers: deal(count, deck.seed, { low, high }), notes: [] };
  }

  /**
   * @param {bigint} people
   * @param {(size: bigint) => number} cardAt
   * @param {(size: bigint) => bigint} survivorOf the game that the last `size` people play
   * @returns {Answer}
   */
  function answerFor(people, cardAt, survivorOf) {
    const recurrence = [];
    for (let size = 2n; size <= people; size++) {
      if (people > WHOLE_RECURRENCE && size > RECURRENCE_OPENING) size = people;
      const before = survivorOf(size - 1n);
      recurrence.push({ size, card: cardAt(size), before, place: survivorOf(size) });
    }
    const position = recurrence.at(-1)?.place ?? survivorOf(people);
    return { position, text: countout.mashLine(position), recurrence };
  }

  return {
    /**
     * There is no answer for a deck of the wrong length or with unknown cards, and no order for
     * more people than a deck allows.
     * @param {MashRequest} request
     * @returns {MashResult}
     */
    mash(request) {
      const { people, deck } = request;
      if (people > MAX_PEOPLE && 'every' in deck) {
        const survivorOf = (/** @type {bigint} */ size) => countout.josephus(size, deck.every);
        return { notes: [], answer: answerFor(people, () => deck.every, survivorOf) };
      }
      const { numbers: cards, notes } = makeDeck(request);
      if (cards.length + 1 !== Number(people) || cards.includes(0)) return { cards, notes };
      progress(0.25);
      const order = countout.eliminationOrder(people, cards);
      progress(0.7);
      const answer = answerFor(
        people,
        (size) => cards[Number(people - size)],
        (size) => BigInt(countout.mash(size, cards.subarray(Number(people - size))).position),
      );
      return { cards, notes, answer, played: { cards, order, roundOf: invertOrder(order) } };
    },

    /** @param {{ players: number, list: string }} request */
    leftovers({ players, list }) {
      const { numbers, notes } = countout.readIntegers(list);
      progress(0.8);
      const answer = numbers.length === players ? countout.leftovers(numbers) : undefined;
      return { numbers, notes, answer };
    },

    /** @param {{ people: number, cards?: (number | null)[], range: IntegerRange }} request */
    odds: ({ people, cards, range }) =>
      cards ? countout.mashOdds(people, cards, range) : countout.leftoversOdds(people, range),

    /** @param {MashRequest & { survivors: number, names: string[] }} request */
    mashCsv(request) {
      const cards = makeDeck(request).numbers;
      const order = countout.eliminationOrder(request.people, cards);
      return mashCsv({ cards, order }, request.survivors, request.names, progress);
    },

    /** @param {MashRequest} request */
    mashInput: (request) => mashInput(makeDeck(request).numbers, progress),

    /** @param {{ list: string, names: string[] }} request */
    leftoversCsv({ list, names }) {
      const { numbers } = countout.readIntegers(list);
      return leftoversCsv(numbers, countout.leftovers(numbers).winner, names, progress);
    },

    /** @param {{ list: string }} request */
    leftoversInput: ({ list }) => leftoversInput(countout.readIntegers(list).numbers, progress),

    /** @param {{ page: string, view: ViewName, state: State }} request */
    linkFile: ({ page, view, state }) => new Blob([page, encodeLink(view, state), '\n']),

    /** @param {File} file */
    async readLinkFile(file) {
      const link = await file.text().catch(() => '');
      const fragment = /^\S*?(#(leftovers|mash)\b.*)/.exec(link.trim())?.[1];
      if (!fragment) throw new Error(`${file.name} does not hold a Countout link.`);
      return decodeLink(fragment);
    },
  };
}
