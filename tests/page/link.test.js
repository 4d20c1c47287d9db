import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { VIEWS } from '../../web/app/views.js';
import { decodeLink, encodeLink } from '../../web/lib/link.js';
import { forAll } from '../support/property.js';
import { named, SEED, Session } from '../support/session.js';

const viewNamed = (name) => VIEWS.find((view) => view.name === name);
/** The link that the page writes for the state that a link gives. */
const rewritten = ({ view, state }) => encodeLink(view, view.toLink(state));
const decode = (fragment) => decodeLink(VIEWS, fragment);
const text = fc.string({ unit: 'binary', minLength: 1 });
const flag = fc.constant('1');
const count = fc.integer({ min: 1 }).map(String);
const some = (fields) => fc.record(fields, { requiredKeys: [], noNullPrototype: true });
const texts = fc.array(fc.string({ unit: 'binary' }), { minLength: 1 });
const odds = { odds: flag, low: text, high: text };
const deck = fc.oneof(
  some({ cards: text }),
  some({ every: text }),
  fc.constantFrom('fair', '1-13').map((deal) => ({ deal, seed: SEED })),
);
const options = { n: text, survive: text, find: text, guess: flag, pick: count, step: count };

const LINKS = {
  leftovers: [
    some({ p: text, c: text, sealed: flag, ...odds }),
    some({ name: texts, entry: texts }),
  ],
  mash: [
    fc.tuple(some({ ...options, ...odds }), deck).map(([a, b]) => ({ ...a, ...b })),
    some({ name: texts }),
  ],
  pick: [some({ take: text, picked: count, seed: fc.constant(SEED) }), some({ name: texts })],
  judge: [some({ game: fc.constant('leftovers'), input: text, output: text }), some({})],
};

for (const [name, parts] of Object.entries(LINKS)) {
  test(`any text in a link of ${name} survives a trip through an address`, () => {
    const check = (values, lists) => {
      const link = { values, lists };
      const { hash } = new URL(encodeLink(viewNamed(name), link), 'http://127.0.0.1/');
      assert.deepEqual(decode(hash), { name, link, problem: '' });
    };
    forAll(parts, check, 500);
  });
}

test('any string opens, and gives a link that is whole', () => {
  const keys = VIEWS.flatMap(({ parameters }) => Object.keys(parameters)).map((key) => `&${key}=`);
  const pieces = ['?', '&', '=', '%', '%C3', '+', '1', '3', ',', '&deal=fair', `&seed=${SEED}`];
  const piece = fc.oneof(text, fc.constantFrom(...keys), fc.constantFrom(...pieces));
  const start = fc.constantFrom(
    '',
    '#mash?',
    '#leftovers?',
    '#pick?',
    '#judge?',
    '#constructor',
    '#mash',
  );
  const check = (opening, rest) => {
    const first = new Session(opening + rest.join(''));
    const second = new Session(rewritten(first));
    assert.deepEqual([second.problem, second.outcome.text], ['', first.outcome.text]);
  };
  forAll([start, fc.array(piece, { maxLength: 20 })], check, 3000);
});

test('links are short enough to write by hand', () => {
  for (const link of [
    '#leftovers?whole=1&c=4,2&name=Ada&name=Bo%20B&end=1',
    '#mash?whole=1&n=3&cards=2,2&end=1',
    '#judge',
  ]) {
    assert.equal(rewritten(new Session(link)), link);
  }
  assert.equal(new Session('#mash?n=3').act('typeDeck', '2  2 ').bareLink, '#mash?n=3&cards=2,2');
});

