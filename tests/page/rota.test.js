// Turns, absences, and edits of the names.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { unmarked } from '../../web/lib/words.js';
import { named, SEED, Session } from '../support/session.js';

const FIVE = named('Ada', 'Bo', 'Cy', 'Di', 'Eli');
const DEALT = `#mash?deal=fair&seed=${SEED}${FIVE}`;
const NUMBERED = `#leftovers?c=1,2,3,4,5${FIVE}`;
const REVEALED = `#leftovers?c=1,2,3,4,5&sealed=1&revealed=1${FIVE}`;

const winnerOf = (game) => /^(\w+) is picked/.exec(game.told)[1];
const slotOf = (game, name) => game.state.people.list.names.indexOf(name);
const numbersOf = (game) => game.outcome.fields.map(({ text }) => text).join();
const typing = (game, ...texts) => texts.reduce((_, text) => game.act('typeNames', text), game);

function marksOf({ state }) {
  const { list, away, turns } = state.people;
  return [away, turns].map((slots) => slots.map((slot) => list.names[slot]).join());
}

test('marking someone away prepares the next draw, and the last pick still counts', () => {
  for (const link of [DEALT, NUMBERED, REVEALED, `#mash?every=3${FIVE}`]) {
    const game = new Session(link);
    const winner = winnerOf(game);
    game.act('toggleAway', slotOf(game, 'Cy'));
    for (const shown of [game, new Session(game.link)]) {
      assert.deepEqual([marksOf(shown), shown.outcome.result], [['Cy', winner], undefined]);
      assert.match(shown.told, new RegExp(`^${winner} is the latest pick\\.`));
      assert.equal(shown.state.people.labels.length, 3);
    }
    assert.equal(winnerOf(game.back()), winner);
  }
});

test('the last one left is picked only when the user asks', () => {
  for (const link of [DEALT, NUMBERED]) {
    const game = new Session(link);
    const [last, ...absent] = game.state.people.labels.filter((name) => name !== winnerOf(game));
    for (const name of absent) game.act('toggleAway', slotOf(game, name));
    assert.match(game.reload().told, new RegExp(`Only ${last} has not had a turn`));
    assert.match(
      game.act('pickNext', SEED).told,
      new RegExp(`^${last} is (picked|the latest pick)`),
    );
    assert.match(game.told, /Everyone who is here has had a turn/);
    assert.deepEqual(game.outcome.again, {
      ...game.outcome.again,
      over: 'Start over with everyone here',
    });
    assert.equal(game.outcome.again.next, undefined);
    assert.deepEqual(marksOf(game.act('startOver', SEED)), [absent.join(), '']);
  }
});

test('the two games share the turns, and a visit leaves the result alone', () => {
  const game = new Session(DEALT);
  const winner = winnerOf(game);
  assert.deepEqual(marksOf(game.chooseTab('leftovers')), ['', winner]);
  assert.equal(winnerOf(game.chooseTab('mash')), winner);
  game.chooseTab('leftovers').call('drawAmong', SEED);
  assert.deepEqual([marksOf(game), game.outcome.size.count.value], [['', winner], 4n]);
});

test('a game without names leaves the group alone, until the user deletes it', () => {
  const game = new Session(DEALT);
  game.call('open', 'leftovers', { c: '4,2' });
  assert.equal(game.chooseTab('mash').state.people.labels.length, 5);
  assert.deepEqual(game.act('typeNames', '').chooseTab('leftovers').state.people.labels, []);
});

test('the answer to a worked example is nobody’s turn', async () => {
  const examples = [new Session('#mash?every=2'), new Session('#leftovers?c=1,2,3,4,5')];
  for (const game of examples) {
    game.act('typeNames', 'Ada, Bo, Cy, Di, Eli').act('toggleAway', 0);
    assert.deepEqual([marksOf(game), Boolean(game.outcome.result)], [['Ada', ''], true]);
  }
});

test('a second tap on a name brings the draw back', () => {
  for (const link of [DEALT, NUMBERED, REVEALED]) {
    const game = new Session(link).act('setOdds', {});
    const before = [game.link, game.told];
    game.act('toggleAway', 1).act('toggleAway', 1);
    assert.deepEqual([game.link, game.told], before);
  }
});

test('a draw keeps its turn through a lesson, and through any change of the game', () => {
  const winner = winnerOf(new Session(DEALT));
  for (const detour of [
    (game) => game.present().act('stopPresenting'),
    (game) => game.present().act('togglePlay').act('tick', 1).chooseTab('judge').back().reload(),
    (game) => game.act('chooseGuessing', true).reload(),
    (game) => game.act('chooseHiding', true).act('toggleAway', 0),
    (game) => game.act('chooseWay', 'repeated'),
    (game) => game.act('typeDeck', '1 2 3 4'),
    (game) => game.act('typeSurvivors', '2'),
    (game) => game.act('typeCount', '4'),
  ]) {
    assert.equal(marksOf(detour(new Session(DEALT)).act('deal', SEED))[1], winner, `${detour}`);
  }
});

