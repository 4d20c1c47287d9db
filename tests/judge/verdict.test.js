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
  sentencesOf,
  wordsOf,
} from '../support/diagnosis.js';
import { leftoversLines, mashLines } from '../support/naive.js';

const RIGHT = mashLines(4, 12, 3, 2);

/** For each gist in the data: what the page must say, and what it must not. */
const GISTS = [
  [/extra lines/, /also prints “.*”\. Print nothing but the answers/],
  [/^prompts/, /“How many players\?”.*remainder is \[-1\]/s],
  [
    /lines 2 and 3/,
    /2 of the 3 expected lines are missing or worded.*\[divded\].*winner\[\.\]/s,
    /After the last/,
  ],
  [
    /lenient judge accepts/,
    /^≈.*\nA lenient judge, such as Kattis, accepts this.*Line breaks are missing/s,
    /lacks/,
  ],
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
    /also prints/,
  ],
  [/sum is not blamed/, /Yours: The sum of all contributions is 6\nWhen \[2\] is divided by \[6\]/],
  [
    /neither missing nor extra/,
    /^✗ Wrong output.*\[devided\] by 3, the \[reminder\]/s,
    /lacks|also prints/,
  ],
  [
    /three lines too many/,
    /3 answer lines too many.*\[The sum of all contributions is 0\]/s,
    /are right/,
  ],
  [/Leftovers’ sentences/, /has answers for The Leftovers, and none for M\*A\*S\*H/],
  [/the prompt and the space/, /Yours: \[How many players\? \]The sum.*by 3\[␣\], the/s],
  [
    /is other text, and the line breaks are missing/,
    /numbers.* are right.*also prints “N\?”.*Line breaks are missing.*Right: Klinger[^[]*#1\.\[↵\]/s,
    /worded|no line|After the last/,
  ],
  [
    /the traceback is shown first/,
    /^✗ Extra text\nAfter the last answer.*: Traceback.*\n.*\nIndexError.*\n.*crashed.*\nThe numbers.* are right/,
    /word|also prints/,
  ],
  [
    /there is no other text/,
    /^✗ Missing line breaks\nThe numbers.* are right\.\nLine breaks are missing.*\nYours/,
    /text|prints/,
  ],
  [
    /print nothing but the answers/,
    /^✗ Extra text\nThe numbers.* are right\.\n.*“How many\?”\. Print nothing but the answers\.\nYours/,
  ],
  [
    /a smaller input is offered/,
    /no line like “Klinger.*#4\.”.*crashed.*Start with the first one/s,
  ],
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
  for (const [diagnosis, wanted] of [
    [checkMash(RIGHT.replace(/^K/gm, 'Enter N: K')), 'extra'],
    [checkMash(RIGHT.replace(/^K/gm, 'Case 1: K')), 'extra'],
    [checkMash(RIGHT.replace(/^K/gm, 'Klinger is at position 9\nK')), 'extra'],
    [checkMash(RIGHT.replaceAll('\n', '')), 'breaks'],
    [checkMash(RIGHT.replace('\n', '')), 'breaks'],
    [checkMash(RIGHT.replaceAll('\n', 'Enter N: ')), 'extra'],
    [checkMash(RIGHT.replaceAll('\n', ' 7 left\n')), 'extra'],
    [checkMash(RIGHT.replace('12.', '1.2.')), 'unread'],
    [checkLeftovers(lines.replaceAll('\n', '')), 'breaks'],
    [checkLeftovers(lines.replaceAll('\n', '.\n')), 'extra'],
    [checkLeftovers(lines.replaceAll('\n', 'Enter 2 numbers: ')), 'extra'],
    [checkLeftovers(lines.replace('1001', '500 + 500 + 1')), 'unread'],
    [checkLeftovers(lines.replace('1001', '1e+03')), 'unread'],
    [checkLeftovers(lines.replace('1001', '0xfe')), 'unread'],
    [checkMash(RIGHT.replace('12', 'None')), 'unread'],
    [checkMash(RIGHT.replace('12', '012')), 'wording'],
    [checkMash(RIGHT.slice(0, RIGHT.indexOf('2.'))), 'unread'],
    [checkMash('4\n12\n3\n2\n'), 'unread'],
    [checkLeftovers(`Enter the contribution of player 0:\n${lines}`), 'extra'],
    [checkLeftovers(lines.split(/^/m).reverse().join('')), 'wording'],
    [checkLeftovers(lines.replaceAll('1001', '1,001')), 'unread'],
    [checkLeftovers(lines.replaceAll('1001', '1 001')), 'unread'],
    [checkLeftovers(lines.replace('is 2', 'is 2.0')), 'unread'],
    [checkLeftovers('Total: 1001\nRemainder: 2\nWinner: 2\n'), 'unread'],
  ]) {
    const { kind, hasRightAnswers, example } = diagnosis.evidence;
    assert.deepEqual([kind, hasRightAnswers, example], [wanted, wanted !== 'unread', undefined]);
    if (hasRightAnswers) assert.equal(diagnosis.next, undefined, 'no search would tell more');
  }
});

const TRACEBACK = [
  'Traceback (most recent call last):',
  '    print(f"Klinger should be in position #{line[0]}.")',
  'IndexError: list index out of range',
].join('\n');

test('text after the last answer comes first and whole, and is never called wording', () => {
  for (const answers of [RIGHT, RIGHT.trim(), mashLines(4, 12), mashLines(4, 12, 9, 2)]) {
    const diagnosis = checkMash(`${answers}${TRACEBACK}\n`);
    const sentences = sentencesOf(diagnosis);
    assert.ok(sentences[1].endsWith(`: ${TRACEBACK}`));
    assert.doesNotMatch(sentences.join('\n'), /word|also prints|lenient/);
    assert.ok(diagnosis.next, 'a crash is searched for');
  }
});

test('a misworded last answer is no text after the answers, but what follows it is', () => {
  const misworded = `${mashLines(4, 12, 3)}Klinger should be in place #2.\n`;
  assert.equal(checkMash(misworded).evidence.textAfter, undefined);
  assert.equal(checkMash(misworded + TRACEBACK).evidence.textAfter, TRACEBACK);
  const spare = 'Klinger should be in place #2.';
  assert.equal(checkMash(RIGHT + spare).evidence.textAfter, spare);
});

test('an answer that a crash or a stop cut short is no text after the answers', () => {
  for (const ending of [139, 'slow']) {
    const { findings } = checkTests([[FOUR_CASES, `${mashLines(4, 12)}Kling`, ending]]);
    assert.equal(findings[0].textAfter, undefined);
  }
});

test('prompts are told at once, with or without an editor’s closing line', () => {
  const prompted = RIGHT.replace(/^K/gm, 'People?\nCards?\nK');
  for (const [last, textAfter] of [
    ['People?\n', undefined],
    ['[Done]\n', '[Done]'],
  ]) {
    const diagnosis = checkMash(prompted + last);
    assert.deepEqual([diagnosis.evidence.textAfter, diagnosis.next], [textAfter, undefined]);
    assert.match(wordsOf(diagnosis), /“People\?”\. Print nothing but the answers/);
  }
});

test('a script’s tests that only lack line breaks are not said to print other text', () => {
  const words = wordsOf(
    checkTests([
      ['2\n1\n0\n', mashLines(2).trim()],
      ['2\n1\n2\n1\n0\n', mashLines(2, 2).replaceAll('\n', '')],
    ]),
  );
  assert.match(words, /Missing line breaks: 1 test\n.*but leaves out a line break after another/);
  assert.doesNotMatch(words, /prints/);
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
