import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { onBothBuilds } from '../support/builds.js';
import { leftoversLines, mashLines, naiveOrder } from '../support/naive.js';
import { forAll } from '../support/property.js';

const FORMS = JSON.parse(readFileSync(new URL('../data/input-forms.json', import.meta.url)));

const SAMPLES = [
  ['leftovers', '2\n4\n2\n', leftoversLines(6, 2, 0)],
  ['leftovers', '0\n1\n3\n4\n2\n1\n', leftoversLines(7, 3, 1)],
  ['leftovers', '5\n98435\n346\n986\n23946\n3264\n', leftoversLines(126977, 5, 2)],
  ['leftovers', '2\n1\n-1\n', leftoversLines(0, 2, 0)],
  ['mash', '10\n3 2 5 4 4 3 5 5 4\n10\n10 9 8 7 6 5 4 3 2\n0\n', mashLines(4, 1)],
];

const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
const bytes = (text) => Buffer.from(text, 'latin1');
const NOT_TEXT = /found bytes that are not text/;

// Game, input, line, column, message.
const FAULTS = [
  ['mash', '4\n1 2\n0', 2, 1, /expected 3 cards on one line for 4 people, but found 2\.$/],
  ['mash', '2\n1 2 3 4\n0', 2, 3, /expected 1 card .* but found 4/],
  ['mash', '1 5\n0', 1, 3, /0 cards on one line for 1 person, but found 1/],
  ['mash', '1234567\n', 2, 1, /1,234,566 cards .* but found 0/],
  ['mash', '3\r\n\r\n1·é', 3, 3, /“é”/],
  ['mash', '3\r\r1 ?', 3, 3, /“\?”/],
  ['mash', '4\n1 2 0 \n2\n1\n0\n0\n0\n', 2, 5, /“0”/],
  ['mash', '4\n1 2 3x\n2\n1\n0\n0\n0\n', 2, 5, /“3x”/],
  ['mash', '3\n1 4294967297\n0\n', 2, 3, /“4294967297”/],
  ['mash', '3\n1,050\n0', 2, 1, /without thousands separators, but found “1,050”/],
  ['mash', 'hello', 1, 1, /“hello”/],
  ['mash', '2\n1<EOL>', 2, 1, /“1<EOL>”/],
  ['leftovers', '2\n1\n2\n3\n4', 4, 1, /expected 2 contributions.* but found 4/],
  ['leftovers', '2 1\n2', 1, 3, /one number on each line/],
  ['leftovers', '3\n1\n2 3', 3, 3, /one number on each line/],
  ['leftovers', '2\n1e3\n1', 2, 1, /“1e3”/],
  ['leftovers', '2\n-\n1', 2, 1, /“-”/],
  ['leftovers', '2\n?5\n1', 2, 1, /“\?5”/],
  ['leftovers', '2\n--5\n1', 2, 1, /“--5”/],
  ['leftovers', '–2\n2\n1\n1', 1, 1, /“–2”/],
  ['leftovers', '２\n2\n1\n1', 1, 1, /“２”/],
  ['leftovers', `2\n${'9'.repeat(99)}\n1`, 2, 1, /to 9,223,372,036,854,775,807.*“9{24}…”/],
  ['leftovers', `2\n${'🎲'.repeat(99)}\n1`, 2, 1, /“(🎲){24}…”/],
  ['leftovers', '2\n1\u200b\n1', 2, 1, /invisible character U\+200B/],
  ['leftovers', utf16('2\n1 🎲'), 2, 3, /“🎲”/],
  ['leftovers', utf16('2\n\ud83c1'), 2, 1, NOT_TEXT],
  ['leftovers', utf16('2\n\udfb2\udfb2'), 2, 1, NOT_TEXT],
  ['leftovers', utf16('2\n1\n1').subarray(0, -1), 3, 1, NOT_TEXT],
  ['leftovers', utf16('2\n1\n1').subarray(2), 1, 1, NOT_TEXT],
  ...['\xb7', '\xff', '\xc2', '\xc21', '\xc0\xb1', '\xed\xa0\x80', '\xf4\x90\x80\x80'].map(
    (broken) => ['leftovers', bytes(`2\n1\n${broken}`), 3, 1, NOT_TEXT],
  ),
];

