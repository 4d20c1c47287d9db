// A first call is quick only while each batch is a function of its own. See core/batch.h.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { load } from '../../dist/countout.js';
import { recurrenceSurvivor } from '../support/baselines.js';
import { randomCards } from '../support/random.js';

const sources = readdirSync('core').filter((name) => name.endsWith('.c'));
const { mash, eliminationOrder } = await load();

test('every function that must not be inlined is still in the module', () => {
  const code = sources.map((name) => readFileSync(`core/${name}`, 'utf8')).join('\n');
  const marked = [...code.matchAll(/^NOT_INLINED [^(]*?(\w+)\(/gm)].map(([, name]) => name);
  const kept = readFileSync('build/countout.wasm.symbols', 'utf8').match(/(?<=:)\w+/g);
  assert.ok(marked.includes('take_people'));
  assert.deepEqual(
    marked.filter((name) => !kept.includes(name)),
    [],
  );
});

test('the survivor does not depend on where the deck is cut into pieces', () => {
  for (const count of [2 ** 14 - 1, 2 ** 14, 2 ** 14 + 1, 2 ** 15, 50_000]) {
    const cards = randomCards(count, 1000);
    for (const deck of [cards, [...cards], BigInt64Array.from(cards, BigInt)]) {
      assert.equal(mash(count + 1, deck).position, recurrenceSurvivor(count + 1, cards));
    }
  }
});

test('of several bad cards in a long deck, the first is named', () => {
  const cards = Object.assign([...randomCards(50_000, 9)], { 20000: 1.5, 49000: 0 });
  for (const solve of [mash, eliminationOrder]) {
    assert.throws(() => solve(50_001, cards), /card 20001 .* found 1\.5/);
  }
});
