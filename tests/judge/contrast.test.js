// The nearest input that passes, and the traits that part it from those that fail.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkTests, wordsOf } from '../support/diagnosis.js';
import { mashLines } from '../support/naive.js';
import { mashInput, RIGHT as RIGHT_PROGRAM } from '../support/wrong.js';

test('a trait is told only if every failing test has it, and no other', () => {
  const traitsOf = (failing, passing) => {
    const runs = [...failing, ...passing].map((cards, at) => {
      const input = mashInput([cards]);
      return [input, RIGHT_PROGRAM.mash(input), at < failing.length ? 139 : 0];
    });
    return checkTests(runs).findings[0].traits.filter((trait) => trait === 'a card of 1');
  };
  assert.deepEqual(traitsOf([[1], [2, 1]], [[2], [3]]), ['a card of 1']);
  assert.deepEqual(traitsOf([[1], [2, 2]], [[2], [3]]), []);
  assert.deepEqual(traitsOf([[1], [2, 1]], [[2], [1, 3]]), []);
  assert.deepEqual(traitsOf([[1], [2, 1]], []), []);
});

test('the nearest deck is the one that the example in contrast.js names', () => {
  const decks = [
    [3, 7, 1],
    [3, 2, 1],
    [3, 8],
    [4, 7, 1],
  ].map((cards) => mashInput([cards]));
  for (const [at, wanted] of [...decks.slice(0, 3), undefined].entries()) {
    const good = decks.slice(at).map((input) => [input, RIGHT_PROGRAM.mash(input)]);
    const { pair } = checkTests([[mashInput([[3, 8, 1]]), '', 139], ...good]).findings[0];
    assert.equal(pair?.input, wanted);
  }
});

test('an input that differs in two numbers is no neighbour', () => {
  const runs = [
    ['3\n8 2\n0\n', mashLines(9)],
    ['3\n7 1\n0\n', mashLines(3)],
  ];
  assert.equal(checkTests(runs).findings[0].pair, undefined);
});

test('decks of one repeated card are neighbours if only the card or the length differs', () => {
  const file = (people, card) => `${people}\n${`${card} `.repeat(people - 1)}\n0\n`;
  const run = (input) => [input, RIGHT_PROGRAM.mash(input)];
  const nearest = (...inputs) =>
    checkTests([[file(90, 7), mashLines(0)], ...inputs.map(run)]).findings[0].pair?.input;
  assert.equal(nearest(file(10, 7), file(50, 7), file(90, 1)), file(50, 7));
  assert.equal(nearest(file(90, 1)), file(90, 1));
  assert.equal(nearest(file(50, 1)), undefined);
});

test('a case fails after another only if both pass alone', () => {
  const runs = [
    ['2\n1\n2\n2\n0\n', mashLines(2, 2)],
    ['2\n2\n0\n', mashLines(1)],
    ['2\n1\n0\n', mashLines(2)],
  ];
  assert.match(wordsOf(checkTests(runs)), /the card 2 alone, but fails after another case/);
  assert.equal(checkTests(runs.slice(0, 2)).findings[0].pair, undefined);
});
