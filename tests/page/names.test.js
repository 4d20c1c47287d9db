import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { InputError } from '../../web/countout.js';
import { distinguish, readNames, writeNames } from '../../web/panels/names/list.js';
import { forAll } from '../support/property.js';

const namesIn = (text) => readNames(text).names;

test('reads lines, commas and spreadsheet cells alike', () => {
  for (const text of [
    'Ada\nBo B\nZoë',
    '\ufeffAda\r\n\r\n  Bo\u00a0 B \r\rZoe\u0308\n\x1a',
    'Ada, Bo B,Zoë,\n',
    'Ada; Bo B; Zoë',
    'Ada\tBo B\tZoë',
    '\tAda\t\n\tBo B\t\n\t\t\n\tZoë\t',
    'Ada,,\n,Bo B,\nZoë;;',
    '"Ada",\n"Bo\nB"\n"Zoë"',
    '"Ada", "Bo B","Zoë"',
  ]) {
    assert.deepEqual(readNames(text), { names: ['Ada', 'Bo B', 'Zoë'], note: '' }, text);
  }
});

test('keeps what belongs to a name', () => {
  const names = ['Dwayne "Rock" J', '"Ace" Lee', 'محمد', '👩‍👩‍👧', '<b>=1</b>', "O'Neil"];
  assert.deepEqual(namesIn(names.join('\n')), names);
  assert.deepEqual(namesIn('"Lovelace, Ada", Bo'), ['Lovelace, Ada', 'Bo']);
  assert.deepEqual(namesIn('\u202eAda\u2069'), ['Ada']);
});

test('speaks up where a list could mean something else', () => {
  assert.match(readNames('Bo\nLovelace, Ada').note, /^Line 2 has a comma/);
  for (const heading of ['Name', 'Class 4b\n', '# Exported today', '```csv', 'sep=;', 'Present:']) {
    assert.match(readNames(`${heading}\nAda\nBo`).note, /^Line 1 .* heading/);
  }
  assert.throws(() => readNames('Ada\n\nBo\t7'), { message: /^Line 3: .* 2 columns/ });
});

test('takes 100,000 names and no more', () => {
  assert.equal(namesIn('A\n'.repeat(100_000)).length, 100_000);
  assert.throws(() => readNames('A\n'.repeat(100_001)), { message: /100,000 names/ });
});

test('any string gives names or a message, and names survive a round trip', () => {
  const piece = fc.oneof(
    fc.constantFrom(...'",;\t\n\r ，ab\u200b\u0301'),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  function check(pieces) {
    let names;
    try {
      names = namesIn(pieces.join(''));
    } catch (error) {
      return assert.ok(error instanceof InputError);
    }
    assert.ok(names.every((name) => name !== '' && name === name.trim()));
    assert.deepEqual(namesIn(writeNames(names)), names);
  }
  forAll([fc.array(piece, { maxLength: 30, size: 'max' })], check, 5000);
});

test('duplicates get labels that no other name has', () => {
  assert.deepEqual(distinguish(['Ada', 'Bo', 'Ada']), ['Ada [1]', 'Bo', 'Ada [2]']);
  forAll([fc.array(fc.constantFrom('A', 'A [1]', 'A [2]', 'A [1] [1]', 'B'))], (names) => {
    assert.equal(new Set(distinguish(names)).size, names.length);
  });
});
