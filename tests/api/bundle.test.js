// The build's bundler keeps the meaning of every import and export that it takes, and refuses the rest.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';

const BUNDLE = 'import json, sys, bundle; print(bundle.bundle(json.load(sys.stdin)))';

const bundle = (sources) =>
  spawnSync('python3', ['-B', '-c', BUNDLE], {
    cwd: 'web/tools',
    input: JSON.stringify(sources),
    encoding: 'utf8',
  });

test('bundled modules share one instance of what they import', async () => {
  const { stdout } = bundle({
    'lib/list.js':
      'export const list = await [];\nexport function add(item) { list.push(item); }\n',
    'lib/again.js': "export { list } from './list.js';\n",
    'app/main.js': [
      "import * as again from '../lib/again.js';",
      "import {\n  add as append,\n} from '../lib/list.js';",
      "append('one');",
      'export const seen = again.list.join();\n',
    ].join('\n'),
  });
  const { seen } = await runInNewContext(`${stdout}importModule('app/main.js')`);
  assert.equal(seen, 'one');
});

test('a statement that declares several constants exports each, as a real module does', async () => {
  const values = [
    '1',
    "[1, 2].map((x, y) => { const p = x, q = y; return /[,;(]'/.source + p + q; })",
    String.raw`'\', x = (;' + "', y = ;"`,
    // biome-ignore lint/suspicious/noTemplateCurlyInString: it is source text
    '`, x = ${[`;${{ y: 1 }.y}`, 2]}, (\\``',
    String.raw`/[/,]\/, x = ;/.source`,
    '8 / 2 /* , x = ; */ / 2 // , y = (;\n',
  ];
  for (const value of values) {
    const source = `export const a = ${value}, b = 2,\n  /** Last. */\n  $c = ${value};\nlet d, e;\n`;
    const { stdout } = bundle({ 'main.js': source });
    const bundled = await runInNewContext(`${stdout}importModule('main.js')`);
    const real = await import(`data:text/javascript,${encodeURIComponent(source)}`);
    assert.deepEqual(structuredClone(bundled), { ...real });
  }
});

test('a module that cannot be bundled stops the build, and is named', () => {
  for (const line of [
    'export let count = 0;',
    'export default 1;',
    'export const { a, b } = pair;',
    'export const a = 1, [b] = pair;',
    'export const a = 1, b = 2',
    "import './other.js';",
    "const tag = '</script>';",
  ]) {
    const { status, stderr } = bundle({ 'lib/unfit.js': `${line}\n` });
    assert.equal(status, 1, line);
    assert.match(stderr, /web\/lib\/unfit\.js cannot be bundled/);
  }
});
