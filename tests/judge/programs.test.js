// Real wrong programs, run once on the unpacked archive with the command that the page offers, and
// run by hand on each input that a search offers.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { archiveOf } from '../../web/judge/archive.js';
import { JUDGINGS } from '../../web/judge/games.js';
import { commandsFor } from '../../web/judge/scripts.js';
import { checkResults } from '../../web/judge/tasks.js';
import { countout } from '../../web/lib/core.js';
import { searchesThatMend, searchWith, wordsOf } from '../support/diagnosis.js';
import { decksIn, RIGHT } from '../support/wrong.js';

const FOLDER = resolve('build/wrong/programs');
const RESULTS = join(FOLDER, 'results.txt');
const PYTHON = String(execFileSync('python3', ['-c', 'import sys; print(sys.executable)'])).trim();

// The file in tests/wrong, its bug, and the mistake that is named or else what the page says.
const PROGRAMS = {
  mash: [
    ['mash.c', 'restarts', 'from-the-front'],
    ['mash.c', 'whole-card', 'one-too-far'],
    ['mash.c', 'first-shouts-nothing', 'too-far-at-first'],
    ['mash.c', 'advances', 'too-far-later'],
    ['mash.c', 'clamps', 'stops-at-the-end'],
    ['mash.py', 'forward', 'reversed-deck'],
    ['mash.py', 'index', 'from-zero'],
    ['mash_list.py', 'backwards', 'backwards'],
    ['mash_list.py', 'pops', 'reversed-deck'],
    ['mash.c', 'restarts,aborts-on-8', 'from-the-front'],
    ['mash.c', 'restarts,debugs,returns-1', 'from-the-front'],
    ['mash_list.py', 'joins', 'joined-as-text'],
    ['mash_list.py', 'last-to-leave', 'last-to-leave'],

    ['mash.c', 'reads-a-card', /the cards 2 3 2 alone, but .* after another case/],
    ['mash.c', 'reads-n-cards', /alone, but .* after another case/],
    ['mash.c', 'first-case-only', /alone, but leaves out an answer after another case/],
    ['mash.c', 'keeps-the-index', /alone, but fails after another case/],
    ['mash.c', 'short-buffer', /10 people and every card 100, but .* with 25 people/],
    ['mash.c', 'stale-card', /one person alone, but crashes after another case/],
    ['mash.c', 'first-digit', /9 people and every card 1, but fails with 10 people/],
    ['mash.c', 'twenty-cases', /the first 20 cases, but leaves out an answer with all 50/],
    [
      'mash.c',
      'hangs-on-1',
      /card 2, but is too slow with 2 people and the card 1.*have a card of 1/s,
    ],
    ['mash.c', 'asserts-a-small-card', /larger than the number still in line.*status 134/s],
    ['mash.c', 'aborts-on-8', /the card 7, but crashes with 2 people and the card 8/],
    ['mash.c', 'counts-the-gone', /cards 2 3 1, but fails with 4 people and the cards 2 3 2/],
    ['mash.c', 'null-line', /Crashed: \d+ tests.*output is blank/s],
    ['mash.c', 'frees-twice', /alone, but crashes after another case/],
    ['mash.c', 'small-pool', /Crashed: \d+ tests.*status 134/s],
    ['mash.c', 'ten-places', /Crashed: \d+ tests.*status 134/s],
    ['mash.c', 'never-counts-down', /Too slow: \d+ tests/],
    ['mash.c', 'waits-for-two', /is too slow with one person/],
    ['mash.c', 'stale-marks', /alone, but is too slow after another case/],
    ['mash.c', 'keeps-the-index,debugs', /Wrong answer: \d+ tests.*Extra text/s],
    ['mash_list.py', 'appends-cards', /alone, but fails after another case/],
    ['mash_list.py', 'appends-people', /alone, but fails after another case/],
    ['mash_list.py', 'global-index', /alone, but fails after another case/],
    ['mash.c', 'stub', /the card 2, but fails with 2 people and the card 1/],
    ['mash.c', 'debugs', /are right.*also prints “position 1 leaves”/s],
    ['mash.c', 'ignores-the-0', /Too much output: \d+ tests/],
    ['mash.c', 'returns-1', /status 1\..*are right/s],
    ['mash.py', 'splits-at-spaces', /crashes with one person.*have one person/s],
    ['mash.py', 'skips-the-empty-line', /crashes with one person/],
    ['mash.py', 'commas', /Wrong output: \d+ tests.*#\[␣\]1\[␣\]\./s],
    ['mash_list.py', 'subtracts', /the card 3, but fails with 2 people and the card 1/],
    ['mash_list.py', 'prints-in-the-loop', /an answer with one person.*1 answer line too many/s],
    ['mash_list.py', 'wraps-only-the-card', /but crashes with 3 people/],
    ['mash_list.py', 'first-count-unwrapped', /have a first card larger than the line/],
    ['mash_list.py', 'wraps-once', /the card 4, but crashes with 2 people and the card 5/],
    ['mash_list.py', 'number-as-index', /but fails with 4 people/],
    ['mash_list.py', 'carries-minus-one', /but fails with 3 people/],
    ['mash_list.py', 'remainder-by-n', /but crashes with 3 people/],
    ['mash_list.py', 'skips-on-1', /the card 2, but fails with 2 people and the card 1/],
    ['mash_list.py', 'misses-the-0', /status 1\..*are right/s],
    ['leftovers.c', 'none', /has answers for The Leftovers/],
  ],
  leftovers: [
    ['leftovers.c', 'plain-percent', 'negative-remainder'],
    ['leftovers.c', 'mends-the-winner', 'negative-remainder-printed'],
    ['leftovers.c', 'labs', 'absolute-total'],
    ['leftovers.c', 'tests-the-total', 'always-adds-p'],
    ['leftovers.c', 'assigns', 'keeps-the-last'],
    ['leftovers.c', 'resets', 'keeps-the-last'],
    ['leftovers.c', 'plain-percent,prompts', 'negative-remainder'],
    ['leftovers.c', 'starts-at-1', 'skips-the-first'],
    ['leftovers.c', 'short', 'short-sum'],
    ['leftovers.py', 'plus-one', 'from-one'],
    ['leftovers.py', 'or-p', 'zero-as-last'],
    ['leftovers.py', 'trusts-p', 'never-asks-again'],
    ['leftovers.py', 'if-for-while', 'asks-again-once'],
    ['leftovers.py', 'quotient', 'quotient'],

    [
      'leftovers.c',
      'accepts-1',
      /but fails with the invalid player count 1.*have an invalid player count of 1/s,
    ],
    ['leftovers.c', 'at-most-50', /50 players who each give 1, but fails with 51 players/],
    [
      'leftovers.c',
      'strict-limits',
      /1 and 99,999, but fails with 2 players who give 1 and 100,000/,
    ],
    [
      'leftovers.c',
      'eight-bytes',
      /-99,999 and 1, but fails with 2 players who give -100,000 and 1/,
    ],
    ['leftovers.c', 'drops-signs', /have a negative contribution/],
    ['leftovers.c', 'p-plus-1', /but fails with 2 players.*remainder is \[2\]/s],
    ['leftovers.c', 'prompts', /are right.*also prints “How many players\?/s],
    ['leftovers.py', 'refuses-2', /but crashes with 2 players/],
    ['leftovers.py', 'one-short', /but fails with 2 players who give 0 and 1/],
    ['leftovers.py', 'mirrors', /Player \[1\] is the winner/],
    ['leftovers.py', 'floats', /Wrong output: \d+ tests.*is 0\[\.0\]/s],
    ['leftovers.py', 'no-f', /1 of the 3 expected lines is missing/],
    ['leftovers.py', 'byte-order-mark', /starts with a byte order mark/],
    ['leftovers.py', 'syntax-error', /Crashed: \d+ tests.*status 1\..*output is blank/s],
    ['mash.c', 'none', /has answers for M\*A\*S\*H/],
  ],
};

/** A program takes a few seconds, so only these run unless ALL_PROGRAMS is set. */
const USUAL = new Set([
  'keeps-the-index',
  'aborts-on-8',
  'twenty-cases',
  'ignores-the-0',
  'prints-in-the-loop',
  'plain-percent,prompts',
  'strict-limits',
  'none',
]);
const chosenFrom = (programs) =>
  programs.filter(([, bug]) => process.env.ALL_PROGRAMS || USUAL.has(bug));

const commandOf = (file, bug) =>
  file.endsWith('.c')
    ? `./${file}.out ${bug}`
    : `"${PYTHON}" -S ../../../tests/wrong/${file} ${bug}`;

const shell = (command, options) =>
  spawnSync('sh', ['-c', command], { cwd: FOLDER, encoding: 'utf8', ...options });

function runTests(game, program) {
  const { status, stdout } = shell(commandsFor(game, { posix: program }).posix);
  return { status, stdout, diagnosis: checkResults.run({ results: readFileSync(RESULTS) }) };
}

function passesAlone(game, program, input) {
  const { status, stdout } = shell(`exec ${program}`, { input, timeout: 5000 });
  return status === 0 && stdout === countout.judge(game, input).output;
}

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER, { recursive: true });
for (const judging of JUDGINGS) {
  const archive = await archiveOf(judging, 1n).arrayBuffer();
  writeFileSync(join(FOLDER, 'tests.zip'), new Uint8Array(archive));
  execFileSync(PYTHON, ['-m', 'zipfile', '--extract', 'tests.zip', '.'], { cwd: FOLDER });
  const source = `${judging.name}.c`;
  execFileSync('clang', [`tests/wrong/${source}`, '-o', join(FOLDER, `${source}.out`)]);
}

