// The core's work for M*A*S*H. Every export is a task.
import { MAX_PEOPLE } from '../../api/limits.js';
import { invertOrder } from '../../count-off/rounds.js';
import { countout } from '../../lib/core.js';
import { blanksIn, isSmall, makeDeck, SMALL } from './deck.js';
import { explainMistake } from './judging/mistakes.js';
import { lessonOf } from './lesson.js';

/** @import { Task } from '../../lib/types.js' */
/** @import { Setup, OddsQuestion, Query, Solved } from './types.js' */

/** @type {Task<Setup, Solved>} */
export const solve = {
  name: 'mash',
  isSmall,
  run(game, progress) {
    const { people, every } = game;
    if (every && people > MAX_PEOPLE) return { notes: [], lesson: lessonOf(people, every) };
    const { numbers: cards, notes } = makeDeck(game);
    const needed = people ? Number(people - 1n) : cards.length;
    const deck = { cards, notes, blanks: game.cards ? blanksIn(game.cards, needed) : undefined };
    if (cards.length + 1 !== Number(people) || cards.includes(0)) return deck;
    progress(0.25);
    const order = countout.eliminationOrder(people, cards);
    progress(0.7);
    const areAlike = cards.length > 1 && cards.every((card) => card === cards[0]);
    // A deal that happens to repeat one card has no pattern to teach.
    const repeatedCard = every ?? (areAlike && !game.seed ? cards[0] : undefined);
    const lesson = lessonOf(people, repeatedCard ?? cards);
    const played = { cards, order, roundOf: invertOrder(order), repeatedCard };
    return { ...deck, lesson, played };
  },
};

/** @type {(name: string, query: 'leaverAt' | 'roundOf') => Task<Query, bigint[]>} */
const queryTask = (name, query) => ({
  name,
  isSmall: ({ card, count }) => card * count <= SMALL,
  run: ({ people, card, first, count }, progress) =>
    Array.from({ length: count }, (_, index) => {
      progress(index / count);
      return countout[query](people, card, first + BigInt(index));
    }),
});

export const survivors = queryTask('mashSurvivors', 'leaverAt');
export const leaver = queryTask('mashLeaver', 'leaverAt');
export const fate = queryTask('mashFate', 'roundOf');

/** @type {Task<OddsQuestion, Float64Array>} */
export const odds = {
  name: 'mashOdds',
  isSmall: ({ people }) => people <= 500,
  run: ({ people, cards = new Uint32Array(people - 1), low, high, survivors: count }) =>
    countout.mashOdds(people, cards, { low, high }, count),
};

/** @type {Task<{ mistake: string, cards: Uint32Array }, ReturnType<typeof explainMistake>>} */
export const explain = {
  name: 'mashMistake',
  isSmall: ({ cards }) => cards.length <= SMALL,
  run: ({ mistake, cards }) => explainMistake(mistake, cards),
};
