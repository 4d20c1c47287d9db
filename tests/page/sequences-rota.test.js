// Over any days, absences, edits, reloads and tabs, nobody has a second turn before all who are here
// have had one. The model knows only what the page has told and what the user has said.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { choose } from '../support/model.js';
import { forAll } from '../support/property.js';
import { named, Session } from '../support/session.js';

const RUNS = 300;
const FOUNDERS = ['Ada', 'Bo', 'Cy', 'Di', 'Eli'];

const seedOf = (number) => (number + 1).toString(16).padStart(4, '7').repeat(8);
const waitingIn = ({ names, away, turns }) =>
  names.filter((name) => !away.has(name) && !turns.has(name));

/** Holds a pick that has just been made against the model, and adds it. */
function notePick(run) {
  const { result, lastTurn } = run.game.playOut().outcome;
  const picked = (result?.headline ?? lastTurn).who.match(/(?<=\u2068)\w+/g);
  const waiting = waitingIn(run);
  for (const name of picked) {
    assert.ok(waiting.includes(name), `${name} was picked, but ${waiting} were waiting`);
    run.turns.add(name);
  }
  run.seen.picks++;
}

/** The Leftovers picks once everyone has sealed a number. */
function sealAndReveal(run, number) {
  const { game } = run;
  game.act('chooseSealing', true);
  for (let seat = 0; seat < game.outcome.players; seat++) {
    game.act('typeSecret', `${number + seat * seat}`).act('seal', 'code');
  }
  game.act('reveal');
}

function playOn(run, action, number) {
  run.game.act(action, seedOf(number));
  if (run.game.view.name === 'leftovers' && run.game.outcome.players) sealAndReveal(run, number);
}

/** Types a new list by way of a text that is no good. */
function edit(run, names, way) {
  const onTheWay = choose(['', 'x', 'Ada\t1\nBo\t2', names.join(''), names.join('\n')], way);
  run.game.act('typeNames', onTheWay).act('typeNames', names.join('\n')).act('toggleNames');
  run.names = names;
}

const MOVES = {
  deal(run, number) {
    if (waitingIn(run).length === 0) return;
    if (run.game.view.name === 'mash') run.game.act('deal', seedOf(number));
    else run.game.call('drawAmong', seedOf(number));
    notePick(run);
  },
  pickNext(run, number) {
    const { again, picked } = run.game.outcome;
    if (!again?.next) return;
    assert.ok(!picked || picked.isTurn, 'a pick is on show that nobody made');
    playOn(run, 'pickNext', number);
    notePick(run);
  },
  startOver(run, number) {
    const here = run.names.filter((name) => !run.away.has(name));
    if (waitingIn(run).length > 0 || here.length < 2) return;
    assert.ok(run.game.outcome.again.over);
    run.turns.clear();
    playOn(run, 'startOver', number);
    notePick(run);
    run.seen.laps++;
  },
  toggleAway(run, at) {
    const name = choose(run.names, at);
    // The last person here is picked without a draw, which is no turn.
    if (!run.away.has(name) && run.names.filter((other) => !run.away.has(other)).length < 3) return;
    run.game.act('toggleAway', run.names.indexOf(name));
    if (!run.away.delete(name)) run.away.add(name);
  },
  bringAllBack(run) {
    run.game.act('bringAllBack');
    run.away.clear();
  },
  addName(run, at, way) {
    const names = [...run.names];
    names.splice(at % names.length, 0, `New${String.fromCharCode(97 + run.made++)}`);
    if (run.made < 26) edit(run, names, way);
  },
  deleteName(run, at, way) {
    const names = run.names.filter((name) => name !== choose(run.names, at));
    if (names.filter((name) => !run.away.has(name)).length > 2) edit(run, names, way);
  },
  reverseNames: (run, _, way) => edit(run, [...run.names].reverse(), way),
  nextDay(run) {
    run.game = new Session(run.game.link);
  },
  present: ({ game }) =>
    game.outcome.result && game.present().act('stopPresenting').act('chooseHiding', false),
  reload: ({ game }) => game.reload(),
  otherGame: ({ game }) => game.chooseTab(game.view.name === 'mash' ? 'leftovers' : 'mash'),
  byWayOfJudgeFiles: ({ game }, at) =>
    game.chooseTab('judge').chooseTab(choose(['mash', 'leftovers'], at)),
};

/** All who are here and have not had a turn can be picked next, and nobody else. */
function checkWaiting(run) {
  const { state, outcome } = run.game;
  const seated = state.people.labels.filter((_, seat) => !outcome.picked?.seats.includes(seat));
  if (outcome.picked?.isTurn === false) return; // one person, and no draw
  assert.deepEqual(seated, waitingIn(run));
}

test('nobody has a second turn before all who are here have had one', () => {
  const seen = { picks: 0, laps: 0 };
  const kinds = [...Object.keys(MOVES), 'deal', 'pickNext', 'pickNext', 'startOver'];
  const moves = fc.array(fc.tuple(fc.constantFrom(...kinds), fc.nat(999), fc.nat(99)), {
    maxLength: 60,
    size: 'max',
  });
  function play(start, sequence) {
    const game = new Session(start + named(...FOUNDERS));
    const run = { game, names: FOUNDERS, away: new Set(), turns: new Set(), made: 0, seen };
    for (const [kind, first, second] of sequence) {
      MOVES[kind](run, first, second);
      checkWaiting(run);
    }
  }
  forAll([fc.constantFrom('#mash?', '#mash?survive=2', '#leftovers?'), moves], play, RUNS);
  assert.ok(seen.picks > RUNS && seen.laps > RUNS / 4, JSON.stringify(seen));
});
