// What the page finds in an output, and how it says so.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { judging as leftovers } from '../../web/games/leftovers/judging.js';
import { judging as mash } from '../../web/games/mash/judging.js';
import { findingsOf, headingOf, markDifference } from '../../web/judge/verdict.js';
import { leftoversLines, mashLines } from '../support/naive.js';
import { check, namedIn, WRONG } from '../support/wrong.js';

const INPUT = '10\n3 2 5 4 4 3 5 5 4\n12\n1 1 1 1 1 1 1 1 1 1 1\n5\n2 2 2 2\n3\n3 3\n0\n';
const RIGHT = mashLines(4, 12, 3, 2);
const checkMash = (output) => check(mash, INPUT, output);
const checkLeftovers = (output) => check(leftovers, '3\n500\n500\n1\n', output);
const wordsOf = (diagnosis) =>
  [headingOf(diagnosis), ...findingsOf(diagnosis), ...(diagnosis.advice ?? [])].join('\n');

/** What the page must say for each gist in the data. */
const GISTS = [
  [/extra lines/, /extra text/],
  [/prompts/, /a prompt.*negative remainder/s],
  [/lines 2 and 3/, /wording differs on lines 2 and 3/],
  [/lenient judge accepts/, /^≈[^\n]*\nA lenient judge, such as Kattis, accepts this[^\n]*$/],
  [/lenient judge rejects/, /line 2, which even a lenient judge rejects/],
  [/stops at case 2/, /stops at case 2.*N = 1, whose deck line is empty/s],
  [/marks/, /are not output/],
];

for (const example of JSON.parse(readFileSync('tests/data/outputs.json'))) {
  test(example.name, () => {
    const diagnosis = check({ mash, leftovers }[example.game], example.input, example.output);
    const blamed = [...(diagnosis.wrong?.first ?? []), diagnosis.stopsAt].filter(Boolean);
    assert.deepEqual(blamed, example.wrongCases);
    assert.equal(diagnosis.shown?.number, example.wrongCases[0]);
    assert.match(wordsOf(diagnosis), GISTS.find(([gist]) => gist.test(example.says))[1]);
  });
}

test('line endings and the encoding are no difference', () => {
  const endings = ['\r\n', '\r'].map((ending) => RIGHT.replaceAll('\n', ending));
  const marked = `\ufeff${RIGHT}`;
  for (const output of [...endings, RIGHT.trim(), marked, Buffer.from(marked, 'utf16le')]) {
    assert.equal(checkMash(output).verdict, 'identical');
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
    const { verdict, difference } = checkMash(output);
    assert.deepEqual([verdict, difference.line], ['lenient', line]);
  }
  for (const output of [
    RIGHT.replace('#', '# '),
    RIGHT.replaceAll('\n', ''),
    RIGHT.replace(' ', '\xa0'),
  ]) {
    assert.match(wordsOf(checkMash(output)), /Right numbers.*even a lenient judge rejects/s);
  }
});

