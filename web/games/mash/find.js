// Finds a person by position or by name, and says what becomes of them.
import { grouped } from '../../api/grouped.js';
import { personAt } from '../../count-off/scene.js';
import { readNumber } from '../../lib/numbers.js';
import { capitalised } from '../../lib/words.js';

/** @import { Reading } from '../../lib/types.js' */
/** @import { Outcome, Size, State } from './types.js' */

/** @param {string} text */
const withoutAccentsOrCase = (text) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/**
 * Reads a position, or else looks for a name: the whole of one, or failing that a part.
 * @type {(text: string, people: bigint, labels: string[]) => Reading}
 */
export function readPerson(text, people, labels) {
  const position = readNumber(text, 'the position', 1, people);
  if (!position.error || labels.length === 0) return position;

  const sought = withoutAccentsOrCase(text.trim());
  // One call for all the names is several times as quick as one for each.
  const names = withoutAccentsOrCase(labels.slice(0, Number(people)).join('\n')).split('\n');
  const seats = [...names.keys()];
  const whole = seats.filter((seat) => names[seat] === sought);
  const found = whole.length > 0 ? whole : seats.filter((seat) => names[seat].includes(sought));
  if (found.length === 1) return { value: BigInt(found[0] + 1) };
  if (found.length > 1) return { error: `${grouped(found.length)} names match. Type more of it.` };
  const looksLikePosition = /^[\s#\d]/.test(text);
  return looksLikePosition ? position : { error: 'Nobody in the line has that name.' };
}

/**
 * @param {bigint | undefined} round in which a person leaves, if that has been told
 * @param {bigint} last
 */
export function describeFate(round, last) {
  if (round === undefined) return 'is still in line';
  return round > last ? 'survives' : `leaves in round ${grouped(round)}`;
}

/**
 * The position that Find asks for, and what its field says.
 * @param {State} state
 * @param {Size} size
 * @param {(position: bigint) => { round: bigint | undefined } | undefined} fateOf once it is known
 * @returns {{ position?: bigint, found: Outcome['found'] }}
 */
export function find({ find: text, people }, { count, last }, fateOf) {
  const { labels } = people.list;
  const { value: position, error } = readPerson(text, count.value ?? 1n, labels);
  const fate = position && fateOf(position);
  if (!position || !fate) return { found: { error } };
  const hint = capitalised(`${personAt(position, labels)} ${describeFate(fate.round, last)}.`);
  return { position, found: { hint, round: fate.round } };
}
