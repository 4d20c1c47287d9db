// The usual JavaScript solutions, written for speed. Tests use them as a second opinion.

/**
 * A Fenwick tree that finds and removes a person in one descent. One cell in 1,025 is left empty,
 * as nodes a power of two apart would otherwise evict each other from the cache.
 * @param {number} people
 * @param {ArrayLike<number>} cards
 */
export function fenwickOrder(people, cards) {
  let size = 1;
  while (size < people) size *= 2;
  const tree = new Int32Array(size + (size >> 10));
  for (let node = 1; node < size; node++) tree[node + (node >> 10)] = node & -node;

  const order = new Uint32Array(people);
  for (let round = 0, start = 0; round < people; round++) {
    start = round < people - 1 ? ((start + cards[round] - 1) % (people - round)) | 0 : 0;
    let rank = start;
    let position = 0;
    for (let step = size >> 1; step > 0; step >>= 1) {
      const node = position + step;
      const cell = node + (node >> 10);
      const count = tree[cell];
      if (count <= rank) {
        rank -= count;
        position = node;
      } else {
        tree[cell] = count - 1;
      }
    }
    order[round] = position + 1;
  }
  return order;
}

/**
 * @param {number} people
 * @param {ArrayLike<number>} cards
 */
export function recurrenceSurvivor(people, cards, first = 0) {
  let place = 0;
  for (let size = 2; size <= people; size++) place = (place + cards[first + people - size]) % size;
  return place + 1;
}

/** @param {Uint8Array} bytes */
export function splitAndNumberJudge(bytes) {
  const numbers = new TextDecoder().decode(bytes).split(/\s+/).map(Number);
  let output = '';
  for (let at = 0; numbers[at] !== 0; at += numbers[at]) {
    const position = recurrenceSurvivor(numbers[at], numbers, at + 1);
    output += `Klinger should be in position #${position}.\n`;
  }
  return output;
}

/**
 * Reads cards with no check at all: any byte that is no digit separates them.
 * @param {Uint8Array} bytes
 */
export function byteLoopCards(bytes) {
  const cards = new Uint32Array((bytes.length >> 1) + 1);
  let count = 0;
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] < 48) continue;
    let card = 0;
    for (; at < bytes.length && bytes[at] >= 48; at++) card = card * 10 + bytes[at] - 48;
    cards[count++] = card;
  }
  return cards.subarray(0, count);
}

/**
 * The same for signed numbers. It keeps only 32 bits of each, and so makes no bigint.
 * @param {Uint8Array} bytes
 */
export function byteLoopIntegers(bytes) {
  const integers = new Int32Array((bytes.length >> 1) + 1);
  let count = 0;
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] < 48) continue;
    const isNegative = at > 0 && bytes[at - 1] === 45;
    let size = 0;
    for (; at < bytes.length && bytes[at] >= 48; at++) size = size * 10 + bytes[at] - 48;
    integers[count++] = isNegative ? -size : size;
  }
  return integers.subarray(0, count);
}

/**
 * The total of a judge file of The Leftovers.
 * @param {Uint8Array} bytes
 */
export function byteLoopTotal(bytes) {
  const numbers = byteLoopIntegers(bytes);
  let total = 0;
  for (let at = 1; at < numbers.length; at++) total += numbers[at];
  return total;
}
