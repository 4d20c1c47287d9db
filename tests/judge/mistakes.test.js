// The tables of wrong rules, and the generated tests that bring them out.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import fc from 'fast-check';
import { judging as leftovers } from '../../web/games/leftovers/judging/index.js';
import { explainMistake as explainPick } from '../../web/games/leftovers/judging/mistakes.js';
import { judging as mash } from '../../web/games/mash/judging/index.js';
import { fileOf as fileOfDecks } from '../../web/games/mash/judging/inputs.js';
import { explainMistake as explainCount } from '../../web/games/mash/judging/mistakes.js';
import { testsOf } from '../../web/judge/archive.js';
import { diagnose } from '../../web/judge/diagnose.js';
import { countout } from '../../web/lib/core.js';
import { forAll } from '../support/property.js';
import { check, fittingIn, likelyIn, RIGHT, WRONG } from '../support/wrong.js';

const SEEDS = [0n, 1n, 2n, -5n, 4077n, 2n ** 63n - 1n];

/** How many tests the last release had, and the SHA-256 of their paths and texts for these seeds. */
const RELEASED = {
  mash: [6, 'ae5d3943c7aeca23388559c800ddbe5b0409edde630a9dbb7ead1ba28c28ac4d'],
  leftovers: [27, '6b96011d4c396590272291d34b0d844736b961367359558dff6aa2ad4911c23b'],
};

const between = (min, max) => fc.integer({ min, max });
const INPUTS = {
  mash: fc.array(fc.array(between(1, 12), { maxLength: 8 }), { minLength: 1 }).map(fileOfDecks),
  leftovers: fc
    .record({
      refused: fc.array(between(-1, 1), { maxLength: 3 }),
      contributions: fc.array(between(-4, 4), { minLength: 2, maxLength: 5 }),
    })
    .map(leftovers.fileOf),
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
    for (const tests of SEEDS.map((seed) => testsOf(judging, seed))) {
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
        assert.equal(likelyIn(diagnose(judging, runs)), id, `with seed ${seed}`);
      }
    }
  });

  test(`${game}: a mistake fits whenever it shows, and the input to try narrows the choice`, () => {
    const property = (input, [id, program]) => {
      const diagnosis = check(judging, input, program(input));
      fc.pre(diagnosis.wrong.count > 0);
      const fitting = fittingIn(diagnosis);
      if (id !== 'quotient') assert.ok(fitting.includes(id)); // its negative answers are left open
      if (diagnosis.isLikely) assert.deepEqual(fitting, [id]);
      if (diagnosis.isLikely || fitting.length === 0) return;
      const rules = [RIGHT[game], ...fitting.map((rival) => WRONG[game][rival])];
      const outputs = new Set(rules.map((rule) => rule(diagnosis.probe)));
      assert.ok(outputs.size >= Math.min(rules.length, 3));
    };
    forAll([INPUTS[game], fc.constantFrom(...programs)], property, 600);
  });
}

test('the input to try settles every mistake of M*A*S*H', () => {
  const [probe] = mash.probes;
  for (const [id, program] of Object.entries(WRONG.mash)) {
    assert.equal(likelyIn(check(mash, probe, program(probe))), id);
  }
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
