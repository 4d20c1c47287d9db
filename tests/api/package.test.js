// Installs the package into an empty folder, both ways that a user would.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, test } from 'node:test';

const SOURCES = [
  '.gitignore',
  '.tools',
  'Makefile',
  'core',
  'web',
  'package.json',
  'package-lock.json',
];
const USE = `import { InputError, load } from 'countout';
const { position } = (await load()).mash(10, [3, 2, 5, 4, 4, 3, 5, 5, 4]);
console.log(position.toFixed(), new InputError('') instanceof Error);
// @ts-expect-error: the declarations know the games
export const misuse = async () => (await load()).judge('chess', '');
`;

const scratch = mkdtempSync(join(tmpdir(), 'countout-'));
after(() => rmSync(scratch, { recursive: true }));

const env = { ...process.env, MAKEFLAGS: '', npm_config_prefer_offline: 'true' };
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

function copySources(name) {
  for (const source of SOURCES) cpSync(source, join(scratch, name, source), { recursive: true });
  return join(scratch, name);
}

function assertInstalls(specifier, name) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  run(folder, 'npm', 'install', '--prefix', folder, specifier);
  writeFileSync(join(folder, 'use.mjs'), USE);
  assert.equal(run(folder, process.execPath, 'use.mjs'), '4 true\n');
  assert.ok(existsSync(join(folder, 'node_modules/countout/dist/index.html')));
  const options = '--allowJs --checkJs --strict --noEmit --module nodenext --target es2022';
  run(folder, resolve('node_modules/.bin/tsc'), ...options.split(' '), 'use.mjs');
}

test('installs from npm pack', () => {
  const source = copySources('packed');
  const [{ filename }] = JSON.parse(run(source, 'npm', 'pack', '--json'));
  assertInstalls(join(source, filename), 'from-tarball');
});

test('installs from a git URL', () => {
  const source = copySources('repository');
  const settings = ['user.name=test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  run(source, 'git', 'init');
  run(source, 'git', 'add', '.');
  run(source, 'git', ...settings.flatMap((setting) => ['-c', setting]), 'commit', '-m', 'Sources');
  assertInstalls(`git+file://${source}`, 'from-git');
});
