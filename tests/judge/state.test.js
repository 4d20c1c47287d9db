// The state of Judge files, and what the page says about an input.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { judge } from '../../web/judge/index.js';
import { gameOfResults } from '../../web/judge/results.js';
import { decodeLink, encodeLink } from '../../web/lib/link.js';
import { perform } from '../../web/lib/tasks.js';
import { fileOf, openJudge } from '../support/diagnosis.js';
import { mashLines } from '../support/naive.js';
import { Session } from '../support/session.js';

const open = (fragment) => judge.fromLink(decodeLink([judge], fragment).link);
const linkOf = (state) =>
  encodeLink(judge, judge.toLink(state)).replace(/whole=1&(.*)&end=1$/, '$1');
const BLANK = open('#judge');
const told = (game, input, output = 'x') =>
  judge.outcome({ ...BLANK, game, input, output }, perform);

test('a state survives its link', () => {
  for (const fragment of [
    '#judge',
    '#judge?game=leftovers',
    '#judge?game=mash&input=2%0A1%0A0&output=x',
    '#judge?game=mash&input=2%201%200&blank=1&ran=1%201%200&ran=2%202%200&printed=&printed=x',
    '#judge?game=mash&input=2%0A1%0A0&output=x&old=1',
    '#judge?game=mash&seed=2',
    '#judge?game=leftovers&seed=-5',
  ]) {
    assert.equal(linkOf(open(fragment)), fragment);
  }
  assert.equal(linkOf(judge.actions.setLanguage(BLANK, 'Java')), '#judge');
  assert.equal(judge.outcome(open('#judge?input=2+1%0A0'), perform).right, mashLines(2));
});

test('a seed is read like every other number', () => {
  const seedAt = (seed) => judge.outcome(open(`#judge?seed=${seed}`), perform).seed;
  assert.equal(seedAt('-5').value, -5n);
  assert.match(seedAt('1.5').error, /whole number/);
});

/** Two people with the card 1 or 3 leave #2, and with the card 2 they leave #1. */
const withCard = (card) => `2\n${card}\n0\n`;
const checked = () => openJudge().act('setInput', withCard(1)).act('setOutput', mashLines(2));
const verdictOf = ({ outcome }) => (outcome.isOutputOld ? 'old' : outcome.search?.kind);

test('an old output keeps its text and gets no verdict, however the input changes', () => {
  for (const change of [
    (page) => page.act('setInput', withCard(2)),
    (page) => page.act('editInput', withCard(2)),
    (page) => page.act('setInput', withCard(2)),
    (page) => page.act('setInput', fileOf(withCard(2))),
    (page) => page.act('setInput', '').reload().act('setInput', withCard(2)),
    (page) => page.act('setInput', withCard(3)).act('setInput', withCard(2)),
    (page) => page.act('setInput', withCard(2)).reload(),
    (page) => page.reload().act('setInput', withCard(2)),
    (page) =>
      page
        .act('setInput', fileOf(withCard(1)))
        .act('checkOldOutput')
        .reload()
        .act('setInput', withCard(2)),
  ]) {
    const page = change(checked());
    const found = [verdictOf(page), page.outcome.search, page.state.output];
    assert.deepEqual(found, ['old', undefined, mashLines(2)], `${change}`);
    assert.equal(verdictOf(page.act('checkOldOutput')), 'answer');
  }
});

test('an old output that is right for the new input is told so at once', () => {
  assert.equal(verdictOf(checked().act('setInput', withCard(3))), 'passed');
  const shouted = checked().act('setOutput', mashLines(2).toUpperCase());
  assert.equal(verdictOf(shouted.act('setInput', withCard(3))), 'old', 'nearly right is not');
});

test('an output is not old once it is given again, or its own input is back', () => {
  const old = () => checked().act('setOutput', mashLines(9)).act('setInput', withCard(2));
  assert.equal(verdictOf(old()), 'old');
  assert.equal(verdictOf(old().act('setOutput', mashLines(9)).reload()), 'answer');
  assert.equal(verdictOf(old().act('editInput', withCard(1))), 'answer');
  assert.equal(verdictOf(old().act('setNoOutput')), 'missing');
  assert.equal(verdictOf(old().act('setInput', 'x')), undefined, 'there is nothing to check it on');
});

test('an output that came first is checked on the input that follows, but not on the next', () => {
  const waiting = () => openJudge().act('setOutput', mashLines(9));
  const typed = waiting();
  for (const key of withCard(1)) typed.act('editInput', typed.state.input + key);
  for (const page of [typed, waiting().reload().act('setInput', withCard(1))]) {
    assert.equal(verdictOf(page), 'answer');
    assert.equal(verdictOf(page.act('setInput', withCard(2))), 'old');
  }
});

test('a hard input clears the output, and Back restores it', () => {
  const page = new Session('#judge?input=2+1+0&output=mine').act('useHardInput', '2 2 0');
  assert.deepEqual([page.state.output, page.outcome.search], ['', undefined]);
  assert.equal(page.back().state.output, 'mine');
});

