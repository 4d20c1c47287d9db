import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { onBothBuilds } from '../support/builds.js';
import { naiveLeftovers, naiveOrder } from '../support/naive.js';
import { forAll } from '../support/property.js';

/** Plays every way of filling in the nulls, and returns each place's share of the wins. */
function countOutcomes(places, numbers, { low, high }, winnerOf) {
  const values = Array.from({ length: high - low + 1 }, (_, index) => low + index);
  const games = numbers.reduce(
    (starts, number) =>
      starts.flatMap((start) => (number === null ? values : [number]).map((v) => [...start, v])),
    [[]],
  );
  const wins = Array(places).fill(0);
  for (const game of games) wins[winnerOf(game)]++;
  return wins.map((count) => count / games.length);
}

/** The tolerance is relative, so an impossible place must get exactly 0. */
function assertClose(actual, expected) {
  assert.equal(actual.length, expected.length);
  for (const [place, chance] of expected.entries()) {
    assert.ok(Math.abs(actual[place] - chance) <= chance * 1e-11, `${actual[place]} ≠ ${chance}`);
  }
}

const extremes = (chances) =>
  [Math.min(...chances), Math.max(...chances)].map((chance) => (chance * 100).toFixed(2));

const rangeFrom = (min) =>
  fc
    .tuple(fc.integer({ min, max: 9 }), fc.nat(6))
    .map(([low, span]) => ({ low, high: low + span }));

onBothBuilds((countout) => {
  test('gives the well-known figures', () => {
    assertClose(countout.leftoversOdds(2, { low: 1, high: 5 }), [0.52, 0.48]);
    assert.deepEqual(extremes(countout.leftoversOdds(30, { low: 1, high: 5 })), ['1.60', '5.13']);
    const unseen = countout.mashOdds(10, Array(9).fill(null), { low: 1, high: 13 });
    assert.deepEqual(extremes(unseen), ['9.34', '10.36']);
  });

  test('a range of exactly p values is fair', () => {
    assertClose(countout.leftoversOdds(37, { low: -5, high: 31 }), Array(37).fill(1 / 37));
  });

  test('The Leftovers agrees with counting every outcome', () => {
    forAll([fc.integer({ min: 2, max: 5 }), rangeFrom(-9)], (players, range) => {
      const winnerOf = (game) => naiveLeftovers(game).winner;
      const expected = countOutcomes(players, Array(players).fill(null), range, winnerOf);
      assertClose(countout.leftoversOdds(players, range), expected);
    });
  });

  test('M*A*S*H agrees with counting every outcome', () => {
    const card = fc.option(fc.integer({ min: 1, max: 20 }), { freq: 2 });
    forAll([fc.array(card, { maxLength: 5 }), rangeFrom(1)], (cards, range) => {
      const people = cards.length + 1;
      const winnerOf = (deck) => naiveOrder(people, deck).at(-1) - 1;
      assertClose(
        countout.mashOdds(people, cards, range),
        countOutcomes(people, cards, range, winnerOf),
      );
    });
  });

  test('takes the widest ranges', () => {
    const everything = { low: -(2n ** 63n), high: 2n ** 63n - 1n };
    assertClose(countout.leftoversOdds(7, everything), Array(7).fill(1 / 7));
    const share = 2 ** 31 / (2 ** 32 - 1);
    assertClose(countout.mashOdds(2, [null], { low: 1, high: 2 ** 32 - 1 }), [1 - share, share]);
  });

  test('keeps tiny chances accurate', () => {
    const chances = countout.leftoversOdds(500, { low: 0, high: 1 });
    assertClose(chances.slice(0, 2), [2 * 2 ** -500, 500 * 2 ** -500]);
  });

  test('5,000 people get chances that add up to 1, none of them negative', () => {
    const range = { low: 1, high: 5 };
    const unseen = Array(4999).fill(null);
    for (const odds of [
      countout.leftoversOdds(5000, range),
      countout.mashOdds(5000, unseen, range),
    ]) {
      assert.ok(odds.every((chance) => chance >= 0));
      assertClose([odds.reduce((sum, chance) => sum + chance)], [1]);
    }
  });
});
