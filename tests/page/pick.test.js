// Pick, day by day. Each day is opened from the link of the day before.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { unmarked } from '../../web/lib/words.js';
import { naiveOrder } from '../support/naive.js';
import { named, SEED, Session } from '../support/session.js';

const NAMES = ['Ada', 'Bo', 'Cy', 'Di'];
const FOUR = named(...NAMES);

const seedOf = (number) => (number + 1).toString(16).padStart(4, '7').repeat(8);
const SEEDS = Array.from({ length: 40 }, (_, number) => seedOf(number));

const open = (query) => new Session(`#pick?${query}${FOUR}`);
const nextDay = (day) => new Session(day.link);
const picking = (day, seed = SEED) => day.act('pick', seed).playOut();
const winnersOf = ({ outcome }) => outcome.result.winners.map(({ label }) => label);
const textOf = ({ outcome }) => unmarked(outcome.result.text);
const notHere = (day, name, seed = SEED) => day.act('replace', NAMES.indexOf(name), seed).playOut();

test('a pick gives its turn when the count lands, and tells nothing before', () => {
  const day = open('').act('pick', SEED);
  while (day.state.underWay) {
    assert.deepEqual([day.outcome.result, day.starred, day.marks.turns], [undefined, [], []]);
    assert.equal(day.bareLink, `#pick?${FOUR.slice(1)}`);
    day.act('pick', seedOf(1)).act('tick', 1);
  }
  assert.deepEqual(day.marks.turns, winnersOf(day));
  assert.deepEqual(winnersOf(day), winnersOf(open('').act('pick', SEED).act('skip')));
  assert.deepEqual(day.back().marks.turns, []);
});

test('the pick before is not told while the next is counted', () => {
  const day = picking(open('')).act('pick', seedOf(1));
  assert.deepEqual([day.outcome.result, day.starred], [undefined, []]);
});

test('the winner is whoever the fair deal leaves last, in the picture too', () => {
  for (const seed of SEEDS) {
    const { cards } = new Session(`#mash?n=4&deal=fair&seed=${seed}`).outcome.sequence;
    const ranking = naiveOrder(4, cards).reverse();
    const day = nextDay(picking(open('take=2'), seed));
    assert.deepEqual(
      winnersOf(day),
      ranking.slice(0, 2).map((position) => NAMES[position - 1]),
    );
    assert.deepEqual(day.starred, ranking.slice(0, 2).sort());
    const lines = ranking.map((position, rank) => `${rank + 1}. ${NAMES[position - 1]}\n`);
    assert.equal(
      unmarked(day.outcome.result.order()),
      `A random order of 4 people:\n${lines.join('')}`,
    );
  }
});

test('Bo is picked, and turns out not to be here', () => {
  for (const seed of SEEDS) {
    const day = nextDay(notHere(open('picked=2&turns=2'), 'Bo', seed));
    assert.notDeepEqual(winnersOf(day), ['Bo']);
    assert.deepEqual(day.marks, { away: ['Bo'], turns: winnersOf(day) });
  }
});

test('Bo was picked yesterday, and is away today', () => {
  const day = nextDay(open('picked=2&turns=2').act('toggleMark', 'away', 1));
  assert.deepEqual([day.marks, winnersOf(day)], [{ away: ['Bo'], turns: ['Bo'] }, ['Bo']]);
  assert.equal(picking(day).marks.turns[0], 'Bo');
});

test('Cy was marked away two days ago', () => {
  const day = nextDay(picking(nextDay(picking(open('').act('toggleMark', 'away', 2)))));
  assert.equal(unmarked(day.outcome.away), 'Cy is away.');
  assert.match(textOf(day), /^\w+ is picked\.\nDrawn at random from 2 people\.\nCy is away\.\n$/);
  assert.match(
    unmarked(day.outcome.result.order()),
    /^An order of 3 people, with those whose turn/,
  );
  assert.match(unmarked(day.outcome.result.order()), /\n3\. \w+\nCy is away\.\n$/);
});