for (const { name: game, title } of JUDGINGS) {
  test(`${game}: right programs pass every test`, () => {
    const files = new Set(chosenFrom(PROGRAMS[game]).map(([file]) => file));
    for (const file of [...files].filter((name) => name.startsWith(game))) {
      const { status, stdout, diagnosis } = runTests(game, commandOf(file, 'none'));
      assert.deepEqual([status, stdout], [0, `All ${diagnosis.tests} tests passed.\n`]);
      assert.equal(wordsOf(diagnosis), `✓ All ${diagnosis.tests} tests for ${title} passed`);
    }
  });

  for (const [file, bug, expected] of chosenFrom(PROGRAMS[game])) {
    test(`${game}: ${file} ${bug} fails, and the page shows where`, (context) => {
      const program = commandOf(file, bug);
      const { status, stdout, diagnosis } = runTests(game, program);
      const { runs, passed, mistake, findings } = diagnosis;
      if (process.env.ALL_PROGRAMS) context.diagnostic(wordsOf(diagnosis));
      assert.equal(status, 1);
      assert.ok(stdout.startsWith(`${runs - passed} of ${runs} tests failed.`));
      assert.equal(mistake?.id, typeof expected === 'string' ? expected : undefined);
      if (!mistake) assert.match(wordsOf(diagnosis), expected);

      for (const { test: failing, pair } of findings) {
        assert.ok(!passesAlone(game, program, failing.input));
        if (pair?.didPass) assert.ok(passesAlone(game, program, pair.input));
      }
    });
  }
}

