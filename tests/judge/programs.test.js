// Real wrong programs, run on the unpacked archive with the command that the page offers.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { judging as leftovers } from '../../web/games/leftovers/judging.js';
import { judging as mash } from '../../web/games/mash/judging.js';
import { archiveOf, commandsFor } from '../../web/judge/archive.js';
import { check, namedIn } from '../support/wrong.js';

const FOLDER = resolve('build/wrong');
const PYTHON = String(execFileSync('python3', ['-c', 'import sys; print(sys.executable)'])).trim();

// Language, bug, what the command says, and the mistake named or else a test of the diagnosis.
const PROGRAMS = {
  mash: [
    ['c', 'restarts', 'Wrong on data/secret/mash-probe.in', 'from-the-front'],
    ['c', 'whole-card', 'Wrong on data/sample/mash-sample-1.in', 'one-too-far'],
    ['c', 'first-shouts-nothing', 'Wrong', 'too-far-at-first'],
    ['c', 'advances', 'Wrong', 'too-far-later'],
    ['c', 'clamps', 'Wrong', 'stops-at-the-end'],
    ['c', 'reads-a-card', 'Wrong on data/secret/mash-edge.in', 'trap'],
    ['c', 'debugs', 'Wrong', ({ strays, wrong }) => strays.count === 18 && !wrong],
    ['c', 'ignores-the-0', 'Crashed', ({ isEndless, wrong }) => isEndless && !wrong],
    ['py', 'forward', 'Wrong', 'reversed-deck'],
    ['py', 'index', 'Wrong', 'from-zero'],
    ['py', 'splits-at-spaces', 'Crashed on data/secret/mash-edge.in', 'trap'],
    ['py', 'skips-the-empty-line', 'Crashed', 'trap'],
    ['py', 'commas', 'Wrong', ({ misworded, wrong }) => !misworded.isLenient && !wrong],
  ],
  leftovers: [
    ['c', 'plain-percent', 'Wrong', 'negative-remainder'],
    ['c', 'labs', 'Wrong', 'absolute-total'],
    ['c', 'tests-the-total', 'Wrong', 'always-adds-p'],
    [
      'c',
      'prompts',
      'Wrong',
      ({ strays, wrong }) => strays.examples[0].kind === 'prompt' && !wrong,
    ],
    ['py', 'plus-one', 'Wrong', 'from-one'],
    ['py', 'trusts-p', 'Wrong on data/secret/leftovers-probe.in', 'never-asks-again'],
    ['py', 'if-for-while', 'Wrong on data/secret/leftovers-probe.in', 'asks-again-once'],
  ],
};

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER, { recursive: true });

for (const judging of [mash, leftovers]) {
  const game = judging.name;
  const [name, file] = [`${game}.zip`, archiveOf(judging, 1n)];
  writeFileSync(join(FOLDER, name), new Uint8Array(await file.arrayBuffer()));
  execFileSync(PYTHON, ['-m', 'zipfile', '--extract', name, '.'], { cwd: FOLDER });
  execFileSync('clang', [`tests/wrong/${game}.c`, '-o', join(FOLDER, game)]);

  /** Returns the command's exit status and what it says. */
  const runOnArchive = (language, bug) => {
    const program = language === 'c' ? `./${game}` : `"${PYTHON}" ../../tests/wrong/${game}.py`;
    const { posix } = commandsFor(game, `${program} ${bug}`);
    const { status, stdout } = spawnSync('sh', ['-c', posix], { cwd: FOLDER, encoding: 'utf8' });
    return [status, stdout.trim()];
  };

  test(`${game}: right programs pass every test`, () => {
    for (const language of ['c', 'py']) {
      assert.deepEqual(runOnArchive(language, 'none'), [0, 'All passed']);
    }
  });

  for (const [language, bug, report, expected] of PROGRAMS[game]) {
    test(`${game}.${language} ${bug} is stopped, and the page says why`, () => {
      const [status, said] = runOnArchive(language, bug);
      assert.deepEqual([status, said.slice(0, report.length)], [1, report]);
      const [input, output] = [said.split(' ').at(-1), 'out.txt'].map((path) =>
        readFileSync(join(FOLDER, path)),
      );
      const diagnosis = check(judging, input, output);
      const isNamed = typeof expected === 'string';
      assert.deepEqual(namedIn(judging, diagnosis), isNamed ? [expected] : []);
      assert.ok(isNamed || expected(diagnosis));
    });
  }
}
