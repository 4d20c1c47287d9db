// Times the public API, copying and validation included, beside the baselines.
// Name tables to run only those: node --expose-gc tests/bench/api.js reader
import { cpus } from 'node:os';
import { load } from '../../dist/countout.js';
import { grouped } from '../../web/api/grouped.js';
import {
  byteLoopCards,
  byteLoopIntegers,
  byteLoopTotal,
  fenwickOrder,
  recurrenceSurvivor,
  splitAndNumberJudge,
} from '../support/baselines.js';
import { loadWithMemory } from '../support/instance.js';
import { randomCards } from '../support/random.js';
import { inProcess, native, race, startTable } from './race.js';

// A baseline takes seconds for each run of a long line, and has warmed up on the shortest.
const ORDER_RUNS = new Map([
  [1e5, { runs: 7 }],
  [1e6, { runs: 5, warmUps: 0 }],
  [1e7, { runs: 3, warmUps: 0 }],
]);

const time = (milliseconds) => `${milliseconds.toFixed(1)} ms`;
const beside = (ours, theirs) => (theirs ? `${time(theirs)}, ${(theirs / ours).toFixed(1)}×` : '');

async function benchOrder() {
  const row = startTable(
    'People',
    'Cards to',
    '`eliminationOrder`',
    'Per person',
    'JavaScript Fenwick',
    'Native Fenwick',
    'pb_ds',
    'Peak wasm bytes per person',
  );
  for (const [people, runs] of ORDER_RUNS) {
    for (const largest of [13, 100, 1000, 1e9]) {
      const { countout, memory } = await loadWithMemory();
      const cards = randomCards(people - 1, largest);
      const [ours, script, fenwick, pbds] = race(
        [
          inProcess(() => countout.eliminationOrder(people, cards)),
          inProcess(() => fenwickOrder(people, cards)),
          native('fenwick', cards),
          ...(people <= 1e6 ? [native('pbds', cards)] : []),
        ],
        runs,
      );
      row(
        grouped(people),
        grouped(largest),
        time(ours),
        `${((ours * 1e6) / people).toFixed(1)} ns`,
        ...[script, fenwick, pbds].map((theirs) => beside(ours, theirs)),
        (memory.buffer.byteLength / people).toFixed(1),
      );
    }
  }
}

async function benchReader() {
  const { readDeck, readIntegers, judge } = await load();
  const row = startTable('A million', 'Spelled', 'Countout', 'JavaScript byte loop');
  const cards = randomCards(1e6, 100);
  const signed = Array.from(randomCards(1e6, 200_001), (card) => card - 100_001);
  const quoted = Array.from(cards, (card) => `"${card}"`);
  const spellings = {
    spaces: ' ',
    commas: ',',
    'comma and space': ', ',
    tabs: '\t',
    LF: '\n',
    CRLF: '\r\n',
  };

  function report(what, spelled, text, ours, theirs, comparable) {
    const bytes = Buffer.from(text);
    const times = race([
      inProcess(() => ours(bytes), comparable),
      inProcess(() => theirs(bytes), comparable),
    ]);
    row(what, spelled, time(times[0]), beside(...times));
  }

  const deck = (bytes) => readDeck(bytes).numbers;
  for (const [name, gap] of Object.entries(spellings)) {
    report('cards to 100', name, cards.join(gap), deck, byteLoopCards);
  }
  report('cards to 100', 'quoted, with commas', quoted.join(), deck, byteLoopCards);

  const list = (bytes) => readIntegers(bytes).numbers;
  const as32Bits = (numbers) => new Int32Array(numbers.length).map((_, at) => Number(numbers[at]));
  for (const [name, gap] of Object.entries(spellings)) {
    report('contributions to ±100,000', name, signed.join(gap), list, byteLoopIntegers, as32Bits);
  }
  const file = `${signed.length}\n${signed.join('\n')}\n`;
  const total = (bytes) => judge('leftovers', bytes).output.match(/-?\d+/)[0];
  report('contributions to ±100,000', 'a judge file, solved', file, total, byteLoopTotal);
}

async function benchOthers() {
  const countout = await load();
  const row = startTable('Work', 'Countout', 'JavaScript', 'Native `scanf`');
  const report = (work, contenders) => {
    const [ours, script, scanf] = race(contenders);
    row(work, time(ours), beside(ours, script), beside(ours, scanf));
  };

  const cards = randomCards(1e7 - 1, 100);
  report('`mash`, 10,000,000 people, cards to 100', [
    inProcess(() => countout.mash(1e7, cards).position),
    inProcess(() => recurrenceSurvivor(1e7, cards)),
  ]);

  const decks = Array.from({ length: 50_000 }, (_, at) => cards.subarray(at * 99, at * 99 + 99));
  const file = Buffer.from(`${decks.map((deck) => `100\n${deck.join(' ')}\n`).join('')}0\n`);
  report('`judge`, 50,000 cases of 100 people, as bytes', [
    inProcess(() => countout.judge('mash', file).output),
    inProcess(() => splitAndNumberJudge(file)),
    native('scanf', file),
  ]);

  const survivor = countout.josephus(10n ** 18n, 1e6);
  const range = { low: 1, high: 13 };
  const unknown = Array(4999).fill(null);
  report('`josephus`, 10¹⁸ people, card 1,000,000', [
    inProcess(() => countout.josephus(10n ** 18n, 1e6)),
  ]);
  report('`roundOf` its survivor', [inProcess(() => countout.roundOf(10n ** 18n, 1e6, survivor))]);
  report('`leftoversOdds`, 5,000 players', [inProcess(() => countout.leftoversOdds(5000, range))]);
  report('`mashOdds`, 5,000 people', [inProcess(() => countout.mashOdds(5000, unknown, range))]);
}

const TABLES = { order: benchOrder, others: benchOthers, reader: benchReader };
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(TABLES);
if (!chosen.every((name) => name in TABLES)) {
  throw new Error(`The tables are ${Object.keys(TABLES).join(', ')}.`);
}

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}`);
for (const name of chosen) await TABLES[name]();
