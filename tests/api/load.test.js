import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { load } from '../../dist/countout.js';

const bytes = readFileSync('dist/countout.wasm');
const compiled = new WebAssembly.Module(bytes);

const assertWorks = (countout) => assert.equal(countout.mash(4, [2, 2, 2]).position, 1);

/** Until the test ends, this is the WebAssembly of a realm where V8 itself refuses to compile. */
function forbidCompiling(context) {
  const permissive = WebAssembly;
  const options = { contextCodeGeneration: { wasm: false } };
  globalThis.WebAssembly = runInNewContext('WebAssembly', {}, options);
  context.after(() => Object.assign(globalThis, { WebAssembly: permissive }));
}

test('a compiled module loads where compiling from bytes is forbidden', async (context) => {
  forbidCompiling(context);
  await assert.rejects(load(), { name: 'CompileError' });
  assertWorks(await load(compiled));
});

test('there, anything else in its place is refused', async (context) => {
  forbidCompiling(context);
  const message = /^Expected .*countout\.wasm as a WebAssembly\.Module, but found/;
  for (const wrong of [bytes, 'countout.wasm', { default: compiled }, null]) {
    await assert.rejects(load(wrong), { name: 'InputError', message });
  }
});

test('another module is refused', async () => {
  const empty = new WebAssembly.Module(bytes.subarray(0, 8));
  await assert.rejects(load(empty), { name: 'InputError', message: /found another module/ });
});

test('as a callback, load ignores what it is handed', async () => {
  const values = [undefined, null, 1, 'mash', {}, Buffer.from('4')];
  for (const countout of await Promise.all(values.map(load))) assertWorks(countout);
  assertWorks(await Promise.resolve('ready').then(load));
});
