// All that the page says about a state of M*A*S*H. This file gets as far as a whole deck. From there,
// count.js tells of a count, huge.js of one too long to list, and unseen.js of a deck with a “?”.
import { counted, grouped } from '../../api/grouped.js';
import { lineScene } from '../../count-off/scene.js';
import { tally } from '../../lib/words.js';
import { unfinished } from '../shared/outcome.js';
import { tellCount } from './count.js';
import { readRecipe, TOO_MANY } from './deck.js';
import { fairnessOf } from './fairness.js';
import { tellHuge } from './huge.js';
import { sizeOf } from './rules.js';
import * as tasks from './tasks.js';
import { tellUnseen } from './unseen.js';

/** @import { Ask } from '../../lib/types.js' */
/** @import { Setup, Outcome, Solved, State } from './types.js' */

const MOST_SPELLED_OUT = 200;
const CHECK_THE_DECK = 'Check the deck.';

/** @type {(state: State, ask: Ask) => Outcome} */
export function outcome(state, ask) {
  const size = sizeOf(state);
  const people = size.count.value ?? 0n;
  const { recipe, need = '', error } = readRecipe(state, size.isHuge);
  const scene = size.isHuge ? undefined : lineScene(Number(people), state.people.list.labels);
  const { way, cards: typedCards, card: typedCard } = state.deck;
  const text = way === 'typed' ? typedCards : '';
  const needsDeck = way === 'dealt' ? !recipe : !/\S/.test(way === 'typed' ? text : typedCard);

  /** @type {(prompt: string, deck?: Partial<Outcome['deck']>) => Outcome} */
  const waiting = (prompt, deck) => ({
    ...unfinished(size.count, people ? prompt : '', scene),
    size,
    needsDeck,
    deck: { text, ...deck },
  });
  if (!recipe || (!people && !text)) return waiting(need, { error });

  const game = { people, ...recipe };
  const { value: solved, error: fault, place } = ask(tasks.solve, game);
  if (!solved) return waiting(fault ? CHECK_THE_DECK : '', { error: fault, place });
  const { cards, played, lesson } = solved;
  const lacking = people && cards ? people - 1n - BigInt(cards.length) : 0n;
  const deck = cards && describeDeck(game, cards, solved, Number(lacking));

  if (!people) return waiting('', deck);
  if (cards && lacking) {
    const loneCard = cards.length === 1 && lacking > 0n ? cards[0] : undefined;
    if (size.isHuge) return { ...waiting(CHECK_THE_DECK, { error: TOO_MANY }), loneCard };
    const fairness = state.odds.isOpen ? fairnessOf(state, size, undefined, ask) : undefined;
    return { ...waiting(describeLack(lacking, cards.length), deck), loneCard, fairness };
  }
  if (!lesson) return { ...waiting('', deck), ...tellUnseen(state, size, cards, ask) };
  const told = played
    ? tellCount(state, size, { game, played, lesson }, ask)
    : tellHuge(state, size, lesson, ask);
  return { ...waiting('', deck), ...told, fairness: fairnessOf(state, size, game, ask) };
}

/** @type {(lacking: bigint, given: number) => string} */
function describeLack(lacking, given) {
  if (lacking < 0n) return `Take ${counted(-lacking, 'card')} out of the deck.`;
  return given
    ? `Add ${counted(lacking, 'card')} to the deck.`
    : `Deal, or type ${counted(lacking, 'card')}.`;
}

/**
 * What the deck's box shows, and the line under it.
 * @param {Setup} game
 * @param {Uint32Array} cards
 * @param {Solved} solved
 * @param {number} lacking
 * @returns {Partial<Outcome['deck']>}
 */
function describeDeck({ people, every, seed, low, high }, cards, { notes, blanks }, lacking) {
  if (every) return {};
  if (seed) {
    const hint = low ? `Dealt from ${low} to ${high}.` : 'A fair deal.';
    return cards.length < MOST_SPELLED_OUT
      ? { hint, text: cards.join(' ') }
      : { hint, summary: counted(cards.length, 'card') };
  }
  if (cards.length === 0 && notes.length === 0) return {};
  const needed = people ? `, ${grouped(people - 1n)} needed` : '';
  const given = `${counted(cards.length, 'card')} given${needed}.`;
  return { ...tally(given, blanks?.notes ?? notes, -lacking), place: blanks?.place };
}
