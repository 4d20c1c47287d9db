import assert from 'node:assert/strict';
import { webcrypto } from 'node:crypto';
import { test } from 'node:test';
import { dealCards } from '../../web/count-off/deal.js';
import { countout } from '../../web/lib/core.js';
import { drawFrom, newSeed, xoshiro128 } from '../../web/lib/random.js';

globalThis.crypto ??= webcrypto; // not a global in Node 18

const SEED = '0123456789abcdef0123456789abcdef';

test('the generator gives the reference output of xoshiro128** for the state 1, 2, 3, 4', () => {
  const next = xoshiro128('00000001000000020000000300000004');
  assert.deepEqual(
    Array.from({ length: 10 }, next),
    [
      11520, 0, 5927040, 70819200, 2031721883, 1637235492, 1287239034, 3734860849, 3729100597,
      4258142804,
    ],
  );
});

test('a seed deals the decks that version 1 links rely on', () => {
  assert.deepEqual([...dealCards(10, SEED)], [1, 6, 6, 2, 1, 4, 1, 3, 2]);
  assert.deepEqual([...dealCards(10, SEED, { low: 1, high: 13 })], [3, 3, 1, 8, 12, 9, 11, 9, 13]);
  assert.deepEqual(
    [...dealCards(6, SEED, { low: 5, high: 2 ** 31 + 5 })],
    [857404826, 967348381, 973530833, 33043075, 288583798],
  );
});

test('a draw throws away exactly the words that would bias it', () => {
  const words = [2 ** 32 - 1, 2 ** 32 - 6, 2 ** 32 - 7, 2 ** 32 - 1];
  const draw = drawFrom(() => words.shift());
  assert.equal(draw(1, 10), 10); // 2³² ends in 6, so the last six words are spare
  assert.equal(draw(1, 16), 16);
  assert.deepEqual(words, []);
});

test('fair deals give every order, about equally often', () => {
  const next = xoshiro128(SEED);
  const word = () => next().toString(16).padStart(8, '0');
  const counts = new Map();
  for (let run = 0; run < 12_000; run++) {
    const order = String(
      countout.eliminationOrder(5, dealCards(5, word() + word() + word() + word())),
    );
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  assert.equal(counts.size, 120);
  // Each of the 120 orders is expected 100 times, give or take 10.
  assert.ok([...counts.values()].every((count) => Math.abs(count - 100) < 40));
});

test('new seeds have 128 bits and differ', () => {
  assert.match(newSeed(), /^[\da-f]{32}$/);
  assert.notEqual(newSeed(), newSeed());
});