// Game, input, output, notes.
const REMARKS = [
  ['mash', '# set 1\nДанные 2\n测试\n1\n0', mashLines(1), [/before line 4 .* title/]],
  ['mash', '2 1<EOLN>2 2<EOF>\n1\x1a\n0', mashLines(2, 1, 1), []],
  ['mash', '3\n2 2', mashLines(3), [/final 0 is missing/]],
  ['mash', '1\n0\n\n1', mashLines(1), [/from line 4 on/]],
  ['mash', '2\n100\n0', mashLines(1), []],
  ['mash', '2\n101\n2\n102\n0', mashLines(2, 1), [/beyond the statement/]],
  ['mash', `100 ${'1 '.repeat(99)}\n0`, mashLines(100), []],
  ['mash', `101 ${'1 '.repeat(100)}\n0`, mashLines(101), [/beyond/]],
  ['leftovers', '2\n100000\n-100000', leftoversLines(0, 2, 0), []],
  ['leftovers', '2\n-100001\n0', leftoversLines(-100001, 2, 1), [/beyond/]],
  ['leftovers', '2\n100001\n-0', leftoversLines(100001, 2, 1), [/beyond/]],
  ['leftovers', `101\n${'1\n'.repeat(101)}`, leftoversLines(101, 101, 0), [/beyond/]],
  ['leftovers', '5\n1,0,01,002,500', leftoversLines(504, 5, 4), []],
];

onBothBuilds((countout) => {
  test('solves the five samples byte for byte', () => {
    for (const [game, input, output] of SAMPLES) {
      assert.deepEqual(countout.judge(game, input), { output, notes: [] });
    }
  });

  for (const { name, game, input, inputHex, output, note, errorLine } of FORMS) {
    test(`input form: ${name}`, () => {
      const judge = () => countout.judge(game, input ?? Buffer.from(inputHex, 'hex'));
      if (errorLine === undefined) {
        assert.equal(judge().output, output);
        assert.equal(judge().notes.length, note ? 1 : 0);
      } else {
        const line = errorLine ?? input.split('\n').length;
        assert.throws(judge, { name: 'InputError', line, output });
      }
    });
  }

  test('a fault gives its line, column and cause', () => {
    for (const [game, input, line, column, message] of FAULTS) {
      assert.throws(() => countout.judge(game, input), { line, column, message }, String(input));
    }
  });

  test('a readable file gets the notes it deserves, and no others', () => {
    for (const [game, input, output, patterns] of REMARKS) {
      const result = countout.judge(game, input);
      assert.equal(result.output, output);
      assert.equal(result.notes.length, patterns.length, input);
      for (const [index, note] of result.notes.entries()) assert.match(note, patterns[index]);
    }
  });

  test('the answer does not depend on encoding, line ends or separators', () => {
    const card = fc.oneof(
      fc.integer({ min: 1, max: 99 }),
      fc.integer({ min: 1, max: 2 ** 32 - 1 }),
    );
    const decks = fc.array(fc.array(card, { maxLength: 30 }), { maxLength: 6 });
    const gap = fc.constantFrom(
      ' ',
      '  ',
      '\t',
      ',',
      '; ',
      '·',
      '\u00a0',
      '\u2007',
      '\u202f',
      '][',
    );
    const lineEnd = fc.constantFrom('\n', '\r\n', '\r', ' \n\n', '<EOLN>\n');
    const encode = fc.constantFrom(String, utf16, (text) => utf16(text).swap16());
    forAll([decks, gap, lineEnd, encode], (games, between, end, encoded) => {
      const lines = games.flatMap((cards) => [cards.length + 1, cards.join(between)]);
      const survivors = games.map((cards) => naiveOrder(cards.length + 1, cards).at(-1));
      const { output } = countout.judge('mash', encoded([...lines, 0].join(end)));
      assert.equal(output, mashLines(...survivors));
    });
  });

  test('reads typed lists', () => {
    assert.deepEqual(countout.readDeck('3 ?\n[+5, 08]').numbers, Uint32Array.of(3, 0, 5, 8));
    assert.deepEqual(countout.readDeck(' '), { numbers: new Uint32Array(), notes: [] });
    assert.throws(() => countout.readDeck('3 0'), { line: 1, column: 3 });
    const { numbers, notes } = countout.readIntegers('Fingers\n−9223372036854775808\n4');
    assert.deepEqual(numbers, BigInt64Array.of(-(2n ** 63n), 4n));
    assert.equal(notes.length, 1);
    assert.throws(() => countout.readIntegers('4,5\n3'), { line: 1, column: 3 });
  });

  test('gives the numbers of one case', () => {
    assert.deepEqual(countout.caseNumbers('mash', '2 9\n3 4 5\n1\n0', 1), Uint32Array.of(4, 5));
    assert.deepEqual(countout.caseNumbers('leftovers', '0 2 -4 5', 0), BigInt64Array.of(-4n, 5n));
  });
});