test('unknown parameters are ignored', () => {
  const expected = { name: 'mash', link: { values: { n: '4' }, lists: {} }, problem: '' };
  assert.deepEqual(decode('#mash?n=4&colour=%&__proto__=1&toString=2'), expected);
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
    const game = new Session(`#mash?n=4&${pair}`);
    const { problem } = game;
    assert.equal(rewritten(game), '#mash?whole=1&n=4&end=1');
    assert.ok(problem.includes(`“${pair.split('=')[0]}”`), problem);
  }
  const problemOf = (fragment) => new Session(fragment).problem;
  assert.match(problemOf(`#mash?deal=fair&seed=${'0'.repeat(32)}`), /“seed”/);
  assert.match(problemOf('#mash?cards=1&every=2'), /“every”/);
  assert.match(problemOf('#mash?name=&name=A'), /empty name/);
  assert.match(problemOf('#chess'), /damaged/);
  assert.deepEqual(decode('#mash?name=A%&name=B').link.lists.name, ['A%', 'B']);
});

test('no start of a link with names gives another result, and none ends in punctuation', () => {
  const names = named('Ada', 'Bo', 'Cy', 'Cy L.');
  for (const query of [
    `mash?deal=fair&seed=${SEED}&out=2&game=1`,
    `mash?deal=1-13&seed=${SEED}&turns=3&survive=2`,
    'mash?every=13',
    'mash?cards=2,7,13',
    'leftovers?c=4,2,1,13',
  ]) {
    const whole = new Session(`#${query}${names}`).act('setOdds', {});
    assert.ok(whole.copied);
    assert.match(whole.link, /\w$/);
    assert.equal(new Session(`${whole.link}.`).copied, whole.copied);
    for (let length = 0; length < whole.link.length; length++) {
      const cut = new Session(whole.link.slice(0, length));
      assert.equal(cut.copied, '');
      if (cut.link.includes('whole=1')) assert.match(cut.problem, /cut short/);
    }
  }
});

test('no start of a link gives another answer, however short the link is', () => {
  const numbers = Array.from({ length: 150 }, (_, at) => 1 + ((at * at) % 97));
  const long = [`leftovers?c=${numbers}`, `mash?n=151&cards=${numbers}&survive=12`];
  for (const query of [...long, 'leftovers?c=98435,346,986,23946,3264', 'mash?n=41&every=13']) {
    const whole = new Session(`#${query}`).act('setOdds', {});
    assert.equal(new Session(whole.link).copied, whole.copied);
    for (let length = '#leftovers?whole=1'.length; length < whole.link.length; length++) {
      const cut = new Session(whole.link.slice(0, length));
      assert.deepEqual([cut.copied, cut.outcome.example], ['', undefined]);
      assert.match(cut.problem, /cut short/);
    }
  }
});

test('a parameter can be added at the end of a link that the page wrote', () => {
  const game = new Session(`${rewritten(new Session('#mash?n=41&every=3'))}&present=1`);
  assert.deepEqual([game.problem, game.state.isPresenting, game.starred], ['', true, [31]]);
});

test('a link holds nothing that a chat rewrites, and a released + is still a space', () => {
  const names = ['Bem Okoro', '__Ada__', '*Bo*', 'Cy Jr.. B', 'C++'];
  const link = rewritten(new Session(`#pick?${named(...names)}`));
  assert.doesNotMatch(link, /[_*.+ ]/);
  assert.deepEqual(new Session(link).state.people.list.names, names);
  assert.deepEqual(new Session('#pick?name=Bem+Okoro').state.people.list.names, ['Bem Okoro']);
});

test('a link whose & was escaped on its way opens as it was written', () => {
  for (const link of [
    '#mash?whole=1&n=41&every=3&end=1',
    '#leftovers?whole=1&c=4,2&name=A%26amp%3BB&name=Bo&end=1',
  ]) {
    for (const escaped of ['&amp;', '&amp;amp;', '&amp%3B']) {
      const game = new Session(link.replaceAll('&', escaped));
      assert.deepEqual([game.problem, rewritten(game)], ['', link]);
    }
  }
});

test('a page that is on no website shares no address, and its link file has no path', async () => {
  const game = new Session('#leftovers?c=4,2');
  game.history.page = '';
  assert.deepEqual(game.call('link'), { obstacle: 'local' });
  assert.equal(await (await game.call('linkFile')).text(), '#leftovers?whole=1&c=4,2&end=1\n');
});
