import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { onBothBuilds } from '../support/builds.js';
import { utf16 } from '../support/encodings.js';
import { mashLines } from '../support/naive.js';
import { forAll } from '../support/property.js';

// Cells, and the texts that have their numbers in them.
const PLACES = [
  [[], ['', ' \n,']],
  [[0], ['4', ' 4\n\n', 'Score\n4', '[4]']],
  [[1], ['\n4', ',4', '\t4', 'Score\n\n4']],
  [
    [0, 1],
    ['4<EOLN>\n2', '4<EOLN>\r\n2', '\t4\n\t2', '4,,\n2,,', '\n\n4,2', '\t4,2', '4   2,,'],
  ],
  [
    [0, 1],
    ['```\n4\n2\n```', '[\n  4,\n  2\n]', '[4,\n2]', 'a,b\n4,2', '\nScore<EOLN>\n4\n2', '4·2'],
  ],
  [
    [0, 2],
    ['4,,2', '4\t\t2', '4; ;2', '4,"",2', '4\n\n2', '4\r\n\r\n2', '4\r\r2', 'Score\n4\n\n2'],
  ],
  [
    [0, 2],
    ['4<EOLN><EOLN>2', '4<EOLN>\n<EOLN>\n2'],
  ],
  [
    [1, 2],
    ['\n4\n2', ',4,2', '\t4\t2', '\n,4,2', 'a,b,c\n,4,2', 'Score\n\n4\n2', 'Score\n""\n4\n2'],
  ],
  [
    [0, 1, 2],
    ['4 2 1', '4, 2, 1', '[4, 2, 1]', '4,\t2,\t1', '\t3 2 5', '3 2 5\t'],
  ],
];

// A row, and the cell that is named.
const CROWDED = [
  ['1,500\t2,300\t4,100', '1,500'],
  ['1,500\t\t7', '1,500'],
  ['1 500\t2 300', '1 500'],
  ['1\u202f500\t7', '1 500'],
  ['4,5\t2,5', '4,5'],
  ['4,5;2,5', '4,5'],
  ['7; 1 234 567; 8', '1 234 567'],
  [`${'7\t'.repeat(40)}1,500${'\t7'.repeat(40)}`, '1,500'],
];

const naming = (cell) => ({ message: new RegExp(`one number in each cell, but found “${cell}”`) });
const numbersOf = (row) => row.match(/\d+/g);