test('two are picked, and one of them is not here', () => {
  for (const seed of SEEDS) {
    const day = picking(open('take=2'), seed);
    const [first, second] = winnersOf(day);
    const [replacement, stayed] = winnersOf(nextDay(notHere(day, first, seed)));
    assert.deepEqual(
      [stayed, day.marks],
      [second, { away: [first], turns: [second, replacement] }],
    );
    assert.ok(![first, second].includes(replacement));
    assert.match(
      textOf(day),
      new RegExp(`\n${replacement} was drawn at random from 2 people, to join ${second}`),
    );
  }
});

test('two are picked, and a name is added', () => {
  const day = picking(open('take=2'));
  const [winners, text] = [winnersOf(day), textOf(day)];
  const edited = nextDay(day.act('typeNames', 'Zed, Di, Cy, Bo, Ada'));
  assert.deepEqual(
    [winnersOf(edited), edited.marks.turns, textOf(edited)],
    [winners, winners, text],
  );
  const fewer = nextDay(day.act('typeNames', winners.join()));
  assert.deepEqual([winnersOf(fewer), fewer.problem], [winners, '']);
});

test('Di is the last to have a turn', () => {
  const openers = new Set();
  for (const seed of SEEDS) {
    const last = picking(open('turns=1,2,3'), seed);
    assert.equal(textOf(last), 'Di is picked.\nNobody else here was due a turn.\n');
    const day = nextDay(picking(nextDay(last), seed));
    assert.deepEqual(day.marks.turns, winnersOf(day));
    assert.match(textOf(day), /from 3 people\. A new round has begun\. Di was left out/);
    openers.add(winnersOf(day)[0]);
    openers.add(winnersOf(notHere(day, winnersOf(day)[0], seed))[0]);
  }
  assert.deepEqual([...openers].sort(), ['Ada', 'Bo', 'Cy']);
});

test('the latest pick opens a round if nobody else can', () => {
  assert.deepEqual(winnersOf(picking(open('picked=4&turns=4&out=1,2,3'))), ['Di']);
});

test('a pick that ends one round and opens the next gives one turn in each', () => {
  const day = picking(open('take=2&picked=2,3&turns=1,2,3'));
  assert.deepEqual([winnersOf(day), day.marks.turns], [['Di', 'Ada'], ['Ada']]);
});

test('whoever ended a round in such a pick waits again, but does not go twice running', () => {
  const link = picking(open('take=2&picked=2,3&turns=1,2,3')).link;
  for (const seed of SEEDS) {
    const day = nextDay(picking(new Session(link).act('typeHowMany', '1'), seed));
    assert.match(textOf(day), /^(Bo|Cy) is picked\.\n.* from 2 people\. Di was left out/);
    const [absent] = winnersOf(day);
    assert.deepEqual(winnersOf(notHere(day, absent, seed)), [absent === 'Bo' ? 'Cy' : 'Bo']);
  }
});

test('a tick that was given by mistake is taken away alone, and ends nothing', () => {
  const day = nextDay(open('picked=2&turns=1,2&out=1').act('toggleMark', 'turns', 0));
  assert.deepEqual([day.marks, winnersOf(day)], [{ away: ['Ada'], turns: ['Bo'] }, ['Bo']]);
  day.act('clearMarks', 'turns');
  assert.deepEqual([day.marks, winnersOf(day)], [{ away: ['Ada'], turns: [] }, ['Bo']]);
  assert.match(textOf(picking(day)), /from 3 people\.\n/);
});

test('a mark that is set during the count comes after that pick', () => {
  const [winner] = winnersOf(picking(open('')));
  const day = open('').act('pick', SEED).act('toggleMark', 'away', 0);
  assert.deepEqual(day.marks, { away: ['Ada'], turns: [winner] });
});

