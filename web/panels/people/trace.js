// Works out who is who after the list of names has been edited, so that what belongs to a person,
// such as their number, can move with them. A person is their name, so a changed name is a newcomer.

export const NEWCOMER = -1;

/**
 * For each name after the edit, its slot before the edit, or NEWCOMER.
 * @param {string[]} before
 * @param {string[]} after
 */
export function traceNames(before, after) {
  let unchanged = 0;
  while (unchanged < after.length && after[unchanged] === before[unchanged]) unchanged++;

  /** @type {Map<string, number[]>} */
  const slotsByName = new Map();
  for (let slot = unchanged; slot < before.length; slot++) {
    const slots = slotsByName.get(before[slot]) ?? [];
    slots.push(slot);
    slotsByName.set(before[slot], slots);
  }
  // The start was matched from the front, and the rest is matched from the end. That tells which of
  // two equal names was deleted.
  const origins = [...after.keys()];
  for (let slot = after.length - 1; slot >= unchanged; slot--) {
    origins[slot] = slotsByName.get(after[slot])?.pop() ?? NEWCOMER;
  }
  return origins;
}