onBothBuilds((countout) => {
  const listReaders = [countout.readIntegers, countout.readCells, countout.readDeck];

  test('gives the cell of each number', () => {
    for (const [expected, texts] of PLACES) {
      for (const input of [...texts, ...texts.map(utf16)]) {
        const { cells, firstEmpty, ...rest } = countout.readCells(input);
        assert.deepEqual([...cells], expected, JSON.stringify(String(input)));
        assert.equal(Boolean(firstEmpty), expected.at(-1) >= expected.length);
        assert.deepEqual(rest, countout.readIntegers(input));
      }
    }
  });

  test('gives the place of the first empty cell', () => {
    for (const [text, line, column] of [
      ['6\n\n2\n\n5', 2, 1],
      ['6\r\n7\r\n\r\n\r\n2', 3, 1],
      ['Class 4B\nScore\n6\n\n2', 4, 1],
      ['Score\n\n6\n2', 2, 1],
      ['\n6\n2', 1, 1],
      ['44,,2,,1', 1, 4],
      ['4\t7\t\t2', 1, 5],
    ]) {
      assert.deepEqual(countout.readCells(text).firstEmpty, { line, column }, text);
    }
    assert.equal('firstEmpty' in countout.readCells('4\n2\n\n\n'), false);
  });

  test('a row or a column keeps the places of its numbers', () => {
    const sheet = fc.array(fc.option(fc.integer({ min: -999, max: 999 }), { freq: 3 }), {
      maxLength: 40,
      size: 'max',
    });
    const divider = fc.constantFrom(',', ', ', ';', '\t', ',\t', '\n', '\r\n', '<EOLN>\n');
    forAll([sheet, divider], (values, between) => {
      const filled = [...values.keys()].filter((cell) => values[cell] !== null);
      assert.deepEqual([...countout.readCells(values.join(between)).cells], filled);
    });
  });

  test('a judge file has the same empty cells as a list', () => {
    for (const list of ['4<EOLN><EOLN>2', '4,\t,\t2']) {
      assert.throws(() => countout.judge('leftovers', `3\n${list}`), /an empty cell here/);
    }
    assert.throws(() => countout.judge('leftovers', '3\n4,\t2'), /found 2\.$/);
  });

  /** Every way to read a row for which `count` numbers are expected. Each gives the numbers. */
  const readingsOf = (row, count) =>
    [String, utf16].flatMap((encoded) => [
      ...listReaders.map((read) => () => read(encoded(row), count).numbers),
      ...listReaders.map((read) => () => read(encoded(`Title\t\t\n${row}\n\t\t`), count).numbers),
      ...[
        ['leftovers', `${count}\t\t\n${row}`],
        ['leftovers', `${count}\t${row}`],
        ['mash', `${count + 1}\n${row}\n\t\t0`],
        ['mash', `${count + 1}\t${row}\n0`],
      ].map(
        ([game, file]) =>
          () =>
            countout.allCases(game, encoded(file)).numbers,
      ),
    ]);

  test('a cell that could be one number is refused by name if nothing checks the reading', () => {
    for (const [row, cell] of CROWDED) {
      for (const read of listReaders) {
        for (const input of [row, utf16(row)]) assert.throws(() => read(input), naming(cell));
      }
    }
  });

  test('such a cell is read as several only if the count fits the numbers and not the cells', () => {
    const cell = fc.constantFrom('', '', '7', '12', '4,5', '1 500', '2,300,400', '3 6');
    const cells = fc.array(cell, { minLength: 2, maxLength: 7 });
    const offset = fc.constantFrom(0, 0, 0, -1, 1);
    forAll([cells, offset], (values, countOffset) => {
      const row = values.join('\t');
      const crowded = values.find((value) => /,|500/.test(value));
      const inner = row.trim().split('\t').length;
      fc.pre(crowded !== undefined && inner > 1);
      const count = numbersOf(row).length + countOffset;
      const fitsCells = inner <= count && count <= values.length;
      for (const read of readingsOf(row, count)) {
        if (countOffset === 0 && !fitsCells) assert.equal(read().join(), numbersOf(row).join());
        else assert.throws(read, naming(crowded));
      }
    });
  });

  test('a count that fits both readings settles nothing', () => {
    for (const row of ['4,5\t\t7', '4,5;;7', '\t4,5\t7', '4,5\t7\t', '4,5\t\t7\t', '4,5\t7\t\t']) {
      for (const read of readingsOf(row, 3)) assert.throws(read, naming('4,5'));
    }
    assert.throws(() => countout.judge('mash', '4\t4,5\t7\t\t0'), naming('4,5'));
    assert.equal(countout.allCases('mash', '4\t4,5\t7\t0').numbers.join(), '4,5,7');
    assert.equal(countout.allCases('mash', '4\t\t4,5;7\n0').numbers.join(), '4,5,7');
  });

  test('the count of a deck is held against the cells of all its rows', () => {
    assert.equal(countout.readDeck('1 2\n3\t4,5\n?', 6).numbers.join(), '1,2,3,4,5,0');
    for (const deck of ['1 2\n3\t\t4,5\n?', '1\t2\t\n3\t4,5\n?', '1,,2\n3\t4,5\n?']) {
      assert.throws(() => countout.readDeck(deck, 6), naming('4,5'));
    }
  });

  test('with any count, the cells are ignored', () => {
    for (const [row] of CROWDED) {
      for (const read of listReaders) {
        assert.equal(read(row, 'any').numbers.join(), numbersOf(row).join());
      }
    }
  });

  test('an expected count refuses no list by itself', () => {
    for (const read of listReaders) assert.equal(read('7;4\t5', 9).numbers.join(), '7,4,5');
  });

  test('a head count may share a cell, if it fits', () => {
    for (const end of ['', '\t']) {
      assert.equal(countout.judge('mash', `3 100\t77${end}\n0\n`).output, mashLines(3));
      assert.equal(countout.allCases('leftovers', `2,5\t7${end}`).numbers.join(), '5,7');
    }
    assert.throws(() => countout.judge('leftovers', '2,5\t7\t8'), naming('2,5'));
  });

  test('numbers that are plainly apart may share a cell', () => {
    for (const read of listReaders) {
      for (const row of ['7\t4 5', '7;4\t5', '7 4; 5', '7, 4;5']) {
        assert.equal(read(row).numbers.join(), '7,4,5');
      }
    }
  });

  test('a cell is refused just when some of its numbers spell one number', () => {
    const spellings = '4 12 500 1234 0 07 012 -12 -500 +500 −4 "5" "500" “4”'.split(' ');
    // A comma before 012 is refused by the scanner, in a cell or not.
    const isScanned = (cell) => !/,012/.test(cell);
    const grouped = /(?<!\d)[1-9]\d{0,2}[, \u00a0]\d{3}(?!\d)/;
    const decimal = /(?<!\d|\d,)\d+,\d+(?!\d|,\d)/;
    const extended = (cells, marks, numbers) =>
      cells.flatMap((cell) => marks.flatMap((mark) => numbers.map((last) => cell + mark + last)));
    const pairs = extended(spellings, [' ', '\u00a0', ',', ', ', '  ', '·'], spellings);
    const few = ['4', '500', '-12'];
    const longer = (cells) => extended(cells, [' ', ','], few);
    const cells = [...pairs, ...longer(longer(few)), ...longer(longer(longer(few)))];
    for (const cell of cells.filter(isScanned)) {
      const numbers = `7 ${cell}`.replaceAll('−', '-').match(/-?\d+/g).map(Number);
      for (const input of [`7\t${cell}`, utf16(`7;${cell}`)]) {
        const read = () => countout.readIntegers(input).numbers.join();
        if (grouped.test(cell) || decimal.test(cell)) assert.throws(read, /in each cell/, cell);
        else assert.equal(read(), numbers.join(), cell);
      }
    }
    assert.equal(countout.readDeck('7\t4,?\t?,500\t? 500').numbers.join(), '7,4,0,0,500,0,500');
  });

  test('each row has its own divider', () => {
    assert.deepEqual([...countout.readDeck('1 2\n3\t4\n5;?\n6').numbers], [1, 2, 3, 4, 5, 0, 6]);
    assert.throws(() => countout.readDeck('1 2\n3\t4,5'), { line: 2, column: 3 });
    const output = countout.judge('mash', '3\n1 2\n0').output;
    assert.throws(() => countout.judge('mash', '3\n1 2\n3\n3\t4,5\n0'), { line: 4, output });
  });

  test('a tab after the head count, or among plain spaces, divides no cells', () => {
    for (const [game, file, numbers] of [
      ['mash', '4\t2 2 2', '2,2,2'],
      ['mash', '4\t100 200 300\t1\t2\t9\t0', '100,200,300,9'],
      ['mash', '5\n2  200\t2 2\n0', '2,200,2,2'],
      ['leftovers', '0\t3\t100,200,300', '100,200,300'],
      ['leftovers', '3\n1·200\t300', '1,200,300'],
      ['leftovers', '3 4\t2\t1', '4,2,1'],
    ]) {
      assert.equal(countout.allCases(game, file).numbers.join(), numbers);
    }
  });
});
