import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { onBothBuilds } from '../support/builds.js';
import { bytes, utf16 } from '../support/encodings.js';
import { leftoversLines, mashLines, naiveOrder } from '../support/naive.js';
import { forAll } from '../support/property.js';

// An entry with `page` is about what the page offers, and is tested there.
const FORMS = ['input-forms.json', 'judge-inputs.json']
  .flatMap((name) => JSON.parse(readFileSync(new URL(`../data/${name}`, import.meta.url))))
  .filter(({ page }) => page === undefined);

const SAMPLES = [
  ['leftovers', '2\n4\n2\n', leftoversLines(6, 2, 0)],
  ['leftovers', '0\n1\n3\n4\n2\n1\n', leftoversLines(7, 3, 1)],
  ['leftovers', '5\n98435\n346\n986\n23946\n3264\n', leftoversLines(126977, 5, 2)],
  ['leftovers', '2\n1\n-1\n', leftoversLines(0, 2, 0)],
  ['mash', '10\n3 2 5 4 4 3 5 5 4\n10\n10 9 8 7 6 5 4 3 2\n0\n', mashLines(4, 1)],
];

const COUNTED = /found by counting/;

// Game, input, output, notes.
const REMARKS = [
  [
    'mash',
    '# set 1\nДанные 2\n测试\n1\n0',
    mashLines(1),
    [/^Skipped the title before line 4: “# set 1 \/ Данные 2 \/ 测试”\.$/],
  ],
  ['mash', '\n  [Test]  one,\r\n\r\n1\n0', mashLines(1), [/“\[Test\] one,”/]],
  ['mash', '// 1\n--- a ---\n=====\n- \n"Size"\n🎲\n1\n0', mashLines(1), [/before line 7/]],
  ['mash', '\x1b[1m$ ./a.out\n1\n0', mashLines(1), [/“\[1m\$ .\/a.out”/]],
  ['mash', bytes('Donn\xe9es\n1\n0'), mashLines(1), [/“Donn�es”/]],
  ['mash', utf16('Set<EOLN>Two\r\n1\n0'), mashLines(1), [/“Set \/ Two”/]],
  ['mash', `${'a'.repeat(500)} 35 b\n1\n0`, mashLines(1), [/“a{60}…35…”/]],
  ['mash', `${'a'.repeat(60)} \n1\n0`, mashLines(1), [/“a{60}”/]],
  ['leftovers', '```text\n2\n4\n2\n```\n\n', leftoversLines(6, 2, 0), [/“```text”/]],
  ['mash', `a${'1'.repeat(73)} \n\nb\n1\n0`, mashLines(1), [/“a1{73}…”/]],
  ['leftovers', 'Fingers\n""\n2\n4\n2', leftoversLines(6, 2, 0), [/before line 3/]],
  ['mash', '1 0', mashLines(1), [COUNTED]],
  ['mash', 'Set\n3,2,2,1,2,101,0\n', mashLines(3, 1, 2), [/title/, COUNTED, /beyond/]],
  ['mash', `1\n\n30\n${'1\r\n'.repeat(29)}0`, mashLines(1, 30), [COUNTED]],
  ['mash', '2\n1\n1\n0', mashLines(2, 1), []],
  ['mash', '"3","",""\n"","2"," 2 ",""\n"0","",""', mashLines(3), []],
  ['leftovers', `4\n['1', "-2", “3”, ‘+4’]`, leftoversLines(6, 4, 2), []],
  ['leftovers', '2\n4,,2', leftoversLines(6, 2, 0), []],
  ['mash', `1\n0\n\0`, mashLines(1), [/after the final 0/]],
  ['mash', '2 1<EOLN>2 2<EOF>\n1\x1a\n0', mashLines(2, 1, 1), []],
  ['mash', '3\n2 2', mashLines(3), [/final 0 is missing/]],
  ['mash', '1\n0\n\n1', mashLines(1), [/^Skipped the text after the final 0, from line 4: “1”\.$/]],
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

  test('solves a sample that is copied with its output under it, and says what it skipped', () => {
    for (const [game, input, output] of SAMPLES) {
      const line = input.split('\n').length + 1;
      const note = new RegExp(
        `^Skipped the text after .*, from line ${line}: “${output.slice(0, 20)}`,
      );
      for (const encoded of [String, utf16]) {
        const result = countout.judge(game, encoded(`${input}\n${output}`));
        assert.equal(result.output, output);
        assert.equal(result.notes.length, 1);
        assert.match(result.notes[0], note);
        assert.doesNotMatch(result.notes[0], /…\d/);
      }
    }
  });

  test('text under the contributions hides no number that is missing or too many', () => {
    for (const [input, line, message] of [
      ['2\n4\n2\n9\nThe sum is 6', 4, /2 contributions, one for each player, but found 3/],
      ['3\n4\n2\nThe sum is 6', 4, /a whole number, but found “The”/],
      ['2\n4\n2\nabsent\n9', 4, /“absent”/],
      ['2\n4\n2\n9.5', 4, /“9.5”/],
      ['2\n4\n2\n?', 4, /“\?”/],
      ['2\n4\n2 million', 3, /“million”/],
    ]) {
      assert.throws(() => countout.judge('leftovers', input), { line, message });
    }
    assert.throws(() => countout.readIntegers('4\n2\nabsent', 2), { line: 3 });
  });

  for (const { name, game, input, inputHex, output, note, errorLine } of FORMS) {
    test(`input form: ${name}`, () => {
      const judge = () => countout.judge(game, input ?? Buffer.from(inputHex, 'hex'));
      if (errorLine === undefined) {
        assert.equal(judge().output, output);
        assert.equal(judge().notes.length, note ? 1 : 0);
      } else {
        const line = errorLine ?? input.split('\n').length;
        assert.throws(judge, { name: 'InputError', line, output: output ?? '' });
      }
    });
  }

  test('a readable file gets the notes it deserves, and no others', () => {
    for (const [game, input, output, patterns] of REMARKS) {
      const result = countout.judge(game, input);
      assert.equal(result.output, output);
      assert.equal(result.notes.length, patterns.length, String(input));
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

  test('every Unicode space separates numbers', () => {
    const plane = Array.from({ length: 2 ** 16 }, (_, code) => String.fromCharCode(code));
    const spaces = plane.filter((character) => /\p{White_Space}/u.test(character));
    const { numbers } = countout.readDeck(spaces.map((space) => `7${space}7\n`).join(''));
    assert.deepEqual([...numbers], Array(50).fill(7));
  });

  test('a long list reads the same in ASCII, which takes the quick way, and in UTF-16', () => {
    const plain = fc.constantFrom('1', '7', '45', '100', '999999999', '4294967295');
    const odd = fc.constantFrom(
      ...['0', '05', '050', '+3', '-3', '"8"', '"-8"', '"8', '"8 "', '-', '?', '1x', '4294967296'],
      ...[2n ** 63n - 1n, 2n ** 63n, -(2n ** 63n), 2n ** 64n + 1n].map(String),
      '0'.repeat(40),
    );
    const gap = fc.constantFrom(
      ' ',
      ',',
      ', ',
      '\t',
      ';',
      '\n',
      '\r\n',
      '·',
      '<EOLN>',
      ' '.repeat(20),
    );
    const rarely = (usual, rare) =>
      fc.oneof({ arbitrary: usual, weight: 15 }, { arbitrary: rare, weight: 1 });
    const items = fc.array(fc.tuple(rarely(plain, odd), rarely(fc.constant(null), gap)), {
      maxLength: 20,
      size: 'max',
    });
    const attempt = (read, input) => {
      try {
        return read(input);
      } catch (error) {
        assert.equal(error.name, 'InputError');
        return error.message;
      }
    };
    forAll(
      [items, gap],
      (list, usual) => {
        const text = list.map(([number, between]) => number + (between ?? usual)).join('');
        const file = `${list.length + 1}\n${text}\n0`;
        for (const [read, input] of [
          [countout.readDeck, text],
          [countout.readIntegers, text],
          [countout.readCells, text],
          [(judged) => countout.judge('mash', judged), file],
        ]) {
          assert.deepEqual(attempt(read, input), attempt(read, utf16(input)));
        }
      },
      1000,
    );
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
    assert.deepEqual(countout.caseNumbers('mash', '2 9 3 4 5 1 0', 1), Uint32Array.of(4, 5));
    assert.deepEqual(countout.caseNumbers('leftovers', '0 2 -4 5', 0), BigInt64Array.of(-4n, 5n));
  });

  test('gives every case of a file, however it is laid out', () => {
    const expected = {
      sizes: Uint32Array.of(2, 1, 3),
      numbers: Uint32Array.of(9, 4, 5),
      refused: new BigInt64Array(),
    };
    for (const input of [
      '2\n9\n1\n\n3\n4 5\n0\n',
      '2 9 1 3 4 5 0',
      'Set 0\n2<EOLN>9<EOLN>1<EOLN>3<EOLN>4·5<EOLN>0<EOLN>7 more',
      utf16('2 9\r\n1\r\n3 4 5'),
    ]) {
      assert.deepEqual(countout.allCases('mash', input), expected);
    }
    assert.throws(() => countout.allCases('mash', '2 9\n3 4\n0'), { line: 2 });
  });

  test('gives the numbers of players that were refused', () => {
    assert.deepEqual(countout.allCases('leftovers', 'Title\n1 -7\n0\n2\n-4 1'), {
      sizes: Uint32Array.of(2),
      numbers: BigInt64Array.of(-4n, 1n),
      refused: BigInt64Array.of(1n, -7n, 0n),
    });
    const endless = `${'1\n'.repeat(10_000_001)}2\n4\n2\n`;
    assert.equal(countout.allCases('leftovers', endless).refused.length, 10_000_000);
    assert.throws(() => countout.allCases('leftovers', 'PK\0\n2 1 1'), /not a text file/);
  });
});
