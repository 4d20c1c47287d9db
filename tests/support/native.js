// The natively built core, behind the same methods as the package, so that one suite tests both.
// One process of tests/native/driver.c serves all the calls; named pipes keep them synchronous.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import {
  closeSync,
  mkdtempSync,
  openSync,
  readFileSync,
  readSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../../dist/countout.js';

const DRIVER = process.env.COUNTOUT_DRIVER ?? 'build/driver';
const REFUSED = -2;
const READINGS = ['leftovers', 'mash', 'integers', 'deck', 'decks', 'refused', 'cells'];
const OF_CARDS = ['mash', 'deck', 'decks'];

const folder = mkdtempSync(join(tmpdir(), 'countout-'));
const pipes = ['requests', 'replies'].map((name) => join(folder, name));
const log = join(folder, 'log');
execFileSync('mkfifo', pipes);
const driver = spawn(DRIVER, pipes, { stdio: ['ignore', 'ignore', openSync(log, 'w')] });
assert.ok(driver.pid, `${DRIVER} did not start`);
driver.unref();
const requests = openSync(pipes[0], 'w');
const replies = openSync(pipes[1], 'r');

process.on('exit', () => {
  closeSync(requests);
  readFileSync(replies); // returns once the driver has ended
  rmSync(folder, { recursive: true });
});

const stopped = () => new Error(`The driver stopped.\n${readFileSync(log)}`);

/** @param {number} size */
function receive(size) {
  const bytes = Buffer.alloc(size);
  for (let filled = 0; filled < size; ) {
    const count = readSync(replies, bytes, filled, size - filled);
    if (count === 0) throw stopped();
    filled += count;
  }
  return bytes;
}

const bigintOf = (field) => field.readBigInt64LE();
const numberOf = (field) => Number(bigintOf(field));

/** Makes one call and returns the fields of its reply. */
function drive(command, numbers, input = '') {
  const request = Buffer.alloc(56);
  request.write(command);
  new BigInt64Array(request.buffer, 16).set([Buffer.byteLength(input), ...numbers].map(BigInt));
  try {
    for (const part of [request, input]) writeFileSync(requests, part);
  } catch {
    throw stopped();
  }
  const fields = [];
  for (;;) {
    const size = numberOf(receive(8));
    if (size === REFUSED) throw new InputError('The core refused its arguments.');
    if (size < 0) return fields;
    fields.push(receive(size));
  }
}

/** `number` is the last case of a judge file, or the count that is expected of a list. */
function read(kind, input, number = 0) {
  const sent = number === 'any' ? 2 ** 32 - 1 : number;
  const [line, column, ...rest] = drive('text', [READINGS.indexOf(kind), sent], input);
  const List = OF_CARDS.includes(kind) ? Uint32Array : BigInt64Array;
  const numbers = new List(rest.pop().buffer);
  const sizes = new Uint32Array(rest.pop().buffer);
  const cells = new Uint32Array(rest.pop().buffer);
  const [message, notes, output] = rest.map(String);
  const place = { line: numberOf(line), column: numberOf(column) };
  if (message) throw new InputError(message, { ...place, output });
  return { output, sizes, numbers, cells, place, notes: notes.split('\n').slice(0, -1) };
}

const readList = (kind) => (input, expected) => {
  const { numbers, notes } = read(kind, input, expected);
  return { numbers, notes };
};

const query =
  (command) =>
  (...numbers) =>
    bigintOf(drive(command, numbers)[0]);

export const native = {
  leftovers(contributions) {
    const players = contributions.length;
    const values =
      contributions instanceof BigInt64Array
        ? contributions
        : BigInt64Array.from(contributions, BigInt);
    const [total, winner, text] = drive('leftovers', [players], values);
    return { total: BigInt(String(total)), players, winner: numberOf(winner), text: String(text) };
  },
  mash(people, cards) {
    const [position, text] = drive('survivor', [people], new Uint32Array(cards));
    return { position: numberOf(position), text: String(text) };
  },
  eliminationOrder: (people, cards) =>
    new Uint32Array(drive('order', [people], new Uint32Array(cards))[0].buffer),
  josephus: query('josephus'),
  leaverAt: query('leaver-at'),
  roundOf: query('round-of'),
  leftoversOdds: (players, { low, high }) =>
    new Float64Array(drive('leftovers-odds', [players, low, high])[0].buffer),
  mashOdds: (people, cards, { low, high }, survivors = 1) =>
    new Float64Array(
      drive('mash-odds', [people, low, high, survivors], new Uint32Array(cards))[0].buffer,
    ),
  judge(game, input) {
    const { output, notes } = read(game, input);
    return { output, notes };
  },
  caseNumbers: (game, input, index) => read(game, input, index + 1).numbers,
  allCases(game, input) {
    if (game === 'mash') {
      const { sizes, numbers } = read('decks', input);
      return { sizes, numbers, refused: new BigInt64Array() };
    }
    const refused = read('refused', input).numbers;
    const { numbers } = read('leftovers', input);
    return { sizes: Uint32Array.of(numbers.length), numbers, refused };
  },
  excerpt(input, line, column) {
    const [offset, ...parts] = drive('excerpt', [line, column], input);
    const [before, word, after] = parts.map(String);
    return offset && { offset: numberOf(offset), before, word, after };
  },
  readDeck: readList('deck'),
  readIntegers: readList('integers'),
  readCells(input, expected) {
    const { numbers, cells, notes, place } = read('cells', input, expected);
    return { numbers, cells, notes, ...(place.line > 0 && { firstEmpty: place }) };
  },
};

/** The package keeps this call to itself, but a C program may make it. */
export const undoRounds = (people, cards, position) =>
  numberOf(drive('undo-rounds', [people, position], new Uint32Array(cards))[0]);

/** What the core's own formatting makes of `<text>` in a buffer of `size` bytes. */
export const formatInto = (size, text) => String(drive('format', [size], `${text}\0`)[0]);
