// With a “?” in the deck nobody can be sent away, and the answer is the places with the best chance.
import { grouped } from '../../api/grouped.js';
import { MAX_CARD } from '../../api/limits.js';
import { MOST_PINNED, personAt } from '../../count-off/scene.js';
import { readRange } from '../../lib/numbers.js';
import { listed, percent } from '../../lib/words.js';
import { rankChances } from '../../panels/odds/verdict.js';
import { waitingScene } from '../../stage/waiting.js';
import { fairnessOfCards, USE_DEAL } from './fairness.js';
import { unseenSheetOf } from './sheet.js';

/** @import { Ask } from '../../lib/types.js' */
/** @import { Scene } from '../../picture/types.js' */
/** @import { Outcome, Size, State } from './types.js' */

/**
 * With unknown cards nobody leaves, and the best places are marked.
 * @type {(chances: Float64Array, labels: string[]) => Scene}
 */
function oddsScene(chances, labels) {
  const { best, highest } = rankChances(chances);
  const isBest = new Set(best);
  /** @param {number} index */
  const caption = (index) => ({ name: labels[index], value: percent(chances[index]) });
  return {
    ...waitingScene(chances.length, 1, caption),
    state: (index) => (isBest.has(index) ? 'picked' : 'standing'),
    note: (index) => (isBest.has(index) ? '★' : ''),
    marks: best
      .slice(0, MOST_PINNED)
      .map((index) => ({ index, kind: 'picked', label: `★ ${personAt(index + 1, labels)}` })),
    shades: {
      of: (from, to) => Math.max(...chances.subarray(from, to)) / highest,
      label: 'no chance to the best',
    },
    middle: [percent(highest), 'at best'],
    pickedWord: 'best chance',
    description: 'The places with the best chance',
  };
}

/** @type {(chances: Float64Array, survivors: number, labels: string[]) => string} */
function describeBest(chances, survivors, labels) {
  const { best, highest } = rankChances(chances);
  const places = listed(best.map((seat) => personAt(seat + 1, labels)));
  const among = survivors > 1 ? ` to be among the ${grouped(survivors)} survivors` : '';
  return best.length === chances.length
    ? `Every place has the same chance${among}, ${percent(highest)}.\n`
    : `${labels.length > 0 ? 'The' : "Klinger's"} best chance${among} is ${percent(highest)}, at ${places}.\n`;
}

/** @type {(state: State, size: Size, cards: Uint32Array | undefined, ask: Ask) => Partial<Outcome>} */
export function tellUnseen(state, size, cards, ask) {
  const { labels } = state.people.list;
  const { low, high, range } = readRange(state.odds, 1, MAX_CARD);
  const fairness = fairnessOfCards(state, size, { ends: state.odds, cards, remedy: USE_DEAL }, ask);
  const { chances } = fairness;
  const base = {
    fairness,
    unseenRange: { low, high },
    noWorksheet: 'There is no worksheet for a deck with “?”, because it cannot be counted out.',
    cannotHide: 'Guessing and hiding need a count to watch, and a deck with “?” has none.',
  };
  if (!chances || !range) return { ...base, prompt: fairness.verdict?.text ?? '' };

  const lines = describeBest(chances, size.survivors, labels);
  const scene = oddsScene(chances, labels);
  const unknown = `Each “?” is a card from ${grouped(range.low)} to ${grouped(range.high)}.`;
  return {
    ...base,
    result: { lines, highlight: percent(rankChances(chances).highest) },
    remarks: [unknown],
    scene,
    text: lines,
    snapshot: { scene, text: lines },
    sheet: () => unseenSheetOf(cards ?? new Uint32Array(), size.survivors, scene, [unknown, lines]),
  };
}
