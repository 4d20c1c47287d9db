// The test scripts, on a few tests and with programs that misbehave. PowerShell's runs wherever
// `pwsh` is on PATH.
import assert from 'node:assert/strict';
import { execFile, spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { readResults } from '../../web/judge/results.js';
import { scriptsFor } from '../../web/judge/scripts.js';
import { checkResults } from '../../web/judge/tasks.js';
import { wordsOf } from '../support/diagnosis.js';
import { mashLines } from '../support/naive.js';

const ROOT = resolve('build/wrong/Lab [3]');
const CARDS = [1, 2, 3];
/** A program is these two shell commands, with its misdeeds between them. */
const READ = 'read -r people; read -r card; [ "$people" = 2 ] || exit 9';
const ANSWER = 'echo "Klinger should be in position #$((card % 2 + 1))."';

const pathOf = (name) => String(spawnSync('sh', ['-c', `command -v ${name}`]).stdout).trim();

const PYTHON = String(
  spawnSync('python3', ['-c', 'import sys; print(sys.executable)']).stdout,
).trim();

/** A PATH with only what macOS and Git Bash have too: no `setsid` and no `timeout`. */
function barePath() {
  const folder = join(ROOT, 'bin');
  mkdirSync(folder, { recursive: true });
  for (const tool of 'awk cat dirname head mktemp rm sh sleep tail wc yes'.split(' ')) {
    symlinkSync(pathOf(tool), join(folder, tool));
  }
  return folder;
}

rmSync(ROOT, { recursive: true, force: true });
const SHELLS = [
  { name: 'sh', words: ['test-mash.sh'], endsOrphans: true },
  {
    name: 'bash',
    words: ['--posix', 'test-mash.sh'],
    endsOrphans: true,
    env: { PATH: barePath() },
  },
  { name: 'pwsh', words: ['-NoProfile', '-File', 'test-mash.ps1'] },
];

let folders = 0;

function makeFolder(misdeed) {
  const folder = join(ROOT, `${++folders}`);
  mkdirSync(folder);
  const files = [
    ...scriptsFor('mash', CARDS.map(String)),
    ...CARDS.map((card) => [`${card}.in`, `2\n${card}\n0\n`]),
    ...CARDS.map((card) => [`${card}.ans`, mashLines((card % 2) + 1)]),
    ['my program.sh', `${READ}\n${misdeed}\n${ANSWER}\n`],
    ['results.txt', 'old'],
  ];
  for (const [name, text] of files) writeFileSync(join(folder, name), text);
  return folder;
}

/** Resolves when the script ends. The promise also has the script's process, as `child`. */
function start(shell, folder, { limit = '', program = ['sh', 'my program.sh'] } = {}) {
  const options = { cwd: folder, env: { ...process.env, ...shell.env, TIME_LIMIT: limit } };
  let child;
  const ended = new Promise((done) => {
    child = execFile(
      pathOf(shell.name),
      [...shell.words, ...program],
      options,
      (_, stdout, stderr) => done({ status: child.exitCode, stdout, stderr }),
    );
  });
  return Object.assign(ended, { child });
}

const resultsIn = (folder) => readFileSync(join(folder, 'results.txt'));

async function run(shell, misdeed, options) {
  const folder = makeFolder(misdeed);
  const ended = await start(shell, folder, options);
  const { runs } = readResults(resultsIn(folder));
  return { ...ended, folder, runs, endings: runs.map(({ ending }) => ending) };
}

/** The test times out unless every process whose id a program has noted comes to an end. */
async function waitForChildren(folder) {
  const ids = String(readFileSync(join(folder, 'children')))
    .trim()
    .replaceAll('\n', ',');
  while (/^[^Z\n]/m.test(spawnSync('ps', ['-o', 'stat=', '-p', ids]).stdout)) await sleep(50);
}

const CHILD = 'sleep 200 & echo $! >>children';

const ECHO = 'printf "<%s>" "$@" >&2';
const AWKWARD = [
  ...['-cp', '.\\out\\', 'Main', '-XX:+UseSerialGC', '-Dhome=C:\\my files\\\\', '-ea:true', '-x:'],
  ...['', 'say "hi"', 'a\\"b', '007', 'other.ps1', 'a,b'],
];

/** The right line of the second test, as a script quotes it. */
const RIGHT_LINE = `"${mashLines(1).trim()}"`;
const differs = (line, yours, right) => [
  `Line ${line} of the output differs.`,
  `  Yours: ${yours}`,
  `  Right: ${right}`,
];

/** What a program does from the second test on, and what the terminal must then show. */
const FAILURES = [
  ['card=1', differs(1, `"${mashLines(2).trim()}"`, RIGHT_LINE)],
  [`${ANSWER}; echo; exit`, differs(2, '""', 'no such line')],
  ['echo; exit', differs(1, '""', RIGHT_LINE)],
  ['exit 3', ['The program ended with status 3.', ...differs(1, 'no such line', RIGHT_LINE)]],
  [`${ANSWER}; exit 1`, ['The program ended with status 1.']],
  [
    'echo "klinger should be in position #1."; exit',
    differs(1, RIGHT_LINE.toLowerCase(), RIGHT_LINE),
  ],
  [
    String.raw`printf '\033[2J%%s\\n\303\251 \n'`,
    differs(1, String.raw`"?[2J%s\n?? "`, RIGHT_LINE),
  ],
  [
    'while :; do printf 0123456789; done',
    [
      'The program printed too much, and was stopped.',
      ...differs(1, `"${'0123456789'.repeat(20)}..."`, RIGHT_LINE),
    ],
  ],
];

for (const shell of SHELLS) {
  const skip = !pathOf(shell.name) && `${shell.name} is not on PATH`;
  describe(shell.name, { skip, concurrency: 2, timeout: 150_000 }, () => {
    test('a right program passes, however much it writes to standard error', async () => {
      const { status, stdout, stderr, runs } = await run(
        shell,
        'yes | head -c 3000000 >&2; sleep 0.3; printf "N? " >&2',
      );
      assert.deepEqual([status, stdout], [0, 'All 3 tests passed.\n']);
      assert.equal(stderr, '\rTest 1 of 3\rTest 2 of 3\rTest 3 of 3\n');
      assert.ok(runs.every(({ errors }) => errors.length <= 2000));
    });

    test('the program gets its arguments as they were written', async () => {
      const { runs } = await run(shell, ECHO, { program: ['sh', 'my program.sh', ...AWKWARD] });
      assert.equal(runs[0].errors, AWKWARD.map((word) => `<${word}>`).join(''));
    });

    test('line ends do not fail a test', async () => {
      const misdeed = `line=$(${ANSWER}); [ $card = 1 ] && printf %s "$line" || printf '%s\\r\\n' "$line"; exit`;
      assert.equal((await run(shell, misdeed)).stdout, 'All 3 tests passed.\n');
    });

    test('the first test that fails is named, with its first wrong line', async () => {
      for (const [misdeed, shown] of FAILURES) {
        const { stdout } = await run(shell, `[ $card = 1 ] || { ${misdeed}; }`);
        const [first, ...rest] = stdout.trimEnd().split('\n');
        assert.match(first, /^[12] of 3 tests failed\. .* 2\.in\.$/);
        assert.deepEqual(rest.slice(0, -1), shown);
      }
    });

    test('a crash and a flood are recorded', async () => {
      const misdeed = 'case $card in 1) echo Oops >&2; exit 3 ;; 2) exec yes ;; esac';
      const { status, stdout, endings, runs } = await run(shell, misdeed);
      assert.deepEqual([status, endings], [1, [3, 'endless', 0]]);
      assert.match(stdout, /^2 of 3 tests failed/);
      assert.deepEqual([runs[0].errors, runs[1].output.length], ['Oops', 100_000]);
    });

    test('a program that sleeps or loops is stopped, with its children', async () => {
      const misdeed = `echo Hello; ${CHILD}; [ $card = 1 ] && while :; do :; done; wait`;
      const { runs, folder, stdout } = await run(shell, misdeed, { limit: '0.5' });
      assert.match(stdout, / 1\.in\.\nThe program was too slow/);
      assert.deepEqual(
        runs.map(({ ending, milliseconds, output }) => [ending, milliseconds, output]),
        CARDS.map(() => ['slow', 500, 'Hello\n']),
      );
      await waitForChildren(folder);
    });

    test('a right program that leaves a child behind passes', async () => {
      const { endings, status, folder } = await run(shell, CHILD);
      assert.deepEqual([status, endings], [0, [0, 0, 0]]);
      if (shell.endsOrphans) return waitForChildren(folder);
      for (const id of String(readFileSync(join(folder, 'children'))).match(/\d+/g)) {
        process.kill(Number(id));
      }
    });

    test('after a hang, a program that is slow to start still has time', async () => {
      const { endings } = await run(shell, 'sleep 1.3; [ $card != 1 ] || sleep 200', {
        limit: '5',
      });
      assert.deepEqual(endings, ['slow', 0, 0]);
    });

    test('a second hang gets less time than the first', async () => {
      const { runs } = await run(shell, '[ $card = 1 ] || sleep 200', { limit: '4' });
      assert.equal(runs[1].milliseconds, 4000);
      assert.ok(runs[2].milliseconds >= 1000 && runs[2].milliseconds < 4000);
    });

    test('a command that cannot run the tests says so, and leaves no old results', async () => {
      for (const [options, message, lost] of [
        [{ program: [] }, /Say how to run your program/],
        [{ program: ['./absent'] }, /Cannot run the program/],
        [{ program: ['./1.in'] }, /Cannot run the program.*compile/],
        ...['0', '1,5', '2s'].map((limit) => [{ limit }, /TIME_LIMIT must be/]),
        [{}, /Cannot find the test 2/, '2.ans'],
      ]) {
        const folder = makeFolder('');
        if (lost) rmSync(join(folder, lost));
        const { status, stdout, stderr } = await start(shell, folder, options);
        assert.deepEqual([status, stdout, existsSync(join(folder, 'results.txt'))], [2, '', false]);
        assert.match(stderr, message);
      }
    });
  });
}

test('called at a PowerShell prompt, the script keeps a word with a colon or a comma whole', {
  skip: !pathOf('pwsh') && 'pwsh is not on PATH',
}, async () => {
  const atPrompt = { name: 'pwsh', words: ['-NoProfile', '-Command'] };
  const words = ['-XX:+UseSerialGC', '-cp', '.\\out\\', 'a,b', '1,2,3', '-x:a,b', '007', 'Main'];
  const program = [`./test-mash.ps1 sh 'my program.sh' ${words.join(' ')}`];
  const { runs } = await run(atPrompt, ECHO, { program });
  assert.equal(runs[0].errors, words.map((word) => `<${word}>`).join(''));
});

for (const { name, words, env } of SHELLS.slice(0, 2)) {
  test(`under ${name}, a reader that leaves early ends the script cleanly`, async () => {
    const folder = makeFolder('');
    const temporary = join(folder, 'temporary');
    mkdirSync(temporary);
    const script = `"${pathOf(name)}" ${words.join(' ')} sleep 0.2`;
    const pipeline = ['-c', `{ ${script} 2>&1; echo $? >status; } | head -c 5`];
    const shell = { name: 'sh', words: pipeline, env: { ...env, TMPDIR: temporary } };
    const { stderr } = await start(shell, folder, { program: [] });
    const status = String(readFileSync(join(folder, 'status')));
    assert.deepEqual([status, stderr, readdirSync(temporary)], ['141\n', '', []]);
  });
}

/** Runs a command as a job at a terminal, and presses a key once the program has started. */
const AT_A_TERMINAL = `
import os, pty, signal, sys, time
shell, terminal = pty.fork()
if shell == 0:
    job = os.fork()
    if job == 0:
        os.setpgid(0, 0)
        signal.signal(signal.SIGTTOU, signal.SIG_IGN)
        os.tcsetpgrp(0, os.getpid())
        for each in signal.SIGTTOU, signal.SIGTSTP, signal.SIGQUIT, signal.SIGINT:
            signal.signal(each, signal.SIG_DFL)
        os.execv(sys.argv[2], sys.argv[2:])
    status = os.waitpid(job, os.WUNTRACED)[1]
    os._exit(os.WEXITSTATUS(status) if os.WIFEXITED(status) else 99)
while not os.path.exists('children'):
    time.sleep(0.05)
os.write(terminal, sys.argv[1].encode())
sys.exit(os.WEXITSTATUS(os.waitpid(shell, 0)[1]))`;

for (const { name, words, env } of SHELLS.slice(0, 2)) {
  for (const [key, code, limit, wanted] of [
    ['Ctrl-C', '\x03', '100', 130],
    ['Ctrl-\\', '\x1c', '100', 130],
    ['Ctrl-Z', '\x1a', '2', 1],
  ]) {
    test(`under ${name}, ${key} leaves no program running`, { timeout: 150_000 }, async () => {
      const folder = makeFolder(`[ $card != 1 ] || { ${CHILD}; wait; }`);
      const command = ['-c', AT_A_TERMINAL, code, pathOf(name), ...words];
      const { status } = await start({ name: PYTHON, words: command, env }, folder, { limit });
      assert.equal(status, wanted);
      await waitForChildren(folder);
    });
  }
}

test('an interrupted run ends its program, and is never called a pass', {
  timeout: 150_000,
}, async () => {
  const folder = makeFolder(`[ $card = 1 ] || { ${CHILD}; wait; }`);
  const running = start(SHELLS[0], folder);
  while (!existsSync(join(folder, 'children'))) await sleep(50);
  running.child.kill('SIGINT');
  assert.equal((await running).status, 130);
  await waitForChildren(folder);

  const results = resultsIn(folder);
  assert.match(wordsOf(checkResults.run({ results })), /^The results are not complete/);
  assert.throws(() => checkResults.run({ results: results.subarray(0, 60) }), /not whole/);
  assert.throws(() => checkResults.run({ results: 'Klinger' }), /not the results\.txt/);
});
