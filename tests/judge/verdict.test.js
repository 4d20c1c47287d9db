// What the page finds in an output, and how it says so.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { judging as leftovers } from '../../web/games/leftovers/judging/index.js';
import { judging as mash } from '../../web/games/mash/judging/index.js';
import { diagnose } from '../../web/judge/diagnose.js';
import { markDifference } from '../../web/judge/difference.js';
import { readOutput } from '../../web/judge/output.js';
import { verdictOf } from '../../web/judge/verdict.js';
import { leftoversLines, mashLines } from '../support/naive.js';
import { check, quoted, RIGHT as RIGHT_PROGRAM, WRONG, wordsOf } from '../support/wrong.js';

const INPUT = '10\n3 2 5 4 4 3 5 5 4\n12\n1 1 1 1 1 1 1 1 1 1 1\n5\n2 2 2 2\n3\n3 3\n0\n';
const RIGHT = mashLines(4, 12, 3, 2);
const checkMash = (output) => check(mash, INPUT, output);
const checkLeftovers = (output) => check(leftovers, '3\n500\n500\n1\n', output);
const checkTests = (runs, tests = runs.length) =>
  diagnose(
    mash,
    runs.map(([input, output, ending = 0]) => ({ name: 'test.in', input, output, ending })),
    tests,
  );

/** For each gist in the data: what the page must say, and what it must not. */
const GISTS = [
  [/extra lines/, /also prints other text/],
  [/^prompts/, /“How many players\?”.*remainder is \[-1\]/s],
  [/lines 2 and 3/, /2 of the 3 answer lines were not found.*\[divded\].*winner\./s],
  [/lenient judge accepts/, /^≈.*\nA lenient judge, such as Kattis, accepts this/, /lacks/],
  [/lenient judge rejects/, /Even a lenient judge rejects.*by 3\[␣\],/s],
  [/has one person/, /lacks 2 of the 3.*case 2 alone, which has one person/s],
  [/marks/, /stand for a space/],
  [/right one with #1/, /position \[2\]\.\nRight: .*\[#1\]/],
  [/the prompt is marked/, /Yours: \[Enter the total number of players: 3\]/, /Wrong answer/],
  [
    /^line 2 is shown whole/,
    /When \[\{t\} is divided by \{p\}, the remainder is \{r\}\]/,
    /are right/,
  ],
  [/misworded sum/, /player 9: The sum of contributions is 999\]/, /are right/],
  [/nothing was printed/, /The output is blank/],
  [/case 1 is wrong/, /^✗ Missing answers\nThe output lacks 3 of the 4.*#\[2\]/s],
  [/N = 1 is not called/, /^✗ Missing answers.*lacks 1 of the 2/s, /one person/],
  [/case 1 is right/, /of the 5 answers are wrong.*Yours: [^[]*\n.*\[4\]/s],
  [/first card is larger/, /case 3 alone, which has 6 people and the cards 9 4 5 9 4/],
  [/printed remainder/, /remainder is \[-1\]\nPlayer 2.*remainder is \[2\]/s],
  [/keeps the 1/, /^✗ Wrong answer.*is \[3\].*is \[7\]/s],
  [/real line ends/, /2 of the 2 answers are wrong/],
  [
    /quoted whole/,
    /^✗ Wrong output.*Yours: The sum of all contributions is \[1\.2e\+06\]/s,
    /other text/,
  ],
  [/sum is not blamed/, /Yours: The sum of all contributions is 6\nWhen \[2 is divided by 6\]/],
  [
    /neither missing nor extra/,
    /^✗ Wrong output.*\[devided by 3, the reminder\]/s,
    /lacks|other text/,
  ],
  [
    /three lines too many/,
    /3 answer lines too many.*\[The sum of all contributions is 0\]/s,
    /are right/,
  ],
  [/Leftovers’ sentences/, /has the sentences of The Leftovers, and none of M\*A\*S\*H/],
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
    [RIGHT.replaceAll('\n', ' '), '#4.[ Klinger'],
  ]) {
    const [{ kind, difference }] = checkMash(output).findings;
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
    [checkMash(RIGHT.replaceAll('\n', 'Enter N: ')), false],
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
    const [{ kind, hasRightAnswers, example }] = diagnosis.findings;
    assert.deepEqual(
      [kind, hasRightAnswers, example],
      [areRead ? 'wording' : 'unread', areRead, undefined],
    );
  }
});

test('a wrong number is marked before a prompt, and leads to its case', () => {
  const output = `Go\n${mashLines(4, 12, 9, 2).replace(/^K/gm, 'N? K')}`;
  const [{ difference, retry, otherText }] = checkMash(output).findings;
  assert.deepEqual(difference.yours.lines[3], ['N? Klinger should be in position #', '9', '.']);
  assert.deepEqual(difference.right.lines[2], ['Klinger should be in position #', '3', '.']);
  assert.deepEqual([retry.input, otherText], ['5\n2 2 2 2\n0\n', 'Go']);
});

test('a long output is quoted round its first difference', () => {
  const output = mashLines(2).repeat(50) + mashLines(1).repeat(50);
  const { yours } = check(mash, `${'2\n1\n'.repeat(100)}0\n`, output).findings[0].difference;
  assert.deepEqual([yours.firstLine, yours.lines[2][1], yours.goesOn], [49, '1', true]);
});

