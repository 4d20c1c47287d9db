// Says who is picked: on the page, and as text for a chat. Several survivors are ranked by letting
// the count go on among them, so the one who would be left last comes first.
import { grouped } from '../../api/grouped.js';
import { countout } from '../../lib/core.js';
import { isolated, listed } from '../../lib/words.js';

/** @import { Integer } from '../../api/types.js' */
/** @import { Result } from '../shared/types.js' */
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

/**
 * How a draw came about, to follow “picked”. Cards that anyone could know get no such words.
 * @type {(state: State, people: Integer) => string}
 */
function howPicked({ deck }, people) {
  if (deck.way !== 'dealt' || people <= 1) return '';
  const how = deck.deal?.range ? 'by random cards' : 'at random';
  return ` ${how} from ${grouped(people)} people`;
}

/**
 * Among named people, whoever is sent the result needs the rule, and knows nothing of Klinger.
 * @type {(state: State, ranked: Ranked, people: Integer) => Result}
 */
function linesUnder(state, ranked, people) {
  const { file } = state;
  if (file || people > state.people.labels.length) {
    const lines = file?.lines ?? countout.mashLine(ranked[0]);
    return { lines, ownLine: file?.ownLine, highlight: `#${ranked[0]}` };
  }
  const how = howPicked(state, people) || ` from ${grouped(people)} people`;
  const lines =
    people > ranked.length ? `Picked${how}, by counting off.` : 'Nobody else is in line.';
  return { lines, highlight: '' };
}

/** @type {(state: State, ranked: Ranked, people: Integer) => Pick<Outcome, 'result' | 'text'>} */
export function resultOf(state, ranked, people) {
  const { labels } = state.people;
  const under = linesUnder(state, ranked, people);
  const how = howPicked(state, people);
  const shown = [...ranked.slice(0, MOST_IN_HEADLINE)];
  /** @type {(positions: (number | bigint)[], verb: string) => { who: string, verb: string }} */
  function headlineOf(positions, verb) {
    const names = positions.map((position) => nameOrPosition(position, labels));
    return { who: listed(names, ranked.length), verb };
  }

  if (ranked.length === 1) {
    if (labels.length === 0) return { result: under, text: state.file?.output ?? under.lines };
    const headline = headlineOf(shown, 'is picked');
    return { result: { ...under, headline }, text: `${headline.who} is picked${how}.\n` };
  }
  if (isDraw(state)) {
    const rest = ranked.length - shown.length;
    const more = rest > 0 ? `and ${grouped(rest)} more\n` : '';
    return {
      result: { ...under, headline: headlineOf(shown, 'are picked, in order') },
      text: `Picked${how}, in this order:\n${numberedList(shown, labels)}${more}`,
    };
  }
  const byPosition = shown.sort((left, right) => (left < right ? -1 : 1));
  const headline = headlineOf(byPosition, 'survive');
  return { result: { ...under, headline }, text: `${headline.who} survive.\n${under.lines}` };
}

/**
 * Everyone as a numbered list, the survivor first.
 * @type {(state: State, order: Uint32Array) => Outcome['order']}
 */
export function rankingOf(state, order) {
  if (!isDraw(state) || order.length < 2 || order.length > MOST_IN_ORDER) return undefined;
  const heading =
    state.deck.way === 'dealt' ? `A random order of ${grouped(order.length)} people:\n` : '';
  return () => heading + numberedList([...order].reverse(), state.people.labels);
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
