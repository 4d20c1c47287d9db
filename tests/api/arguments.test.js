import assert from 'node:assert/strict';
import { test } from 'node:test';
import { InputError } from '../../dist/countout.js';
import { loadWithMemory } from '../support/instance.js';

const { countout, memory } = await loadWithMemory();
const { leftovers, mash, eliminationOrder, josephus, judge, leftoversOdds, mashOdds } = countout;

function refuses(call, message) {
  assert.throws(call, (error) => error instanceof InputError && message.test(error.message));
  assert.equal(mash(4, [2, 2, 2]).position, 1, 'the instance stays usable');
}

test('takes numbers and bigints, in arrays and typed arrays', () => {
  for (const Type of [Array, Int8Array, Uint32Array, Float64Array, BigInt64Array, BigUint64Array]) {
    const list = (...values) => Type.from(values, Type.name.startsWith('Big') ? BigInt : Number);
    assert.deepEqual(eliminationOrder(4n, list(2, 2, 2)), Uint32Array.of(2, 4, 3, 1));
    assert.equal(leftovers(list(4, 2)).total, 6n);
  }
  assert.equal(mash(3, [2n, 2 ** 32 - 1]).position, 1);
});

test('takes one card for a whole deck, and the deck that readDeck returns', () => {
  assert.deepEqual(eliminationOrder(7, 3), Uint32Array.of(3, 6, 2, 7, 5, 1, 4));
  assert.deepEqual(mash(7, 3n), mash(7, [3, 3, 3, 3, 3, 3]));
  assert.deepEqual(eliminationOrder(1, 2 ** 32 - 1), Uint32Array.of(1));
  for (const card of [0, 1.5, 2 ** 32]) {
    refuses(() => mash(7, card), /the card /);
    refuses(() => eliminationOrder(7, card), /the card /);
  }
  const range = { low: 1, high: 13 };
  const { numbers } = countout.readDeck('2 ? ?');
  assert.deepEqual(mashOdds(4, numbers, range), mashOdds(4, [2, null, null], range, 1));
});

test('refuses what WebAssembly would round or wrap', () => {
  const found = /^Expected .*, but found .*\.$/;
  for (const bad of [1.9, Number.NaN, Infinity, 2 ** 53, '3', undefined, true, [3], Symbol()]) {
    refuses(() => leftovers([1, bad]), /contribution 1 /);
    refuses(() => mash(bad, []), found);
    refuses(() => mash(3, [1, bad]), /card 2 /);
    refuses(() => eliminationOrder(2, [bad]), found);
    refuses(() => josephus(bad, 2), found);
    refuses(() => josephus(2, bad), found);
    refuses(() => countout.leaverAt(7, 2, bad), /the round /);
    refuses(() => countout.roundOf(7, 2, bad), /the position /);
    refuses(() => leftoversOdds(2, { low: bad, high: 5 }), found);
    refuses(() => mashOdds(2, [bad], { low: 1, high: 5 }), found);
  }
  for (const card of [0, -1, 2 ** 32, 2 ** 32 + 5, 2n ** 32n, null]) {
    refuses(() => mash(2, [card]), /from 1 to 4,294,967,295/);
  }
  refuses(() => mash(2, Int32Array.of(-1)), /found -1/);
  refuses(() => mash(3, Uint32Array.of(1, 0)), /card 2 .* found 0/);
  refuses(() => mashOdds(2, [1], { low: 1, high: 5 }, 1.5), /survivors/);
  refuses(() => mashOdds(2, [0], { low: 1, high: 5 }), /card 1 /);
  refuses(() => leftovers([0, 2n ** 63n]), /9,223,372,036,854,775,807/);
  refuses(() => leftovers([0, -(2n ** 63n) - 1n]), /-9,223,372,036,854,775,808/);
  refuses(() => leftovers(BigUint64Array.of(0n, 2n ** 63n)), /contribution 1 /);
});

test('refuses the wrong kind of argument', () => {
  for (const bad of [undefined, null, '22', { length: 2 }, new DataView(new ArrayBuffer(2))]) {
    refuses(() => leftovers(bad), /array/);
    refuses(() => mash(3, bad), /array/);
    refuses(() => leftoversOdds(2, bad), /range/);
  }
  for (const read of [countout.readDeck, countout.readIntegers, countout.readCells]) {
    for (const bad of [-1, 1.5, '3', null, 2 ** 32 - 1])
      refuses(() => read('4', bad), /expected count/);
    assert.equal(['4', '2 1', '3'].map(read)[1].numbers.join(), '2,1');
  }
  refuses(() => mash(4, [1, 2]), /3 cards for 4 people, but found 2/);
  refuses(() => judge('chess', '0'), /“chess”/);
  refuses(() => judge('mash', [48]), /string or a Uint8Array/);
  refuses(() => countout.caseNumbers('mash', '1\n0', 1), /below 1/);
});

test('refuses an input past a limit, by name, before taking any memory', () => {
  const before = memory.buffer.byteLength;
  refuses(() => eliminationOrder(1e7 + 1, new Uint32Array(1e7)), /10,000,000/);
  refuses(() => eliminationOrder(1e7, []), /9,999,999 cards/);
  refuses(() => mash(1e99, []), /10,000,000/);
  refuses(() => leftovers(new Int8Array(1e7 + 1)), /10,000,000/);
  refuses(() => josephus(10n ** 18n + 1n, 2), /1,000,000,000,000,000,000/);
  refuses(() => josephus(1e7 + 1, 1e6 + 1), /to 1,000,000,/);
  refuses(() => leftoversOdds(5001, { low: 1, high: 2 }), /5,000/);
  refuses(() => judge('mash', new Uint8Array(2 ** 28 + 1)), /256 MiB/);
  refuses(() => judge('mash', ' '.repeat(2 ** 28 + 1)), /256 MiB/);
  refuses(() => judge('mash', '·'.repeat(2 ** 27 + 1)), /256 MiB/);
  refuses(() => judge('mash', '10000001\n1'), /10,000,000/);
  assert.equal(memory.buffer.byteLength, before);
});

test('results survive later calls, and arguments are left alone', () => {
  const cards = Uint32Array.of(2, 2, 2);
  const order = eliminationOrder(4, cards);
  const odds = leftoversOdds(2, { low: 0, high: 1 });
  const sizes = countout.caseSizes('mash', '2 1\n1\n0');
  eliminationOrder(1e6, new Uint32Array(1e6 - 1).fill(7));
  assert.deepEqual(
    [cards, order, odds, sizes].map((list) => [...list]),
    [
      [2, 2, 2],
      [2, 4, 3, 1],
      [0.5, 0.5],
      [2, 1],
    ],
  );
});
