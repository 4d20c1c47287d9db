import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { fenwickOrder } from '../support/baselines.js';
import { builds, onBothBuilds } from '../support/builds.js';
import { mashLines, naiveOrder, orderByHalves, sameCards } from '../support/naive.js';
import { forAll } from '../support/property.js';
import { randomCards } from '../support/random.js';

const MAX_CARD = 2 ** 32 - 1;

// A leaf, a run, a block, a batch, a node, segments, and the size at which the root comes in.
const BOUNDARIES = [2, 8, 16, 128, 256, 1024, 4096, 2 ** 16, 2 ** 17, 2 ** 20];

const DECKS = {
  'all 1': (people) => sameCards(people, 1),
  'all the maximum': (people) => sameCards(people, MAX_CARD),
  'to 13': (people) => randomCards(people - 1, 13),
  'to 128': (people) => randomCards(people - 1, 128),
  'to 270': (people) => randomCards(people - 1, 270),
  'to the maximum': (people) => randomCards(people - 1, MAX_CARD),
  'small, with a rare lap': (people) =>
    randomCards(people - 1, 5).map((card, round) => (round % 40_000 === 7 ? 3 * people : card)),
  'small and huge in stretches': (people) =>
    randomCards(people - 1, MAX_CARD).map((card, round) => (round % 700 < 400 ? 1 : card)),
};

const deck = fc
  .constantFrom(3, 100, 1000, MAX_CARD)
  .chain((max) => fc.array(fc.integer({ min: 1, max }), { maxLength: 400, size: 'max' }));

function assertOrder(people, cards) {
  const expected = orderByHalves(people, cards);
  for (const [build, countout] of Object.entries(builds)) {
    const actual = countout.eliminationOrder(people, cards);
    const game = `${build}, ${people} people`;
    assert.ok(Buffer.from(actual.buffer).equals(Buffer.from(expected.buffer)), game);
    assert.equal(countout.mash(people, cards).position, expected.at(-1), game);
  }
}

test('the methods that check large games and the benchmark agree with the simulation', () => {
  forAll([deck], (cards) => {
    const people = cards.length + 1;
    for (const solve of [orderByHalves, fenwickOrder]) {
      assert.deepEqual([...solve(people, cards)], naiveOrder(people, cards));
    }
  });
});

onBothBuilds((countout) => {
  const order = (people, card) => [...countout.eliminationOrder(people, sameCards(people, card))];

  function assertSurvivor(people, card, position) {
    assert.equal(countout.mash(people, sameCards(people, card)).position, position);
    assert.equal(countout.josephus(people, card), BigInt(position));
    assert.equal(order(people, card).at(-1), position);
  }

  test('orders the first sample', () => {
    const sequence = countout.eliminationOrder(10, [3, 2, 5, 4, 4, 3, 5, 5, 4]);
    assert.deepEqual(sequence, Uint32Array.of(3, 5, 10, 6, 1, 7, 8, 2, 9, 4));
  });

  test('gives the survivors of OEIS A006257 and A054995', () => {
    const byCard = {
      2: [1, 1, 3, 1, 3, 5, 7, 1, 3, 5, 7, 9, 11, 13, 15, 1],
      3: [1, 2, 2, 1, 4, 1, 4, 7, 1, 4, 7, 10, 13, 2, 5, 8],
    };
    for (const [card, survivors] of Object.entries(byCard)) {
      for (const [index, position] of survivors.entries()) {
        assertSurvivor(index + 1, Number(card), position);
      }
    }
  });

  test('gives the orders of OEIS A321298, CSES and Rosetta Code', () => {
    assert.deepEqual(order(10, 2), [2, 4, 6, 8, 10, 3, 7, 1, 9, 5]);
    assert.deepEqual(order(7, 3), [3, 6, 2, 7, 5, 1, 4]);
    assert.deepEqual(order(41, 3).slice(-2), [16, 31]);
    assert.deepEqual(new Set(order(23_482, 3343).slice(-3)), new Set([1088, 1336, 13_318]));
    assertSurvivor(23_482, 3343, 1336);
  });

  test('avoids the mistakes people have reported', () => {
    assertSurvivor(5, 2, 3);
    assertSurvivor(55, 17, 40);
    assertSurvivor(50_000, 2, 34_465);
    assert.deepEqual(order(4, 4), [4, 1, 3, 2]);
  });

  test('agrees with the simulation', () => {
    forAll([deck], (cards) => {
      const people = cards.length + 1;
      const expected = naiveOrder(people, cards);
      const position = expected.at(-1);
      assert.deepEqual([...countout.eliminationOrder(people, cards)], expected);
      assert.deepEqual(countout.mash(people, cards), { position, text: mashLines(position) });
    });
  });
});

for (const [name, deal] of Object.entries(DECKS)) {
  test(`both builds agree with halving around every boundary: cards ${name}`, () => {
    for (const people of BOUNDARIES.flatMap((size) => [size - 1, size, size + 1])) {
      assertOrder(people, deal(people));
    }
  });
}

test('both builds agree with halving for 10,000,000 people', () => {
  for (const largest of [13, MAX_CARD]) assertOrder(1e7, randomCards(1e7 - 1, largest));
});