test('it opens on the game that was left, until a game is chosen or a text is given', () => {
  const viaMash = (page) => page.chooseTab('mash').chooseTab('judge').state.game;
  const fromLeftovers = () => new Session('#leftovers').chooseTab('judge');
  assert.equal(fromLeftovers().bareLink, '#judge?game=leftovers');
  assert.equal(viaMash(fromLeftovers()), 'mash');
  for (const action of ['setGame', 'setInput', 'setOutput']) {
    assert.equal(viaMash(fromLeftovers().act(action, 'leftovers')), 'leftovers');
  }
  assert.equal(viaMash(new Session('#judge?game=leftovers')), 'leftovers');
});

test('what a reload would lose is said beforehand', () => {
  assert.equal(judge.unsaved({ ...BLANK, input: '2 1 0' }, true), '');
  assert.match(judge.unsaved(BLANK, false), /reload would lose/);
  assert.match(
    judge.unsaved({ ...BLANK, output: { name: 'out.txt' } }, true),
    /choose out\.txt again/,
  );
  const state = { ...BLANK, earlier: [{ input: { name: 'big.in' }, output: 'mine' }] };
  assert.match(judge.unsaved(state, true), /choose big\.in again/);
  assert.equal(linkOf(state), '#judge');
});

test('the steps are folded, unless the link names a seed', () => {
  const fragments = ['#judge', '#judge?input=1', '#judge?input=1&seed=1'];
  assert.deepEqual(
    fragments.map((fragment) => open(fragment).showsSteps),
    [false, false, true],
  );
});

test('the commands follow the game and the language', () => {
  const state = judge.actions.setLanguage(open('#judge?game=leftovers'), 'Python');
  const { posix, windows } = judge.outcome(state, perform).commands;
  assert.equal(posix, 'sh test-leftovers.sh python3 main.py');
  assert.match(windows, / -NoProfile .* test-leftovers\.ps1 python main\.py$/);
});

test('an input of the other game is offered to it, with no fault and no verdict', () => {
  for (const [game, input, other] of [
    ['mash', '0\n1\n3\n4\n2\n1\n', 'leftovers'],
    ['mash', '2\n3\n1\n', 'leftovers'],
    ['mash', 'Sample\n2\n1\n-1\n', 'leftovers'],
    ['leftovers', '10\n3 2 5 4 4 3 5 5 4\n0\n', 'mash'],
  ]) {
    const { solved, inputError, search } = told(game, input);
    assert.deepEqual([solved.rival, inputError, search], [other, undefined, undefined]);
    assert.ok(told(other, input).search);
  }
  for (const game of ['mash', 'leftovers'])
    assert.equal(told(game, 'Both\n2\n1\n0\n').solved.rival, undefined);
});

test('the other game is offered also if it has a remark, and then a fault is still shown', () => {
  for (const [game, input, other, hasFault] of [
    ['leftovers', '10\n3 2 5 4 4 3 5 5 4\n', 'mash', true],
    ['leftovers', '4\n200 2 2\n0\n', 'mash', true],
    ['leftovers', '4 2 2 2 3 3 3 0', 'mash', true],
    ['mash', '3\n400000\n2\n1\n', 'leftovers', true],
    ['mash', '2\n1\n2\nx', 'leftovers', true],
    ['mash', '0\n3\n4\n2\n1\nThanks', 'leftovers', false],
  ]) {
    const { solved, inputError, search } = told(game, input);
    assert.deepEqual([solved.rival, Boolean(inputError), search], [other, hasFault, undefined]);
    assert.ok(told(other, input).search);
  }
  for (const game of ['mash', 'leftovers']) {
    assert.ok(told(game, '2\n1\n0\nThanks').search, 'each game has one remark');
  }
});

test('an input with no case gets no verdict', () => {
  const { solved, search } = told('mash', '0\n');
  assert.deepEqual([solved.notes[0], search], ['The input holds no game to solve.', undefined]);
});

test('near misses get a sentence', () => {
  assert.deepEqual(told('mash', '7 3\n').solved.nearMiss.offer, {
    label: 'Open 7 people with every card 3',
    values: { n: '7', every: '3' },
  });
  for (const people of [22, 10]) {
    assert.match(
      told('mash', `${people}${' 3'.repeat(21)}\n`.repeat(2)).solved.nearMiss.sentence,
      /UVa 402/,
    );
  }
  assert.equal(told('mash', '2 3\n').solved.nearMiss, undefined);
});

test('results set the game that they name, and any other file leaves it', async () => {
  for (const [text, game] of [
    ['@countout game leftovers\r\n\r\n@countout tests 82\r\n', 'leftovers'],
    ['@countout game chess\n\n', 'mash'],
    ['leftovers', 'mash'],
  ]) {
    const file = new Blob([text]);
    const state = judge.actions.setResults(BLANK, file, await gameOfResults(file));
    assert.deepEqual([state.game, state.results], [game, file]);
  }
});

test('results in the wrong box are sent to the right one', () => {
  const results = '@countout game mash\n\n';
  assert.match(told('mash', results).inputError, /step 3/);
  assert.match(told('mash', '1\n0\n', results).outputMessage.error, /step 3/);
});

test('a fault leads to its place', () => {
  const { solved, right } = told('mash', '3\r\n3 3\r\n3\r\n1 x7 y');
  assert.deepEqual(solved.excerpt, { offset: 10, before: '1 ', word: 'x7', after: ' y' });
  assert.deepEqual([solved.preview, right], [mashLines(2), undefined]);
});
