// Times the public API, copying and validation included, beside the baselines.
import { statSync } from 'node:fs';
import { cpus } from 'node:os';
import { load } from '../../dist/countout.js';
import { grouped } from '../../web/api/grouped.js';
import { fenwickOrder, recurrenceSurvivor, splitAndNumberJudge } from '../support/baselines.js';
import { loadWithMemory } from '../support/instance.js';
import { randomCards } from '../support/random.js';
import { inProcess, native, race, startTable } from './race.js';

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
  for (const people of [1e5, 1e6, 1e7]) {
    for (const largest of [13, 100, 1e9]) {
      const { countout, memory } = await loadWithMemory();
      const cards = randomCards(people - 1, largest);
      const [ours, script, fenwick, pbds] = race([
        inProcess(() => countout.eliminationOrder(people, cards)),
        inProcess(() => fenwickOrder(people, cards)),
        native('fenwick', cards),
        ...(people <= 1e6 ? [native('pbds', cards)] : []),
      ]);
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

  const range = { low: 1, high: 13 };
  const unknown = Array(4999).fill(null);
  report('`josephus`, 10¹⁸ people, card 1,000,000', [
    inProcess(() => countout.josephus(10n ** 18n, 1e6)),
  ]);
  report('`leftoversOdds`, 5,000 players', [inProcess(() => countout.leftoversOdds(5000, range))]);
  report('`mashOdds`, 5,000 people', [inProcess(() => countout.mashOdds(5000, unknown, range))]);
}

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}`);
console.log(`The module is ${grouped(statSync('dist/countout.wasm').size)} bytes.`);
await benchOthers();
await benchOrder();
