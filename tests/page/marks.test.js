// The names and their two marks, in a game. pick.test.js has them in Pick.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { groupToLink } from '../../web/panels/people/link.js';
import { named, SEED, Session } from '../support/session.js';

const FIVE = named('Ada', 'Bo', 'Cy', 'Di', 'Eli');
const DEALT = `#mash?deal=fair&seed=${SEED}&game=1${FIVE}`;
const NUMBERED = `#leftovers?c=1,2,3,4,5${FIVE}`;
const REVEALED = `#leftovers?c=1,2,3,4,5&sealed=1&revealed=1${FIVE}`;
const GAMES = [DEALT, NUMBERED, REVEALED, `#mash?every=3${FIVE}`];

const numbersOf = (game) => game.outcome.fields.map(({ text }) => text).join();
const typing = (game, ...texts) => texts.reduce((_, text) => game.act('typeNames', text), game);
const marksOf = ({ marks }) => [marks.away.join(), marks.turns.join()];

test('a game ticks nobody by itself, whatever follows its result', () => {
  for (const link of GAMES) {
    for (const next of [
      (game) => game.reload(),
      (game) => game.act('typeCount', '4'),
      (game) => game.act('typeNames', 'Ada, Bo, Cy, Di, Eli, Zed'),
      (game) => game.act('toggleMark', 'away', 2),
      (game) => game.present().act('skip').act('stopPresenting'),
      (game) => game.chooseTab('pick').back(),
    ]) {
      assert.deepEqual(next(new Session(link)).marks.turns, [], `${link} ${next}`);
    }
  }
  assert.deepEqual(new Session(DEALT).act('deal', SEED).playOut().marks.turns, []);
});

test('a second tap on a mark brings the result back', () => {
  for (const link of GAMES) {
    for (const mark of ['away', 'turns']) {
      const game = new Session(link).act('setOdds', {});
      const before = [game.link, game.told];
      game.act('toggleMark', mark, 1).act('toggleMark', mark, 1);
      assert.deepEqual([game.link, game.told], before);
    }
  }
});

test('the views share no people, until the names are taken to Pick', () => {
  const game = new Session(`#leftovers?out=2&turns=4${FIVE}`);
  for (const tab of ['mash', 'pick'])
    assert.deepEqual(game.chooseTab(tab).state.people.list.names, []);
  const { values, lists } = groupToLink(game.chooseTab('leftovers').state.people);
  game.call('open', 'pick', values, lists);
  assert.equal(game.bareLink, `#pick?out=2&turns=4${FIVE}`);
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
});

test('a new name inherits nothing, unless the user says that it is the same person', () => {
  const game = typing(new Session(MARKED), LIST.replace('Bo', 'Zed'));
  assert.deepEqual([marksOf(game), game.state.edit.loss.labels], [['', 'Di'], ['Bo']]);
  const respelled = typing(new Session(MARKED), LIST.replace('Ada', 'Ida'));
  assert.equal(numbersOf(respelled), ',,5');
  assert.equal(numbersOf(respelled.act('confirmRespelling')), '1,,5');
});

test('Back undoes an edit that cost something', () => {
  for (const text of ['', LIST.replace('Bo', 'Zed'), 'Ada\tx\nBo\ty']) {
    const game = typing(new Session(MARKED), text).back();
    assert.deepEqual([marksOf(game), numbersOf(game)], [['Bo', 'Di'], '1,,5']);
  }
});
