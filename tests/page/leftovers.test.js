import assert from 'node:assert/strict';
import { test } from 'node:test';
import { leftoversLines } from '../support/naive.js';
import { named, Session, spoken } from '../support/session.js';

const lines = (...numbers) => leftoversLines(...numbers).trim();
const open = (query) => new Session(`#leftovers?${query}`);
const numbersOf = (game) => game.outcome.fields.map(({ text }) => text).join();
const FIVE = `c=1,2,3,4,5${named('Ada', 'Bo', 'Cy', 'Di', 'Ed')}`;

function sealAll(game, ...numbers) {
  for (const number of numbers) game.act('typeSecret', number).act('seal', `code-${number}`);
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
  assert.match(sentence, /^−2 = −1 × 2 \+ 0,/);
});

test('the sentence shows the division, also of a negative total', () => {
  assert.deepEqual(
    ['c=-7,0,0,0,0', 'c=4,2,1'].map((query) => open(query).outcome.sentence),
    [
      '−7 = −2 × 5 + 3, so counting 7 backwards from player 0 ends on player 3.',
      '7 = 2 × 3 + 1, so counting 7 on from player 0 ends on player 1.',
    ],
  );
});

test('names leave a head count alone, until one click makes the two agree', () => {
  const game = open('c=4,2,1,7,9').act('typeNames', 'Ada\nBo');
  assert.equal(game.told, lines(23, 5, 3));
  assert.equal(game.act('countNames').told, `Ada is picked.\n${lines(6, 2, 0)}`);
  assert.equal(game.act('typeNames', 'Ada\nBo\nCy').outcome.players, 3);
});

test('the nth name labels the nth seat, and no edit of the names moves a number', () => {
  for (const [names, winner] of [
    ['Ed,Ada,Bo,Cy,Di', 'Ed'],
    ['Ida,Bo,Cy,Di,Ed', 'Ida'],
    ['Bo,Bo,Cy,Di,Ed', 'Bo [1]'],
  ]) {
    const game = open(FIVE).act('typeNames', 'x').act('typeNames', names);
    assert.deepEqual([numbersOf(game), game.winners, game.starred], ['1,2,3,4,5', [winner], [0]]);
  }
  assert.equal(
    open(FIVE).act('typeList', '5 4').act('typeNames', 'Bo,Ada').outcome.list.text,
    '5 4',
  );
});

test('a head count stays typed, or goes on following the names, through a reload', () => {
  const addName = (game) => new Session(game.link).act('typeNames', 'A,B,C,D,E,F').outcome.players;
  assert.equal(addName(open(FIVE).act('typeCount', '5')), 5);
  assert.equal(addName(open(FIVE).act('typeEntry', 0, '7')), 6);
});

test('a number outlasts a name that was deleted, also through a reload', () => {
  const game = open(FIVE).act('typeNames', 'Ada,Cy,Di,Ed');
  assert.equal(numbersOf(game), '1,2,3,4');
  assert.equal(numbersOf(new Session(game.link).act('typeCount', '5')), '1,2,3,4,5');
  assert.equal(numbersOf(game.back()), '1,2,3,4,5');
});

