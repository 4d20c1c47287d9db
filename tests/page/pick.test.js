// One pick: its count, its record, a replacement and Undo. rota.test.js has many days of them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { unmarked } from '../../web/lib/words.js';
import { chatMessage } from '../../web/pick/message.js';
import { naiveOrder } from '../support/naive.js';
import {
  copiedOrder,
  copiedResult,
  NAMES,
  newSeeds,
  notHere,
  onJanuary,
  openPick,
  orderOf,
  picking,
  reopened,
  starsOf,
} from '../support/rota.js';
import { named, SEED, Session } from '../support/session.js';

const NO_MARKS = { away: [], turns: [], missed: [] };
const recordOf = (page) => [page.told, copiedResult(page), copiedOrder(page), starsOf(page)];

test('a pick tells nothing until its count ends, and a second press changes nothing', () => {
  const seeds = newSeeds();
  const page = picking(openPick('')).act('clearTicks').act('pick', seeds);
  const { link } = page;
  while (page.state.timeline.isPlaying) {
    assert.deepEqual([page.outcome.result, page.starred, page.marks], [undefined, [], NO_MARKS]);
    page.act('pick', newSeeds()).act('tick', 1);
  }
  assert.deepEqual([page.marks.turns, page.link], [page.winners, link]);
  assert.deepEqual(page.back().marks, NO_MARKS);
});

test('the winners are whoever the fair deal leaves last, in the picture and the order too', () => {
  for (let trial = 0; trial < 30; trial++) {
    const seeds = newSeeds();
    const { cards } = new Session(`#mash?n=4&deal=fair&seed=${seeds.draw}`).outcome.sequence;
    const ranking = naiveOrder(4, cards)
      .reverse()
      .map((position) => NAMES[position - 1]);
    const page = reopened(picking(openPick('take=2'), seeds));
    assert.deepEqual([page.winners, orderOf(page)], [ranking.slice(0, 2), ranking]);
    assert.deepEqual(starsOf(page), { [ranking[0]]: '★1', [ranking[1]]: '★2' });
    assert.match(copiedOrder(page), /^A random order of 4 people:/);
  }
});

test('the copied result says how the pick came about, who was away, and on which day', (t) => {
  onJanuary(t, 4);
  for (const [query, text] of [
    ['out=2,3', /^\w+ is picked\.\nDrawn at random from 2 people\.\nBo and Cy were away\.\n/],
    ['turns=1', /\nDrawn at random from 3 people whose turn was due\.\nPicked/],
    ['turns=1,2,3', /^Di is picked\.\nDi was next in turn\.\nPicked/],
    [
      'take=2&turns=1,2,3',
      /\n(Ada|Bo|Cy) was drawn at random from 3 people, to join Di\. A new round/,
    ],
    ['take=9', /^Picked, in this order:\n(\d\. \w+\n){4}That is everyone who was here\.\n/],
  ]) {
    const page = reopened(picking(openPick(query)));
    assert.match(copiedResult(page), text);
    for (const copied of [copiedResult(page), copiedOrder(page)]) {
      assert.match(copied, /\nPicked on Monday,? 4 January 2027\.\n$/);
    }
  }
});

test('no later mark, name or reload changes what a pick says', () => {
  for (const query of ['take=2&turns=1&out=5', 'turns=1,2,3,4,5', 'take=3&turns=1,2,3&missed=5']) {
    const page = picking(openPick(query, 5));
    const [record, [winner]] = [recordOf(page), page.winners];
    for (const change of [
      () => page.act('toggleMark', 'away', winner),
      () => page.act('toggleMark', 'turns', winner),
      () => page.act('clearAway'),
      () => page.act('typeNames', 'Zed, Eli, Di, Cy, Bo, Ada'),
      () => page.act('clearTicks'),
      () => page.act('typeNames', 'Zed, Bo'),
    ]) {
      change();
      assert.deepEqual([recordOf(page), recordOf(reopened(page))], [record, record]);
      assert.equal(reopened(page).problem, '');
    }
  }
});

test('after its day a pick shows its date, and its turn stays served', (t) => {
  onJanuary(t, 4);
  const page = picking(openPick('turns=1,3,4'));
  const copied = copiedResult(page);
  assert.doesNotMatch(page.told, /January/);
  assert.deepEqual(page.outcome.replaceable, [{ person: 'Bo', label: 'Bo' }]);
  onJanuary(t, 5);
  for (const shown of [reopened(page), page]) {
    notHere(shown, 'Bo').act('toggleMark', 'away', 'Bo');
    assert.match(shown.told, /^Bo is picked\.\nPicked on Monday,? 4 January 2027\./);
    assert.deepEqual([copiedResult(shown), shown.outcome.replaceable], [copied, []]);
    assert.deepEqual(shown.marks.turns, NAMES.slice(0, 4));
  }
});

test('the day of a pick is the one on the user’s own calendar', (t) => {
  const zone = process.env.TZ;
  t.after(() => (zone ? Object.assign(process.env, { TZ: zone }) : delete process.env.TZ));
  onJanuary(t, 4);
  // At noon there, it is still the day before in Greenwich.
  process.env.TZ = 'Pacific/Kiritimati';
  assert.match(picking(openPick('')).link, /day=2027-01-04/);
  process.env.TZ = 'Pacific/Honolulu';
  assert.match(copiedResult(picking(openPick(''))), / 4 January/);
});

