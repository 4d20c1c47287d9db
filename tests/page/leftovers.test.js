import assert from 'node:assert/strict';
import { test } from 'node:test';
import { leftoversLines } from '../support/naive.js';
import { named, Session } from '../support/session.js';

const lines = (...numbers) => leftoversLines(...numbers).trim();
const open = (query) => new Session(`#leftovers?${query}`);
const numbersOf = (game) => game.outcome.fields.map(({ text }) => text).join();
const FIVE = `c=1,2,3,4,5${named('Ada', 'Bo', 'Cy', 'Di', 'Ed')}`;

function sealAll(game, ...numbers) {
  for (const number of numbers) game.act('typeSecret', number).act('seal');
  return game;
}

test('the result leads with the name, over the exact lines', async () => {
  const game = open(`c=4,-1${named('Ada', 'Bo')}`);
  assert.equal(game.told, `Bo is picked.\n${lines(3, 2, 1)}`);
  assert.deepEqual(game.starred, [1]);
  assert.match(await game.download('csv'), /\r\n1,"Bo",-1,wins\r\n$/);
  assert.equal(await game.download('input'), '2\n4\n-1\n');
});

test('the picture gives large numbers exactly, with their signs', () => {
  const { scene, sentence } = open('c=12345678,-12345680').outcome;
  assert.deepEqual(
    [scene.caption(0).value, scene.caption(1).value],
    ['+12,345,678', '−12,345,680'],
  );
  assert.match(sentence, /−2 goes backwards: 1 whole lap of 2 and 0 steps/);
});

test('names leave a head count alone, until one click makes the two agree', () => {
  for (const game of [
    open('c=4,2,1,7,9').act('typeNames', 'Ada\nBo'),
    open('c=4,2,1,7,9').arriveWith(['Ada', 'Bo']),
  ]) {
    assert.equal(game.told, lines(23, 5, 3));
    assert.equal(game.act('countNames').told, `Ada is picked.\n${lines(6, 2, 0)}`);
    assert.equal(game.act('typeNames', 'Ada\nBo\nCy').outcome.players, 3);
  }
});

test("the other game's names never replace this one's own", () => {
  assert.deepEqual(open(FIVE).arriveWith(['Zed']).state.people.names.length, 5);
  assert.equal(open('').arriveWith(['Ada', 'Bo']).arriveWith(['A', 'B', 'C']).outcome.players, 3);
});

test('a number goes where its person goes', () => {
  const after = (names, game = open(FIVE)) => numbersOf(game.act('typeNames', names));
  assert.equal(after('Ada,Cy,Di,Ed'), '1,3,4,5');
  assert.equal(after('Ed,Ada,Bo,Cy,Di'), '5,1,2,3,4');
  assert.equal(after('Ada,Zed,Bo,Cy,Di,Ed'), '1,,2,3,4,5');
  assert.equal(after('Ada,Bob,Cy,Di,Ed'), '1,2,3,4,5');
  assert.equal(after('Ada,Cy,Di,Ed,Zed', open(FIVE).act('replaceName', 1, [])), '1,3,4,5,');
  assert.equal(after('Ada,Bo,Cy,Di,Ed', open(FIVE).act('replaceName', 1, [])), '1,2,3,4,5');
  assert.equal(after('Ada,Cy,Di,Ed', open(`p=5&${FIVE}`)), '1,3,4,5,2');
});

test('of two people with one name, the one who was removed loses the number', () => {
  const twins = `c=1,2,3${named('Ada', 'Ada', 'Bo')}`;
  assert.equal(numbersOf(open(twins).act('replaceName', 0, [])), '2,3');
  assert.equal(numbersOf(open(twins).act('replaceName', 1, [])), '1,3');
});

test('a typed list follows the names too, or says that it cannot', () => {
  const game = open(FIVE).act('typeList', '1 2 3 4 5').act('replaceName', 1, []);
  assert.equal(game.outcome.list.text, '1\n3\n4\n5');
  game.act('typeList', '1 x').act('replaceName', 0, []);
  assert.match(game.state.notice, /has not moved with the names/);
});

test('an empty cell keeps its place', () => {
  const names = named('Ada', 'Bo', 'Cy');
  assert.equal(numbersOf(open(`c=4,,2${names}`)), '4,,2');
  for (const list of ['4,,2', '4\n\n2', '4\t\t2']) {
    assert.equal(open(names).act('typeList', list).told, 'What does Bo (player 1) contribute?');
  }
  assert.equal(open('c=4,,2').told, lines(6, 2, 0));
});

test('entries outlast fewer players, the list, over 100 players and sealing', () => {
  const detours = [
    (game) => game.act('typeCount', '2').act('chooseList', true).act('chooseList', false),
    (game) => game.act('typeCount', '101').act('typeCount', ''),
    (game) => game.act('chooseSealing', true).act('chooseSealing', false),
    (game) => new Session(game.act('typeCount', '2').link),
  ];
  for (const detour of detours) {
    assert.equal(
      numbersOf(detour(open('p=3&entry=4&entry=2&entry=1')).act('typeCount', '3')),
      '4,2,1',
    );
  }
  assert.equal(open('c=4,2,1').act('typeCount', '101').outcome.list.text, '4\n2\n1');
  assert.equal(open('c=4,2,1').act('typeCount', '1').link, '#leftovers?p=1&c=4,2,1');
});

