// The contributions are kept by their player's slot, so a number stays with its person while others
// sit out, and moves with them when the names are edited.

import { NEWCOMER, traceNames } from '../../panels/people/trace.js';
import { slotsOf } from '../shared/seats.js';
import { splitList } from './list.js';
import { playersIn } from './rules.js';

/** @import { People } from '../shared/types.js' */
/** @import { State } from './types.js' */

/** @type {(entries: string[], people: People, seats: number) => string[]} */
export const textsBySeat = (entries, people, seats) =>
  slotsOf(people, seats).map((slot) => entries[slot] ?? '');

/**
 * Gives the first seats these texts.
 * @type {(entries: string[], people: People, texts: string[]) => string[]}
 */
export function withTexts(entries, people, texts) {
  const slots = slotsOf(people, texts.length);
  const length = Math.max(entries.length, (slots.at(-1) ?? -1) + 1);
  const filled = Array.from({ length }, (_, slot) => entries[slot] ?? '');
  for (const [seat, slot] of slots.entries()) filled[slot] = texts[seat];
  return filled;
}

/**
 * The entries, with a typed list taken into them. There are none if the list does not fit.
 * @param {State} state
 */
export function entriesWithList({ entries, list, people }) {
  if (list === undefined) return entries;
  const players = playersIn(people);
  const texts = splitList(list, players);
  if (!texts || (players > 0 && texts.length > players)) return undefined;
  const length = Math.max(texts.length, Math.min(players, entries.length));
  const withBlanks = Array.from({ length }, (_, seat) => texts[seat] ?? '');
  return withTexts(entries, people, withBlanks);
}

/**
 * Moves each entry with its person through an edit of the names. The nameless players stand behind
 * the named, and a new name goes to the first of them.
 * @param {string[]} entries
 * @param {People} before
 * @param {People} after
 */
export function followNames(entries, before, after) {
  const { names } = before.list;
  const origins = traceNames(before.list, after.list);
  const nameless = entries.slice(names.length);
  let claimed = 0;
  const named = origins.map(
    (slot) => (slot === NEWCOMER ? nameless[claimed++] : entries[slot]) ?? '',
  );

  // A typed head count keeps the seat of a player whose name is deleted.
  const hasNoSeatToKeep = new Set([...origins, ...before.sittingOut]);
  const unnamed = after.followsNames
    ? []
    : [...names.keys()].filter((slot) => !hasNoSeatToKeep.has(slot));
  // A newcomer takes that seat, but never its number.
  const newcomersWithoutSeat = Math.max(0, claimed - nameless.length);
  const kept = unnamed.slice(newcomersWithoutSeat).map((slot) => entries[slot] ?? '');
  return [...named, ...kept, ...nameless.slice(claimed)];
}
