// The parameters of a link that are M*A*S*H's own.
import { unlessRefused } from '../../lib/core.js';
import { damageTo, FLAG, flag, TYPED } from '../../lib/link.js';
import { SEED } from '../../lib/random.js';
import { roundsLanded, START_OF_LESSON } from '../../stage/timeline.js';
import { countToLink, withCountFromLink } from '../shared/head-count.js';
import { endsOf, standingDeal } from './deck.js';
import { readCase } from './input.js';
import { readPeople, sizeOf } from './rules.js';

/** @import { Grammar, Link } from '../../lib/types.js' */
/** @import { GameState, People } from '../shared/types.js' */
/** @import { Deck, Guess, State } from './types.js' */

const LONGEST_TIDIED = 100_000;

/** @type {Grammar} */
export const parameters = {
  n: TYPED,
  cards: TYPED,
  every: TYPED,
  deal: /^(fair|\d{1,10}-\d{1,10})$/,
  seed: SEED,
  input: TYPED,
  case: /^[1-9]\d{0,6}$/,
  survive: TYPED,
  find: TYPED,
  guess: FLAG,
  pick: /^[1-9]\d{0,14}$/,
  game: FLAG,
};

/**
 * Of several ways to give a deck in one link, the first counts, and the others are reported.
 * @param {Link['values']} values
 * @param {People} people
 * @returns {{ deck: Deck, used: string[] }}
 */
function deckFromLink({ cards = '', every, deal, seed }, people) {
  if (!cards && every) return { deck: { way: 'repeated', cards, card: every }, used: ['every'] };
  if (!cards && deal && seed) {
    const [low, high] = deal.split('-').map(Number);
    const range = deal === 'fair' ? undefined : { low, high };
    const dealt = { range, seed, people: readPeople(people).value };
    return { deck: { way: 'dealt', cards, card: '', deal: dealt }, used: ['deal', 'seed'] };
  }
  return { deck: { way: 'typed', cards, card: '' }, used: [] };
}

/** @type {(state: State) => Link['values']} */
function deckToLink(state) {
  const { way, cards, card } = state.deck;
  if (way === 'repeated') return { every: card };
  if (way === 'typed') {
    // Commas are shorter in a link than spaces, but 1,000 does not mean what 1 000 does.
    const isPlain = cards.length <= LONGEST_TIDIED && !/[^\d? ]|\b0/.test(cards);
    return { cards: isPlain ? cards.trim().replace(/ +/g, ',') : cards };
  }
  const deal = standingDeal(state);
  if (!deal) return {};
  const { range, seed } = deal;
  return { deal: range ? `${range.low}-${range.high}` : 'fair', seed };
}

/** @type {(values: Link['values'], people: People) => Guess | undefined} */
function guessFromLink(values, people) {
  if (!values.guess) return undefined;
  const pick = BigInt(values.pick ?? 0);
  const isInLine = pick > 0n && pick <= (readPeople(people).value ?? 0n);
  return isInLine ? { text: `${pick}`, pick } : { text: '' };
}

/** @type {(link: Link, shared: GameState) => State} */
export function fromLink({ values: written }, shared) {
  const { input: text, case: number = '1' } = written;
  const input = text ? unlessRefused(() => readCase(text, Number(number) - 1).input) : undefined;
  const values = input ? { ...written, n: input.count, cards: input.cards } : written;
  const people = withCountFromLink(shared.people, values.n);
  const { deck, used } = deckFromLink(values, people);
  const unused = ['every', 'deal', 'seed'].filter((key) => values[key] && !used.includes(key));
  if (text && !input) unused.push('input');
  const guess = guessFromLink(values, people);
  return {
    ...shared,
    people,
    deck,
    file: input?.file,
    dealRange: endsOf(deck.deal?.range),
    survive: values.survive ?? '1',
    isSurviveTyped: false,
    find: values.find ?? '',
    guess,
    showsPattern: false,
    // A guess that is still to be made comes before the count, whatever else the link says.
    timeline: guess && !guess.pick ? { ...shared.timeline, ...START_OF_LESSON } : shared.timeline,
    notice: `${shared.notice} ${damageTo(unused)}`.trim(),
  };
}

/** @type {(state: State) => Link} */
export function toLink(state) {
  const { people, survive, guess, file } = state;
  const isAtStart = roundsLanded(state.timeline, sizeOf(state).last) === 0n;
  /** @type {Link['values']} */
  const game = file
    ? { input: file.text, case: file.index > 0 ? `${file.index + 1}` : '' }
    : { n: countToLink(people), ...deckToLink(state) };
  return {
    values: {
      ...game,
      survive: survive === '1' ? '' : survive,
      find: state.find,
      guess: flag(guess !== undefined && (guess.pick !== undefined || isAtStart)),
      pick: `${guess?.pick ?? ''}`,
      // A fair deal among names is also how released pages wrote a pick, which opens in another view.
      game: flag(game.deal === 'fair' && people.list.names.length > 0),
    },
    lists: {},
  };
}
