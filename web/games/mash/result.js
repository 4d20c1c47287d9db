// Says who is picked: on the page, and as text for a chat. Several survivors are ranked by letting
// the count go on among them, so the one who would be left last comes first.
import { grouped } from '../../api/grouped.js';
import { countout } from '../../lib/core.js';
import { isolated, listed } from '../../lib/words.js';

/** @import { Outcome, State } from './types.js' */

/** @typedef {Uint32Array | bigint[]} Ranked the survivors' positions, the last to be left first */

const MOST_IN_HEADLINE = 1000;
const MOST_IN_ORDER = 100_000;
const SEQUENCE_LINE = { most: 12, opening: 5, closing: 2 };

/**
 * Whether the game is played to pick people, and not to check an answer.
 * @param {State} state
 */
export const isDraw = ({ deck, people }) => deck.way === 'dealt' || people.labels.length > 0;

/** @type {(position: number | bigint, labels: string[]) => string} */
function nameOrPosition(position, labels) {
  const label = labels[Number(position) - 1];
  return label ? isolated(label) : `#${grouped(position)}`;
}

/** @type {(positions: (number | bigint)[], labels: string[]) => string} */
const numberedList = (positions, labels) =>
  positions.map((position, rank) => `${rank + 1}. ${nameOrPosition(position, labels)}\n`).join('');

/** @type {(state: State, ranked: Ranked) => Pick<Outcome, 'result' | 'text'>} */
export function resultOf(state, ranked) {
  const { labels } = state.people;
  const [first] = ranked;
  const { file } = state;
  const lines = file?.lines ?? countout.mashLine(first);
  const judged = { lines, ownLine: file?.ownLine, highlight: `#${first}` };
  const shown = [...ranked.slice(0, MOST_IN_HEADLINE)];
  /** @type {(positions: (number | bigint)[], verb: string) => { who: string, verb: string }} */
  function headlineOf(positions, verb) {
    const names = positions.map((position) => nameOrPosition(position, labels));
    return { who: listed(names, ranked.length), verb };
  }

  if (ranked.length === 1) {
    if (labels.length === 0) return { result: judged, text: file?.output ?? lines };
    const headline = headlineOf(shown, 'is picked');
    return { result: { ...judged, headline }, text: `${headline.who} is picked.\n` };
  }
  if (isDraw(state)) {
    const rest = ranked.length - shown.length;
    const more = rest > 0 ? `and ${grouped(rest)} more\n` : '';
    return {
      result: { ...judged, headline: headlineOf(shown, 'are picked, in order') },
      text: `Picked, in this order:\n${numberedList(shown, labels)}${more}`,
    };
  }
  const byPosition = shown.sort((left, right) => (left < right ? -1 : 1));
  const headline = headlineOf(byPosition, 'survive');
  return { result: { ...judged, headline }, text: `${headline.who} survive.\n${judged.lines}` };
}

/**
 * Everyone as a numbered list, the survivor first.
 * @type {(state: State, order: Uint32Array) => Outcome['order']}
 */
export function rankingOf(state, order) {
  if (!isDraw(state) || order.length < 2 || order.length > MOST_IN_ORDER) return undefined;
  return () => numberedList([...order].reverse(), state.people.labels);
}

/**
 * The elimination sequence on one line, with its middle left out if it is long.
 * @param {Uint32Array} leavers
 */
export function sequenceLine(leavers) {
  if (leavers.length === 0) return undefined;
  const { most, opening, closing } = SEQUENCE_LINE;
  const shown =
    leavers.length <= most
      ? leavers.join(', ')
      : `${leavers.subarray(0, opening).join(', ')} … ${leavers.subarray(-closing).join(', ')}`;
  return `Elimination sequence: ${shown}`;
}
