// All that the page says about a state of M*A*S*H: first of its deck, and then of its result.
import { counted, grouped } from '../../api/grouped.js';
import { tally } from '../../ui/words.js';
import { unfinished } from '../outcome.js';
import { readRecipe, TOO_MANY } from './deck.js';
import { fairnessOf, tellChances } from './fairness.js';
import { tellCount, tellHuge } from './result.js';
import { sizeOf } from './rules.js';
import { lineScene } from './scene.js';
import * as tasks from './tasks.js';

/** @import { Ask, Game, Outcome, State } from './types.js' */

const MOST_SPELLED_OUT = 200;

/** @type {(state: State, ask: Ask) => Outcome} */
export function outcome(state, ask) {
  const size = sizeOf(state);
  const { count, isHuge } = size;
  const people = count.value ?? 0n;
  const { recipe, need = '', error } = readRecipe(state, isHuge);
  const scene = isHuge ? undefined : lineScene(Number(people), state.people.labels);
  const text = state.deck.way === 'typed' ? state.deck.cards : '';

  /** @type {(prompt: string, deck?: Partial<Outcome['deck']>) => Outcome} */
  const waiting = (prompt, deck) => ({
    ...unfinished(count, people ? prompt : 'How many people are in line?', scene),
    size,
    deck: { text, ...deck },
  });
  if (!recipe || (!people && !text)) return waiting(need, { error });

  const game = { people, ...recipe };
  const { value: solved, error: fault } = ask(tasks.solve, game);
  if (!solved) return waiting(fault ? 'Check the deck.' : '', { error: fault });
  const { cards, played, lesson } = solved;
  const lacking = people && cards ? people - 1n - BigInt(cards.length) : 0n;
  const base = waiting('', cards && describeDeck(game, cards, solved.notes, Number(lacking)));

  if (!people || lacking) {
    const loneCard = cards?.length === 1 && lacking > 0n ? cards[0] : undefined;
    if (isHuge) return { ...waiting('Check the deck.', { error: TOO_MANY }), loneCard };
    const fairness = people > 1n ? fairnessOf(state, size, undefined, ask) : undefined;
    return {
      ...base,
      prompt: base.prompt || describeLack(lacking, cards?.length),
      loneCard,
      fairness,
    };
  }
  if (!lesson) return { ...base, ...tellChances(state, size, cards, ask) };
  const told = played
    ? tellCount(state, size, { game, played, lesson }, ask)
    : tellHuge(state, size, lesson, ask);
  return {
    ...base,
    ...told,
    fairness: people > 1n ? fairnessOf(state, size, game, ask) : undefined,
  };
}

/** @type {(lacking: bigint, given?: number) => string} */
function describeLack(lacking, given) {
  if (lacking < 0n) return `Take ${counted(-lacking, 'card')} out of the deck.`;
  return given
    ? `Add ${counted(lacking, 'card')} to the deck.`
    : `Deal, or type ${counted(lacking, 'card')}.`;
}

/**
 * @param {Game} game
 * @param {Uint32Array} cards
 * @param {string[]} notes
 * @param {number} lacking
 * @returns {Partial<Outcome['deck']>}
 */
function describeDeck({ people, every, deal }, cards, notes, lacking) {
  if (every) return {};
  if (deal) {
    const hint = deal === 'fair' ? 'A fair deal.' : `Dealt from ${deal.replace('-', ' to ')}.`;
    return cards.length < MOST_SPELLED_OUT
      ? { hint, text: cards.join(' ') }
      : { hint, summary: counted(cards.length, 'card') };
  }
  if (cards.length === 0 && notes.length === 0) return {};
  const needed = people ? `, ${grouped(people - 1n)} needed` : '';
  return tally(`${counted(cards.length, 'card')} given${needed}.`, notes, -lacking);
}
