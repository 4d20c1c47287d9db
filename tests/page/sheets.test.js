// What goes on paper.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { naiveOrder } from '../support/naive.js';
import { Session } from '../support/session.js';

const SAMPLE = '#mash?n=10&cards=3,2,5,4,4,3,5,5,4';
const sheetAt = (link) => new Session(link).outcome.sheet();
const wordsOf = ({ title, rule, parts }) => JSON.stringify([title, rule, parts]);
const answersIn = (cells) => cells.flat().flatMap((cell) => cell.answer ?? []);

test('a sheet depends on the game, and never on the playback', () => {
  for (const link of [SAMPLE, '#mash?n=41&every=3&survive=2', '#leftovers?c=4,2,1']) {
    for (const playback of [
      '&step=0',
      '&hide=1',
      '&hide=1&step=1',
      '&guess=1&pick=2',
      '&find=3&yours=2',
    ]) {
      const [plain, played] = [sheetAt(link), sheetAt(link + playback)];
      assert.equal(wordsOf(played), wordsOf(plain));
      for (const figure of ['before', 'after']) {
        const seats = ({ scene }) => [
          scene.marks,
          [0, 1, 2].map(scene.state),
          [0, 1, 2].map(scene.note),
        ];
        assert.deepEqual(seats(played[figure]), seats(plain[figure]));
      }
    }
  }
});

test('the rule and the cards on a worksheet give the answers of its key', () => {
  const { rule, parts } = sheetAt(SAMPLE);
  const people = Number(/^(\d+) people/.exec(rule)[1]);
  const order = naiveOrder(
    people,
    parts[0].columns.map(([, card]) => Number(card)),
  );
  assert.deepEqual(answersIn(parts[0].columns).map(Number), order.slice(0, -1));
  assert.deepEqual(parts[1].sentence, ['Klinger should be in position ', { answer: '#4' }]);
});

test('one repeated card is the Josephus problem, with its table and no Klinger', () => {
  const sheet = sheetAt('#mash?n=41&every=3&survive=2');
  const [, survivors, table, , why] = sheet.parts;
  assert.equal(sheet.title, 'The Josephus problem');
  assert.doesNotMatch(wordsOf(sheet), /Klinger|last one|card/);
  assert.match(sheet.rule, /Whoever says 3 leaves.*stops when 2 people are left/);
  assert.deepEqual(answersIn(survivors.sentence), ['#16', '#31']);
  assert.equal(answersIn(table.columns).join(), '1,2,2,1,4,1,4,7,1,4,7,10,13,2,5,8');
  assert.match(why.explanation[0], /With 6 people #1 survives.* in a circle of 7 is #4\./);
});

test('a worksheet has circles for its other games, as far as its page has room', () => {
  const circlesAt = (link) =>
    sheetAt(link)
      .parts.flatMap((part) => part.circles ?? [])
      .join();
  assert.equal(circlesAt('#mash?n=41&every=3'), '3,4,5,6,7,8,9,10,11,12,13,14,15,16');
  assert.equal(circlesAt('#mash?every=3&name=Ada&name=Bo'), '3,4,5,6,7,8,9,10');
  assert.deepEqual([circlesAt('#mash?n=42&every=3'), circlesAt(SAMPLE)], ['', '']);
});

test('the browser’s Print gives the worksheet if the ending is hidden, or is to be', () => {
  const usual = (query) => new Session(`${SAMPLE}${query}`).outcome.usualSheet;
  const hiding = ['&hide=once&step=3', '&hide=1', '&hide=1&step=9', '&guess=1'];
  assert.deepEqual(new Set(hiding.map(usual)), new Set(['worksheet']));
  assert.deepEqual(['', '&step=3'].map(usual), ['key', 'key']);
});

test('the sheet of one case among several says which', () => {
  assert.equal(sheetAt('#mash?input=2+1%0A3+1+2%0A0&case=2').title, 'M*A*S*H, case 2');
});

test('where no worksheet makes sense, the page says why, and still has a key', () => {
  for (const [link, why] of Object.entries({
    '#mash?n=600&every=3': /more than 100 people/,
    '#mash?n=1e9&every=3': /more than 100 people/,
    '#mash?n=4&cards=2,?,1': /deck with “\?”/,
    '#mash?n=1': /nobody leaves/,
    [`#leftovers?c=${'1,'.repeat(101)}`]: /more than 100 players/,
  })) {
    const { noWorksheet, sheet } = new Session(link).outcome;
    assert.match(noWorksheet, why);
    assert.ok(sheet().parts.length > 0);
  }
  assert.equal(new Session('#mash?n=100&every=3').outcome.noWorksheet, undefined);
});
