// Every limit, at the limit and one past it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { onBothBuilds } from '../support/builds.js';
import { leftoversLines, mashLines, sameCards } from '../support/naive.js';

const PEOPLE = 10_000_000;
const refuses = (call, message = /./) => assert.throws(call, { name: 'InputError', message });

onBothBuilds((countout) => {
  test('2 to 10,000,000 players, with the most extreme contributions', () => {
    const game = new BigInt64Array(PEOPLE + 1).fill(-(2n ** 63n));
    const total = -(2n ** 63n) * BigInt(PEOPLE);
    assert.equal(countout.leftovers(game.subarray(1)).text, leftoversLines(total, PEOPLE, 0));
    refuses(() => countout.leftovers(game));
    refuses(() => countout.leftovers([1]));
  });

  // mash.test.js checks the answers for 10,000,000.
  test('1 to 10,000,000 people', () => {
    for (const solve of [countout.mash, countout.eliminationOrder]) {
      refuses(() => solve(PEOPLE + 1, sameCards(PEOPLE + 1, 1)));
      refuses(() => solve(0, []));
    }
  });

  test('no card is 0, wherever it stands', () => {
    for (const round of [0, 500, 998]) {
      const cards = sameCards(1000, 1).fill(0, round, round + 1);
      refuses(() => countout.mash(1000, cards));
      refuses(() => countout.eliminationOrder(1000, cards));
    }
  });

  test('josephus: 10¹⁸ people, and above 10,000,000 a card up to 1,000,000', () => {
    assert.equal(countout.josephus(10n ** 18n, 2), 2n * (10n ** 18n - 2n ** 59n) + 1n);
    refuses(() => countout.josephus(10n ** 18n + 1n, 2));
    const survivor = (card) => BigInt(countout.mash(PEOPLE, sameCards(PEOPLE, card)).position);
    assert.equal(countout.josephus(PEOPLE, 2 ** 32 - 1), survivor(2 ** 32 - 1));
    const oneMore = ((survivor(1e6) - 1n + 1_000_000n) % BigInt(PEOPLE + 1)) + 1n;
    assert.equal(countout.josephus(PEOPLE + 1, 1e6), oneMore);
    refuses(() => countout.josephus(PEOPLE + 1, 1e6 + 1));
    refuses(() => countout.josephus(0, 1));
    refuses(() => countout.josephus(1, 0));
  });

  test('a round or a position: 1 to the number of people, with the limits of josephus', () => {
    for (const query of [countout.leaverAt, countout.roundOf]) {
      assert.equal(query(7, 1, 7), 7n);
      refuses(() => query(7, 1, 8));
      refuses(() => query(7, 1, 0));
      refuses(() => query(7, 0, 1));
      refuses(() => query(10n ** 18n + 1n, 2, 1));
      refuses(() => query(PEOPLE + 1, 1e6 + 1, 1));
    }
  });

  test('odds: 5,000 people and a range that is not empty', () => {
    const one = { low: 1, high: 1 };
    assert.equal(countout.leftoversOdds(5000, one)[0], 1);
    assert.equal(countout.mashOdds(5000, Array(4999).fill(null), one)[4999], 1);
    refuses(() => countout.leftoversOdds(5001, one));
    refuses(() => countout.leftoversOdds(1, one));
    refuses(() => countout.leftoversOdds(2, { low: 2, high: 1 }));
    refuses(() => countout.mashOdds(5001, Array(5000).fill(null), one));
    refuses(() => countout.mashOdds(0, [], one));
    refuses(() => countout.mashOdds(2, [null], one, 0));
    refuses(() => countout.mashOdds(2, [null], one, 3));
    refuses(() => countout.mashOdds(2, [null], { low: 0, high: 1 }));
    refuses(() => countout.mashOdds(2, [null], { low: 2, high: 1 }));
  });

  test('a judge file of 256 MiB', () => {
    const file = Buffer.alloc(2 ** 28 + 1, ' ');
    file.write(`0\n${'1'.repeat(99)}`);
    assert.equal(countout.judge('mash', file.subarray(0, -1)).output, '');
    refuses(() => countout.judge('mash', file), /256 MiB/);
    refuses(() => countout.judge('leftovers', file), /256 MiB/);
    refuses(() => countout.readDeck(file), /256 MiB/);
    refuses(() => countout.readIntegers(file), /256 MiB/);
  });

  test('a judge file of 1,000,000 cases', () => {
    const cases = '1\n'.repeat(1e6);
    assert.ok(countout.judge('mash', `${cases}0`).output === mashLines(1).repeat(1e6));
    refuses(() => countout.judge('mash', `${cases}1\n0`), /^Line 1000001.*1,000,000 cases/);
  });

  test('10,000,000 people or players in text', () => {
    const ones = '1 '.repeat(PEOPLE - 1);
    assert.equal(countout.judge('mash', `${PEOPLE}\n${ones}\n0`).output, mashLines(PEOPLE));
    assert.equal(
      countout.judge('leftovers', `${PEOPLE}\n${ones}2`).output,
      leftoversLines(PEOPLE + 1, PEOPLE, 1),
    );
    refuses(() => countout.judge('mash', `${PEOPLE + 1}`), /10,000,000/);
    refuses(() => countout.judge('leftovers', `${PEOPLE + 1}`), /10,000,000/);
    assert.equal(countout.readDeck(ones).numbers.length, PEOPLE - 1);
    refuses(() => countout.readDeck(`${ones}1`), /at most 9,999,999 cards/);
    assert.equal(countout.readIntegers(`${ones}1`).numbers.length, PEOPLE);
    refuses(() => countout.readIntegers(`${ones}1 1`), /at most 10,000,000 numbers/);
  });

  test('64-bit contributions in text', () => {
    const judge = (first) => countout.judge('leftovers', `2\n${first}\n0`).output;
    for (const limit of [2n ** 63n - 1n, -(2n ** 63n)]) {
      assert.equal(judge(limit), leftoversLines(limit, 2, limit > 0 ? 1 : 0));
      refuses(() => judge(limit + (limit > 0 ? 1n : -1n)), /9,223,372,036,854,775,807/);
    }
    refuses(() => judge(2n ** 64n + 5n), /9,223,372,036,854,775,807/);
  });
});