test('a crash may have lost answers, so it offers no case of several', () => {
  assert.equal(checkMash(mashLines(4, 12)).findings[0].retry.number, 3);
  for (const diagnosis of [checkMash(new Uint8Array()), checkTests([[INPUT, mashLines(4), 139]])]) {
    assert.equal(diagnosis.findings[0].retry, undefined);
  }
});

test('one case of several is not blamed, but offered alone', () => {
  for (const [output, kind] of [
    [mashLines(4, 12, 9, 2), 'answer'],
    [mashLines(4, 12, 2), 'missing'],
    [mashLines(4, 12, 9, 3, 2), 'surplus'],
    [`${mashLines(4, 12)}Traceback (most recent call last):\n`, 'unread'],
  ]) {
    const [{ pair, traits, example, retry, ...finding }] = checkMash(output).findings;
    assert.deepEqual([finding.kind, pair, traits, example], [kind, undefined, [], undefined]);
    assert.equal(retry.input, '5\n2 2 2 2\n0\n');
  }
});

test('the steps for one person say that the line of cards is empty', () => {
  const [{ example }] = check(mash, '1\n\n0\n', mashLines(0)).findings;
  assert.equal(example.working[0], 'The line of cards is empty.');
});

test('every kind of failure is counted, and shown on its smallest input', () => {
  const diagnosis = checkTests(
    [
      [INPUT, '', 136],
      ['3\n8 1\n0\n', '', 139],
      ['3\n7 1\n0\n', mashLines(3)],
      ['3\n5 1\n0\n', mashLines(1)],
      ['2\n1\n0\n', mashLines(1)],
      ['2\n2\n0\n', mashLines(1), 'slow'],
    ],
    66,
  );
  assert.deepEqual(
    verdictOf(diagnosis).tally.map(({ count, name }) => `${count} ${name}`),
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

test('an input that differs in two numbers is no neighbour', () => {
  const runs = [
    ['3\n8 2\n0\n', mashLines(9)],
    ['3\n7 1\n0\n', mashLines(3)],
  ];
  assert.equal(checkTests(runs).findings[0].pair, undefined);
});

test('decks of one repeated card are neighbours if only the card or the length differs', () => {
  const file = (people, card) => `${people}\n${`${card} `.repeat(people - 1)}\n0\n`;
  const run = (input) => [input, RIGHT_PROGRAM.mash(input)];
  const nearest = (...inputs) =>
    checkTests([[file(90, 7), mashLines(0)], ...inputs.map(run)]).findings[0].pair?.input;
  assert.equal(nearest(file(10, 7), file(50, 7), file(90, 1)), file(50, 7));
  assert.equal(nearest(file(90, 1)), file(90, 1));
  assert.equal(nearest(file(50, 1)), undefined);
});

test('a case fails after another only if both pass alone', () => {
  const runs = [
    ['2\n1\n2\n2\n0\n', mashLines(2, 2)],
    ['2\n2\n0\n', mashLines(1)],
    ['2\n1\n0\n', mashLines(2)],
  ];
  assert.match(wordsOf(checkTests(runs)), /the card 2 alone, but fails after another case/);
  assert.equal(checkTests(runs.slice(0, 2)).findings[0].pair, undefined);
});

test('no mistake is named on a few answers, nor on one that never changes', () => {
  assert.equal(checkMash(mashLines(3, 11, 2, 1)).mistake, undefined);
  const decks = Array.from({ length: 50 }, (_, at) => `${50 + at}\n${'100 '.repeat(49 + at)}\n`);
  const input = `${decks.join('')}0\n`;
  assert.equal(WRONG.mash['never-wraps'](input), mashLines(1).repeat(50));
  assert.equal(check(mash, input, mashLines(1).repeat(50)).mistake, undefined);
});

test('a named mistake comes with its rule, and is watched from the round in which it shows', () => {
  const [{ input }] = mash.hardInputs;
  const diagnosis = check(mash, input, WRONG.mash['from-the-front'](input));
  assert.match(
    wordsOf(diagnosis),
    /starts each count at the front of the line\.\nThe rule: A count/,
  );
  assert.deepEqual(diagnosis.findings[0].example.link, {
    n: '3',
    cards: '2,1',
    yours: '3',
    mistake: 'from-the-front',
    step: '2',
  });
});

test('runaway output is read in part', () => {
  for (const output of [Buffer.alloc(5 * 2 ** 20, '10\n'), RIGHT + 'Enter N: '.repeat(600_000)]) {
    const words = wordsOf(checkMash(output));
    assert.match(words, /^✗ Too much output\nThe output is far too long/);
    assert.ok(words.length < 2000);
  }
});

test('a difference is marked in whole words and numbers', () => {
  assert.deepEqual(markDifference('in #12.', 'in #13.'), [
    ['in #', '12', '.'],
    ['in #', '13', '.'],
  ]);
});

test('a long output reads the same with any line ends, wherever they fall', () => {
  for (const start of ['', 'a', 'aa']) {
    const text = start + 'b\n'.repeat(20_000);
    for (const end of ['\r\n', '\r'])
      assert.ok(readOutput(text.replaceAll('\n', end), text).text === text);
  }
});
