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
const newModel = () => ({
  names: [],
  away: [],
  turns: [],
  count: '',
  follows: false,
  numbers: new Map(),
});

export const outIn = ({ away, turns }) => [...new Set([...away, ...turns])];

/** The names of those who do not sit out. */
export const playingIn = (said) => said.names.filter((name) => !outIn(said).includes(name));

export function countTheNames({ said, fewest }) {
  const { length } = playingIn(said);
  Object.assign(said, { follows: true, count: length < fewest ? '' : `${length}` });
}

export const setCount = ({ said }, count) => Object.assign(said, { count, follows: false });

/** Whoever had a seat takes it along, and whoever comes back among the seated gets one. */
export function setMarks(run, marks) {
  const { said, fewest } = run;
  const isFollowing = said.follows || !(Number(said.count) >= fewest);
  const firstUnseated = said.names.indexOf(playingIn(said)[Number(said.count)]);
  const hasSeat = (name) => firstUnseated < 0 || said.names.indexOf(name) < firstUnseated;
  const emptied = () => outIn(said).filter(hasSeat).length;
  const emptiedBefore = emptied();
  Object.assign(said, marks);
  const seats = Number(said.count) + emptiedBefore - emptied();
  if (isFollowing || seats < fewest) countTheNames(run);
  else setCount(run, `${seats}`);
}

/** A move on the people changes nothing while they are fixed, and other people end a revealed round. */
function unlessFixed(run, change) {
  if (run.wereFixed) return;
  const seatsOf = () => String([run.said.count.trim(), playingIn(run.said)]);
  const before = seatsOf();
  change();
  if (run.wasRevealed && seatsOf() !== before) run.said.numbers = new Map();
}

function typeNames(run, names, ending = '') {
  const { game, said } = run;
  game.act('typeNames', names.join('\n') + ending);
  // A long list is not in the state until it has been read.
  while (game.state.people.unread) game.answerOne();
  game.act('setOdds', {}); // ends the edit
  unlessFixed(run, () => {
    const stays = (name) => names.includes(name);
    const before = String(playingIn(said));
    Object.assign(said, { names, away: said.away.filter(stays), turns: said.turns.filter(stays) });
    const isFree = said.follows || said.count.trim() === '';
    if (isFree && String(playingIn(said)) !== before) countTheNames(run);
  });
}

/** No name is a part of another, so a text can be searched for each. */
function freshName(run) {
  run.made++;
  return `P${String.fromCharCode(97 + (run.made % 26), 97 + Math.floor(run.made / 26))}`;
}

const markAt = (number) => (number % 3 ? 'away' : 'turns');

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
  toggleMark(run, at, which) {
    const { names, [markAt(which)]: marked } = run.said;
    if (names.length === 0) return;
    const name = choose(names, at);
    run.game.act('toggleMark', markAt(which), names.indexOf(name));
    run.game.act('setOdds', {}); // ends the edit
    const toggled = marked.includes(name)
      ? marked.filter((each) => each !== name)
      : [...marked, name];
    unlessFixed(run, () => setMarks(run, { [markAt(which)]: toggled }));
  },
  clearMarks(run, which) {
    if (run.said[markAt(which)].length === 0) return;
    run.game.act('clearMarks', markAt(which));
    unlessFixed(run, () => setMarks(run, { [markAt(which)]: [] }));
  },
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
  const { names } = people.list;
  const [away, turns] = [people.away, people.turns].map((slots) =>
    slots.map((slot) => names[slot]),
  );
  return { ...newModel(), names, away, turns, count: people.count, follows: people.followsNames };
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
  const { list, labels, count } = game.state.people;
  assert.deepEqual(
    { names: list.names, labels, count, ...game.marks },
    {
      names: said.names,
      labels: playingIn(said),
      count: said.count,
      away: [...said.away].sort(),
      turns: said.turns,
    },
  );
}

/** A reload shows the same game. Only what is private or in motion may differ. */
function checkLink({ game }) {
  const reopened = new Session(game.link);
  assert.equal(reopened.problem, '');
  const seen = ({ view, marks, state: { people, isPresenting }, outcome }) => ({
    view: view.name,
    marks,
    names: people.list.names,
    labels: people.labels,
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
