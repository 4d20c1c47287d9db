// What the sequence tests of both games share: a model of what the user has said about the people,
// the moves that change it or that go through the history, and the loop that plays them.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { VIEWS } from '../../web/app/views.js';
import { forAll } from './property.js';
import { Session } from './session.js';

const RUNS = 300;

export const choose = (list, number) => list[number % list.length];

/** What the user has said. It is plain data, so that each history entry can keep a copy. */
const newModel = () => ({ names: [], count: '', follows: false, numbers: new Map() });

export function countTheNames({ said, fewest }) {
  const { length } = said.names;
  Object.assign(said, { follows: true, count: length < fewest ? '' : `${length}` });
}

export const setCount = ({ said }, count) => Object.assign(said, { count, follows: false });

/** A move on the people changes nothing in a round that is sealed or revealed. */
function unlessFixed(run, change) {
  if (!run.wereFixed && !run.wasRevealed) change();
}

/** All of a game that names must leave alone. */
const gameIn = ({ state: { entries, list, deck, timeline } }) => ({
  entries,
  list,
  deck,
  timeline,
});

function typeNames(run, names, ending = '') {
  const { game, said } = run;
  const [before, count] = [gameIn(game), said.count];
  game.act('typeNames', names.join('\n') + ending);
  // A long list is not in the state until it has been read.
  while (game.state.people.unread) game.answerOne();
  unlessFixed(run, () => {
    said.names = names;
    if (said.follows || said.count.trim() === '') countTheNames(run);
  });
  const after = gameIn(game);
  // Another head count starts the count again, and that is all.
  assert.deepEqual(after, said.count === count ? before : { ...before, timeline: after.timeline });
}

/** No name is a part of another, so a text can be searched for each. */
function freshName(run) {
  run.made++;
  return `P${String.fromCharCode(97 + (run.made % 26), 97 + Math.floor(run.made / 26))}`;
}

/** Moves take the run, and two small numbers to choose with. */
const PEOPLE_MOVES = {
  addName(run, at) {
    const names = [...run.said.names];
    names.splice(at % (names.length + 1), 0, freshName(run));
    typeNames(run, names);
  },
  addNames: (run) =>
    typeNames(run, [...run.said.names, freshName(run), freshName(run), freshName(run)]),
  deleteName(run, at) {
    const { names } = run.said;
    typeNames(
      run,
      names.filter((name) => name !== choose(names, at)),
    );
  },
  reverseNames: (run) => typeNames(run, [...run.said.names].reverse()),
  addSpace: (run) => typeNames(run, run.said.names, ' '),
  typeCount(run, at) {
    const count = choose(['', '1', '2', '3', '4', '5', '7', 'x', '101'], at);
    run.game.act('typeCount', count);
    unlessFixed(run, () => setCount(run, count));
  },
  agree(run) {
    run.game.act('countNames');
    unlessFixed(run, () => countTheNames(run));
  },
};

/** After a reload, the link is all that is left of what was said, and `checkLink` vouches for it. */
function modelFromLink({ state: { people } }) {
  const { list, count, followsNames } = people;
  return { ...newModel(), names: list.names, count, follows: followsNames };
}

function travel(run, move) {
  const { game, saidByEntry } = run;
  const from = game.history.entry;
  move();
  if (game.history.entry === from) return;
  if (saidByEntry.has(game.history.entry)) assert.ok(!game.state.isPresenting);
  if (game.view.name !== run.view) game.chooseTab(run.view);
  else run.said = structuredClone(saidByEntry.get(game.history.entry) ?? modelFromLink(game));
}

const PAGE_MOVES = {
  historyBack: (run) => travel(run, () => run.game.back()),
  historyForward: (run) => travel(run, () => run.game.forward()),
  visitJudgeFiles(run, way) {
    const { game, view } = run;
    run.mayEnd = game.state.isPresenting;
    game.chooseTab('judge');
    if (way % 2) game.back();
    else game.chooseTab(view);
  },
  reload(run) {
    run.game.reload();
    run.saidByEntry.clear();
    run.said = modelFromLink(run.game);
  },
  answerLate: ({ game }) => game.answerOne(),
  odds: ({ game }, at, high) =>
    game.act('setOdds', { isOpen: at % 3 > 0, high: `${1 + (high % 4)}` }),
};

/** Marks the moves by which the count arrives, or by which the user asks for the ending. */
export function mayEnd(run) {
  run.mayEnd = true;
  return run.game;
}

