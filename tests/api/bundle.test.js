// The build's bundler keeps the meaning of every import and export that it takes, and refuses the rest.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { transformSync } from 'esbuild';

const BUNDLE = 'import json, sys, bundle; print(bundle.bundle(json.load(sys.stdin)))';

const PAGE_WITH_COMMENTS = `import assemble, bundle, modules
sources = modules.module_graph(assemble.MAIN, assemble.WORKER)
print(bundle.PRELUDE, *map(bundle.as_function, sources, sources.values()))`;

const python = (program, input) =>
  spawnSync('python3', ['-B', '-c', program], {
    cwd: 'web/tools',
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 24,
  });

const bundle = (sources) => python(BUNDLE, JSON.stringify(sources));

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

// The lines marked GONE are comment lines. ´ and #{ stand for a template literal's own marks.
const COMMENTED = String.raw`// GONE
/** GONE
 * It's a ´ in a comment. GONE
 */GONE
const half = 8 / 2, tick = '´', slash = half++ / 2 + "/" + ´
// in a template, after a division
´; // after code
/** @type {number} */ const cast = (half) / 2 + '/´';
const patterns = [
  // GONE
  /´/,
  // GONE
  1 + /[/´]/.source, typeof /´/, () => { return /´/; },
];
const script = ´#!/bin/sh \´
// in a template
/* in a template */
#{[{}, ´
  // in an inner template
´].map(
  // GONE
  String,
)}
// after a hole
´;
const continued = 'one \
// in a string \
';
  /* GONE */
`
  .replaceAll('´', '`')
  .replace('#{', '${');

test('comment lines and indentation go, but not from the text of a template or a string', () => {
  const { stdout } = bundle({ 'main.js': COMMENTED.replace('*/GONE', '*/') });
  const kept = COMMENTED.replace(/^.*GONE.*\n|^ +(?!.*in an inner template)/gm, '');
  assert.equal(stdout.match(/async \(\) => \{\n(.*)return \{ {2}\}/s)[1], kept);
});

test('but for its comments, each module of the page parses as its source does', () => {
  const modulesOf = (script) =>
    transformSync(script, { minifyWhitespace: true }).code.split(/(?=modules\["[^"]+"\]=)/);
  const page = readFileSync('dist/index.html', 'utf8');
  const [, script] = page.match(/<script[^>]* id="modules"[^>]*>(.*?)<\/script>/s);
  const commented = python(PAGE_WITH_COMMENTS).stdout;
  assert.match(commented, /^ \* @param/m);
  assert.doesNotMatch(script, /^ \* @param/m);
  const [built, expected] = [script, commented].map(modulesOf);
  assert.equal(built.length, expected.length);
  for (const [index, module] of built.entries()) assert.equal(module, expected[index]);
});

test('a module that cannot be bundled stops the build, and is named', () => {
  for (const line of [
    'export let count = 0;',
    'export default 1;',
    'export const { a, b } = pair;',
    'export const a = 1, [b] = pair;',
    'export const a = 1, b = 2',
    "import './other.js';",
    ...['</script>', '</SCRIPT>', '</Script >', '</scripT/', '<!--'].map((tag) => `log('${tag}');`),
    'log(); // </SCRIPT>',
  ]) {
    const { status, stderr } = bundle({ 'lib/unfit.js': `${line}\n` });
    assert.equal(status, 1, line);
    assert.match(stderr, /web\/lib\/unfit\.js cannot be bundled/);
  }
});