test('switching between fields and a list never changes what was meant', () => {
  for (const entries of ['entry=4+5&entry=', 'entry=&entry=5', 'entry=x&entry=5']) {
    const game = open(`p=2&${entries}`);
    const before = numbersOf(game);
    assert.equal(game.act('chooseList', true).outcome.result, undefined);
    assert.equal(numbersOf(game.act('chooseList', false)), before);
  }
  const tooMany = open('p=2&c=4,2,1').act('chooseList', false);
  assert.match(tooMany.state.notice, /Mend it first/);
  assert.equal(tooMany.outcome.list.error, 'Too many: 3 contributions given, 2 needed.');
  assert.equal(tooMany.act('typeList', '4,').link, '#leftovers?p=2&c=4,');
});

test('a skipped line is quoted beside the list', () => {
  const game = open('c=O5%0A4%0A2');
  assert.equal(game.told, lines(6, 2, 0));
  assert.match(game.outcome.list.hint, /“O5”/);
});

test('a list in the head count is offered as the contributions', () => {
  const game = open('').act('typeCount', '4 2 1');
  assert.equal(game.outcome.misplaced, 3);
  assert.equal(game.act('useList', '4 2 1').told, lines(7, 3, 1));
  assert.equal(open('p=1,000').outcome.players, 1000);
});

test('a long list without a head count is counted by the task', () => {
  const game = open(`c=${'1,'.repeat(60_000)}8`);
  assert.equal(game.told, lines(60_008, 60_001, 7));
});

test('a sealed round outlasts edits, and a second tap on Seal does nothing', () => {
  const game = sealAll(open(`sealed=1${named('Ada', 'Bo', 'Cy')}`), '5', '6');
  game.act('seal').act('typeNames', 'Ada \nBo\nCy');
  game.act('chooseSealing', false).act('chooseSealing', true).act('reveal');
  assert.deepEqual(game.outcome.round, { turn: 2, sealed: 2 });
  assert.equal(game.act('replaceName', 0, []).told, 'Pass to Cy (player 1).');
  assert.equal(numbersOf(sealAll(game, '7').act('reveal')), '6,7');
});

test('Reveal hides the ending until the walk is over, and Play again seals anew', () => {
  const game = sealAll(open(`sealed=1${named('Ada', 'Bo', 'Cy')}`), '1', '1', '2').act('reveal');
  assert.deepEqual([game.told, game.starred, game.outcome.sentence], ['Counting…', [], '']);
  assert.equal(game.act('skip').told, `Bo is picked.\n${lines(4, 3, 1)}`);
  assert.equal(new Session(game.link).told, game.told);
  assert.doesNotMatch(new Session(game.link).act('typeEntry', 0, '2').link, /sealed/);
  game.act('openNames', true).act('goAgain', [1]);
  assert.equal(game.state.people.isOpen, false);
  assert.equal(game.link, `#leftovers?sealed=1${named('Ada', 'Cy')}`);
  assert.deepEqual(game.outcome.round, { turn: 0, sealed: 0 });
});

test('a count that is watched hides its ending only while presenting', () => {
  assert.equal(open('c=4,2,1').act('watch').told, lines(7, 3, 1));
  assert.equal(open('c=4,2,1&present=1').act('watch').told, 'Counting…');
});

test('a sample says that it ends a sealed round', () => {
  const game = sealAll(open('p=3&sealed=1'), '5').act('useList', '4,2');
  assert.match(game.state.notice, /ended the sealed round/);
});

test('the odds speak plainly, and advise only when there is something to mend', () => {
  const fairness = (query) => open(`${query}&odds=1`).outcome.fairness;
  const unfair = fairness('p=30');
  assert.match(unfair.verdict, /^Not fair: the chances run from 1.60% to 5.13%/);
  assert.match(unfair.advice, /from 0 to 29/);
  const almost = fairness('p=7');
  assert.match(almost.verdict, /^Almost fair: .*14.26% to 14.31%.*10,000 games.*about 4 more wins/);
  const fair = fairness('p=30&high=30');
  assert.equal(fair.verdict, 'Fair: everyone has the same chance, 3.33%.');
  assert.deepEqual([almost.advice, fair.advice], [undefined, undefined]);
  assert.match(fairness('p=5001').verdict, /up to 5,000/);
  assert.match(fairness('p=2&low=9').premise.high.error, /from 9 to/);
});

test("a student's answer is marked and explained, until the game is edited", () => {
  const game = open('c=-4,-2,-1&yours=1&mistake=unknown');
  assert.match(game.told, /\nYour program says player 1\.$/);
  assert.deepEqual(game.outcome.scene.marks.at(-1).index, 1);
  assert.equal(game.act('typeEntry', 0, '3').link, '#leftovers?c=3,-2,-1');
});
