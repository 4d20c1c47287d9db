// What the page finds in an output, and how it says so.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { judging as leftovers } from '../../web/games/leftovers/judging/index.js';
import { judging as mash } from '../../web/games/mash/judging/index.js';
import { diagnose } from '../../web/judge/diagnose.js';
import { markDifference } from '../../web/judge/difference.js';
import { verdictOf } from '../../web/judge/verdict.js';
import { countout } from '../../web/lib/core.js';
import { leftoversLines, mashLines } from '../support/naive.js';
import { check, fittingIn, likelyIn, WRONG, wordsOf } from '../support/wrong.js';

const INPUT = '10\n3 2 5 4 4 3 5 5 4\n12\n1 1 1 1 1 1 1 1 1 1 1\n5\n2 2 2 2\n3\n3 3\n0\n';
const RIGHT = mashLines(4, 12, 3, 2);
const checkMash = (output) => check(mash, INPUT, output);
const checkLeftovers = (output) => check(leftovers, '3\n500\n500\n1\n', output);

/** For each gist in the data: what the page must say, and what it must not. */
const GISTS = [
  [/extra lines/, /extra text/],
  [/^prompts/, /“How many players\?”.*negative remainder/s],
  [/lines 2 and 3/, /wording differs on lines 2 and 3/],
  [/lenient judge accepts/, /^≈.*\nA lenient judge, such as Kattis, accepts this/, /No line/],
  [/lenient judge rejects/, /line 2, which even a lenient judge rejects/],
  [/has one person/, /stop at case 2.*Case 2 is the first with one person.*deck line is empty/s],
  [/marks/, /are not output/],
  [/right line has #1/, /^✗ Wrong answer.*wording differs on line 1/s],
  [/a prompt and wrong wording/, /Right numbers.*“Enter the total.*wording differs on line 2/s],
  [/lacks its numbers/, /Line 2 lacks a number/, /Right numbers|No line/],
  [/^the sum is wrong/, /goes wrong is the sum: it is 10, and you print 999/, /No line/],
  [/nothing was printed/, /^✗ Nothing was printed/, /A program that/],
  [/case 1 is wrong/, /first wrong answer comes at case 1.*stops after 1 answer for 4/s],
  [/N = 1 is not called/, /stop at case 2 of 2/],
  [/case 1 is right/, /only those after another case fail/],
  [/first card is larger/, /Case 3 is the first with a first card larger than the line/],
  [/printed remainder/, /wrong is the remainder: it is 2, and you print -1.*the winner are right/s],
  [/keeps the 1/, /A program that never asks again/],
  [/real line ends/, /A program that numbers the positions from 0/],
];

for (const example of JSON.parse(readFileSync('tests/data/outputs.json'))) {
  test(example.name, () => {
    const { game, input, output, says, wrongCases } = example;
    const diagnosis = check({ mash, leftovers }[game], input, output);
    const [, wanted, unwanted] = GISTS.find(([gist]) => gist.test(says));
    assert.match(wordsOf(diagnosis), wanted);
    if (unwanted) assert.doesNotMatch(wordsOf(diagnosis), unwanted);
    assert.equal(likelyIn(diagnosis), undefined, 'none of these has enough answers');
    if (wrongCases) assert.equal(diagnosis.example?.number, wrongCases[0]);
    const readable = input
      .replace(/<EOLN>\n?/g, '\n')
      .replace('<EOF>', '')
      .replaceAll('·', ' ');
    if (diagnosis.example) assert.equal(diagnosis.example.input, readable);
    const shownAsRight = verdictOf(diagnosis).difference?.right;
    if (shownAsRight)
      assert.ok(countout.judge(game, input).output.split('\n').includes(shownAsRight));
  });
}

test('line endings are no difference, nor is the UTF-16 in which a shell saved the output', () => {
  const endings = ['\r\n', '\r'].map((ending) => RIGHT.replaceAll('\n', ending));
  for (const output of [...endings, RIGHT.trim(), Buffer.from(`\ufeff${RIGHT}`, 'utf16le')]) {
    assert.equal(checkMash(output).grade, 'identical');
  }
});

test('a missing last line break passes, and is not called identical', () => {
  assert.match(wordsOf(checkMash(RIGHT)), /^✓ Identical\n/);
  assert.match(wordsOf(checkMash(RIGHT.trim())), /^✓ Identical but for.*no line break after it/s);
});

test('the same pick means nothing where the right pick is the same too', () => {
  const run = (total) => ({ input: '2\n1\n1\n', output: leftoversLines(total, 2, 0) });
  assert.equal(diagnose(leftovers, [4, 6, 8].map(run)).constantPick, undefined);
});

test('a second fault, and tests that never ran, are owned up to', () => {
  const run = (name, position) => ({
    name,
    input: '2\n1\n0\n',
    output: `${mashLines(position)}\n`,
  });
  const words = wordsOf({ ...diagnose(mash, [run('a', 2), run('b', 7)]), tests: 28 });
  assert.match(words, /2 of 2 tests for M\*A\*S\*H did not pass\. The results lack the other 26/);
  assert.match(words, /1 other test fails although every number is right/);
});

test('a byte order mark in UTF-8 is rejected', () => {
  for (const output of [`\ufeff${RIGHT}`, Buffer.from(`\ufeff${RIGHT}`)]) {
    assert.match(
      wordsOf(checkMash(output)),
      /^✗ Right numbers.*\nThe output starts with a byte order mark/,
    );
  }
});

test('a lenient judge accepts the same tokens in any case, and nothing else', () => {
  for (const [output, line] of [
    [RIGHT.toUpperCase(), 1],
    [RIGHT.replace('#12.', '#12. '), 2],
    [RIGHT.replace('\n', '\n\n'), 2],
    [`${RIGHT}\n`, 5],
    [RIGHT.replaceAll('\n', ' '), 1],
  ]) {
    const { grade, form } = checkMash(output);
    assert.deepEqual([grade, form.difference.line], ['lenient', line]);
  }
  for (const output of [RIGHT.replace('#', '# '), RIGHT.replace(' ', '\xa0')]) {
    assert.match(wordsOf(checkMash(output)), /Right numbers.*even a lenient judge rejects/s);
  }
});

test('right numbers are never blamed, whatever stands round them', () => {
  const lines = leftoversLines(1001, 3, 2);
  for (const [diagnosis, words] of [
    [checkMash(RIGHT.replace(/^K/gm, 'Enter N: K')), /Right numbers.*4 lines hold extra text/s],
    [checkMash(RIGHT.replace(/^K/gm, 'Case 1: K')), /Right numbers.*“Case 1:” on line 1/s],
    [checkMash(RIGHT.replace(/^K/gm, 'Klinger is at position 9\nK')), /4 lines hold extra text/],
    [checkMash(RIGHT.replace(/^.*#/gm, 'Case 7: position ')), /differs on lines 1, 2, 3 and 4/],
    [checkMash(RIGHT.replace('should be in position #12.', 'is at 12 of 99')), /Wrong wording/],
    [checkMash(RIGHT.replace('12', 'None')), /Wrong wording.*Line 2 lacks a number/s],
    [checkMash(RIGHT.replaceAll('\n', '')), /Right numbers.*end it with a line break/s],
    [check(mash, '2\n1\n0\n', 'Klinger position 0\n2\n'), /Wrong wording/],
    [checkMash('4\n12\n3\n2\n'), /Right numbers.*wording/s],
    [checkMash(`${RIGHT}${mashLines(0)}`), /5 answers for 4 cases/],
    [checkLeftovers(lines.replaceAll('1001', '1,001')), /wording differs on lines 1 and 2/],
    [checkLeftovers(lines.replace('is 2', 'is 2.0')), /wording differs on line 2/],
    [checkLeftovers('Total: 1001\nRemainder: 2\nWinner: 2\n'), /differs on lines 1, 2 and 3/],
    [checkLeftovers(lines.replace(/When.*/, 'Remainder 2 of 1001 by 3')), /Wrong wording/],
    [checkLeftovers(`Enter the contribution of player 0:\n${lines}`), /extra text/],
    [checkLeftovers(lines.replace(/When.*\n/, '')), /No line was found like “When … is divided/],
    [checkLeftovers(lines.split(/^/m).reverse().join('')), /not laid out as in the right output/],
  ]) {
    assert.match(wordsOf(diagnosis), words);
    assert.deepEqual([diagnosis.wrong.count, diagnosis.example], [0, undefined]);
  }
});

test('several findings are reported at once', () => {
  const diagnosis = checkMash(`Go\n${mashLines(4, 12, 9).replace('#4.', '#4')}`);
  assert.match(
    wordsOf(diagnosis),
    /comes at case 3.*3 answers for 4 cases.*“Go” on line 1.*wording differs on line 2/s,
  );
  const { right, yours, link } = diagnosis.example;
  assert.deepEqual([right, yours], [[mashLines(3).trim()], [mashLines(9).trim()]]);
  assert.deepEqual(link, { n: '5', cards: '2,2,2,2', yours: '9' });
});

test('an output that stops is blamed at the case where it does', () => {
  const traceback =
    'Traceback:\n    print(f"Klinger should be in position #{line[0]}.")\nIndexError\n';
  for (const [output, at] of [
    [RIGHT.slice(0, RIGHT.indexOf('2.')), 2],
    [mashLines(4, 12, 3) + traceback, 4],
  ]) {
    const { stopsAt, example, wrong, fitting } = checkMash(output);
    assert.deepEqual([stopsAt, example.number, wrong.count, fitting], [at, at, 0, []]);
  }
});

test('with no answer at all, no case is blamed, since a crash loses what was printed', () => {
  for (const output of [new Uint8Array(), 'Process finished with exit code 139\n', '1\n2\n']) {
    const { stopsAt, example, lead } = checkMash(output);
    assert.deepEqual([stopsAt, example, lead], Array(3).fill(undefined));
  }
});

test('with too few answers or too many, only the first wrong one is blamed', () => {
  assert.deepEqual(checkMash(mashLines(12, 3, 2)).wrong, { count: 1, first: [1] });
  assert.deepEqual(checkMash(mashLines(4, 12, 12, 3, 2)).wrong, { count: 1, first: [3] });
});

test('a mistake fits only if it gives every answer, and is likely only on many', () => {
  assert.deepEqual(fittingIn(checkMash(mashLines(3, 11, 2, 2))), []);
  assert.match(
    wordsOf(checkMash(mashLines(3, 11, 2, 1))),
    /What fits so far\nA program that numbers/,
  );
  const [probe] = mash.probes;
  const output = WRONG.mash['from-zero'](probe);
  for (const input of [probe, `Test 0\n${probe}4 more`, probe.replaceAll('\n', '<EOLN>')]) {
    assert.equal(likelyIn(check(mash, input, output)), 'from-zero');
  }
});

test('a program that always prints #1 proves no rule, however often it fits one', () => {
  const decks = Array.from(
    { length: 50 },
    (_, extra) => `${50 + extra}\n${'100 '.repeat(49 + extra)}\n`,
  );
  const diagnosis = check(mash, `${decks.join('')}0\n`, mashLines(1).repeat(50));
  assert.ok(fittingIn(diagnosis).includes('never-wraps'));
  assert.match(wordsOf(diagnosis), /What fits so far.*Every answer picks 1/s);
});

test('a likely mistake is watched on its smallest case, from the round in which it shows', () => {
  const input = `${mash.probes[0].slice(0, -2)}5\n2 2 2 2\n0\n`;
  const { example } = check(mash, input, WRONG.mash['from-the-front'](input));
  assert.equal(example.input, '5\n2 2 2 2\n0\n');
  assert.deepEqual(example.link, {
    n: '5',
    cards: '2,2,2,2',
    yours: '1',
    mistake: 'from-the-front',
    step: '2',
  });
  assert.equal(check(mash, '5\n2 2 2 2\n0\n', mashLines(1)).example.link.mistake, undefined);
});

test('runaway output is read in part, and said not to stop', () => {
  const rising = Array.from({ length: 1_100_000 }, (_, count) => count).join('\n');
  for (const [output, words] of [
    [Buffer.alloc(20 * 2 ** 20, '10\n'), /loop that never ends/],
    [mashLines(4) + 'Enter N: '.repeat(2000), /answers stop at case 2/],
    [RIGHT + mashLines(2).repeat(500), /at least 503 answers for 4 cases/],
    [mashLines(4, 12) + rising, /answers stop at case 3/],
  ]) {
    const diagnosis = checkMash(output);
    assert.match(wordsOf(diagnosis), /seems not to stop/);
    assert.match(wordsOf(diagnosis), words);
    assert.equal(diagnosis.wrong.count, 0);
  }
  assert.equal(checkMash(rising.slice(0, 200_000) + RIGHT).form.isCut, false);
});

test('debugging that fills the room for an output is not called an endless loop', () => {
  const counting = (shouts) => 'Someone shouts\n'.repeat(shouts);
  const cut = { input: INPUT, output: mashLines(4) + counting(5000), ending: 'endless' };
  const after = (text) =>
    diagnose(mash, [{ input: '2\n1\n0\n', output: text + mashLines(2) }, cut]);
  assert.match(wordsOf(after('')), /seems not to stop/);
  assert.match(wordsOf(after(counting(1))), /^✗ Right numbers.*\n1 line holds extra text/);
  assert.deepEqual([after(counting(1)).lead, after(counting(1)).failedRuns], [undefined, 2]);
});

test('an answer in other words that is lost among debugging is no failing case', () => {
  const runs = [
    { input: '1\n\n0\n', output: '1\n' },
    { input: '3\n1 1\n0\n', output: 'out: 1\nout: 2\n3\n' },
  ];
  const { lead, example } = diagnose(mash, runs);
  assert.deepEqual([lead, example], [undefined, undefined]);
  runs[0].output = mashLines(1);
  assert.equal(diagnose(mash, runs).example.input, runs[1].input);
});

test('a difference is marked in whole words and numbers, and made visible', () => {
  assert.deepEqual(markDifference('in #12.', 'in #13.'), [
    ['in #', '12', '.'],
    ['in #', '13', '.'],
  ]);
  assert.deepEqual(markDifference('3 , the', '3, the')[0], ['3', '␣', ', the']);
});
