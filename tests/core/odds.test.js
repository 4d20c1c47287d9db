import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { onBothBuilds } from '../support/builds.js';
import { naiveLeftovers, naiveOrder } from '../support/naive.js';
import { forAll } from '../support/property.js';

/** Plays every way of filling in the nulls, and returns each place's share of the games won. */
function countOutcomes(places, numbers, { low, high }, winnersOf) {
  const values = Array.from({ length: high - low + 1 }, (_, index) => low + index);
  const games = numbers.reduce(
    (starts, number) =>
      starts.flatMap((start) => (number === null ? values : [number]).map((v) => [...start, v])),
    [[]],
  );
  const wins = Array(places).fill(0);
  for (const winner of games.flatMap(winnersOf)) wins[winner]++;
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
    const twoOfFour = countout.mashOdds(4, [2, null, null], { low: 1, high: 13 }, 2);
    assertClose(twoOfFour, [9 / 13, 0, 8 / 13, 9 / 13]);
  });

  test('a range of exactly p values is fair', () => {
    assertClose(countout.leftoversOdds(37, { low: -5, high: 31 }), Array(37).fill(1 / 37));
  });

  test('The Leftovers agrees with counting every outcome', () => {
    forAll([fc.integer({ min: 2, max: 5 }), rangeFrom(-9)], (players, range) => {
      const winnersOf = (game) => [naiveLeftovers(game).winner];
      const expected = countOutcomes(players, Array(players).fill(null), range, winnersOf);
      assertClose(countout.leftoversOdds(players, range), expected);
    });
  });

  test('M*A*S*H agrees with counting every outcome', () => {
    const card = fc.option(fc.integer({ min: 1, max: 20 }), { freq: 2 });
    forAll([fc.array(card, { maxLength: 5 }), rangeFrom(1)], (cards, range) => {
      const people = cards.length + 1;
      for (let survivors = 1; survivors <= people; survivors++) {
        const winnersOf = (deck) =>
          naiveOrder(people, deck)
            .slice(-survivors)
            .map((position) => position - 1);
        assertClose(
          countout.mashOdds(people, cards, range, survivors),
          countOutcomes(people, cards, range, winnersOf),
        );
      }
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

  test('keeps tiny chances accurate for several survivors', () => {
    // After the unknown cards, cards of 1 leave the two who stand just before the count. Person 599
    // is one of them only if the count has come that far, which takes a 2 in all 300 rounds.
    const cards = [...Array(300).fill(null), ...Array(699).fill(1)];
    const chances = countout.mashOdds(1000, cards, { low: 1, high: 2 }, 2);
    assertClose(chances.slice(598, 600), [2 ** -300, 0]);
    assertClose([chances.reduce((sum, chance) => sum + chance)], [2]);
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
