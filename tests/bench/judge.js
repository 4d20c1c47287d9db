// Times the check of huge outputs, each in its own process so that its peak memory can be read.
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { checkRuns, flatRuns } from '../../web/judge/tasks.js';
import { countout } from '../../web/lib/core.js';
import { median, startTable } from './race.js';

const MIB = 2 ** 20;
const RUNS = 3;
/** The parent makes each output, so that making it is no part of the child's memory. */
const OUTPUT_FILE = 'build/bench.out';
const repeated = (text, mebibytes) => () => Buffer.alloc(mebibytes * MIB, text);

/** Mebibytes of lines that count up, so that no two are alike. */
function counting(mebibytes) {
  const bytes = Buffer.alloc(mebibytes * MIB);
  for (let at = 0, count = 0; at < bytes.length; count++) at += bytes.write(`${count}\n`, at);
  return bytes;
}

// The title, the number of cases, and the output.
const OUTPUTS = [
  ['Right, a million cases', 1e6, (right) => Buffer.from(right)],
  ['Right, with CRLF', 1e6, (right) => Buffer.from(right.replaceAll('\n', '\r\n'))],
  ['Right, with trailing spaces', 1e6, (right) => Buffer.from(right.replaceAll('\n', ' \n'))],
  ['Counted from 0', 1e6, (right) => Buffer.from(right.replace(/\d+/g, (n) => n - 1))],
  ['Wrong by no listed rule', 1e6, (right) => Buffer.from(right.replaceAll('#1', '#7'))],
  [
    'The same, with CRLF',
    1e6,
    (right) => Buffer.from(right.replaceAll('#1', '#7').replaceAll('\n', '\r\n')),
  ],
  ['10 MiB of “10” lines', 50, repeated('10\n', 10)],
  ['100 MiB of “10” lines', 50, repeated('10\n', 100)],
  ['100 MiB of “10” lines, a million cases', 1e6, repeated('10\n', 100)],
  ['100 MiB of answers', 50, repeated('Klinger should be in position #1.\n', 100)],
  ['100 MiB on one line', 50, repeated('Enter N: ', 100)],
  ['100 MiB of rising numbers', 50, () => counting(100)],
  ['15 MiB of rising numbers', 50, () => counting(15)],
];

const inputOf = (cases) => Buffer.from(`${'3\n1 2\n4\n2 2 2\n'.repeat(cases / 2)}0\n`);

/** Runs in the child, and prints milliseconds and peak mebibytes. It times the page's own task. */
function measure(row) {
  const input = inputOf(OUTPUTS[row][1]);
  const output = readFileSync(OUTPUT_FILE);
  const start = performance.now();
  checkRuns.run(flatRuns('mash', [{ input, output }]));
  console.log(JSON.stringify([performance.now() - start, process.resourceUsage().maxRSS / 1024]));
}

function inChildren(row) {
  const [, cases, makeOutput] = OUTPUTS[row];
  writeFileSync(OUTPUT_FILE, makeOutput(countout.judge('mash', inputOf(cases)).output));
  const command = [fileURLToPath(import.meta.url), `${row}`];
  const runs = Array.from({ length: RUNS }, () =>
    JSON.parse(execFileSync(process.execPath, command)),
  );
  const [time, memory] = [0, 1].map((at) => Math.round(median(runs.map((run) => run[at]))));
  return `${time} ms, ${memory} MiB`;
}

const [childsRow] = process.argv.slice(2);
if (childsRow) {
  measure(childsRow);
} else {
  const printRow = startTable('Output', 'Time and peak memory');
  for (const [row, [title]] of OUTPUTS.entries()) printRow(title, inChildren(row));
  rmSync(OUTPUT_FILE);
}
