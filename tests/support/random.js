/**
 * Seeded cards from 1 to `largest`, for decks too long for fast-check.
 * @param {number} count
 * @param {number} largest
 */
export function randomCards(count, largest) {
  const cards = new Uint32Array(count);
  for (let index = 0, state = 1; index < count; index++) {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    cards[index] = 1 + Math.floor((state / 2 ** 32) * largest);
  }
  return cards;
}