test('a mark stays with its Sam when another is added', () => {
  for (const [names, ticked] of [
    ['Ada, Sam, Bo, Sam', 'Sam [1]'],
    ['Sam, Ada, Sam, Bo', 'Sam [2]'],
    ['Zed, Ada, Sam, Bo, Sam', 'Sam [1]'],
    ['Sam, Zed, Sam, Bo', 'Sam [2]'],
    ['Bo, Ada, Sam, Sam', 'Sam [1]'],
  ]) {
    const day = new Session(`#pick?picked=2&turns=2${named('Ada', 'Sam', 'Bo')}`);
    day.act('typeNames', names);
    assert.deepEqual([day.marks.turns, winnersOf(day)], [[ticked], [ticked]], names);
  }
});

test('of two Sams in a row, the caret tells which was typed or deleted', () => {
  for (const [names, ticked, [beforeCaret, afterCaret], expected] of [
    [['Bo', 'Sam', 'Cy'], 2, ['Bo\nSam', '\nSam\nCy'], ['Sam [2]']],
    [['Bo', 'Sam', 'Cy'], 2, ['Bo\nSam\nSam', '\nCy'], ['Sam [1]']],
    [['Sam'], 1, ['Sam, ', 'Sam'], ['Sam [2]']],
    [['Sam', 'Sam', 'Cy'], 1, ['', 'Sam\nCy'], []],
    [['Sam', 'Sam', 'Cy'], 1, ['Sam\n', 'Cy'], ['Sam']],
    [['Sam', 'Sam', 'Cy'], 2, ['', 'Sam\nCy'], ['Sam']],
  ]) {
    const day = new Session(`#pick?turns=${ticked}${named(...names)}`);
    day.act('typeNames', beforeCaret + afterCaret, afterCaret);
    assert.deepEqual(day.marks.turns, expected, `${beforeCaret}|${afterCaret}`);
  }
});

test('of two Sams, the one who opened the list is still known by that', () => {
  const day = new Session(`#pick?turns=1${named('Sam', 'Bo')}`).act('typeNames', 'Sam, Sam, Bo');
  assert.deepEqual(day.marks.turns, ['Sam [1]']);
});

test('a second Sam inherits nothing when the first is then respelled or deleted', () => {
  const typed = (...texts) =>
    texts.reduce(
      (day, text) => day.act('typeNames', text),
      new Session(`#pick?turns=2${named('Ada', 'Sam', 'Di')}`),
    );
  for (const last of ['Ada, Sam K, Di, Sam', 'Ada, Di, Sam']) {
    const day = typed('Ada, Sam, Di, Sa', 'Ada, Sam, Di, Sam', last);
    assert.deepEqual([day.marks.turns, day.state.edit.loss.labels], [[], ['Sam [1]']]);
  }
  const onTheWay = ['Sa', 'Sam', 'Samu'].map((name) => `Ada, ${name}, Sam, Di`);
  assert.deepEqual(typed(...onTheWay).marks.turns, ['Sam']);
});

test('Back takes away a mistaken tick, and not the pick before it', () => {
  const day = picking(open('out=1'));
  const { link } = day;
  assert.equal(day.act('toggleMark', 'turns', 0).back().link, link);
});

test('a name that leaves with a mark is named, and Back brings it back', () => {
  const day = open('turns=2').act('typeNames', 'Ada, Bob, Cy, Di');
  assert.deepEqual(day.state.edit.loss, { labels: ['Bo'], respelling: undefined });
  assert.deepEqual(day.back().marks.turns, ['Bo']);
});

test('where nobody can be picked, the page says why and changes nothing', () => {
  for (const [day, why] of [
    [new Session('#pick'), /names first/],
    [open('out=1,2,3,4'), /Everyone is marked as away/],
    [open('take=0'), /how many/],
    [new Session('#pick').act('typeNames', 'Ada\t1\nBo\t2'), /columns/],
  ]) {
    assert.match(day.act('pick', SEED).notice, why);
    assert.equal(day.state.underWay, undefined);
  }
  const alone = notHere(open('picked=1&turns=1&out=2,3,4'), 'Ada');
  assert.match(unmarked(alone.notice), /Nobody else is here to take the place of Ada/);
  assert.deepEqual([alone.marks, alone.outcome.result], [{ away: NAMES, turns: [] }, undefined]);
  assert.equal(winnersOf(picking(open('take=9&out=1'))).length, 3);
});

