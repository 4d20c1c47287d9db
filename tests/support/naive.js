// The rules, acted out as plainly as possible.

/**
 * @param {number} people
 * @param {Iterable<number>} cards
 */
export function naiveOrder(people, cards) {
  const line = Array.from({ length: people }, (_, index) => index + 1);
  const order = [];
  let at = 0;
  for (const card of cards) {
    at = (at + card - 1) % line.length;
    order.push(...line.splice(at, 1));
  }
  return [...order, ...line];
}

/** @param {(number | bigint)[]} contributions */
export function naiveLeftovers(contributions) {
  const players = contributions.length;
  const total = contributions.reduce((sum, value) => sum + BigInt(value), 0n);
  const winner = (Number(total % BigInt(players)) + players) % players;
  return { total, players, winner, text: leftoversLines(total, players, winner) };
}

export const leftoversLines = (total, players, winner) =>
  `The sum of all contributions is ${total}\n` +
  `When ${total} is divided by ${players}, the remainder is ${winner}\n` +
  `Player ${winner} is the winner!\n`;

export const mashLines = (...positions) =>
  positions.map((position) => `Klinger should be in position #${position}.\n`).join('');

/** The deck for `people` people in which every card is `card`. */
export const sameCards = (people, card) => new Uint32Array(people - 1).fill(card);

/**
 * The order of a game too long to act out. Each round's rank in the line is resolved to a place one
 * bit at a time, by counting who is left in the first half of each stretch. It has no branch to
 * mispredict, which makes it several times as quick as a Fenwick tree.
 * @param {number} people
 * @param {ArrayLike<number>} cards
 */
export function orderByHalves(people, cards) {
  const places = ranksOf(people, new Uint32Array(cards));
  for (let bit = 31 - Math.clz32(people); bit >= 0; bit--) resolveBit(places, bit);
  return new Uint32Array(places.buffer).map((place) => place + 1);
}

/**
 * How many of those in line stand before each round's leaver.
 * @param {number} people
 * @param {Uint32Array} cards
 */
function ranksOf(people, cards) {
  const ranks = new Int32Array(people);
  for (let round = 0, rank = 0; round < cards.length; round++) {
    const inLine = (people - round) >>> 0;
    rank = (rank + ((((cards[round] - 1) >>> 0) % inLine) | 0)) % inLine;
    ranks[round] = rank;
  }
  return ranks;
}

/**
 * @param {Int32Array} places a stretch's first place, plus the rank within that stretch
 * @param {number} bit
 */
function resolveBit(places, bit) {
  const half = 1 << bit;
  const inFirstHalf = new Int32Array((places.length >> (bit + 1)) + 1).fill(half);
  const rankBits = (2 << bit) - 1;
  for (let round = 0, rounds = places.length; round < rounds; round++) {
    const place = places[round];
    const stretch = (place >> bit) >> 1;
    const count = inFirstHalf[stretch];
    const isFirst = ((place & rankBits) - count) >> 31; // -1 or 0
    inFirstHalf[stretch] = count + isFirst;
    places[round] = place + (~isFirst & (half - count));
  }
}