test('an empty cell keeps its place', () => {
  const names = named('Ada', 'Bo', 'Cy');
  assert.equal(numbersOf(open(`c=4,,2${names}`)), '4,,2');
  for (const list of ['4,,2', '4\n\n2', '4\t\t2', '4<EOLN><EOLN>2']) {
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
  assert.equal(open('c=4,2,1').act('typeCount', '1').bareLink, '#leftovers?p=1&c=4,2,1');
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
  assert.equal(tooMany.act('typeList', '4,').bareLink, '#leftovers?p=2&c=4,');
});

test('a skipped line is quoted beside the list', () => {
  const game = open('c=O5%0A4%0A2');
  assert.equal(game.told, lines(6, 2, 0));
  assert.match(game.outcome.list.hint, /“O5”/);
});

test('a long list without a head count is counted by the task', () => {
  const game = open(`c=${'1,'.repeat(60_000)}8`);
  assert.equal(game.told, lines(60_008, 60_001, 7));
});

const SEALED = `sealed=1${named('Ada', 'Bo', 'Cy')}`;

test('from the first seal, nothing changes the people or reveals a part of the round', async () => {
  const game = sealAll(open(SEALED), '5', '6');
  const { link } = game;
  game.act('seal').act('typeCount', '2').act('typeNames', 'Cy\nAda\nBo');
  await game.paste('4\n2', 'pasteEntries', 0);
  game.act('chooseSealing', false).act('reveal');
  assert.deepEqual([game.link, game.outcome.round], [link, { turn: 2, sealed: 2 }]);
  assert.equal(numbersOf(sealAll(game, '7').act('reveal')), '5,6,7');
});

test('dropping the seals frees the people, and Back says that they are gone', () => {
  const game = sealAll(open(SEALED), '5', '6').act('dropSeals').act('typeNames', 'Ada, Bo');
  assert.deepEqual([game.outcome.players, game.holdsSecrets], [2, false]);
  assert.deepEqual(
    [game.back().back().outcome.round, game.state.lostSeals],
    [{ turn: 0, sealed: 0 }, 2],
  );
});

test('Back sets a round aside, and Forward or one tap goes on with it', () => {
  for (const goOn of [(game) => game.forward(), (game) => game.act('resumeRound')]) {
    const game = open(`c=1,2,3&sealed=1&revealed=1${named('Ada', 'Bo', 'Cy')}`).act('playAgain');
    sealAll(game, '5', '6').back();
    assert.equal(game.outcome.setAside, 'A round with 2 of 3 sealed has been set aside.');
    assert.ok(game.holdsSecrets);
    assert.deepEqual(
      [goOn(game).outcome.round, game.outcome.setAside],
      [{ turn: 2, sealed: 2 }, undefined],
    );
    assert.equal(numbersOf(sealAll(game, '7').act('reveal')), '5,6,7');
    assert.equal(game.holdsSecrets, false);
  }
});

test('Back in the very first round stays on the page, and sets the round aside', () => {
  for (const start of [() => open(SEALED), () => open('p=3').act('chooseSealing', true)]) {
    const game = sealAll(start(), '5', '6').back();
    assert.equal(game.outcome.setAside, 'A round with 2 of 3 sealed has been set aside.');
    assert.deepEqual(game.forward().outcome.round, { turn: 2, sealed: 2 });
  }
  assert.equal(open('p=3').act('chooseSealing', true).back().bareLink, '#leftovers?p=3');
});

test('a reload says how many seals it dropped', () => {
  const game = sealAll(open(SEALED), '5', '6').reload();
  assert.deepEqual([game.outcome.round.sealed, game.state.lostSeals], [0, 2]);
  assert.equal(sealAll(game, '1').state.lostSeals, 0);
});

test('going on with a round says so if that puts other people in the place of those on show', () => {
  const game = open(`c=1,2,3&sealed=1&revealed=1${named('Ada', 'Bo', 'Cy')}`).act('playAgain');
  sealAll(game, '5').back().act('typeNames', 'Cy, Di').act('resumeRound');
  assert.deepEqual(game.told, 'Pass to Bo (player 1).');
  assert.match(game.notice, /Back returns to the others/);
  assert.deepEqual(game.back().labels, ['Cy', 'Di']);
});

test('a revealed round that comes from a link says that it cannot be checked', () => {
  const { link } = sealAll(open(SEALED), '5', '6', '7').act('reveal').playOut();
  assert.match(new Session(link).told, /nothing here shows that the numbers were entered unseen/);
});

test('a round that was revealed can be neither resumed nor edited', () => {
  const game = sealAll(open(SEALED), '5', '6', '7').act('reveal').playOut();
  assert.equal(numbersOf(game.act('typeEntry', 2, '8')), '5,6,7');
  game.act('typeNames', 'Bo, Ada, Cy').act('typeCount', '2');
  assert.deepEqual([game.winners, game.outcome.isLocked], [['Ada'], true]);
  assert.deepEqual([game.back().outcome.round, game.state.lostSeals], [{ turn: 0, sealed: 0 }, 0]);
  assert.equal(game.forward().copied, leftoversLines(18, 3, 0));
});

test('a visit to another tab keeps the round, but not a number half typed', () => {
  for (const comeBack of [(game) => game.back(), (game) => game.chooseTab('leftovers')]) {
    const game = sealAll(open(SEALED), '5').act('typeSecret', '6');
    comeBack(game.chooseTab('mash'));
    assert.deepEqual([game.told, game.state.draft], ['Pass to Bo (player 1).', '']);
  }
  assert.equal(open(SEALED).act('typeSecret', '6').act('typeNames', 'Bo, Ada, Cy').state.draft, '');
});

test('a round that is entered again after a look has another code, and no link has one', () => {
  const game = sealAll(open(SEALED), '5', '6', '7').act('reveal').playOut();
  assert.match(game.outcome.remarks[0], /code is code-5\./);
  assert.doesNotMatch(game.link, /code/);
  game.back().act('typeSecret', '5').act('seal', 'another');
  sealAll(game, '6', '9').act('reveal').playOut();
  assert.match(game.outcome.remarks[0], /code is another\./);
});

test('Reveal hides the ending until the walk is over, and the next round is sealed anew', () => {
  const game = sealAll(open(SEALED), '1', '1', '2').act('reveal');
  assert.deepEqual([game.told, game.starred, game.outcome.sentence], ['Counting…', [], '']);
  assert.equal(game.playOut().copied, leftoversLines(4, 3, 1));
  assert.equal(new Session(game.link).copied, game.copied);
  game.act('toggleNames').act('playAgain');
  assert.equal(game.state.people.isOpen, false);
  assert.equal(game.bareLink, `#leftovers?sealed=1${named('Ada', 'Bo', 'Cy')}`);
  assert.deepEqual(game.outcome.round, { turn: 0, sealed: 0 });
});

test('Present hides the ending until the count arrives, and a released link shows it', () => {
  assert.equal(open('c=4,2,1&present=1').told, lines(7, 3, 1));
  const game = open('c=4,2,1').present();
  assert.deepEqual(
    [game.told, game.bareLink],
    ['The ending is hidden.', '#leftovers?c=4,2,1&hide=1&present=1'],
  );
  assert.equal(game.act('togglePlay').act('togglePlay').told, 'The ending is hidden.');
  assert.equal(game.act('togglePlay').playOut().told, lines(7, 3, 1));
});

test('the odds speak plainly, and advise only when there is something to mend', () => {
  const fairness = (query) => open(`${query}&odds=1`).outcome.fairness;
  const unfair = fairness('p=30');
  assert.match(spoken(unfair.verdict), /^Unequal chances: they run from 1.60% to 5.13%/);
  assert.match(unfair.advice, /from 0 to 29/);
  const almost = fairness('p=7');
  assert.match(
    spoken(almost.verdict),
    /^Unequal chances: .*14.26% to 14.31%.*10,000 games.*about 4 more wins/,
  );
  const fair = fairness('p=30&high=30');
  assert.equal(spoken(fair.verdict), 'Fair: everyone has the same chance, 3.33%.');
  assert.deepEqual(fair.advice, undefined);
  assert.match(spoken(fairness('p=5001').verdict), /up to 5,000/);
  assert.match(fairness('p=2&low=9').premise.high.error, /from 9 to/);
});

test("a student's answer is marked and explained, until the game is edited", () => {
  const game = open('c=-4,-2,-1&yours=1&mistake=unknown');
  assert.match(game.told, /\nYour program says player 1\.$/);
  assert.deepEqual(game.outcome.scene.marks.at(-1).index, 1);
  assert.match(game.act('typeNames', 'Ada').told, /Your program says/);
  game.act('typeNames', '');
  assert.equal(game.act('typeEntry', 0, '3').bareLink, '#leftovers?c=3,-2,-1');
});

test('the walk takes as many steps as the total, less its whole laps', () => {
  const hopsFor = (list) => open(`c=${list}`).outcome.motion.count().hops - 1;
  assert.deepEqual(['7,0,0', '-7,0,0', '6,0,0', '-6,0,0', '0,0,0'].map(hopsFor), [1, 1, 0, 0, 0]);
});
