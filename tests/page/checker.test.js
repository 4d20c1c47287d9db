// Comparing outputs, naming mistakes, and the generated tests that bring them out.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../dist/countout.js';
import { compareOutput, markDifference } from '../../web/judge/compare.js';
import { generateTests } from '../../web/judge/generate.js';
import { mashLines } from '../support/naive.js';
import { RIGHT, WRONG } from '../support/wrong.js';

const countout = await load();
const SEEDS = [0n, 1n, 2n, -5n, 4077n, 2n ** 63n - 1n];
const right = mashLines(4, 1, 7);
const compare = (actual) => compareOutput('mash', right, actual, [10, 50, 8]);

const check = (game, input, output) =>
  compareOutput(game, countout.judge(game, input).output, output, countout.caseSizes(game, input));

test('line endings alone are no difference', () => {
  for (const actual of [
    right.replaceAll('\n', '\r\n'),
    right.replaceAll('\n', '\r'),
    right.trim(),
  ]) {
    assert.equal(compare(actual).verdict, 'identical');
  }
});

test('white space and letter case are told apart from wrong answers', () => {
  const cases = [
    [right.toUpperCase(), 1, 3, 0],
    [right.replace('#1.', '#1. '), 2, 1, 0],
    [right.replace('\n', '\n\n'), 2, 0, 1],
    [`${right}\n`, 4, 0, 1],
  ];
  for (const [actual, ...expected] of cases) {
    const { verdict, first, differing, extra } = compare(actual);
    assert.deepEqual([verdict, first.line, differing, extra], ['cosmetic', ...expected]);
  }
  assert.equal(compare(right.replaceAll('\n', ' ')).verdict, 'cosmetic');
});

test('a wrong output gives its first wrong line, its counts and its smallest failing case', () => {
  const [first, second] = [mashLines(1).trim(), mashLines(2).trim()];
  assert.deepEqual(compare(`\n${mashLines(4, 2)}`), {
    verdict: 'wrong',
    first: { line: 3, expected: first, actual: second },
    cases: 3,
    differing: 2,
    missing: 1,
    extra: 0,
    smallest: 2,
    mistake: undefined,
  });
  const { differing, extra, smallest, mistake } = compare(`${right}done\n`);
  assert.deepEqual([differing, extra, smallest, mistake], [0, 1, undefined, undefined]);
  assert.equal(compare('').first.line, 1);
});

test('a mistake that fits only some cases is not guessed', () => {
  assert.equal(compare(mashLines(3, 0, 7)).mistake, undefined);
  assert.equal(compare(`Enter N: ${mashLines(4, 1, 6)}`).mistake, undefined);
});

test('added text that is no prompt is not taken for one', () => {
  const unlikePrompts = [
    right.replace(/^K/gm, 'Case 1: K'),
    `order:\n2 4 3\n${right}`,
    `${right}N? ${mashLines(0)}`,
  ];
  for (const actual of unlikePrompts) assert.equal(compare(actual).mistake, undefined);
});

test('one line more or fewer does not fail the cases after it', () => {
  const facts = ({ differing, missing, extra, smallest }) => [differing, missing, extra, smallest];
  assert.deepEqual(facts(compare(mashLines(1, 7))), [1, 1, 0, 0]);
  assert.deepEqual(facts(compare(`Enter N:\n${right}`)), [0, 0, 1, undefined]);
});

test('the difference is marked in whole words and numbers', () => {
  assert.deepEqual(markDifference('in #12.', 'in #13.'), [
    ['in #', '12', '.'],
    ['in #', '13', '.'],
  ]);
});

for (const [game, name, program, guess] of WRONG) {
  test(`the edge set of ${game} exposes ${name}`, () => {
    for (const seed of SEEDS) {
      const failures = generateTests(game, 'edge', seed)
        .map(({ input }) => check(game, input, program(input)))
        .filter(({ verdict }) => verdict === 'wrong');
      assert.notEqual(failures.length, 0);
      for (const { mistake = 'no guess' } of failures) assert.match(mistake, guess ?? /^no guess$/);
    }
  });
}

test("generated tests keep the statements' limits and format, and pass a right solution", () => {
  const formats = { mash: /^([1-9]\d*\n(\d+( \d+)*)?\n)+0\n$/, leftovers: /^(-?\d+\n)+$/ };
  for (const [game, format] of Object.entries(formats)) {
    for (const set of ['small', 'random', 'maximum', 'edge']) {
      const bySeed = SEEDS.map((seed) => generateTests(game, set, seed));
      assert.deepEqual(generateTests(game, set, SEEDS[0]), bySeed[0]);
      assert.notDeepEqual(bySeed[0], bySeed[1]);
      for (const { input } of bySeed.flat()) {
        assert.match(input, format);
        assert.deepEqual(countout.judge(game, input), { output: RIGHT[game](input), notes: [] });
        assert.ok(set !== 'maximum' || countout.caseSizes(game, input).every((n) => n === 100));
      }
    }
  }
});
