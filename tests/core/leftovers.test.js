import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { onBothBuilds } from '../support/builds.js';
import { naiveLeftovers } from '../support/naive.js';
import { forAll } from '../support/property.js';

const MIN = -(2n ** 63n);
const MAX = 2n ** 63n - 1n;

onBothBuilds((countout) => {
  test('avoids the mistakes people have reported', () => {
    assert.equal(countout.leftovers([-13, ...Array(63).fill(0)]).winner, 51);
    assert.equal(countout.leftovers(Array(7).fill(-2)).winner, 0);
    assert.equal(countout.leftovers([4294967296, 10]).total, 4294967306n);
  });

  test('carries across the two halves of the total', () => {
    const edges = [0n, 1n, -1n, 10n ** 9n, -(10n ** 9n), MIN, MAX];
    for (const game of edges.flatMap((first) => edges.map((second) => [first, second, 0n]))) {
      assert.deepEqual(countout.leftovers(game), naiveLeftovers(game));
    }
  });

  test('agrees with bigint arithmetic', () => {
    const contribution = fc.oneof(fc.bigInt(-9n, 9n), fc.bigInt(MIN, MAX));
    forAll([fc.array(contribution, { minLength: 2, maxLength: 120, size: 'max' })], (game) => {
      assert.deepEqual(countout.leftovers(game), naiveLeftovers(game));
    });
  });

  test('is exact round the totals at which the halves of a contribution carry', () => {
    for (const edge of [2n ** 32n, 10n ** 9n * 2n ** 32n, 2n * 10n ** 9n * 2n ** 32n]) {
      for (const first of [edge, -edge]) {
        for (const second of [0n, 5n, -5n, 2n ** 32n - 1n, -first - 1n, 1n - first]) {
          assert.equal(countout.leftovers([first, second]).total, first + second);
        }
      }
    }
  });
});