/** The fewest cases of the first hard input that can show a fault, where that is more than two. */
const NEEDS = { 'twenty-cases': 21, 'small-pool': 41 };
/** Only the script finds these: an output shows no exit status, and no hard input has the other. */
const UNSEEN = ['returns-1', 'stale-card'];
/** Its answers are right, and the first verdict quotes what else it prints. */
const NEEDS_NO_SEARCH = ['debugs'];

/**
 * What an online editor shows of a run. Into a pipe, a program that dies loses what it has printed.
 * At a terminal it does not. Whatever spins is stopped after a second of its own time.
 */
function shownBy(program, input, isTerminal) {
  const unbuffered = isTerminal ? 'env PYTHONUNBUFFERED=1 stdbuf -oL' : '';
  const command = `ulimit -t 1; exec ${unbuffered} ${program}`;
  const { stdout, stderr, signal } = shell(command, { input, maxBuffer: 15_000 });
  return stdout + stderr + (signal === 'SIGABRT' ? 'Aborted (core dumped)\n' : '');
}

/** The searches of one program repeat their inputs, and each is run only once. */
function remembering(program) {
  const outputs = new Map();
  return (input) => outputs.get(input) ?? outputs.set(input, program(input)).get(input);
}

const [MASH] = JUDGINGS.filter(({ name }) => name === 'mash');
const hasStdbuf = shell('command -v stdbuf').status === 0;

for (const [file, bug] of chosenFrom(PROGRAMS.mash)) {
  if (UNSEEN.includes(bug)) continue;
  test(`a search narrows down ${file} ${bug}`, (context) => {
    for (const isTerminal of hasStdbuf ? [false, true] : [false]) {
      const program = remembering((input) => shownBy(commandOf(file, bug), input, isTerminal));
      const fails = (input) => program(input) !== RIGHT.mash(input);
      const first = MASH.hardInputs.find(({ input }) => fails(input)).input;
      const { steps, search } = searchWith(program, first);
      const way = `${bug}, ${isTerminal ? 'terminal' : 'pipe'}`;
      if (NEEDS_NO_SEARCH.includes(bug)) {
        assert.deepEqual([steps.length, search.kind], [1, 'extra']);
        context.diagnostic(`${way}: told at once`);
        continue;
      }
      const { input, pair } = search.end;
      const cases = decksIn(input).length;
      assert.ok(fails(input));
      assert.ok(cases <= (NEEDS[bug] ?? 2), input);
      if (pair) assert.equal(fails(pair.input), !pair.didPass);

      const mendings = [false, true].flatMap((asFile) =>
        searchesThatMend(program, RIGHT.mash, first, { asFile }),
      );
      for (const { search: last } of mendings) assert.match(wordsOf(last), /^✓ .* passes now\n/);

      const found = steps.findIndex((step) => step.input === input);
      const figures = `cases ${cases}, found in ${found}, ended in ${steps.length - 1}`;
      context.diagnostic(`${way}: ${figures}, cleared in ${mendings.length} searches`);
    }
  });
}
