// countout.wasm without the package's JavaScript, as web/api/README.md shows it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { mashLines, naiveLeftovers, naiveOrder } from '../support/naive.js';

const [, section] = readFileSync('web/api/README.md', 'utf8').split('## The bare module');
const [, example] = section.match(/^```js\n(.*?)^```/ms);

/** What the manual's lines print, with some more after them. */
function printedBy(more = '') {
  const options = { cwd: 'dist', input: example + more, encoding: 'utf8' };
  return execFileSync(process.execPath, ['--input-type=module'], options);
}

const lastPrintedBy = (more) => printedBy(more).trimEnd().split('\n').at(-1);

test('the manual’s lines solve both games, and print what their comments say', () => {
  const { winner, text } = naiveLeftovers([4, 2, 7]);
  const line = mashLines(naiveOrder(5, [3, 2, 5, 4]).at(-1));
  assert.equal(printedBy(), `${winner}\n${text}\n${line}\n`);
  for (const comment of [`// ${winner}\n`, `// ${line}`]) assert.ok(example.includes(comment));
});

test('a game outside the limits gives 0', () => {
  const calls = `new Uint32Array(memory.buffer, input).set([2, 0]);
    console.log(leftovers(1, input), leftovers(1e7 + 1, input), mash(0, input), mash(3, input));`;
  assert.equal(lastPrintedBy(calls), '0 0 0 0');
});

test('a long deck fits once the memory has grown, and is left as it was', () => {
  // With every card 2, the survivor of 2ⁿ + k people is at 2k + 1.
  const calls = `memory.grow(70);
    const cards = new Uint32Array(memory.buffer, input).fill(2);
    console.log(mash(2 ** 20 + 9, input), cards.every((card) => card === 2));`;
  assert.equal(lastPrintedBy(calls), `${2 * 9 + 1} true`);
});
