// Works out who is who after the list of names has been edited, so that what belongs to a person,
// such as their number, can move with them.

export const NEWCOMER = -1;

/**
 * For each name after the edit, its place before the edit, or NEWCOMER.
 * @param {string[]} before
 * @param {string[]} after
 */
export function traceNames(before, after) {
  let unchanged = 0;
  while (unchanged < after.length && after[unchanged] === before[unchanged]) unchanged++;
  if (isOneRenamed(before, after, unchanged)) return [...after.keys()];

  /** @type {Map<string, number[]>} */
  const placesByName = new Map();
  for (let place = unchanged; place < before.length; place++) {
    const places = placesByName.get(before[place]) ?? [];
    places.push(place);
    placesByName.set(before[place], places);
  }
  // The start was matched from the front, and the rest is matched from the end. That tells which of
  // two equal names was deleted.
  const origins = [...after.keys()];
  for (let place = after.length - 1; place >= unchanged; place--) {
    origins[place] = placesByName.get(after[place])?.pop() ?? NEWCOMER;
  }
  return origins;
}

/**
 * Whether the lists differ at `place` alone, as they do while one name is being retyped.
 * @type {(before: string[], after: string[], place: number) => boolean}
 */
const isOneRenamed = (before, after, place) =>
  before.length === after.length && after.every((name, at) => at === place || name === before[at]);