test('a link whose draw gives other winners shows no count, and says so', () => {
  const other = 1 + ((NAMES.indexOf(winnersOf(picking(open('')))[0]) + 1) % 4);
  const day = open(`picked=${other}&seed=${SEED}`);
  assert.match(day.problem, /“seed”/);
  assert.match(open(`seed=${SEED}`).problem, /“seed”/);
  assert.deepEqual([day.starred, textOf(day)], [[], `${NAMES[other - 1]} is picked.\n`]);
});

test('100,000 names are picked from', () => {
  const names = Array.from({ length: 100_000 }, (_, at) => `P${at}`).join('\n');
  const day = new Session('#pick').act('typeNames', names).act('pick', SEED).act('skip');
  assert.deepEqual(winnersOf(day), [`P${day.starred[0] - 1}`]);
  assert.match(day.notice, /a reload would lose it/);
});

const FAIR = `deal=fair&seed=${SEED}`;

test('a released link with a fair deal opens in Pick, with its winners ticked', () => {
  for (const [query, seated, turns] of [
    [FAIR, NAMES, []],
    [`n=4&${FAIR}&step=3`, NAMES, []],
    [`whole=1&${FAIR}&survive=2&out=2&end=1`, ['Ada', 'Cy', 'Di'], []],
    [`${FAIR}&turns=3`, ['Ada', 'Bo', 'Di'], ['Cy']],
  ]) {
    const { cards } = new Session(`#mash?n=${seated.length}&${FAIR}`).outcome.sequence;
    const ranking = naiveOrder(seated.length, cards).reverse();
    const winners = ranking.slice(0, query.includes('survive') ? 2 : 1).map((at) => seated[at - 1]);
    const day = new Session(`#mash?${query}${FOUR}`);
    for (const shown of [day, nextDay(day)]) {
      assert.deepEqual([shown.view.name, winnersOf(shown)], ['pick', winners]);
      assert.deepEqual(shown.marks.turns, [...turns, ...winners]);
    }
  }
});

test('if the last of a released round is not here, the one before does not open the next', () => {
  for (const seed of SEEDS) {
    const day = notHere(new Session(`#mash?${FAIR}&turns=1,2,3${FOUR}`), 'Di', seed);
    assert.match(winnersOf(day)[0], /Ada|Bo/);
  }
});

test('a released link between two picks opens in Pick, with its latest turn', () => {
  for (const query of ['out=2&turns=4,1', 'out=2&turns=3,4,1']) {
    const day = new Session(`#mash?${query}${FOUR}`);
    assert.equal(day.bareLink, `#pick?picked=1&${query}${FOUR}`);
  }
});

test('any other link opens in its game, and so does each that a game writes', () => {
  const lacks = [
    'odds=1',
    'hide=1',
    'step=1',
    'present=1',
    'find=Bo',
    'guess=1',
    'n=3',
    'survive=x',
  ];
  const others = ['', 'out=1', 'every=2&turns=1', `deal=1-13&seed=${SEED}`];
  for (const query of [...others, ...lacks.map((asked) => `${FAIR}&${asked}`)]) {
    assert.equal(new Session(`#mash?${query}${FOUR}`).view.name, 'mash', query);
  }
  assert.equal(new Session(`#mash?n=4&${FAIR}`).view.name, 'mash');
  assert.equal(new Session(`#leftovers?turns=1${FOUR}`).view.name, 'leftovers');
  const game = new Session(`#mash?${FOUR}`).act('toggleMark', 'turns', 0);
  assert.equal(game.reload().view.name, 'mash');
  assert.equal(game.act('deal', SEED).playOut().reload().view.name, 'mash');
});