test('a released pick claims no day, and offers no replacement', () => {
  const page = openPick('picked=2&turns=2');
  assert.deepEqual([copiedResult(page), page.outcome.replaceable], ['Bo is picked.\n', []]);
});

test('a winner who is not here still waits, the next in the order goes, and Undo takes it back', () => {
  const page = picking(openPick('', 5));
  const [record, [first, second, third]] = [recordOf(page), orderOf(page)];
  notHere(page, first);
  assert.deepEqual(reopened(page).marks, { away: [first], turns: [second], missed: [] });
  for (const copied of [copiedResult(reopened(page)), copiedOrder(page)]) {
    assert.ok(copied.includes(`${first} was not here, so the turn went to ${second}, next`));
  }
  assert.deepEqual(starsOf(page), { [second]: '★' });
  const twice = reopened(page).act('replace', second).act('replace', third).playOut();
  assert.deepEqual(twice.winners, [third]);
  assert.ok(
    twice.told.endsWith(
      `${first} and ${second} were not here, so the turn went to ${third}, next in the order among those here.`,
    ),
  );
  assert.deepEqual(
    [recordOf(page.act('undo')), page.marks],
    [record, { ...NO_MARKS, turns: [first] }],
  );
  assert.equal(page.outcome.canUndo, false);
});

test('a replacement passes over whoever has been marked away since, and needs somebody', () => {
  const page = picking(openPick('', 3));
  const [first, second, third] = orderOf(page);
  assert.deepEqual(notHere(page.act('toggleMark', 'away', second), first).winners, [third]);
  assert.deepEqual([page.outcome.replaceable, notHere(page, third).winners], [[], [third]]);
});

test('a winner who is not here is owed what they would have been owed if away', () => {
  for (const query of ['turns=1,2,3', 'take=2&turns=1,2,3', 'missed=4']) {
    const page = reopened(notHere(reopened(picking(openPick(query))), 'Di'));
    assert.deepEqual(
      [page.marks.missed, page.marks.turns],
      [['Di'], [...page.winners].sort()],
      query,
    );
    assert.match(unmarked(page.outcome.attendance), /^Di is away\. Di missed a round/);
  }
  const opened = picking(openPick('turns=1,2,3,4'));
  assert.deepEqual(notHere(opened, opened.winners[0]).marks.missed, []);
  assert.match(opened.told, /A new round of turns began\.$/);
});

test('Undo takes back the pick that was just made here, and no other', () => {
  const page = picking(picking(openPick('out=4&turns=1,2')).act('typeHowMany', '2'));
  assert.equal(reopened(page).outcome.canUndo, false);
  const undone = page.act('undo').act('undo');
  assert.deepEqual(
    [undone.winners, undone.marks],
    [['Cy'], { away: ['Di'], turns: ['Ada', 'Bo', 'Cy'], missed: [] }],
  );
  assert.equal(page.back().outcome.canUndo, true);
  assert.equal(page.act('toggleMark', 'away', 'Ada').outcome.canUndo, false);
});

test('a mark that is set during the count comes after that pick', () => {
  const page = openPick('turns=1,2,3').act('pick', newSeeds()).act('toggleMark', 'away', 'Di');
  assert.deepEqual([page.winners, page.marks.away, page.marks.turns.length], [['Di'], ['Di'], 4]);
});

test('where nobody can be picked, the page says why and changes nothing', () => {
  for (const [page, why] of [
    [new Session('#pick'), /names first/],
    [openPick('out=1,2,3,4'), /Everyone is marked as away/],
    [openPick('take=0'), /how many/],
    [new Session('#pick').act('typeNames', 'Ada\t1\nBo\t2'), /question under the names/],
  ]) {
    assert.match(page.act('pick', newSeeds()).notice, why);
    assert.equal(page.state.latest, undefined);
  }
});

test('a link whose record contradicts itself says so, and shows nothing that is untrue', () => {
  const [winner] = picking(openPick(''), { draw: SEED, lot: SEED }).winners;
  const other = (NAMES.indexOf(winner) + 1) % 4;
  const page = openPick(`picked=${other + 1}&seed=${SEED}`);
  assert.match(page.problem, /“seed”/);
  assert.deepEqual([page.starred, copiedResult(page)], [[], `${NAMES[other]} is picked.\n`]);
  assert.match(openPick(`seed=${SEED}`).problem, /“seed”/);
  assert.match(openPick('picked=1&replaced=1').problem, /“by”/);
  assert.match(openPick('picked=1&day=2027-13-01').problem, /“day”/);
  assert.match(openPick('out=5').problem, /“out”/);
});

test('the link of 28 Cyrillic names goes into the chat with the result', () => {
  const names = Array.from({ length: 28 }, (_, at) => `Мария Петрова ${at}`);
  const page = picking(new Session(`#pick?${named(...names)}`));
  const { text } = chatMessage(copiedResult(page), 'the result', page.call('link'));
  assert.ok(text.length > 2000 && text.endsWith(page.link));
  assert.match(chatMessage('Ada.\n', 'it', { obstacle: 'long' }).remark, /too long to go with it/);
});

test('100,000 names are picked from', () => {
  const names = Array.from({ length: 100_000 }, (_, at) => `P${at}`).join('\n');
  const page = new Session('#pick').act('typeNames', names).act('pick', newSeeds()).act('skip');
  assert.deepEqual(page.winners, [`P${page.starred[0] - 1}`]);
  assert.match(page.notice, /a reload would lose it/);
});
