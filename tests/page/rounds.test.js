import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { invertOrder, lineAt } from '../../web/count-off/rounds.js';
import { countingScenes } from '../../web/count-off/scene.js';
import { countOffShades } from '../../web/count-off/shades.js';
import { GAME_WORDS } from '../../web/games/mash/rules.js';
import { describeStep } from '../../web/games/mash/sentences.js';
import { verdictOn } from '../../web/panels/odds/verdict.js';
import { naiveOrder } from '../support/naive.js';
import { forAll } from '../support/property.js';
import { spoken } from '../support/session.js';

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

test('the moving arrow starts with the first to shout, and ends on the one who leaves', () => {
  const countOff = {
    played: play([2, 6, 3, 1]),
    survivors: 1,
    labels: [],
    marks: [],
    words: GAME_WORDS,
  };
  const arrowsIn = (round) => {
    const { hops, sceneAt } = countingScenes(countOff, round);
    const trails = Array.from({ length: hops }, (_, place) => sceneAt(place, false).trail);
    return trails.map(({ from, to }) => `${from + 1}→${to + 1}`).join(' ');
  };
  assert.deepEqual([1, 2, 3, 4].map(arrowsIn), ['1→1 1→2', '3→3 3→4', '5→5 5→1 5→3', '5→5']);
});

test('a sentence gives the starter, the card and the leaver, and laps only where they help', () => {
  const describe = (cards, step, survivors = 1) =>
    describeStep({ played: play(cards), survivors, labels: [] }, step);
  assert.deepEqual(
    [0, 1, 2, 3].map((step) => describe([4, 7, 2], step)),
    [
      '4 people stand in line, and #1 will start the count.',
      'Round 1: #1 starts, and the count goes to 4. #4 leaves.',
      'Round 2: #1 starts, and the count goes to 7. With 3 people left, that is 2 full laps and 1 more. #1 leaves.',
      'Round 3: #2 starts, and the count goes to 2. #3 leaves, so #2 survives.',
    ],
  );
  assert.match(describe([4, 7, 2], 2, 2), /so #2 and #3 survive\.$/);
  assert.equal(describe([], 0), 'No card is needed: #1 survives.');
});

test('a square shows the share still in line, and at the end how long its people lasted', () => {
  const roundOf = Uint32Array.of(4, 1, 3, 2);
  const halves = (of) => [of(0, 2), of(2, 4)];
  assert.deepEqual(halves(countOffShades(roundOf, 0, false).of), [1, 1]);
  assert.deepEqual(halves(countOffShades(roundOf, 1, false).of), [0.5, 1]);
  assert.deepEqual(halves(countOffShades(roundOf, 3, false).of), [0.5, 0]);
  const { of } = countOffShades(roundOf, 3, true);
  assert.deepEqual([of(0, 1), of(1, 3)], [1, 0.5]);
  assert.equal(countOffShades(roundOf, 3, true).of, of, 'the map need not be painted again');
});

test('a verdict says how unequal the chances are, in games won', () => {
  const verdict = (...chances) => spoken(verdictOn(Float64Array.from(chances), (at) => `#${at}`));
  assert.equal(verdict(0.5, 0.5), 'Fair: everyone has the same chance, 50%.');
  assert.match(
    verdict(0.500001, 0.499999),
    /^Unequal chances: .*close to 50%.*less than 1 more win/,
  );
  assert.match(
    verdict(0.48, 0.52),
    /from 48% to 52%, and the best goes to #1\. .* about 400 more wins/,
  );
});