const LESSON_MOVES = {
  present({ game }) {
    if (!game.outcome.motion) return;
    game.present();
    assert.deepEqual([game.outcome.isHidden, game.starred], [true, []]);
  },
  stopPresenting: (run) => mayEnd(run).act('stopPresenting'),
  hide: (run, at) =>
    at % 3 ? run.game.act('chooseHiding', true) : mayEnd(run).act('chooseHiding', false),
  togglePlay: ({ game }) => game.outcome.motion && game.act('togglePlay'),
  stepBack: ({ game }) => game.outcome.motion && game.act('back'),
  stepForward: (run) => run.game.outcome.motion && mayEnd(run).act('forward'),
  tick: (run) => run.game.outcome.motion && mayEnd(run).act('tick', 1),
  skip: (run) => mayEnd(run).act('skip'),
};

function checkPeople({ game, said }) {
  assert.deepEqual([game.labels, game.state.people.count], [said.names, said.count]);
}

/** A reload shows the same game. Only what is private or in motion may differ. */
function checkLink({ game }) {
  const reopened = new Session(game.link);
  assert.equal(reopened.problem, '');
  const seen = ({ view, labels, state: { isPresenting }, outcome }) => ({
    view: view.name,
    labels,
    isPresenting,
    count: outcome.count.value,
    isHidden: outcome.isHidden,
    text: outcome.text,
    verdict: outcome.text && outcome.fairness?.verdict,
    step: game.state.timeline.isCounting || outcome.step,
  });
  assert.deepEqual(seen(reopened), seen(game));
  assert.equal(reopened.act('setOdds', {}).link, game.link);
}

/** Nothing in a hidden outcome tells the ending. */
function checkHidden({ game }) {
  if (!game.outcome.isHidden) return;
  const { result, text, csv, lesson, usualSheet } = game.outcome;
  assert.equal(usualSheet, 'worksheet');
  assert.deepEqual([result, text, csv, lesson].filter(Boolean), []);
  assert.deepEqual(game.starred, []);
}

/** Once an ending is hidden, the same game shows it only after a move that `mayEnd`. */
function checkSuspense(run, gameOf) {
  const { game } = run;
  if (run.mayEnd) run.hiddenGame = undefined;
  if (game.isWaiting) return;
  const shown = `${game.history.entry} ${gameOf(game.state)}`;
  if (game.outcome.result) assert.notEqual(shown, run.hiddenGame, 'the ending escaped');
  run.hiddenGame = game.outcome.isHidden ? shown : undefined;
}

/** Whether the people or the numbers were closed to edits before a move. */
const standingOf = ({ state }) => ({
  wasRevealed: state.sealing === 'revealed',
  wereFixed: state.secrets?.length > 0,
});

/** Makes every task of every view a large one, until the returned function is called. */
function sendAllToWorker() {
  const tasks = new Set(VIEWS.flatMap((view) => view.tasks));
  const originals = [...tasks].map((task) => [task, task.isSmall]);
  for (const task of tasks) task.isSmall = () => false;
  return () => {
    for (const [task, isSmall] of originals) task.isSmall = isSmall;
  };
}

/**
 * Plays random sequences of moves in a game. In some runs the worker does all the work, and answers
 * late. `check` is called after every move, and `checkResult` once every answer is in.
 */
export function playSequences({ view, fewest, starts, moves: own, gameOf, check, checkResult }) {
  const moves = { ...PEOPLE_MOVES, ...PAGE_MOVES, ...LESSON_MOVES, ...own };
  // A game's own moves come twice as often, so that runs get as far as a result.
  const names = [...Object.keys(moves), ...Object.keys(own)];
  const move = fc.tuple(fc.constantFrom(...names), fc.nat(99), fc.nat(99));
  const seen = { results: 0, hidden: 0, waits: 0 };

  function play(start, isLate, sequence) {
    const game = new Session(`#${view}?${start}`);
    game.act('setOdds', {}).holdsAnswers = isLate;
    const run = { game, view, fewest, made: 0, said: modelFromLink(game), saidByEntry: new Map() };
    checkResult(run);
    for (const [name, first, second] of sequence) {
      run.saidByEntry.set(game.history.entry, structuredClone(run.said));
      Object.assign(run, { mayEnd: false, move: name, ...standingOf(game) });
      moves[name](run, first, second);
      if (game.isWaiting) seen.waits++;
      while (second % 2 && game.isWaiting) game.answerOne();

      checkPeople(run);
      checkHidden(run);
      checkSuspense(run, gameOf);
      check?.(run);
      if (game.isWaiting) continue;
      checkResult(run);
      checkLink(run);
      if (game.outcome.result) seen.results++;
      if (game.outcome.isHidden) seen.hidden++;
    }
  }

  const sequences = fc.array(move, { maxLength: 70, size: 'max' });
  function playWithWorker(start, isLate, sequence) {
    const restore = isLate ? sendAllToWorker() : () => {};
    try {
      play(start, isLate, sequence);
    } finally {
      restore();
    }
  }
  forAll([fc.constantFrom(...starts), fc.boolean(), sequences], playWithWorker, RUNS);
  assert.ok(Math.min(...Object.values(seen)) > RUNS / 2, JSON.stringify(seen));
}
