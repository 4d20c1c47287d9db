import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { leftoversCsv, leftoversInput, mashCsv, mashInput } from '../../web/games/files.js';
import { zip } from '../../web/judge/zip.js';
import { randomCards } from '../support/random.js';

/** Another language's standard library is the judge of both formats. */
async function readInPython(expression, blob) {
  const program = `import csv, io, json, sys, zipfile
data = io.BytesIO(sys.stdin.buffer.read())
print(json.dumps(${expression}))`;
  const input = Buffer.from(await blob.arrayBuffer());
  return JSON.parse(execFileSync('python3', ['-c', program], { input }));
}

const readCsv = (blob) =>
  readInPython("list(csv.reader(io.TextIOWrapper(data, 'utf-8-sig')))", blob);

test('the sequence is CSV in which no name is a formula', async () => {
  const game = { cards: Uint32Array.of(1, 1, 1, 1, 1), order: Uint32Array.of(1, 2, 3, 4, 5, 6) };
  const file = mashCsv(game, 2, ['=1+1', '+A', '-B', '@C', 'Zoë "Z", 🎲']);
  assert.deepEqual([...new Uint8Array(await file.arrayBuffer(), 0, 3)], [0xef, 0xbb, 0xbf]);
  assert.deepEqual(await readCsv(file), [
    ['Round', 'Card', 'Position', 'Name', 'Remaining', 'Outcome'],
    ['1', '1', '1', "'=1+1", '5', 'leaves'],
    ['2', '1', '2', "'+A", '4', 'leaves'],
    ['3', '1', '3', "'-B", '3', 'leaves'],
    ['4', '1', '4', "'@C", '2', 'leaves'],
    ['', '', '5', 'Zoë "Z", 🎲', '', 'survives'],
    ['', '', '6', '', '', 'survives'],
  ]);
});

test('The Leftovers is CSV with the winner marked', async () => {
  assert.deepEqual(await readCsv(leftoversCsv(BigInt64Array.of(-4n, 1n), 1, ['=A'])), [
    ['Player', 'Name', 'Contribution', 'Outcome'],
    ['0', "'=A", '-4', ''],
    ['1', '', '1', 'wins'],
  ]);
});

test("judge inputs have the statements' format, however long", async () => {
  assert.equal(await leftoversInput(BigInt64Array.of(4n, -2n)).text(), '2\n4\n-2\n');
  assert.equal(await mashInput(new Uint32Array()).text(), '1\n\n0\n');
  const cards = randomCards(120_000, 100);
  assert.ok((await mashInput(cards).text()) === `120001\n${cards.join(' ')}\n0\n`);
});

test('an archive unpacks to its files', async () => {
  const files = Object.entries({ 'a.in': '1\n\n0\n', 'a.ans': 'é'.repeat(40_000), empty: '' });
  const unpack = '[[n, z.read(n).decode()] for z in [zipfile.ZipFile(data)] for n in z.namelist()]';
  assert.deepEqual(await readInPython(unpack, zip(files)), files);
});
