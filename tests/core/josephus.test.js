// The three questions about a game with one repeated card.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { builds, onBothBuilds } from '../support/builds.js';
import { naiveOrder, sameCards } from '../support/naive.js';
import { forAll } from '../support/property.js';

const MAX_CARD = 2 ** 32 - 1;
const MAX_PEOPLE = 10n ** 18n;

/** The survivor by the method of Concrete Mathematics, section 3.3. */
function byCeilings(people, card) {
  const [passed, roundUp, last] = [card - 1n, card - 2n, (card - 1n) * people];
  // The same steps are far quicker in numbers, for as long as those are exact.
  let small = 1;
  for (const [by, end] = [Number(passed), Math.min(Number(last), 2 ** 51)]; small <= end; ) {
    small += Math.ceil(small / by);
  }
  let count = BigInt(small);
  while (count <= last) count += (count + roundUp) / passed;
  return card * people + 1n - count;
}

test('both builds agree with another method, in bigints, up to 10¹⁸ people', () => {
  function assertSurvivor(people, card) {
    const position = byCeilings(people, card);
    for (const countout of Object.values(builds)) {
      assert.equal(countout.josephus(people, card), position);
      assert.equal(countout.roundOf(people, card, position), people);
    }
  }
  forAll([fc.bigInt(1n, MAX_PEOPLE), fc.bigInt(2n, 300n)], assertSurvivor);
  assertSurvivor(MAX_PEOPLE, 1_000_000n);
});

onBothBuilds((countout) => {
  const card = fc.oneof(fc.integer({ min: 1, max: 20 }), fc.integer({ min: 1, max: MAX_CARD }));

  test('josephus agrees with the simulation', () => {
    forAll([fc.integer({ min: 1, max: 2000 }), card], (people, every) => {
      const position = naiveOrder(people, sameCards(people, every)).at(-1);
      assert.equal(countout.josephus(people, every), BigInt(position));
    });
    assert.equal(countout.josephus(MAX_PEOPLE, 1), MAX_PEOPLE);
  });

  test('leaverAt and roundOf agree with eliminationOrder in every round', () => {
    forAll([fc.integer({ min: 1, max: 60 }), card], (people, every) => {
      countout.eliminationOrder(people, sameCards(people, every)).forEach((position, index) => {
        assert.equal(countout.leaverAt(people, every, index + 1), BigInt(position));
        assert.equal(countout.roundOf(people, every, position), BigInt(index + 1));
      });
    });
  });

  test('leaverAt and roundOf undo each other, up to the limits', () => {
    function assertInverse(people, every, round) {
      const position = countout.leaverAt(people, every, round);
      assert.equal(countout.roundOf(people, every, position), round);
    }
    forAll(
      [fc.bigInt(1n, MAX_PEOPLE), fc.bigInt(1n, 300n), fc.bigInt(0n, MAX_PEOPLE)],
      (people, every, any) => assertInverse(people, every, (any % people) + 1n),
    );
    for (const [people, every] of [
      [MAX_PEOPLE, 1],
      [MAX_PEOPLE, 2],
      [MAX_PEOPLE, 1e6],
      [10_000_000n, MAX_CARD],
    ]) {
      for (const round of [1n, people / 2n, people - people / 1000n])
        assertInverse(people, every, round);
    }
    assert.equal(countout.leaverAt(MAX_PEOPLE, 1e6, 10n ** 12n), MAX_PEOPLE);
  });
});