test('a draw that nobody saw is nobody’s turn', () => {
  const game = new Session(`#mash?${FIVE}`).act('deal', SEED).act('toggleAway', 0);
  assert.deepEqual(marksOf(game), ['Ada', '']);
  const lesson = new Session(`#mash?hide=1${FIVE}`).act('deal', SEED).act('forward').reload();
  assert.deepEqual(marksOf(lesson.act('deal', SEED)), ['', '']);
});

test('a deal of names is fair, unless a range was chosen since the last deal', () => {
  const game = new Session(`#mash?deal=1-13&seed=${SEED}${FIVE}`);
  assert.match(game.act('pickNext', SEED).link, /deal=fair/);
  game.act('skip').act('typeDealRange', { low: '1', high: '6' });
  assert.match(game.act('pickNext', SEED).link, /deal=1-6/);
  assert.match(game.act('skip').act('pickNext', SEED).link, /deal=fair/);
  assert.match(new Session(`#mash?n=9&deal=1-13&seed=${SEED}`).act('deal', SEED).link, /deal=1-13/);
});

const MARKED = `#leftovers?entry=1&entry=&entry=5&out=2&turns=4${FIVE}`;
const LIST = 'Ada\nBo\nCy\nDi\nEli';

test('no text on the way through an edit costs a mark or a number', () => {
  for (const [texts, numbers] of [
    [['Z', 'Ze', 'Zed', 'Zed\n'].map((typed) => LIST.replace('Bo', `${typed}Bo`)), '1,,,5'],
    [['x', LIST], '1,,5'],
    [['', `Zed\n${LIST}`], ',1,,5'],
    [[`${LIST}\tlate`, LIST], '1,,5'],
  ]) {
    const game = typing(new Session(MARKED), ...texts);
    assert.deepEqual([marksOf(game), numbersOf(game)], [['Bo', 'Di'], numbers], texts.at(-1));
    assert.equal(game.state.edit.loss, undefined);
  }
});

test('an edit that is taken back brings back the draw too', () => {
  const { told } = new Session(DEALT);
  assert.equal(typing(new Session(DEALT), 'x', LIST).told, told);
  const winner = winnerOf(new Session(DEALT));
  assert.deepEqual(marksOf(typing(new Session(DEALT), '', `${LIST}\nZed`)), ['', winner]);
});

test('a new name inherits nothing, unless the user says that it is the same person', () => {
  const game = typing(new Session(MARKED), LIST.replace('Bo', 'Zed'));
  assert.deepEqual([marksOf(game), game.state.edit.loss.labels], [['', 'Di'], ['Bo']]);
  assert.deepEqual(marksOf(game.act('confirmRespelling')), ['Zed', 'Di']);
  const respelled = typing(new Session(MARKED), LIST.replace('Ada', 'Ida'));
  assert.equal(numbersOf(respelled), ',,5');
  assert.equal(numbersOf(respelled.act('confirmRespelling')), '1,,5');
});

test('open numbers stay through an edit, and the page asks whether their pick was a turn', () => {
  const game = typing(new Session(NUMBERED), `${LIST}\nZed`);
  assert.deepEqual([numbersOf(game), game.state.edit.undonePick], ['1,2,3,4,5,', ['Ada']]);
  game.act('confirmTurn');
  assert.deepEqual([marksOf(game), numbersOf(game)], [['', 'Ada'], ',,,,']);
  assert.equal(numbersOf(game.back()), '1,2,3,4,5,');
});

test('Back undoes an edit that cost something', () => {
  for (const text of ['', LIST.replace('Bo', 'Zed'), 'Ada\tx\nBo\ty']) {
    const game = typing(new Session(MARKED), text).back();
    assert.deepEqual([marksOf(game), numbersOf(game)], [['Bo', 'Di'], '1,,5']);
  }
});

test('the answer to a game among more people than are named is nobody’s turn', () => {
  for (const game of ['#mash?n=10&every=3', '#leftovers?n=6&c=1,2,3,4,5,6']) {
    const { outcome } = new Session(game + FIVE);
    assert.deepEqual([outcome.picked.seats, outcome.picked.isTurn], [[3], false], game);
  }
});

test('the button that goes again names the winners only where their names fit', () => {
  const labelFor = (query) => unmarked(new Session(`#mash?every=1&${query}`).outcome.again.next);
  assert.equal(labelFor(`survive=2${FIVE}`), 'Again without Eli and Di');
  assert.equal(labelFor(`survive=4${FIVE}`), 'Again without them');
  assert.equal(labelFor(`survive=1${named('Bo', 'Maria del Carmen Ruiz')}`), 'Again without them');
});
