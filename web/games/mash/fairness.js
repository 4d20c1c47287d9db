// The odds of the game that is shown, which depend on how its deck came about.
import { MAX_CARD, MAX_ODDS_PEOPLE } from '../../api/limits.js';
import {
  describeEqual,
  judgeFairness,
  NO_RANGE,
  namePlaces,
  rankChances,
  TOO_MANY_FOR_ODDS,
} from '../../panels/odds/odds.js';
import { readRange } from '../../ui/numbers.js';
import { percent } from '../../ui/words.js';
import { WORDING } from './rules.js';
import { oddsScene } from './scene.js';
import * as tasks from './tasks.js';

/** @import { Ask, Ends, Fairness, Game, Outcome, Size, State } from './types.js' */

const FIXED = 'Not fair: these cards are fixed, so whoever knows them knows who survives.';
const DEAL = '“Deal” gives everyone the same chance.';

/**
 * @param {State} state
 * @param {Size} size
 * @param {{ text?: string, ends: Ends, cards?: Uint32Array }} draw the
 *   range of the unknown cards, with a text if the user may change it
 * @param {Ask} ask
 * @returns {Fairness}
 */
function oddsOf({ people: { labels } }, { count, survivors }, { text, ends, cards }, ask) {
  const people = Number(count.value);
  if (people > MAX_ODDS_PEOPLE) return { verdict: TOO_MANY_FOR_ODDS };
  const { low, high, range } = readRange(ends, 1, MAX_CARD);
  const premise = text ? { text, low, high } : undefined;
  if (!range) return { verdict: NO_RANGE, premise };
  const { value, error = '' } = ask(tasks.odds, { people, cards, survivors, ...range });
  if (!value) return { verdict: error, premise };
  const remedy = text ? DEAL : 'Clear the range of cards under “Options”, and deal again.';
  return { ...judgeFairness(value, (index) => WORDING.nameOf(index, labels), remedy), premise };
}

/**
 * @param {State} state
 * @param {Size} size
 * @param {Game | undefined} game unless the deck is still missing
 * @param {Ask} ask
 * @returns {Fairness}
 */
export function fairnessOf(state, size, game, ask) {
  if (!state.odds.isOpen) return { verdict: '' };
  if (game?.deal === 'fair' || size.last === 0n) {
    return { verdict: describeEqual(size.survivors / Number(size.count.value)) };
  }
  if (game?.deal) {
    const [low, high] = game.deal.split('-');
    return oddsOf(state, size, { ends: { low, high } }, ask);
  }
  const text = `If every card were drawn at random${game ? ' instead' : ''}`;
  const random = oddsOf(state, size, { text, ends: state.odds }, ask);
  const otherwise = random.premise && random.verdict;
  return game ? { ...random, verdict: FIXED, advice: size.isHuge ? '' : DEAL, otherwise } : random;
}

/**
 * With unknown cards nobody leaves, and the answer is the best places.
 * @type {(state: State, size: Size, cards: Uint32Array | undefined, ask: Ask) => Partial<Outcome>}
 */
export function tellChances(state, size, cards, ask) {
  const { labels } = state.people;
  const draw = { text: 'Each “?” is drawn at random', ends: state.odds, cards };
  const fairness = oddsOf(state, size, draw, ask);
  const { chances } = fairness;
  const base = {
    fairness,
    inapplicable: 'Guessing and hiding need a count to watch, and a deck with “?” has none.',
    withheld: 'A deck with “?” has no sequence to save.',
  };
  if (!chances) return { ...base, prompt: fairness.verdict };

  const { best, highest } = rankChances(chances);
  const places = namePlaces(best, (index) => WORDING.nameOf(index, labels));
  const lines =
    best.length === chances.length
      ? `Klinger may stand anywhere: every place has ${percent(highest)}.\n`
      : `Klinger's best chance is ${percent(highest)}, at ${places}.\n`;
  const scene = oddsScene(chances, labels);
  return {
    ...base,
    result: { lines, mark: /([\d.]+%)/ },
    remarks: [`Each “?” is a card from ${state.odds.low} to ${state.odds.high}.`],
    scene,
    text: lines,
    snapshot: { scene, text: lines },
  };
}
