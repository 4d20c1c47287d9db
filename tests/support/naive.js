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
