// Tells apart the people who share a name, by numbering them: Ada [1], Ada [2].

/**
 * The indexes at which a name stands that has been there before.
 * @param {string[]} names
 */
export function indexesOfRepeats(names) {
  const seen = new Set();
  const repeats = [];
  for (let index = 0; index < names.length; index++) {
    // Asking the set first would look each name up twice, and this runs on the page's thread.
    const sizeBefore = seen.size;
    seen.add(names[index]);
    if (seen.size === sizeBefore) repeats.push(index);
  }
  return repeats;
}

/**
 * A different label for each name. It is the same array if no name is repeated.
 * @param {string[]} names
 */
export function labelsOf(names) {
  /** @type {Map<string, number>} */
  const lastNumbers = new Map();
  for (const index of indexesOfRepeats(names)) lastNumbers.set(names[index], 0);
  if (lastNumbers.size === 0) return names;
  // Somebody may really be listed as “Ada [1]”.
  const taken = new Set(names.filter((name) => name.endsWith(']')));
  return names.map((name) => {
    const lastNumber = lastNumbers.get(name);
    if (lastNumber === undefined) return name;
    let number = lastNumber + 1;
    while (taken.has(`${name} [${number}]`)) number++;
    lastNumbers.set(name, number);
    return `${name} [${number}]`;
  });
}
