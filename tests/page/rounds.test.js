import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { describeStep, invertOrder, lineAt } from '../../web/games/mash/rounds.js';
import { judgeFairness } from '../../web/panels/odds/odds.js';
import { naiveOrder } from '../support/naive.js';
import { forAll } from '../support/property.js';

function play(cards) {
  const order = Uint32Array.from(naiveOrder(cards.length + 1, cards));
  return { cards: Uint32Array.from(cards), order, roundOf: invertOrder(order) };
}

test("counting a round's card along its line ends at the person who leaves", () => {
  forAll([fc.array(fc.integer({ min: 1, max: 40 }), { maxLength: 30 })], (cards) => {
    const game = play(cards);
    cards.forEach((card, index) => {
      const line = lineAt(game, index + 1);
      assert.deepEqual(new Set(line), new Set(game.order.subarray(index)));
      assert.equal(line[(card - 1) % line.length], game.order[index]);
    });
  });
});

test('a sentence gives the starter, the card, the laps and the leaver', () => {
  const game = play([2, 7, 4]);
  assert.deepEqual(
    [0, 1, 2, 3].map((step) => describeStep(game, step, 1, [])),
    [
      '4 people stand in line, and #1 will start the count.',
      'Round 1: #1 starts, the card is 2 (less than a lap), and #2 leaves.',
      'Round 2: #3 starts, the card is 7 (2 whole laps of 3 and 1 more), and #3 leaves.',
      'Round 3: #4 starts, the card is 4 (2 whole laps of 2), and #1 leaves, so #4 survives.',
    ],
  );
  assert.match(describeStep(game, 2, 2, []), /so #1 and #4 survive\.$/);
  assert.equal(describeStep(play([]), 0, 1, []), 'No card is needed: #1 survives.');
});

test('a verdict tells fair from nearly fair from unfair', () => {
  const verdict = (...chances) =>
    judgeFairness(Float64Array.from(chances), (at) => `#${at}`, '').verdict;
  assert.equal(verdict(0.5, 0.5), 'Fair: everyone has the same chance, 50%.');
  assert.match(verdict(0.500001, 0.499999), /^Almost fair: .*close to 50%.*less than 1 more win/);
  assert.match(verdict(0.48, 0.52), /^Not fair: .* from 48% to 52%, and the best goes to #1\.$/);
});
