import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { InputError } from '../../web/api/checks.js';
import { distinguish, readNames, tidyName, writeNames } from '../../web/panels/names/list.js';
import { forAll } from '../support/property.js';

const CASES = JSON.parse(readFileSync(new URL('../data/names.json', import.meta.url), 'utf8'));

const namesIn = (text, column) => readNames(text, column).names;

/** Each doubt as the entry that it points at, or as the people that the entry may be. */
function doubted(text, column) {
  const { names, doubts } = readNames(text, column);
  return doubts.map(({ index, parts }) => parts ?? names[index]);
}

test('the pasted lists give their names, or raise their doubt', () => {
  for (const { name, input, names } of CASES) {
    if (names) assert.deepEqual([namesIn(input), doubted(input)], [names, []], name);
    else assert.equal(doubted(input, 0).length, 1, name);
  }
});

test('reads lines, commas and spreadsheet cells alike', () => {
  for (const text of [
    'Ada\nBo B\nZoë',
    '\ufeffAda\r\n\r\n  Bo\u00a0 B \r\rZoe\u0308\n\x1a',
    'Ada\vBo B\x85Zoë\u2029',
    'Ada, Bo B,Zoë,\n',
    'Ada、Bo B，Zoë',
    'Ada; Bo B; Zoë',
    'Ada\tBo B\tZoë',
    '\tAda\t\n\tBo B\t\n\t\t\n\tZoë\t',
    'Ada,,\n,Bo B,\nZoë;;',
    '"Ada",\n"Bo\nB"\n"Zoë"',
    '"Ada", "Bo B","Zoë"',
    '“Ada”, “Bo B” and “Zoë”',
    'Ada, Bo B, and Zoë',
    'Ada, Bo B & Zoë',
    '"Ada" <a@example.test>, Bo B<b@example.test>, Zoë',
    '•\tAda\n•\tBo B\n•\tZoë',
    ' 9) Ada\n10) Bo B\n11) Zoë\n12)',
    '- [x] Ada\n- [ ] Bo B\n- [ ] Zoë',
    '1、Ada\n2、Bo B\n3、Zoë',
    '1. Ada, 2. Bo B, 3. Zoë',
  ]) {
    const expected = { names: ['Ada', 'Bo B', 'Zoë'], doubts: [], columns: [] };
    assert.deepEqual(readNames(text), expected, text);
  }
});

test('keeps what belongs to a name', () => {
  for (const names of [
    ['Dwayne "Rock" J', '"Ace" Lee', 'محمد', '👩‍👩‍👧', '<b>=1</b>', "O'Neil", 'Ada <x>'],
    ['1. Ada', 'Bo', 'Cy'],
    ['A. Varga', 'B. Okoro'],
    ['-1', '-2', '1.5', '2.5'],
    ['"Ada', 'Bo "B"'],
  ]) {
    assert.deepEqual(namesIn(names.join('\n')), names);
  }
  assert.deepEqual(namesIn('"Lovelace, Ada", "Bo and Cy"'), ['Lovelace, Ada', 'Bo and Cy']);
  assert.deepEqual(namesIn('Varga, Ilse\tOkoro; Bem'), ['Varga, Ilse', 'Okoro; Bem']);
  assert.deepEqual(namesIn('\u202eAda\u2069'), ['Ada']);
});

test('points at what may be a heading', () => {
  for (const heading of ['Name', 'Pupils\n', 'Class 4b', 'PUPILS', '# Today', '```csv', 'sep=;']) {
    const { names, doubts } = readNames(`${heading}\nAda\nBo`);
    assert.equal(names.length, 3);
    assert.deepEqual(doubts, [{ index: 0, text: 'This may be a heading, not a person.' }], heading);
  }
  assert.deepEqual(doubted('Here:\nAda\nBo\nAway:\nCy'), ['Here:', 'Away:']);
  assert.deepEqual(doubted('Sunday walk\n1. Ada\n2. Bo'), ['Sunday walk']);
  assert.deepEqual(namesIn('Sunday walk\n1. Ada\n2. Bo'), ['Sunday walk', 'Ada', 'Bo']);
  assert.equal(doubted('Here:\n'.repeat(50)).length, 4);
});

