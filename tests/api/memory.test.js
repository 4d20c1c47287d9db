import assert from 'node:assert/strict';
import { test } from 'node:test';
import { InputError } from '../../dist/countout.js';
import { loadWithMemory } from '../support/instance.js';
import { sameCards } from '../support/naive.js';

const PEOPLE = 30_000;
const cards = sameCards(PEOPLE, 3);
const file = `${PEOPLE}\n${cards.join(' ')}\n`;
const range = { low: 1, high: 3 };

// Sized to outgrow the memory that an instance starts with.
const CALLS = {
  leftovers: (api) => api.leftovers(cards),
  mash: (api) => api.mash(PEOPLE, cards),
  eliminationOrder: (api) => api.eliminationOrder(PEOPLE, cards),
  leftoversOdds: (api) => api.leftoversOdds(5000, range),
  mashOdds: (api) => api.mashOdds(5000, Array(4999).fill(null), range),
  'judge mash': (api) => api.judge('mash', file),
  'judge leftovers': (api) => api.judge('leftovers', `${cards.length}\n${cards.join(' ')}`),
  caseSizes: (api) => api.caseSizes('mash', file),
  caseNumbers: (api) => api.caseNumbers('mash', file, 0),
  readDeck: (api) => api.readDeck(file),
  readCells: (api) => api.readCells(cards.join('\n')),
  readIntegers: (api) => api.readIntegers(cards.join('\n')),
};

const ALLOCATORS = [
  [WebAssembly.Memory.prototype, 'grow'],
  [Object.getPrototypeOf(Uint8Array.prototype), 'slice'],
  [TextEncoder.prototype, 'encode'],
  [TextDecoder.prototype, 'decode'],
];

/** Makes the call with its allocation number `doomed` failing, and returns what it threw. */
function failAllocation(doomed, call) {
  const originals = ALLOCATORS.map(([owner, name]) => owner[name]);
  let count = 0;
  ALLOCATORS.forEach(([owner, name], index) => {
    owner[name] = function (...args) {
      if (count++ === doomed) throw new RangeError('allocation failed');
      return originals[index].apply(this, args);
    };
  });
  try {
    call();
  } catch (error) {
    return error;
  } finally {
    for (const [index, [owner, name]] of ALLOCATORS.entries()) owner[name] = originals[index];
  }
}

for (const [name, call] of Object.entries(CALLS)) {
  test(`${name} explains each failed allocation, and then works`, async () => {
    const expected = call((await loadWithMemory()).countout);
    for (let doomed = 0; ; doomed++) {
      const { countout } = await loadWithMemory();
      const error = failAllocation(doomed, () => call(countout));
      if (!error) return assert.ok(doomed > 0, 'the call should allocate');
      assert.match(error.message, /not enough memory/);
      assert.deepEqual(call(countout), expected);
    }
  });
}

test('ten thousand calls, good and bad, leave memory flat', async () => {
  const { countout, memory } = await loadWithMemory();
  const deck = sameCards(500, 200);
  function tenCalls() {
    countout.leftovers(deck);
    countout.mash(500, deck);
    countout.eliminationOrder(500, deck);
    countout.josephus(10n ** 18n, 3);
    countout.leftoversOdds(50, range);
    countout.judge('mash', `500\n${deck.join(' ')}\n0`);
    assert.throws(() => countout.judge('mash', `501\n${deck.join(' ')}\n0`), InputError);
    assert.throws(() => countout.judge('leftovers', '2\n1\nx'), InputError);
    assert.throws(() => countout.eliminationOrder(500, new Uint32Array(499)), InputError);
    assert.throws(() => countout.leftovers([...deck, 0.5]), InputError);
  }
  tenCalls();
  const settled = memory.buffer.byteLength;
  for (let round = 1; round < 1000; round++) tenCalls();
  assert.equal(memory.buffer.byteLength, settled);
});

test('the survivor takes no new memory', async () => {
  const { countout, memory } = await loadWithMemory();
  const initial = memory.buffer.byteLength;
  countout.mash(1e6, sameCards(1e6, 3));
  assert.equal(memory.buffer.byteLength, initial);
});

test('the order takes under 9 bytes a person', async () => {
  const { countout, memory } = await loadWithMemory();
  countout.eliminationOrder(1e6, sameCards(1e6, 3));
  assert.ok(memory.buffer.byteLength < 9e6);
});
