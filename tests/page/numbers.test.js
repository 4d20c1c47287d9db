import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { readNumber } from '../../web/lib/numbers.js';
import { forAll } from '../support/property.js';

const LIMIT = 10n ** 18n;
const read = (text) => readNumber(text, 'the count', -LIMIT, LIMIT);

test('one number may be grouped, raised or scientific, and is read exactly', () => {
  const million = ['1,000,000', '1 000 000', '1\u202f000\u202f000', "1'000'000", '1.000.000'];
  for (const text of [
    ...million,
    '10^6',
    '10 ** 6',
    '10⁶',
    '1e6',
    '1E+06',
    '0.10e7',
    ' +1000000 ',
  ]) {
    assert.deepEqual(read(text), { value: 1_000_000n }, text);
  }
  assert.equal(read('10^18').value, LIMIT);
  assert.equal(read('9.99999999999999999e17').value, LIMIT - 1n);
  assert.equal(read('−2^3').value, -8n);
  assert.equal(read('1^999999999').value, 1n);
  forAll([fc.bigInt(-LIMIT, LIMIT)], (value) => {
    assert.equal(read(value.toLocaleString('en-US')).value, value);
  });
});

test('what a list allows round its one number is allowed too', () => {
  for (const text of ['[5]', '5,', '05', '5;', '#5']) assert.equal(read(text).value, 5n, text);
  assert.deepEqual(read(' '), {});
});

test('anything else is quoted back', () => {
  for (const text of ['2.6', '1.500', '1,50', '1,000 000', '4 2', '1.5e0', '2^-1', 'O5\n4', '-']) {
    assert.deepEqual(read(text), { error: `Expected one whole number, but found “${text}”.` });
  }
});

test('a huge power is refused without being worked out', () => {
  for (const text of ['10^999999999', '1e999999999', '2^64', '1000000000000000001']) {
    assert.match(
      read(text).error,
      /^Expected the count to be from .* to 1,000,000,000,000,000,000,/,
    );
  }
  assert.match(read('9'.repeat(1e6)).error, /“9{40}…”/);
});

test('the digits of any phone’s keyboard are read', () => {
  const values = ['١٠', '۵', '５', '－３', '१२', '١٬٠٠٠'].map((text) => read(text).value);
  assert.deepEqual(values, [10n, 5n, 5n, -3n, 12n, 1000n]);
  assert.match(read('١٠x').error, /“١٠x”/);
});

test('an error names a character that cannot be seen, and does not repeat it', () => {
  assert.match(read('4\u202e5\u200b').error, /found “45” with the invisible character U\+202E\.$/);
  assert.match(read('x\u0007').error, /found “x” with the invisible character U\+0007\.$/);
});
