// The tables of wrong rules, and the generated tests that bring them out.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { judging as leftovers } from '../../web/games/leftovers/judging/index.js';
import { explainMistake as explainPick } from '../../web/games/leftovers/judging/mistakes.js';
import { judging as mash } from '../../web/games/mash/judging/index.js';
import { explainMistake as explainCount } from '../../web/games/mash/judging/mistakes.js';
import { testsOf } from '../../web/judge/archive.js';
import { diagnoseTests } from '../../web/judge/diagnose.js';
import { countout } from '../../web/lib/core.js';
import { check } from '../support/diagnosis.js';
import { RIGHT, WRONG } from '../support/wrong.js';

const SEEDS = [0n, 1n, 2n, -5n, 4077n, 2n ** 63n - 1n];

/** How many tests the last release had, and the SHA-256 of their paths and texts for these seeds. */
const RELEASED = {
  mash: [84, '5a0fe7053a82e9619d22fe9691c7877212b7add7077e5a1ff4fdd323f011fc5e'],
  leftovers: [82, '317ab77d7330c4e47a181414593e9a50e9987d23b9039cfe60d8398012247d0d'],
};

for (const judging of [mash, leftovers]) {
  const game = judging.name;
  const programs = Object.entries(WRONG[game]);

  test(`${game}: a seed gives the files that it always gave`, () => {
    const [count, released] = RELEASED[game];
    const hash = createHash('sha256');
    for (const { path, input } of SEEDS.flatMap((seed) => testsOf(judging, seed).slice(0, count))) {
      hash.update(`${path}\n${input}`);
    }
    assert.equal(hash.digest('hex'), released);
  });

  test(`${game}: tests keep the statement's limits and format, and pass a right solution`, () => {
    const format = { mash: /^([1-9]\d*\n(\d+( \d+)*)?\n)+0\n$/, leftovers: /^(-?\d+\n)+$/ }[game];
    const hard = judging.hardInputs.map(({ title, input }) => ({ path: title, input }));
    for (const tests of [hard, ...SEEDS.map((seed) => testsOf(judging, seed))]) {
      assert.equal(new Set(tests.map(({ path }) => path)).size, tests.length);
      for (const { path, input } of tests) {
        assert.match(input, format);
        assert.deepEqual(countout.judge(game, input), { output: RIGHT[game](input), notes: [] });
        if (path.includes('maximum'))
          assert.ok(countout.caseSizes(game, input).every((n) => n === 100));
      }
    }
  });

  test(`${game}: one pass over the tests names every mistake, whatever the seed`, () => {
    assert.deepEqual(
      Object.keys(WRONG[game]),
      judging.mistakes.map(({ id }) => id),
    );
    for (const seed of SEEDS) {
      for (const [id, program] of programs) {
        const runs = testsOf(judging, seed).map(({ input }) => ({ input, output: program(input) }));
        assert.equal(
          diagnoseTests(judging, runs, runs.length).mistake?.id,
          id,
          `with seed ${seed}`,
        );
      }
    }
  });

  test(`${game}: every mistake fails a hard input`, () => {
    for (const [id, program] of programs) {
      const fails = ({ input }) => check(judging, input, program(input)).kind !== 'passed';
      assert.ok(judging.hardInputs.some(fails), id);
    }
  });
}

test('the first hard input names every mistake of M*A*S*H', () => {
  const [{ input }] = mash.hardInputs;
  for (const [id, program] of Object.entries(WRONG.mash)) {
    assert.equal(check(mash, input, program(input)).mistake?.id, id);
  }
});

test('a fault that begins at a card of up to 10 is shown at that card', () => {
  for (let first = 2; first <= 10; first++) {
    const runs = testsOf(mash, 1n).map(({ input }) => {
      const isFaulty = Number(/^2\n(\d+)\n0\n$/.exec(input)?.[1]) >= first;
      return { input, output: RIGHT.mash(input), ending: isFaulty ? 139 : 0 };
    });
    const [{ pair }] = diagnoseTests(mash, runs, runs.length).findings;
    assert.deepEqual(
      [pair.passes, pair.fails],
      [`2 people and the card ${first - 1}`, `with 2 people and the card ${first}`],
    );
  }
});

test('the right steps are told round by round, or as a division', () => {
  assert.deepEqual(mash.workingOf(Uint32Array.of(3, 4, 2)), [
    'Round 1: #1 starts the count to 3, and #3 leaves.',
    'Round 2: #4 starts the count to 4, and #4 leaves.',
    'Round 3: #1 starts the count to 2, and #2 leaves.',
    '#1 is left.',
  ]);
  const sample = mash.casesIn(mash.samples[0]).at(0);
  assert.equal(mash.workingOf(sample).at(-1), 'After 3 more rounds, #4 is left.');
  assert.deepEqual(leftovers.workingOf(leftovers.casesIn('1\n3\n-4\n-2\n-1\n').at(0)), [
    'A player count below 2 is asked for again, so there are 3 players.',
    'The contributions add up to -7.',
    '-7 is -3 × 3 + 2, so the remainder is 2, and that player wins.',
  ]);
});

test('a wrong count is explained at the first round in which it parts from the right one', () => {
  const cards = Uint32Array.of(2, 2, 2, 2);
  assert.deepEqual(explainCount('from-the-front', cards), {
    round: 2,
    sentence:
      'In round 2 the card is 2, and #4 leaves. Your program starts each count at the front of the line, so it sends away #3.',
  });
  assert.equal(explainCount('one-too-far', Uint32Array.of(2 ** 32 - 1, 1)).round, 1);
  for (const id of ['reversed-deck', 'one-lap', 'from-zero', 'constructor']) {
    assert.equal(explainCount(id, cards), undefined);
  }
});

test('a wrong pick is explained beside the right one', () => {
  const contributions = BigInt64Array.of(-4n, -2n, -1n);
  assert.equal(
    explainPick('negative-remainder', contributions),
    '-7 is -3 × 3 + 2, so player 2 wins. Your program gives a negative total a negative remainder, so it picks player -1.',
  );
  assert.match(explainPick('asks-again-once', contributions), /asks again only once/);
  for (const id of ['always-adds-p', 'constructor']) {
    assert.equal(explainPick(id, contributions), undefined);
  }
});
