// The files of the built site. browser/site.test.js shows that they are all that the page loads.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { sourcePath } from '../support/browser.js';

const modules = readdirSync('dist/assets', { recursive: true })
  .filter((name) => name.endsWith('.js'))
  .map((name) => `assets/${name}`);

test('the modules are shipped as they are written', () => {
  assert.ok(modules.map(sourcePath).includes('app/worker.js'));
  for (const name of modules) {
    assert.ok(readFileSync(`dist/${name}`).equals(readFileSync(`web/${sourcePath(name)}`)), name);
  }
});

test('all that the page loads is at most 140,000 bytes, each file gzipped', () => {
  const sizes = ['index.html', ...modules].map((name) => gzipSync(readFileSync(`dist/${name}`)));
  const total = sizes.reduce((sum, { length }) => sum + length, 0);
  assert.ok(total <= 140_000, `${total} bytes`);
});

test('the one-file version is at most 400,000 bytes', () => {
  const { size } = statSync('dist/countout.html');
  assert.ok(size <= 400_000, `${size} bytes`);
});
