// The natively built core, behind the same methods as the package, so that one suite tests both.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../../dist/countout.js';

const DRIVER = process.env.COUNTOUT_DRIVER ?? 'build/driver';
const REFUSED = 3;
const READINGS = ['leftovers', 'mash', 'integers', 'deck'];

const folder = mkdtempSync(join(tmpdir(), 'countout-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

function drive(command, numbers, input = '') {
  const file = join(folder, 'input');
  writeFileSync(file, input);
  const run = spawnSync(DRIVER, [file, command, ...numbers.map(String)], { maxBuffer: 2 ** 28 });
  if (run.status === REFUSED) throw new InputError('The core refused its arguments.');
  assert.equal(run.status, 0, `${run.error ?? run.stderr}`);
  return run.stdout;
}

const listOf = (Type, bytes) => new Type(new Uint8Array(bytes).buffer);

function firstLineAndRest(bytes) {
  const [first, ...rest] = String(bytes).split('\n');
  return [first, rest.join('\n')];
}

function read(kind, input, lastCase = 0) {
  let rest = drive('text', [READINGS.indexOf(kind), lastCase], input);
  const [place, message, notes, output] = Array.from({ length: 4 }, () => {
    const field = rest.subarray(0, rest.indexOf(0));
    rest = rest.subarray(field.length + 1);
    return String(field);
  });
  const [line, column] = place.split(' ').map(Number);
  if (message) throw new InputError(message, { line, column, output });
  const numbers = listOf(kind === 'mash' || kind === 'deck' ? Uint32Array : BigInt64Array, rest);
  return { output, numbers, notes: notes.split('\n').slice(0, -1) };
}

const readList = (kind) => (input) => {
  const { numbers, notes } = read(kind, input);
  return { numbers, notes };
};

export const native = {
  leftovers(contributions) {
    const players = contributions.length;
    const values = BigInt64Array.from(contributions, BigInt);
    const [first, text] = firstLineAndRest(drive('leftovers', [players], values));
    const [total, winner] = first.split(' ');
    return { total: BigInt(total), players, winner: Number(winner), text };
  },
  mash(people, cards) {
    const [position, text] = firstLineAndRest(drive('survivor', [people], Uint32Array.from(cards)));
    return { position: Number(position), text };
  },
  eliminationOrder: (people, cards) =>
    listOf(Uint32Array, drive('order', [people], Uint32Array.from(cards))),
  josephus: (people, card) => BigInt(firstLineAndRest(drive('josephus', [people, card]))[0]),
  leftoversOdds: (players, { low, high }) =>
    listOf(Float64Array, drive('leftovers-odds', [players, low, high])),
  mashOdds: (people, cards, { low, high }) =>
    listOf(Float64Array, drive('mash-odds', [people, low, high], Uint32Array.from(cards))),
  judge(game, input) {
    const { output, notes } = read(game, input);
    return { output, notes };
  },
  caseNumbers: (game, input, index) => read(game, input, index + 1).numbers,
  readDeck: readList('deck'),
  readIntegers: readList('integers'),
};
