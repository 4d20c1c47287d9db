// The core as a C library inside someone else's program.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { formatInto } from '../support/native.js';

test('every symbol that a linker can see starts with countout_', () => {
  const sources = readdirSync('core').filter((name) => name.endsWith('.c') && name !== 'wasm.c');
  const library = 'build/library.o';
  execFileSync('clang', [
    '-r',
    '-nostdlib',
    '-o',
    library,
    ...sources.map((name) => `core/${name}`),
  ]);
  const table = execFileSync('nm', ['-gP', library], { encoding: 'utf8' });
  // Type U is a symbol that is only used, and macOS puts _ before every name.
  const defined = [...table.matchAll(/^_?(\S+) [^U]/gm)].map(([, name]) => name);
  assert.ok(defined.includes('countout_order'));
  assert.deepEqual(
    defined.filter((name) => !name.startsWith('countout_')),
    [],
  );
});

test('formatting stays within its buffer, and takes a value as plain text', () => {
  for (let size = 1; size <= 9; size++) {
    assert.equal(formatInto(size, '%n %s'), '<%n %s>'.slice(0, size - 1));
  }
});
