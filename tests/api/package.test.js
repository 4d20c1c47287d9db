// Installs the package both ways that a user would, and uses it plainly and through a bundler.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { build } from 'esbuild';

const SOURCES = '.gitignore .tools Makefile core web package.json package-lock.json'.split(' ');
const RELEASED = ['countout.js', 'countout.d.ts', 'countout.wasm', 'index.html', 'countout.html'];
const USE = `import { InputError, load } from 'countout';
load().then((countout) => {
  const { position } = countout.mash(10, [3, 2, 5, 4, 4, 3, 5, 5, 4]);
  console.log(position.toFixed(), new InputError('') instanceof Error);
});
export const asCallback = () => [Promise.resolve().then(load), [1, null].map(load)];
export const compiled = (/** @type {WebAssembly.Module} */ module) => load(module);
// @ts-expect-error: the declarations know the games
export const misuse = async () => (await load()).judge('chess', '');
`;

// Outside the repository, where Node cannot fall back on the repository's own package.
const scratch = mkdtempSync(join(tmpdir(), 'countout-'));
after(() => rmSync(scratch, { recursive: true }));

const env = {
  ...process.env,
  MAKEFLAGS: '',
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
};
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

function install(specifier, folder, ...options) {
  mkdirSync(folder);
  run(folder, 'npm', 'install', '--prefix', folder, ...options, specifier);
  writeFileSync(join(folder, 'use.mjs'), USE);
}

const assertRuns = (folder, file) => assert.equal(run(folder, process.execPath, file), '4 true\n');

function assertComplete(folder) {
  const dist = join(folder, 'node_modules/countout/dist');
  for (const name of RELEASED) assert.ok(existsSync(join(dist, name)), name);
  assertRuns(folder, 'use.mjs');
}

/** The files that a Markdown text links to or shows, without their `#heading`. */
function relativeLinks(markdown) {
  const targets = [...markdown.matchAll(/\]\(([^)#\s]+)/g)].map(([, target]) => target);
  return targets.filter((target) => !URL.canParse(target));
}

describe('installed from npm pack', () => {
  const folder = join(scratch, 'from-tarball');
  const installed = join(folder, 'node_modules/countout');
  const readPacked = (name) => readFileSync(join(installed, name), 'utf8');
  before(() => {
    run('.', 'npm', 'pack', '--pack-destination', scratch);
    const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
    install(join(scratch, `countout-${version}.tgz`), folder);
  });

  test('it runs, and has every released file', () => assertComplete(folder));

  test('every relative link in its manuals leads to a packed file', () => {
    const files = readdirSync(installed, { recursive: true });
    const manuals = files.filter((name) => name.endsWith('.md'));
    const links = manuals.flatMap((manual) =>
      relativeLinks(readPacked(manual)).map((path) => ({ manual, path })),
    );
    assert.ok(links.some(({ path }) => path.endsWith('screenshot.png')));
    const leadsNowhere = ({ manual, path }) => !existsSync(join(installed, dirname(manual), path));
    assert.deepEqual(links.filter(leadsNowhere), []);
  });

  for (const manual of ['README.md', 'web/api/README.md']) {
    test(`the first example in ${manual} prints what its comments say`, () => {
      const [, example] = readPacked(manual).match(/^```js\n(.*?)^```/ms);
      const promised = [...example.matchAll(/^console\.log.*; +\/\/ (.*)/gm)].map(
        ([, line]) => line,
      );
      writeFileSync(join(folder, 'example.mjs'), example);
      const printed = run(folder, process.execPath, 'example.mjs');
      assert.deepEqual(printed.trimEnd().split('\n'), promised);
    });
  }

  test('its types are found and checked', () => {
    const options = '--allowJs --checkJs --strict --noEmit --module nodenext --target es2022';
    run(folder, resolve('node_modules/.bin/tsc'), ...options.split(' '), 'use.mjs');
  });

  for (const format of ['esm', 'cjs', 'iife']) {
    test(`esbuild makes one ${format} file of it, with no warning`, async () => {
      const outfile = join(scratch, format, format === 'esm' ? 'bundle.mjs' : 'bundle.cjs');
      const entryPoints = [join(folder, 'use.mjs')];
      // esbuild only whispers about a dependency, so this one is raised to a warning.
      const logOverride = { 'empty-import-meta': 'warning' };
      const { warnings } = await build({ entryPoints, bundle: true, format, outfile, logOverride });
      assert.deepEqual(warnings, []);
      assertRuns(scratch, outfile);
    });
  }
});

test('installed from a git URL, it builds itself from the sources', () => {
  const repository = join(scratch, 'repository');
  for (const source of SOURCES) cpSync(source, join(repository, source), { recursive: true });
  const settings = ['user.name=test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  const git = (...args) => run(repository, 'git', ...settings.flatMap((s) => ['-c', s]), ...args);
  git('init');
  git('add', '.');
  git('commit', '-m', 'Sources');
  const folder = join(scratch, 'from-git');
  install(`git+file://${repository}`, folder, '--allow-git=root');
  assertComplete(folder);
});
