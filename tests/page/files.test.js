import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import * as leftovers from '../../web/games/leftovers/files.js';
import * as mash from '../../web/games/mash/files.js';
import { zip } from '../../web/judge/zip.js';
import { spreadsheetWarning } from '../../web/lib/csv.js';
import { perform } from '../../web/lib/tasks.js';
import { randomCards } from '../support/random.js';

/** Another language's standard library is the judge of both formats. */
async function readInPython(expression, blob) {
  const program = `import csv, io, json, sys, zipfile
data = io.BytesIO(sys.stdin.buffer.read())
print(json.dumps(${expression}))`;
  const input = Buffer.from(await blob.arrayBuffer());
  return JSON.parse(execFileSync('python3', ['-c', program], { input }));
}

const readCsv = (blob, separator = ',') =>
  readInPython(
    `list(csv.reader(io.TextIOWrapper(data, 'utf-8-sig'), delimiter='${separator}'))`,
    blob,
  );

const fileFrom = (task, input) => perform(task, input).value;
const leftoversCsv = (numbers, winner, labels) =>
  fileFrom(leftovers.csv, { list: numbers.join('\n'), winner, labels });
const mashInput = (cards) => fileFrom(mash.input, { cards: cards.join() });
const csvOfNames = (names) => leftoversCsv(new BigInt64Array(names.length), 0, names);

test('the sequence is CSV in which no name is a formula', async () => {
  const labels = ['=1+1', '+A', '-B', '@C', 'Zoë "Z", 🎲'];
  const file = fileFrom(mash.csv, { people: 6n, every: 1, survivors: 2, labels });
  assert.deepEqual([...new Uint8Array(await file.arrayBuffer(), 0, 3)], [0xef, 0xbb, 0xbf]);
  assert.deepEqual(await readCsv(file), [
    ['Round', 'Card', 'Position', 'Name', 'Remaining', 'Outcome', 'Rank'],
    ['1', '1', '1', "'=1+1", '5', 'leaves', ''],
    ['2', '1', '2', "'+A", '4', 'leaves', ''],
    ['3', '1', '3', "'-B", '3', 'leaves', ''],
    ['4', '1', '4', "'@C", '2', 'leaves', ''],
    ['', '', '5', 'Zoë "Z", 🎲', '', 'survives', '2'],
    ['', '', '6', '', '', 'survives', '1'],
  ]);
});

test('The Leftovers is CSV with the winner marked', async () => {
  assert.deepEqual(await readCsv(leftoversCsv(BigInt64Array.of(-4n, 1n), 1, ['=A'])), [
    ['Player', 'Name', 'Contribution', 'Outcome'],
    ['0', "'=A", '-4', ''],
    ['1', '', '1', 'wins'],
  ]);
});

test('a name that looks like a number, a date or a truth value stays text', async () => {
  const guarded = ['007', '1e5', '3/4', '(5)', '$5', 'May 5', 'Sept-2', 'True', '#N/A'];
  const plain = ['May', 'Jan [1]', 'Player 1', 'Trueman', 'Ada; Bo'];
  const [, ...rows] = await readCsv(csvOfNames([...guarded, ...plain]));
  const names = rows.map(([, name]) => name);
  assert.deepEqual(names, [...guarded.map((name) => `'${name}`), ...plain]);
});

test('splitting on semicolons makes no formula, and joins no rows', async () => {
  const names = ['x;=1+1;y', 'x; +1', 'x;"=1', 'x;', 'x;;@A', 'Bo'];
  const rows = await readCsv(csvOfNames(names), ';');
  assert.equal(rows.length, names.length + 1);
  assert.deepEqual(rows[1], ['0,"x', "'=1+1", 'y",0,wins']);
  for (const cell of rows.flat()) assert.doesNotMatch(cell, /^\s*[=+@-]/);
});

test('a number of more than 15 digits goes as text', async () => {
  const numbers = BigInt64Array.of(10n ** 15n - 1n, 10n ** 15n, -(2n ** 63n));
  const [, ...rows] = await readCsv(leftoversCsv(numbers, 0, []));
  const cells = rows.map(([, , contribution]) => contribution);
  assert.deepEqual(cells, ['999999999999999', "'1000000000000000", "'-9223372036854775808"]);
});

test('rows that a spreadsheet cannot hold get a warning', () => {
  assert.equal(spreadsheetWarning(1_048_575), '');
  assert.match(spreadsheetWarning(1_048_576), /first 1,048,575 of these 1,048,576 rows/);
});

test("judge inputs have the statements' format, however long", async () => {
  assert.equal(await fileFrom(leftovers.input, { list: '4 -2' }).text(), '2\n4\n-2\n');
  assert.equal(await mashInput(new Uint32Array()).text(), '1\n\n0\n');
  const cards = randomCards(120_000, 100);
  assert.ok((await mashInput(cards).text()) === `120001\n${cards.join(' ')}\n0\n`);
});

test('an archive unpacks to its files', async () => {
  const files = Object.entries({ 'a.in': '1\n\n0\n', 'a.ans': 'é'.repeat(40_000), empty: '' });
  const unpack = '[[n, z.read(n).decode()] for z in [zipfile.ZipFile(data)] for n in z.namelist()]';
  assert.deepEqual(await readInPython(unpack, zip(files)), files);
});