test('offers to split what may be several people', () => {
  assert.deepEqual(doubted('Bo\nLovelace, Ada'), [['Lovelace', 'Ada']]);
  assert.deepEqual(doubted('Ada and Bo'), [['Ada', 'Bo']]);
  assert.deepEqual(doubted('Ada Bo Cy'), [['Ada', 'Bo', 'Cy']]);
  assert.deepEqual(doubted('a@x.test b@x.test'), [['a@x.test', 'b@x.test']]);
  assert.deepEqual(doubted('Ada L <a@x.test> Bo <b@x.test>'), [['Ada L', 'Bo']]);
  assert.deepEqual(doubted('Ada, Bo, Cy\nDee, Eve'), [['Ada', 'Bo', 'Cy']]);
  assert.deepEqual(doubted('Ada Lovelace'), []);
});

test('asks which column of a table holds the names', () => {
  const rows = ['No,,Given,Family', '1,,Ilse,"Varga, Jr"', '2,,Bem,', '3,,Tova,Quill'];
  for (const separator of ',;\t') {
    const text = rows.join('\r\n').replace(/,(?! )/g, separator);
    const columns = ['No, 1, 2', 'Given, Ilse, Bem', 'Family, Varga, Jr, Quill'];
    assert.deepEqual(readNames(text), { names: [], doubts: [], columns });
    assert.deepEqual(namesIn(text, 1), ['Given', 'Ilse', 'Bem', 'Tova']);
    assert.deepEqual(doubted(text, 1), ['Given']);
    assert.deepEqual(doubted(`Class list\n${text}`, 0), ['Class list', 'No']);
    assert.deepEqual(namesIn(text, 2), ['Family', 'Varga, Jr', 'Quill']);
    assert.match(readNames(text, 2).doubts[1].text, /next row has no name/);
  }
  assert.deepEqual(readNames('Ada\n\nBo\t7'), { names: [], doubts: [], columns: ['Bo', '7'] });
  assert.deepEqual(namesIn('Ilse\tVarga\nBem\tOkoro', -1), ['Ilse Varga', 'Bem Okoro']);
  assert.deepEqual(doubted('Ada\t7\nBo\t9', 0), []);
});

test('lines with one comma stay whole, with their columns on offer', () => {
  const text = 'Varga, Ilse\nOkoro, Bem';
  const columns = ['Varga, Okoro', 'Ilse, Bem'];
  assert.deepEqual(readNames(text), { names: text.split('\n'), doubts: [], columns });
  assert.deepEqual(namesIn(text, 1), ['Ilse', 'Bem']);
});

test('takes 100,000 names and no more', () => {
  for (const separator of '\n,') {
    assert.equal(namesIn(`A${separator}`.repeat(100_000)).length, 100_000);
    assert.throws(
      () => readNames(`A${separator}`.repeat(100_001)),
      (error) => error instanceof InputError && /100,000 names/.test(error.message),
    );
  }
  assert.deepEqual(namesIn(`a${','.repeat(100_000)}b`), ['a', 'b']);
});

const PIECES = [...'",;\t\n\r ，ab“”<>\0\u200b\u0301\u037e', ' and ', '1. ', '- ', '<a@b>'];
const awkwardText = fc
  .array(fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: 'binary', maxLength: 2 })), {
    maxLength: 30,
    size: 'max',
  })
  .map((pieces) => pieces.join(''));

test('any text gives tidy names, and doubts that point at them', () => {
  function check(text, column) {
    const { names, doubts } = readNames(text, column);
    for (const name of [...names, ...doubts.flatMap(({ parts = [] }) => parts)]) {
      assert.ok(name !== '' && name === tidyName(name), JSON.stringify(name));
    }
    assert.ok(doubts.every(({ index }) => index in names));
  }
  forAll([awkwardText, fc.constantFrom(undefined, -1, 0, 1, 9)], check, 5000);
});

test('any names are read back as they were written, whichever column is chosen', () => {
  const name = fc.oneof(awkwardText, fc.constantFrom('1. Ada', 'Ada and Bo', 'Ada <a@b>', '- Bo'));
  function check(given, column) {
    const names = given.map(tidyName).filter(Boolean);
    assert.deepEqual(namesIn(writeNames(names), column), names);
  }
  forAll([fc.array(name, { maxLength: 4 }), fc.constantFrom(undefined, -1, 0)], check, 3000);
});

test('duplicates get labels that no other name has', () => {
  assert.deepEqual(distinguish(['Ada', 'Bo', 'Ada']), ['Ada [1]', 'Bo', 'Ada [2]']);
  forAll([fc.array(fc.constantFrom('A', 'A [1]', 'A [2]', 'A [1] [1]', 'B'))], (names) => {
    assert.equal(new Set(distinguish(names)).size, names.length);
  });
});
