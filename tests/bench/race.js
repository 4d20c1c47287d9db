// Runs contenders in turn, so that a busy moment slows them all, and checks that they agree.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';

/** @typedef {() => { milliseconds: number, bytes: Buffer }} Contender */

/** @param {number[]} values */
export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/**
 * @param {() => Uint32Array | string | number} solve
 * @param {(result: any) => Int32Array} [comparable] converts the result, after the clock has stopped
 * @returns {Contender}
 */
export const inProcess =
  (solve, comparable = (result) => result) =>
  () => {
    const start = performance.now();
    const result = solve();
    const milliseconds = performance.now() - start;
    const value = comparable(result);
    const bytes = value.buffer
      ? Buffer.from(value.buffer, 0, value.byteLength)
      : Buffer.from(String(value));
    return { milliseconds, bytes };
  };

/**
 * @param {string} method
 * @param {ArrayBufferView} input
 * @returns {Contender}
 */
export function native(method, input) {
  const files = ['build/bench.in', 'build/bench.out'];
  writeFileSync(files[0], input);
  return () => ({
    milliseconds: Number(execFileSync('build/baselines', [method, ...files])),
    bytes: readFileSync(files[1]),
  });
}

/**
 * Returns each contender's median time, after warming up.
 * @param {Contender[]} contenders
 */
export function race(contenders, { runs = 7, warmUps = 1 } = {}) {
  const times = contenders.map(() => []);
  for (let run = -warmUps; run < runs; run++) {
    const results = contenders.map((contender) => {
      globalThis.gc(); // so that nobody pays for another's garbage
      return contender();
    });
    results.forEach(({ milliseconds, bytes }, index) => {
      assert.ok(bytes.equals(results[0].bytes), `contender ${index} disagrees`);
      if (run >= 0) times[index].push(milliseconds);
    });
  }
  return times.map(median);
}

/**
 * Prints a Markdown table, ready for the README.md of this folder.
 * @param {string[]} headings
 */
export function startTable(...headings) {
  const printRow = (...cells) => console.log(`| ${cells.join(' | ')} |`);
  console.log();
  printRow(...headings);
  printRow(...headings.map(() => '---'));
  return printRow;
}
