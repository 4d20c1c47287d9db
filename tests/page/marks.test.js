// In Pick, the marks and the record stay with their people through any edit of the names.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { unmarked } from '../../web/lib/words.js';
import {
  copiedOrder,
  copiedResult,
  newSeeds,
  openPick,
  picking,
  reopened,
  starsOf,
} from '../support/rota.js';
import { named, Session } from '../support/session.js';

const typing = (page, ...texts) => texts.reduce((_, text) => page.act('typeNames', text), page);
const saidOf = ({ outcome }) => outcome.edits.map(({ text }) => unmarked(text)).join(' ');
const cyWon = () => reopened(picking(openPick('turns=1,2&out=4')));
const MARKS = { away: ['Di'], turns: ['Ada', 'Bo', 'Cy'], missed: [] };

test('a name that is corrected keeps its tick, its pick and its seat, after one question', () => {
  const page = cyWon();
  const order = copiedOrder(page);
  typing(page, 'Ada,Bo,Cy,Di,E', 'Ada,Bo,Cy,Di,Eli', 'Ada,Bo,C,Di,Eli', 'Ada,Bo,Cyd,Di,Eli');
  assert.equal(saidOf(page), 'Cy has left the list. Is Cyd the same person?');
  assert.deepEqual(page.marks.turns, ['Ada', 'Bo']);
  page.act('toggleMark', 'away', 'Eli').act('answerRespelling', true);
  for (const shown of [page, reopened(page)]) {
    assert.deepEqual(
      [shown.winners, shown.marks.turns, starsOf(shown), copiedOrder(shown), saidOf(shown)],
      [['Cyd'], ['Ada', 'Bo', 'Cyd'], { Cyd: '★' }, order.replace('Cy', 'Cyd'), ''],
    );
    assert.doesNotMatch(shown.link, /former/);
  }
});

test('no pick passes over a question that decides who has a tick', () => {
  const page = typing(cyWon(), 'Ada,Bo,Cyd,Di');
  assert.equal(
    unmarked(page.act('pick', newSeeds()).notice),
    'First say whether Cyd is the same person as Cy.',
  );
  assert.match(saidOf(page.act('answerRespelling', false)), /^Cy left the list/);
  assert.deepEqual(picking(page).winners, ['Cyd']);
  assert.deepEqual(picking(typing(openPick('picked=3&turns=1,2,4'), 'Ada,Bo,Cyd,Di')).winners, [
    'Cyd',
  ]);
});

test('a reload in the middle of an edit loses no mark', () => {
  const page = reopened(typing(openPick('turns=3&missed=2'), 'Ada,Di'));
  assert.match(saidOf(page), /^Bo and Cy left/);
  assert.deepEqual(typing(page, 'Cy,Bo,Ada').marks, { away: [], turns: ['Cy'], missed: ['Bo'] });
});

test('a correction reaches every part of the record', () => {
  for (const name of ['Ada', 'Bo', 'Cy', 'Di']) {
    const page = openPick(
      'picked=1&replaced=1&by=2&later=2,3&absent=4&out=1,4&missed=4&turns=2',
    ).act('tell', '');
    const before = [copiedResult(page), page.link];
    typing(page, page.labels.join().replace(name, 'Zed')).act('answerRespelling', true);
    assert.deepEqual(
      [copiedResult(page), page.link],
      before.map((text) => text.replaceAll(name, 'Zed')),
    );
  }
});

test('no text on the way through an edit costs anything, or leaves a question', () => {
  for (const texts of [
    ['Ada,Bo,C,Di', 'Ada,Bo,Di', 'Ada,Bo,C,Di'],
    ['x'],
    [''],
    ['Ada\t1\nBo\t2'],
    ['Ad,Ada,Bo,Cy,Di', 'Ada,Ada,Bo,Cy,Di'],
  ]) {
    const page = typing(cyWon(), ...texts, 'Adam,Di,Ada,Bo,Cy');
    assert.deepEqual([page.marks, page.winners, saidOf(page)], [MARKS, ['Cy'], '']);
  }
});

test('whoever leaves with a mark is named, passes it to nobody, and Back brings them back', () => {
  const page = typing(cyWon(), 'Ada,Cy,Yan,Zed');
  assert.match(saidOf(page), /^Bo and Di left the list while ticked/);
  assert.deepEqual(page.act('answerRespelling', true).marks, {
    away: [],
    turns: ['Ada', 'Cy'],
    missed: [],
  });
  assert.match(saidOf(typing(openPick('missed=4'), 'Ada,Bo,Cy')), /^Di left/);
  assert.deepEqual(typing(cyWon(), '').back().marks, MARKS);

  page.act('toggleMark', 'turns', 'Zed');
  assert.match(saidOf(typing(page, 'Ada,Bo,Cy,Di')), /^Zed left/);
});

test('someone who leaves with no mark and no part in the pick needs no word', () => {
  assert.equal(saidOf(typing(openPick('turns=1'), 'Ada,Bob,Cy,Di')), '');
});

test('the next pick forgets whoever has left, unless it is undone', () => {
  const page = picking(typing(cyWon(), 'Ada,Cy,Di,Yan,Zed'));
  assert.deepEqual([saidOf(page), /Bo/.test(page.link)], ['', false]);
  assert.match(saidOf(page.act('undo')), /^Bo left/);
  assert.ok(!typing(picking(page), 'Ada,Bo,Cy').marks.turns.includes('Bo'));
});

const withSams = (query) => new Session(`#pick?${query}${named('Sam', 'Bo', 'Sam')}`);

test('two people with one name have a turn each', () => {
  let page = withSams('');
  const round = [0, 1, 2].flatMap(() => {
    page = picking(reopened(page));
    return page.winners;
  });
  assert.deepEqual(round.sort(), ['Bo', 'Sam [1]', 'Sam [2]']);
});

test('either of two namesakes can be respelled, and each keeps their own marks', () => {
  for (const [query, names, turns] of [
    ['turns=1', 'Sam K,Bo,Sam', ['Sam K']],
    ['turns=3', 'Sam K,Bo,Sam', ['Sam']],
    ['turns=1', 'Sam,Bo,Sam K', ['Sam']],
    ['turns=3', 'Sam,Bo,Sam K', ['Sam K']],
  ]) {
    const page = typing(withSams(query), names).act('answerRespelling', true);
    assert.deepEqual([page.marks.turns, saidOf(page)], [turns, ''], `${query} ${names}`);
  }
});

test('when a namesake comes or goes, the page says that it cannot tell which', () => {
  for (const names of ['Bo,Sam', 'Sam,Sam,Bo,Sam']) {
    assert.match(saidOf(typing(withSams('turns=1'), names)), /^Check the ticks of Sam\./);
  }
});

test('a second tap puts a mark back, and Back takes away a run of taps but not the pick', () => {
  const page = picking(openPick('out=4&missed=4'));
  const { link } = page;
  assert.deepEqual(page.act('toggleMark', 'turns', 'Di').marks.missed, []);
  assert.equal(page.act('toggleMark', 'turns', 'Di').link, link);
  assert.equal(page.act('toggleMark', 'away', 'Ada').back().link, link);
  assert.deepEqual(page.act('clearTicks').marks, { away: ['Di'], turns: [], missed: [] });
});

test('the views share no names', () => {
  const page = new Session(`#leftovers?${named('Ada', 'Bo')}`);
  for (const tab of ['mash', 'pick']) assert.deepEqual(page.chooseTab(tab).labels, []);
});
