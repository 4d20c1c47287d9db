import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { decodeLink, encodeLink, stateOf } from '../../web/model/link.js';
import { forAll } from '../support/property.js';

const SEED = '0123456789abcdef0123456789abcdef';
const text = fc.string({ unit: 'binary', minLength: 1 });
const flag = fc.constant('1');
const count = fc.integer({ min: 1 }).map(String);
const some = (fields) => fc.record(fields, { requiredKeys: [], noNullPrototype: true });
const none = fc.constant([]);
const texts = fc.array(fc.string({ unit: 'binary' }));
const odds = { odds: flag, low: text, high: text };
const deck = fc.oneof(
  some({ cards: text }),
  some({ every: text }),
  fc.constantFrom('fair', '1-13').map((deal) => ({ deal, seed: SEED })),
);
const options = { n: text, survive: text, find: text, guess: flag, pick: count, step: count };

const STATES = {
  leftovers: [some({ p: text, c: text, sealed: flag, ...odds }), texts, texts],
  mash: [
    fc.tuple(some({ ...options, ...odds }), deck).map(([a, b]) => ({ ...a, ...b })),
    texts,
    none,
  ],
  judge: [some({ game: fc.constant('leftovers'), input: text, output: text }), none, none],
};

for (const [view, parts] of Object.entries(STATES)) {
  test(`every state of ${view} survives a trip through an address`, () => {
    const check = (values, names, entries) => {
      const state = { values, names, entries };
      const { hash } = new URL(encodeLink(view, state), 'http://127.0.0.1/');
      assert.deepEqual(decodeLink(hash), { view, state, problem: '' });
    };
    forAll(parts, check, 500);
  });
}

test('any string gives a state, which then survives a round trip', () => {
  const pieces = ['?', '&', '=', '%', '%C3', '+', 'n=', 'name=', 'entry=', 'step=', 'cards=1'];
  const piece = fc.oneof(text, fc.constantFrom(...pieces, 'deal=fair', `seed=${SEED}`, 'every=3'));
  const start = fc.constantFrom('', '#mash?', '#leftovers?', '#judge?', '#constructor', '#mash');
  const check = (opening, rest) => {
    const { view, state } = decodeLink(opening + rest.join(''));
    assert.deepEqual(decodeLink(encodeLink(view, state)), { view, state, problem: '' });
  };
  forAll([start, fc.array(piece, { maxLength: 20 })], check, 3000);
});

test('links are short enough to write by hand', () => {
  const state = { ...stateOf({ c: '4,2', p: '' }), names: ['Ada', 'Bo B'] };
  assert.equal(encodeLink('leftovers', state), '#leftovers?c=4,2&name=Ada&name=Bo+B');
  assert.equal(encodeLink('judge', stateOf()), '#judge');
});

test('unknown parameters are ignored', () => {
  const expected = { view: 'mash', state: stateOf({ n: '4' }), problem: '' };
  assert.deepEqual(decodeLink('#mash?n=4&colour=%&__proto__=1&toString=2'), expected);
});

test('a damaged link names the damage and keeps the rest', () => {
  const damage = [
    'step=x',
    'cards=%E0',
    'n=5',
    'seed=12',
    `seed=${SEED}`,
    'deal=fair',
    'guess=no',
    'pick=0',
  ];
  for (const pair of damage) {
    const { state, problem } = decodeLink(`#mash?n=4&${pair}`);
    assert.deepEqual(state.values, { n: '4' });
    assert.ok(problem.includes(`“${pair.split('=')[0]}”`), problem);
  }
  assert.match(decodeLink(`#mash?deal=fair&seed=${'0'.repeat(32)}`).problem, /“seed”/);
  assert.match(decodeLink('#mash?cards=1&every=2').problem, /“every”/);
  assert.match(decodeLink('#chess').problem, /damaged/);
  assert.deepEqual(decodeLink('#mash?name=A%&name=B').state.names, ['A%', 'B']);
});
