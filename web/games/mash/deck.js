// The three ways to get a deck: type it, repeat one card, or deal.
import { checkRange } from '../../api/checks.js';
import { grouped } from '../../api/grouped.js';
import { MAX_CARD, MAX_JOSEPHUS_CARD, MAX_PEOPLE } from '../../api/limits.js';
import { dealCards } from '../../count-off/deal.js';
import { countout, unlessRefused } from '../../lib/core.js';
import { readNumber, readRange } from '../../lib/numbers.js';
import { notesOnCells } from '../shared/blanks.js';
import { readPeople } from './rules.js';

/** @import { Ends, Reading } from '../../lib/types.js' */
/** @import { CardRange } from '../../count-off/types.js' */
/** @import { Deal, Setup, ReadRecipe, State } from './types.js' */

export const TOO_MANY = `A deck takes up to ${grouped(MAX_PEOPLE)} people. For more, repeat one card.`;

const NO_RANGE = { low: '', high: '' };

/** So many people, or so large a card among very many, take only a few milliseconds. */
export const SMALL = 20_000;
const SHORT_DECK = 100_000; // characters

/**
 * A deal has a card for each round, so it holds only for the head count that it was made for.
 * @type {(state: State) => Deal | undefined}
 */
export const standingDeal = ({ deck: { way, deal }, people }) =>
  way === 'dealt' && deal?.people === readPeople(people).value ? deal : undefined;

/** @type {(state: State, isHuge: boolean) => ReadRecipe} */
export function readRecipe(state, isHuge) {
  const { deck, people } = state;
  if (deck.way === 'typed') return { recipe: { cards: deck.cards } };
  if (deck.way === 'repeated') {
    const { value, error } = isHuge
      ? readNumber(deck.card, 'the card for over 10,000,000 people', 1, MAX_JOSEPHUS_CARD)
      : readNumber(deck.card, 'the card', 1, MAX_CARD);
    return value ? { recipe: { every: Number(value) } } : { need: 'Which card repeats?', error };
  }
  if (isHuge) return { need: 'Check the deck.', error: TOO_MANY };
  const deal = standingDeal(state);
  if (deal) return { recipe: { ...deal.range, seed: deal.seed } };
  const needsNoCard = readPeople(people).value === 1n;
  return needsNoCard
    ? { recipe: { cards: '' } }
    : { need: 'The number of people has changed, so deal again.' };
}

/** @param {string} text */
export const holdsSeveralCards = (text) =>
  Boolean(unlessRefused(() => countout.readDeck(text).numbers.length > 1));

/**
 * What there is to say of blank cells, if a deck is a row or a column and is short enough to look at.
 * @type {(text: string, needed: number) => ReturnType<typeof notesOnCells> | undefined}
 */
export function blanksIn(text, needed) {
  const read = text.length <= SHORT_DECK && unlessRefused(() => countout.readCells(text, 'any'));
  return read ? notesOnCells(read, needed) : undefined;
}

/**
 * Two empty fields mean the fair deal, which has no range.
 * @type {(texts: Ends) => { low: Reading, high: Reading, range?: CardRange }}
 */
export function readDealRange(texts) {
  if (`${texts.low}${texts.high}`.trim() === '') return { low: {}, high: {} };
  const { low, high, range } = readRange(texts, 1, MAX_CARD);
  return { low, high, range: range && { low: Number(range.low), high: Number(range.high) } };
}

/** @type {(range: Partial<CardRange> | undefined) => Ends} */
export const endsOf = (range) =>
  range ? { low: `${range.low}`, high: `${range.high}` } : NO_RANGE;

/** @param {Setup} game */
export const isSmall = ({ people, cards = '', every = 0 }) =>
  cards.length <= SHORT_DECK && (people > MAX_PEOPLE ? every <= SMALL : people <= SMALL);

/** @type {(game: Setup) => { numbers: Uint32Array, notes: string[] }} */
export function makeDeck({ people, cards, every, seed = '', low, high }) {
  const count = Number(people);
  const expected = count > 0 && count <= MAX_PEOPLE ? count - 1 : 0;
  if (cards !== undefined) return countout.readDeck(cards, expected);
  if (every) return { numbers: new Uint32Array(count - 1).fill(every), notes: [] };
  const range = low === undefined || high === undefined ? undefined : { low, high };
  if (range) checkRange(range, 1, MAX_CARD);
  return { numbers: dealCards(count, seed, range), notes: [] };
}
