import assert from 'node:assert/strict';
import { test } from 'node:test';
import { onBothBuilds } from '../support/builds.js';
import { bytes, utf16 } from '../support/encodings.js';

const NOT_TEXT = /found bytes that are not text/;
const TABLE = /paste only the column of numbers\.$/;
const BINARY = /not a text file[^“]*$/;

// Game or kind of list, input, line, column, message.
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
  ['leftovers', `2\n${'9'.repeat(99)}\n1`, 2, 1, /to 9,223,372,036,854,775,807.*“9{74}…”/],
  ['leftovers', `2\n${'🎲'.repeat(99)}\n1`, 2, 1, /“(🎲){15}…”/],
  ['leftovers', '2\n1\u200b\n1', 2, 1, /“1” with the invisible character U\+200B/],
  ['leftovers', utf16('2\n1 🎲'), 2, 3, /“🎲”/],
  ['leftovers', utf16('2\n\ud83c1'), 2, 1, NOT_TEXT],
  ['leftovers', utf16('2\n\udfb2\udfb2'), 2, 1, NOT_TEXT],
  ['leftovers', utf16('2\n1\n1').subarray(0, -1), 3, 1, NOT_TEXT],
  ['leftovers', utf16('2\n1\n1').subarray(2), 1, 1, BINARY],
  ['leftovers', `2\n${'9'.repeat(40)}\n1`, 2, 1, /“9{40}”/],
  ['leftovers', '2\n1\n2\n```\n3', 4, 1, /“```”/],

  // Two lines that each have words and one number are taken for a table.
  ['integers', 'Ada\t4\nBo\t2\nCy\t1\n', 1, 1, TABLE],
  ['integers', '4,Ada Lund\n2,Bo', 1, 3, TABLE],
  ['leftovers', '2\nAda: 4\nBo: 2', 2, 1, TABLE],
  ['integers', 'Ada\t4', 1, 1, /“Ada”\.$/],
  ['integers', '4 points\n2', 1, 3, /“points”\.$/],
  ['integers', 'The sum is 6\nWhen 6 is divided by 2', 1, 1, /“The”\.$/],

  // Only two layouts are read by counting, and only if the counts end on the final 0.
  ['mash', '4 2 2 2 3 3 3', 1, 9, /3 cards on one line for 4 people, but found 6/],
  ['mash', '4 2 2 2 3 3 0', 1, 13, /“0”/],
  ['mash', '3 2 2 0 1', 1, 7, /“0”/],
  ['mash', '3\n2\n2\n3 1 1\n0', 2, 1, /but found 1/],
  ['mash', '3 2 2 1\n0', 1, 7, /but found 3/],

  // What begins like a number is never a title.
  ...['.5', '(5)', '- 5', '٢', '۲', '\u200b5', '"4 5"', '"4,"', '"4', '"4"5', '5 cards'].map(
    (first) => [
      'integers',
      `${first}\n4\n2`,
      1,
      first === '5 cards' ? 3 : 1,
      /a whole number, but found “[^”]+”[^“]*$/,
    ],
  ),
  ['integers', bytes('\xa05\n4'), 1, 1, NOT_TEXT],
  [
    'mash',
    'l0\n3 2 5 4 4 3 5 5 4\n0\n',
    2,
    7,
    /found 8\. Skipped the title before line 2: “l0”\.$/,
  ],
  ['mash', 'hello\nworld', 1, 1, /found “hello”\.$/],
  ['mash', bytes('PK\x03\x04\x14\0\nedge.in\n1\n0\n'), 1, 1, BINARY],
  ['deck', bytes('\x89PNG\r\n\x1a\n\0\0\0\rIHDR'), 1, 1, BINARY],
  ['leftovers', bytes('%PDF-1.4\n1 0 obj\nstream\n\0'), 1, 1, BINARY],
  ['mash', `${'1\n'.repeat(5000)}\0`, 5001, 1, /U\+0000/],

  // Advice fits the cause, and there is none without one.
  ...[
    '1,000,000',
    '-12,050',
    '"1,500"',
    '“1 500”',
    '1.500.000',
    "1'500",
    '1\u2009000',
    '1\u202f000',
  ].map((number) => [
    'integers',
    `7\n${number}\n8`,
    2,
    1,
    new RegExp(`without thousands separators, but found “${number.replace(/\s/, ' ')}”`),
  ]),
  ['deck', '7 1,500,000 8', 1, 3, /without thousands separators, but found “1,500,000”/],
  ['deck', '7 1 000 000', 1, 3, /without thousands separators, but found “1 000 000”/],
  ['deck', '1,000.50', 1, 1, /expected a card .* “1,000.50”/],
  ['deck', '1,000.500', 1, 1, /expected a card .* “1,000.500”/],
  ['deck', '1234.500', 1, 1, /expected a card/],
  ['deck', '0.500', 1, 1, /expected a card/],
  [
    'integers',
    '7\n1,500\n8',
    2,
    3,
    /found “1,500”\. Write numbers without thousands separators\.$/,
  ],
  ['integers', '7\n1 500\n8', 2, 3, /found “1 500”\. Write numbers without/],
  ['integers', '7<EOLN>4,5<EOLN>8', 1, 10, /found “4,5”\. Commas and spaces separate numbers\.$/],
  ['leftovers', '2\n1,500 2,500', 2, 7, /found 4\. If “1,500” is one number, remove its/],
  ['mash', '3\n1,500 7\n0', 2, 7, /found 3\. If “1,500” is one number/],
  ['mash', '3\n1 100 7\n0', 2, 7, /found 3\.$/],
  ['mash', '2\n1,500 7\n0', 2, 3, /found 3\.$/],
  ['leftovers', '5\r\n4\r\n\r\n2\r\n\r\n1', 3, 1, /found 3\. There is an empty cell here/],
  ['leftovers', '4\n4\n\n2\n\n1\n', 7, 1, /found 3\.$/],
  ['leftovers', '3\n4,,2', 2, 3, /found 2\. There is an empty cell here/],
  ['mash', '4\n2\t\t2\n0', 2, 3, /found 2\. There is an empty cell here/],
  ['integers', '4\n""\n2', 2, 1, /found an empty cell/],
  ['integers', '""\n2', 1, 1, /found an empty cell/],
  ['mash', '4.0\n2 2 2', 1, 1, /“4.0”\. Write a whole number in the digits 0 to 9/],
  ['deck', '4E+00', 1, 1, /“4E\+00”\. Write a whole number/],
  ['deck', '3 -4', 1, 3, /“-4”\.$/],
  ['deck', '???', 1, 1, /found “\?\?\?”\. Put spaces between cards/],
  ['deck', '1 3?4', 1, 3, /found “3\?4”\. Put spaces/],
  ['deck', '1 ?x', 1, 3, /found “\?x”\.$/],
  ...['\xb7', '\xff', '\xc2', '\xc21', '\xc0\xb1', '\xed\xa0\x80', '\xf4\x90\x80\x80'].map(
    (broken) => ['leftovers', bytes(`2\n1\n${broken}`), 3, 1, NOT_TEXT],
  ),
];

// Text, line, column, and then the offset and the three parts, if there is an excerpt.
const EXCERPTS = [
  ['3\r\n3 3\r\n3\r1 x7 y\r\n0', 4, 3, 10, '1 ', 'x7', ' y'],
  ['2<EOLN>x<EOLN>0\n', 1, 8, 7, '2<EOLN>', 'x', '<EOLN>0'],
  ['\ufeff🎲\n🎲 1,050', 2, 3, 7, '🎲 ', '1,050', ''],
  [utf16(`9\n${'1 '.repeat(800)}oops 1`), 2, 1601, 1603, `…${'1 '.repeat(15)}`, 'oops', ' 1'],
  ['🎲'.repeat(99), 1, 32, 62, `…${'🎲'.repeat(30)}`, '🎲'.repeat(30), '🎲'.repeat(30)],
  [bytes('1\xb71'), 1, 1, 0, '', '1\ufffd1', ''],
  [bytes('\xb7\n1'), 2, 1, 2, '', '1', ''],
  ['4\n', 2, 1, 2, '', '', ''],
  ['4\n', 3, 1],
  ['4\n5 6', 1, 3],
  ['4', 1, 3],
  ['\0 4', 1, 3],
  ['PK\0', 1, 1],
  ['PK \0', 1, 1],
];

onBothBuilds((countout) => {
  const readers = {
    mash: (input) => countout.judge('mash', input),
    leftovers: (input) => countout.judge('leftovers', input),
    deck: countout.readDeck,
    integers: countout.readIntegers,
  };

  for (const [kind, input, line, column, message] of FAULTS) {
    test(`gives the place and the cause in ${JSON.stringify(String(input).slice(0, 40))}`, () => {
      const form = new RegExp(`^Line ${line}, column ${column}: expected .+, but found .+\\.$`);
      assert.throws(() => readers[kind](input), { line, column, message });
      assert.throws(() => readers[kind](input), { message: form });
    });
  }

  test('shows the text at a line and column', () => {
    for (const [text, line, column, offset, before, word, after] of EXCERPTS) {
      const expected = offset === undefined ? undefined : { offset, before, word, after };
      assert.deepEqual(countout.excerpt(text, line, column), expected);
    }
  });
});
