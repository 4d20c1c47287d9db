// Works out who is who after the list of names has been edited, so that what belongs to a person,
// such as their tick, can move with them. A person is their name, so a changed name is a newcomer.
//
// People who share a name are told apart by their neighbours. From “Ada, Sam” to “Zed, Ada, Sam,
// Sam”, Ada is matched first, and the Sam who follows her is the one who was there before. Text alone
// cannot tell which of two Sams in a row was typed or deleted, but the caret can.
import { indexesOfRepeats } from '../name-reader/labels.js';

/** @import { NameList } from './types.js' */

export const NEWCOMER = -1;

/**
 * For each name after the edit, its slot before the edit, or NEWCOMER.
 * @type {(before: NameList, after: NameList) => number[]}
 */
export function traceNames({ names: before }, { names: after, namesAfterCaret = 0 }) {
  const origins = after.map(() => NEWCOMER);
  const isClaimed = before.map(() => false);

  /** @type {(slot: number, origin: number) => void} */
  function match(slot, origin) {
    if (origins[slot] !== NEWCOMER || isClaimed[origin] || after[slot] !== before[origin]) return;
    origins[slot] = origin;
    isClaimed[origin] = true;
  }

  const repeated = new Set(
    [before, after].flatMap((names) => indexesOfRepeats(names).map((slot) => names[slot])),
  );
  const slotBefore = new Map(before.map((name, slot) => [name, slot]));
  for (const [slot, name] of after.entries()) {
    if (!repeated.has(name)) match(slot, slotBefore.get(name) ?? NEWCOMER);
  }
  if (repeated.size === 0) return origins;

  // What stands after the caret was not typed, so it ended the list before the edit too.
  for (let fromEnd = 1; fromEnd <= namesAfterCaret; fromEnd++) {
    match(after.length - fromEnd, before.length - fromEnd);
  }

  // Others are known by the neighbour above them, or else below. The start of the list counts as one.
  match(0, 0);
  for (let slot = 1; slot < after.length; slot++) {
    if (origins[slot - 1] !== NEWCOMER) match(slot, origins[slot - 1] + 1);
  }
  for (let slot = after.length - 2; slot >= 0; slot--) {
    if (origins[slot + 1] !== NEWCOMER) match(slot, origins[slot + 1] - 1);
  }

  // Whoever has no old neighbour is matched in the order of the lists.
  const unclaimed = new Map([...repeated].map((name) => [name, /** @type {number[]} */ ([])]));
  for (let slot = before.length - 1; slot >= 0; slot--) {
    if (!isClaimed[slot]) unclaimed.get(before[slot])?.push(slot);
  }
  for (const [slot, name] of after.entries()) {
    if (origins[slot] === NEWCOMER) origins[slot] = unclaimed.get(name)?.pop() ?? NEWCOMER;
  }
  return origins;
}

/**
 * Returns a function that says where some people stand after the edit. It leaves out any who left.
 * @type {(before: NameList, after: NameList) => (slots: number[]) => number[]}
 */
export function followerOf(before, after) {
  const slotAfter = new Map(traceNames(before, after).map((origin, slot) => [origin, slot]));
  return (slots) => slots.flatMap((slot) => slotAfter.get(slot) ?? []);
}
