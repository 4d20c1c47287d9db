// What the page finds in an output, and how it says so.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { judging as leftovers } from '../../web/games/leftovers/judging/index.js';
import { judging as mash } from '../../web/games/mash/judging/index.js';
import { readOutput } from '../../web/judge/output.js';
import { verdictOnTests } from '../../web/judge/verdict.js';
import {
  check,
  checkLeftovers,
  checkMash,
  checkTests,
  FOUR_CASES,
  quoted,
  wordsOf,
} from '../support/diagnosis.js';
import { leftoversLines, mashLines } from '../support/naive.js';

const RIGHT = mashLines(4, 12, 3, 2);

/** For each gist in the data: what the page must say, and what it must not. */
const GISTS = [
  [/extra lines/, /also prints other text/],
  [/^prompts/, /“How many players\?”.*remainder is \[-1\]/s],
  [/lines 2 and 3/, /2 of the 3 answer lines were not found.*\[divded\].*winner\[\.\]/s],
  [/lenient judge accepts/, /^≈.*\nA lenient judge, such as Kattis, accepts this/, /lacks/],
  [/lenient judge rejects/, /Even a lenient judge rejects.*by 3\[␣\],/s],
  [/has one person/, /lacks 2 of the 3.*case 2, which has one person/s],
  [/marks/, /stand for a space/],
  [/right one with #1/, /position \[2\]\.\nRight: .*\[#1\]/],
  [/the prompt is marked/, /Yours: \[Enter the total number of players: 3\]/, /Wrong answer/],
  [
    /^line 2 is shown whole/,
    /When \[\{t\}\] is divided by \[\{p\}\], the remainder is \[\{r\}\]/,
    /are right/,
  ],
  [/misworded sum/, /player 9: \]The sum of contributions is \[999\]/, /are right/],
  [/nothing was printed/, /The output is blank/],
  [/case 1 is wrong/, /^✗ Missing answers\nThe output lacks 3 of the 4.*#\[2\]/s],
  [/N = 1 is not called/, /^✗ Missing answers.*lacks 1 of the 2/s, /one person/],
  [/case 1 is right/, /of the 5 answers are wrong.*Yours: [^[]*\n.*\[4\]/s],
  [/first card is larger/, /case 3, which has 6 people and the cards 9 4 5 9 4/],
  [/printed remainder/, /remainder is \[-1\]\nPlayer 2.*remainder is \[2\]/s],
  [/keeps the 1/, /^✗ Wrong answer.*is \[3\].*is \[7\]/s],
  [/real line ends/, /2 of the 2 answers are wrong/],
  [
    /quoted whole/,
    /^✗ Wrong output.*Yours: The sum of all contributions is \[1\.2e\+06\]/s,
    /other text/,
  ],
  [/sum is not blamed/, /Yours: The sum of all contributions is 6\nWhen \[2\] is divided by \[6\]/],
  [
    /neither missing nor extra/,
    /^✗ Wrong output.*\[devided\] by 3, the \[reminder\]/s,
    /lacks|other text/,
  ],
  [
    /three lines too many/,
    /3 answer lines too many.*\[The sum of all contributions is 0\]/s,
    /are right/,
  ],
  [/Leftovers’ sentences/, /has the sentences of The Leftovers, and none of M\*A\*S\*H/],
  [/the prompt and the space/, /Yours: \[How many players\? \]The sum.*by 3\[␣\], the/s],
  [
    /line breaks are missing/,
    /numbers.* are right.*other text.*line should end.*Right: Klinger[^[]*#1\.\[↵\]/s,
    /not found|No line/,
  ],
  [/a smaller input is offered/, /No line is an answer.*try the first one alone/s],
  [/every answer is #0/, /Every answer has the same number, 0\./],
];

for (const { name, game, input, output, says } of JSON.parse(
  readFileSync('tests/data/outputs.json'),
)) {
  test(name, () => {
    const diagnosis = check({ mash, leftovers }[game], input, output);
    const [, wanted, unwanted] = GISTS.find(([gist]) => gist.test(says));
    assert.match(wordsOf(diagnosis), wanted);
    if (unwanted) assert.doesNotMatch(wordsOf(diagnosis), unwanted);
    assert.equal(diagnosis.mistake, undefined, 'none of these has enough answers');
  });
}

test('line endings are no difference, nor is the UTF-16 in which a shell saved the output', () => {
  const endings = ['\r\n', '\r'].map((ending) => RIGHT.replaceAll('\n', ending));
  for (const output of [RIGHT, ...endings, Buffer.from(`\ufeff${RIGHT}`, 'utf16le')]) {
    assert.match(wordsOf(checkMash(output)), /^✓ Identical\n/);
  }
});

test('a missing last line break passes, and is not called identical', () => {
  assert.match(wordsOf(checkMash(RIGHT.trim())), /^✓ Identical but for.*has no line break/s);
});

test('a byte order mark in UTF-8 is rejected, and shown', () => {
  for (const output of [`\ufeff${RIGHT}`, Buffer.from(`\ufeff${RIGHT}`)]) {
    assert.match(wordsOf(checkMash(output)), /^✗.*starts with a byte order mark.*\[⟨U\+FEFF⟩\]/s);
  }
});

test('a lenient judge accepts the same tokens in any case, and nothing else', () => {
  for (const [output, marked] of [
    [RIGHT.toUpperCase(), '[KLINGER SHOULD BE IN POSITION] #4.'],
    [RIGHT.replace('#12.', '#12. '), '#12.[␣]'],
    [RIGHT.replace('\n', '\n\n'), '#4.\n[⟨empty line⟩]'],
    [`${RIGHT}\n`, '#2.\n[⟨empty line⟩]'],
    [RIGHT.replaceAll('\n', ' '), '#4.[␣]\nKlinger'],
  ]) {
    const { kind, difference } = checkMash(output).evidence;
    assert.equal(kind, 'spacing');
    assert.ok(quoted(difference.yours).includes(marked), quoted(difference.yours));
  }
  for (const output of [RIGHT.replace('#', '# '), RIGHT.replace(' ', '\xa0')]) {
    assert.match(wordsOf(checkMash(output)), /Even a lenient judge rejects/);
  }
});

test('right numbers are never blamed, whatever stands round them', () => {
  const lines = leftoversLines(1001, 3, 2);
  for (const [diagnosis, areRead] of [
    [checkMash(RIGHT.replace(/^K/gm, 'Enter N: K')), true],
    [checkMash(RIGHT.replace(/^K/gm, 'Case 1: K')), true],
    [checkMash(RIGHT.replace(/^K/gm, 'Klinger is at position 9\nK')), true],
    [checkMash(RIGHT.replaceAll('\n', '')), true],
    [checkMash(RIGHT.replaceAll('\n', 'Enter N: ')), true],
    [checkMash(RIGHT.replaceAll('\n', ' 7 left\n')), true],
    [checkMash(RIGHT.replace('12.', '1.2.')), false],
    [checkLeftovers(lines.replaceAll('\n', '.\n')), true],
    [checkLeftovers(lines.replaceAll('\n', 'Enter 2 numbers: ')), true],
    [checkLeftovers(lines.replace('1001', '500 + 500 + 1')), false],
    [checkLeftovers(lines.replace('1001', '1e+03')), false],
    [checkLeftovers(lines.replace('1001', '0xfe')), false],
    [checkMash(RIGHT.replace('12', 'None')), false],
    [checkMash(RIGHT.replace('12', '012')), true],
    [checkMash(RIGHT.slice(0, RIGHT.indexOf('2.'))), false],
    [checkMash('4\n12\n3\n2\n'), false],
    [checkLeftovers(`Enter the contribution of player 0:\n${lines}`), true],
    [checkLeftovers(lines.split(/^/m).reverse().join('')), true],
    [checkLeftovers(lines.replaceAll('1001', '1,001')), false],
    [checkLeftovers(lines.replaceAll('1001', '1 001')), false],
    [checkLeftovers(lines.replace('is 2', 'is 2.0')), false],
    [checkLeftovers('Total: 1001\nRemainder: 2\nWinner: 2\n'), false],
  ]) {
    const { kind, hasRightAnswers, example } = diagnosis.evidence;
    assert.deepEqual(
      [kind, hasRightAnswers, example],
      [areRead ? 'wording' : 'unread', areRead, undefined],
    );
  }
});

test('one number for every answer is told only if it is so, and cannot be right', () => {
  const isTold = (input, output) => /Every answer/.test(wordsOf(check(mash, input, output)));
  assert.ok(isTold(FOUR_CASES, mashLines(4, 4, 4)));
  assert.ok(!isTold(FOUR_CASES, mashLines(4, 4, 4, 2)));
  assert.ok(!isTold(FOUR_CASES, mashLines(4)));
  assert.ok(!isTold('2\n2\n2\n3\n0\n', mashLines(1, 1)), 'one wrong answer is no pattern');
  assert.ok(!isTold('2\n2\n2\n4\n0\n', `Hello\n${mashLines(1, 1)}`));
});

test('a script’s run of several cases offers one alone, unless a crash may have lost answers', () => {
  const nextAfter = (ending) =>
    checkTests([[FOUR_CASES, mashLines(4, 12), ending]]).findings[0].next;
  assert.deepEqual([nextAfter(0).input, nextAfter(139)], ['5\n2 2 2 2\n0\n', undefined]);
});

test('one case of several is not blamed, but offered alone', () => {
  for (const [output, kind] of [
    [mashLines(4, 12, 9, 2), 'answer'],
    [mashLines(4, 12, 2), 'missing'],
    [mashLines(4, 12, 9, 3, 2), 'surplus'],
    [`${mashLines(4, 12)}Traceback (most recent call last):\n`, 'unread'],
  ]) {
    const { evidence, next } = checkMash(output);
    assert.deepEqual([evidence.kind, evidence.example], [kind, undefined]);
    assert.equal(next.input, '5\n2 2 2 2\n0\n');
  }
});

test('the steps for one person say that the line of cards is empty', () => {
  const { example } = check(mash, '1\n\n0\n', mashLines(0)).evidence;
  assert.equal(example.working[0], 'The line of cards is empty.');
});

test('every kind of failure is counted, and shown on its smallest input', () => {
  const diagnosis = checkTests(
    [
      [FOUR_CASES, '', 136],
      ['3\n8 1\n0\n', '', 139],
      ['3\n7 1\n0\n', mashLines(3)],
      ['3\n5 1\n0\n', mashLines(1)],
      ['2\n1\n0\n', mashLines(1)],
      ['2\n2\n0\n', mashLines(1), 'slow'],
    ],
    66,
  );
  assert.deepEqual(
    verdictOnTests(diagnosis).tally.map(({ count, name }) => `${count} ${name}`),
    ['2 passed', '1 wrong answer', '2 crashed', '1 too slow', '60 not run'],
  );
  const { test: failing, pair } = diagnosis.findings[1];
  assert.deepEqual([failing.input, pair.input], ['3\n8 1\n0\n', '3\n7 1\n0\n']);
  assert.match(wordsOf(diagnosis), /the cards 7 1, but crashes with 3 people and the cards 8 1/);
});

test('a program that always crashes is also told of its wrong numbers', () => {
  const runs = [
    ['2\n1\n0\n', mashLines(2), 1],
    ['2\n2\n0\n', mashLines(2), 1],
  ];
  assert.match(wordsOf(checkTests(runs)), /In 1 of these tests, it also prints a wrong number/);
});

test('runaway output is read in part', () => {
  for (const output of [Buffer.alloc(5 * 2 ** 20, '10\n'), RIGHT + 'Enter N: '.repeat(600_000)]) {
    const words = wordsOf(checkMash(output));
    assert.match(words, /^✗ Too much output\nThe output is far too long/);
    assert.ok(words.length < 2000);
  }
});

test('a long output reads the same with any line ends, wherever they fall', () => {
  for (const start of ['', 'a', 'aa']) {
    const text = start + 'b\n'.repeat(20_000);
    for (const end of ['\r\n', '\r'])
      assert.ok(readOutput(text.replaceAll('\n', end), text).text === text);
  }
});