test('right numbers are never blamed, whatever stands round them', () => {
  const lines = leftoversLines(1001, 3, 2);
  for (const [diagnosis, words] of [
    [checkMash(RIGHT.replace(/^K/gm, 'Enter N: K')), /4 lines hold extra text: a prompt/],
    [checkMash(RIGHT.replace(/^K/gm, 'Case 1: K')), /extra text: a heading/],
    [checkMash(RIGHT.replace(/^K/gm, 'Klinger is at position 9\nK')), /4 lines hold extra text/],
    [
      checkMash(RIGHT.replace(/^.*#/gm, 'Case 7: position ')),
      /wording differs on lines 1, 2, 3 and 4/,
    ],
    [
      checkMash(RIGHT.replace('should be in position #12.', 'is at 12 of 99')),
      /wording differs on line 2/,
    ],
    [checkMash('4\n12\n3\n2\n'), /wording/],
    [checkMash(`${RIGHT}${mashLines(0)}`), /5 answers for 4 cases\. Stop/],
    [checkLeftovers(lines.replaceAll('1001', '1,001')), /wording differs on lines 1 and 2/],
    [checkLeftovers(lines.replace('is 2', 'is 2.0')), /wording differs on line 2/],
    [
      checkLeftovers('Total: 1001\nRemainder: 2\nWinner: 2\n'),
      /wording differs on lines 1, 2 and 3/,
    ],
    [checkLeftovers(`Enter the contribution of player 0:\n${lines}`), /a prompt/],
    [
      checkLeftovers(lines.replace(/When.*\n/, '')),
      /The line “When … is divided by …, .*” is missing/,
    ],
  ]) {
    assert.match(wordsOf(diagnosis), /^✗ Right numbers/);
    assert.match(wordsOf(diagnosis), words);
    assert.equal(diagnosis.shown, undefined);
  }
  const swapped = checkLeftovers(lines.split(/^/m).reverse().join(''));
  assert.equal(swapped.difference.yours, 'Player 2 is the winner!');
});

test('several findings are reported at once, with the smallest case that was really answered', () => {
  const diagnosis = checkMash(`Go\n${mashLines(4, 12, 9).replace('#4.', '#4')}`);
  assert.match(
    wordsOf(diagnosis),
    /1 of 4 cases differs: case 3.*stops at case 4.*“Go” on line 1.*wording differs on line 2/s,
  );
  assert.deepEqual(diagnosis.shown, {
    number: 3,
    input: '5\n2 2 2 2\n0\n',
    right: mashLines(3).trim(),
    yours: mashLines(9).trim(),
    link: { n: '5', cards: '2,2,2,2', yours: '9' },
  });
  assert.equal(checkMash(mashLines(9, 9, 9, 2)).shown.number, 3);
  assert.deepEqual(checkMash(RIGHT.replace('12', 'None')).wrong.first, [2]);
});

test('an output that stops is blamed at the case where it does', () => {
  const traceback =
    'Traceback:\n    print(f"Klinger should be in position #{line[0]}.")\nIndexError\n';
  for (const [output, at] of [
    [new Uint8Array(), 1],
    ['Process finished with exit code 139\n', 1],
    [RIGHT.slice(0, RIGHT.indexOf('2.')), 2],
    [mashLines(4, 12, 3) + traceback, 4],
  ]) {
    const { stopsAt, shown, wrong, advice } = checkMash(output);
    assert.deepEqual([stopsAt, shown.number, wrong, advice], [at, at, undefined, []]);
  }
});

test('answers that cannot be paired with the cases blame none', () => {
  for (const output of [
    mashLines(12, 3, 2),
    mashLines(4, 12, 2),
    mashLines(4, 12, 12, 3, 2),
    mashLines(77, 78),
    '1\n2\n',
    'hello',
  ]) {
    const diagnosis = checkMash(output);
    assert.match(
      wordsOf(diagnosis),
      /cannot be paired.*for 4 cases, so no answer is called wrong/s,
    );
    assert.deepEqual(
      [diagnosis.wrong, diagnosis.stopsAt, diagnosis.shown],
      Array(3).fill(undefined),
    );
  }
});

test('a mistake is named only if it explains every answer', () => {
  const named = (output, input = INPUT) => namedIn(mash, check(mash, input, output));
  assert.deepEqual(named(mashLines(3, 11, 2, 1)), ['from-zero']);
  assert.deepEqual(named(mashLines(3, 11)), ['from-zero']);
  assert.deepEqual(named('3\n11\n2\n1\n'), ['from-zero']);
  assert.deepEqual(named(mashLines(3, 11, 2, 2)), []);
  assert.deepEqual(named(mashLines(3, 11, 2, 1), `Test 0\n${INPUT}4 more`), ['from-zero']);
  assert.deepEqual(named(mashLines(3, 11, 2, 1), INPUT.slice(0, -2)), ['from-zero']);
  assert.deepEqual(named(mashLines(0, 2), '1\n\n2\n1\n0\n'), ['trap']);
  assert.deepEqual(named(mashLines(2), '1\n\n2\n1\n0\n'), ['trap']);
});

test('a case is watched from the round in which the one named mistake shows', () => {
  const { link } = checkMash(WRONG.mash['from-the-front'](INPUT)).shown;
  assert.deepEqual(link, {
    n: '5',
    cards: '2,2,2,2',
    yours: '1',
    mistake: 'from-the-front',
    step: '2',
  });
  const { advice, shown } = check(mash, '2\n1\n0\n', mashLines(1));
  assert.deepEqual([advice.length, shown.link.mistake], [3, undefined]);
});

test('runaway output is read in part, and said not to stop', () => {
  const rising = Array.from({ length: 1_100_000 }, (_, count) => count).join('\n');
  for (const [output, words] of [
    [Buffer.alloc(20 * 2 ** 20, '10\n'), /Case 1 gets no answer/],
    [mashLines(4) + 'Enter N: '.repeat(2000), /Case 2 gets no answer/],
    [RIGHT + mashLines(2).repeat(500), /go on after the last case/],
    [mashLines(4, 12) + rising, /Case 3 gets no answer/],
  ]) {
    const diagnosis = checkMash(output);
    assert.match(wordsOf(diagnosis), /seems not to stop/);
    assert.match(wordsOf(diagnosis), words);
    assert.equal(diagnosis.wrong, undefined);
  }
  assert.deepEqual(check(mash, '1\n\n0\n', rising).advice, []);
  assert.equal(checkMash(rising.slice(0, 200_000) + RIGHT).isEndless, false);
});

test('a difference is marked in whole words and numbers, and made visible', () => {
  assert.deepEqual(markDifference('in #12.', 'in #13.'), [
    ['in #', '12', '.'],
    ['in #', '13', '.'],
  ]);
  assert.deepEqual(markDifference('3 , the', '3, the')[0], ['3', '␣', ', the']);
});
