// Over any days, absences, edits and reloads, everyone gets one turn in each round. The test keeps its
// own record of the marks, and takes nothing from the page but the names that a pick announces.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { choose } from '../support/model.js';
import { forAll } from '../support/property.js';
import { named, Session } from '../support/session.js';

const RUNS = 400;
const FOUNDERS = ['Ada', 'Bo', 'Cy', 'Di', 'Eli'];

const seedOf = (number) => (number + 1).toString(16).padStart(4, '7').repeat(8);
const announcedIn = ({ outcome }) => outcome.result?.winners.map(({ label }) => label) ?? [];
const hereIn = ({ names, away }) => names.filter((name) => !away.has(name));
const toggle = (set, name) => set.delete(name) || set.add(name);

/** Holds each new winner against the record, in their order, and adds their turn to it. */
function noteWinners(run, winners, staying) {
  const taken = [...staying];
  for (const name of winners) {
    const free = hereIn(run).filter((other) => !taken.includes(other));
    if (free.every((other) => run.turns.has(other))) {
      run.turns.clear();
      run.seen.rounds++;
    }
    const waiting = free.filter((other) => !run.turns.has(other));
    const rested = waiting.filter((other) => !run.previous.includes(other));
    const due = rested.length > 0 ? rested : waiting;
    assert.ok(due.includes(name), `${name} was picked, but ${due} were due`);
    run.turns.add(name);
    taken.push(name);
  }
}

/** Types a new list by way of a text that is no good. */
function edit(run, names, way) {
  const onTheWay = choose(['', 'x', 'Ada\t1\nBo\t2', names.join(''), names.join('\n')], way);
  run.game.act('typeNames', onTheWay).act('typeNames', names.join('\n')).act('toggleNames');
  const stays = (name) => names.includes(name);
  Object.assign(run, {
    names,
    latest: run.latest.filter(stays),
    previous: run.previous.filter(stays),
  });
  for (const marks of [run.away, run.turns])
    for (const name of marks) if (!stays(name)) marks.delete(name);
}

const MOVES = {
  pick(run, number) {
    if (hereIn(run).length === 0) return;
    const winners = announcedIn(run.game.act('pick', seedOf(number)).playOut());
    assert.equal(winners.length, Math.min(run.howMany, hereIn(run).length));
    if (run.latest.length > 0) run.previous = run.latest;
    if (!run.previous.some((name) => run.turns.has(name))) run.previous = [];
    run.latest = winners;
    noteWinners(run, winners, []);
    run.seen.picks++;
  },
  notHere(run, number, at) {
    if (run.latest.length === 0) return;
    const absent = choose(run.latest, at);
    run.game.act('replace', run.names.indexOf(absent), seedOf(number)).playOut();
    run.away.add(absent);
    run.turns.delete(absent);
    const staying = run.latest.filter((name) => name !== absent);
    const added = announcedIn(run.game).filter((name) => !staying.includes(name));
    assert.equal(added.length, hereIn(run).some((name) => !staying.includes(name)) ? 1 : 0);
    noteWinners(run, added, staying);
    run.latest = run.latest.flatMap((name) => (name === absent ? added : name));
    run.seen.replacements++;
  },
  toggleMark(run, at, which) {
    const [name, mark] = [choose(run.names, at), choose(['away', 'turns'], which)];
    run.game.act('toggleMark', mark, run.names.indexOf(name));
    toggle(run[mark], name);
  },
  clearMarks(run, which) {
    const mark = choose(['away', 'away', 'away', 'turns'], which);
    run.game.act('clearMarks', mark);
    run[mark].clear();
  },
  howMany(run, number) {
    run.howMany = choose([1, 1, 2, 3], number);
    run.game.act('typeHowMany', `${run.howMany}`);
  },
  addName(run, at, way) {
    const names = [...run.names];
    names.splice(at % names.length, 0, `New${String.fromCharCode(97 + run.made++)}`);
    if (run.made < 26) edit(run, names, way);
  },
  deleteName(run, at, way) {
    const names = run.names.filter((name) => name !== choose(run.names, at));
    if (names.length > 0) edit(run, names, way);
  },
  reverseNames: (run, _, way) => edit(run, [...run.names].reverse(), way),
  nextDay(run) {
    run.game = new Session(run.game.link);
  },
  pickAndThinkBetter: (run, number) =>
    hereIn(run).length > 0 && run.game.act('pick', seedOf(number)).playOut().back(),
  visitAGame: ({ game }, at) =>
    game
      .chooseTab(choose(['mash', 'leftovers'], at))
      .act('typeNames', 'Bo, Zed')
      .chooseTab('pick'),
};

/** The screen and its link both hold exactly what the record does. */
function check({ game, away, turns, latest }) {
  for (const shown of [game, new Session(game.link)]) {
    assert.deepEqual(
      [shown.marks.away, [...shown.marks.turns].sort(), announcedIn(shown)],
      [[...away].sort(), [...turns].sort(), latest],
    );
    assert.equal(shown.problem, '');
    const starred = shown.starred.map((number) => shown.outcome.scene.caption(number - 1).name);
    assert.ok(starred.every((name) => latest.includes(name)));
  }
}

test('everyone who is here gets one turn in each round', () => {
  const seen = { picks: 0, rounds: 0, replacements: 0 };
  const kinds = [...Object.keys(MOVES), 'pick', 'pick', 'pick'];
  const moves = fc.array(fc.tuple(fc.constantFrom(...kinds), fc.nat(999), fc.nat(99)), {
    maxLength: 60,
    size: 'max',
  });
  function play(sequence) {
    const game = new Session(`#pick?${named(...FOUNDERS)}`);
    const record = { names: FOUNDERS, away: new Set(), turns: new Set(), latest: [], previous: [] };
    const run = { game, ...record, howMany: 1, made: 0, seen };
    for (const [kind, first, second] of sequence) {
      MOVES[kind](run, first, second);
      check(run);
    }
  }
  forAll([moves], play, RUNS);
  assert.ok(Math.min(...Object.values(seen)) > RUNS, JSON.stringify(seen));
});
