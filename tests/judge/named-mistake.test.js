// When a mistake is named, and on which case it is worked out.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { judging as mash } from '../../web/games/mash/judging/index.js';
import { check, checkMash, wordsOf } from '../support/diagnosis.js';
import { mashLines } from '../support/naive.js';
import { mashInput, WRONG } from '../support/wrong.js';

test('no mistake is named on a few answers, nor on one that never changes', () => {
  assert.equal(checkMash(mashLines(3, 11, 2, 1)).mistake, undefined);
  const decks = Array.from({ length: 50 }, (_, at) => `${50 + at}\n${'100 '.repeat(49 + at)}\n`);
  const input = `${decks.join('')}0\n`;
  assert.equal(WRONG.mash['never-wraps'](input), mashLines(1).repeat(50));
  assert.equal(check(mash, input, mashLines(1).repeat(50)).mistake, undefined);
});

test('two wrong answers name no mistake, however many people they are among', () => {
  const deckOf = (people) => Array.from({ length: people - 1 }, (_, at) => 2 + ((at * at) % 7));
  const named = (...sizes) => {
    const input = mashInput(sizes.map(deckOf));
    return check(mash, input, WRONG.mash['from-zero'](input)).mistake?.id;
  };
  assert.deepEqual([named(900, 1000), named(900, 1000, 1100)], [undefined, 'from-zero']);
});

test('a named mistake is worked out on the smallest case that is wrong', () => {
  const decks = [54, 40, 12, 33, 47].map((people) => Array(people - 1).fill(3));
  const input = mashInput([[], ...decks]);
  const { mistake, evidence, next } = check(mash, input, WRONG.mash['one-too-far'](input));
  assert.deepEqual(
    [mistake.id, evidence.example.number, evidence.example.link.mistake, next.input],
    ['one-too-far', 4, 'one-too-far', mashInput([decks[2]])],
  );
});

test('a named mistake comes with its rule, and is watched from the round in which it shows', () => {
  const [{ input }] = mash.hardInputs;
  const diagnosis = check(mash, input, WRONG.mash['from-the-front'](input));
  assert.match(
    wordsOf(diagnosis),
    /starts each count at the front of the line\.\nThe rule: A count/,
  );
  assert.deepEqual(diagnosis.evidence.example.link, {
    n: '3',
    cards: '2,1',
    yours: '3',
    mistake: 'from-the-front',
    step: '2',
  });
});
