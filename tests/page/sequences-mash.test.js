// Any sequence of moves keeps the rules of M*A*S*H. The page is held against a model of what its
// user has said, and against the rules acted out.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SAMPLES } from '../../web/games/mash/rules.js';
import { unmarked } from '../../web/lib/words.js';
import { choose, countTheNames, mayEnd, playSequences, setCount } from '../support/model.js';
import { mashLines, naiveOrder } from '../support/naive.js';
import { named } from '../support/session.js';

const cardsFor = ({ count }, start, unknown) =>
  Array.from({ length: Math.min(Number(count) || 1, 8) - 1 }, (_, round) =>
    round === unknown ? '?' : 1 + ((start + round * round) % 9),
  );

function newSeed(run) {
  run.seeds = (run.seeds ?? 0) + 1;
  return run.seeds.toString(16).padStart(4, '9').repeat(8);
}

/** Makes a move that Back must undo. */
function undoably({ game }, action, ...args) {
  const { link } = game;
  const entry = game.history.entry;
  game.act(action, ...args);
  if (game.link !== link) assert.notEqual(game.history.entry, entry, `${action} is not undoable`);
}

/** A deal with no head count is for the names, or else for ten. It holds only for its count. */
function drew(run) {
  const { game, said } = run;
  if (game.state.notice) return;
  if (said.count.trim() === '') countTheNames(run);
  if (said.count === '') setCount(run, '10');
  said.dealtFor = said.count;
}

const moves = {
  typeDeck: (run, start) => run.game.act('typeDeck', cardsFor(run.said, start).join(' ')),
  typeUnknown: (run, start, at) =>
    run.game.act('typeDeck', cardsFor(run.said, start, at % 3).join()),
  typeCard: (run, at) => run.game.act('typeCard', choose(['1', '2', '3', '10', 'x'], at)),
  typeRange: ({ game }, at) =>
    game.act('typeDealRange', at % 2 ? { low: '1', high: '3' } : { low: '', high: '' }),
  deal(run) {
    undoably(run, 'deal', newSeed(run));
    drew(run);
  },
  sample(run, at) {
    undoably(run, 'useSample', choose(SAMPLES, at));
    setCount(run, choose(SAMPLES, at).count);
  },
  survive: (run, at) => run.game.act('typeSurvivors', choose(['1', '2', '3', '99', ''], at)),
  guess: ({ game }, at) => game.act('chooseGuessing', at % 3 > 0),
  clickPerson({ game }, at) {
    const { sequence } = game.outcome;
    if (!sequence) return;
    const position = 1 + (at % sequence.length);
    const { timeline, guess } = game.state;
    const isGuess = guess && game.outcome.isHidden;
    game.act('choosePerson', BigInt(position), sequence.roundOf(position));
    if (isGuess) assert.equal(game.state.timeline, timeline, 'a guess waits for Play');
  },
  clickRow({ game }, at) {
    const { sequence } = game.outcome;
    if (sequence) game.act('revisit', BigInt(sequence.length - (at % sequence.length)));
  },
  find: ({ game }, at) => game.act('typeFind', `${1 + (at % 4)}`),
  typeRound: (run, at) =>
    run.game.outcome.motion && mayEnd(run).act('typeRound', choose(['0', '1', '2.6', '3'], at)),
  teachWith(run, at) {
    const { repeatedCard } = run.game.outcome;
    if (!repeatedCard) return;
    run.game.act('teachWith', 4 + (at % 4), repeatedCard);
    setCount(run, `${4 + (at % 4)}`);
  },
};

/** Each place's share of the games that the unknown cards allow. */
function countChances(people, cards, survivors, high) {
  const values = Array.from({ length: high }, (_, index) => index + 1);
  const decks = cards.reduce(
    (starts, card) =>
      starts.flatMap((start) => (card ? [card] : values).map((value) => [...start, value])),
    [[]],
  );
  const chances = Array(people).fill(0);
  for (const deck of decks) {
    for (const position of naiveOrder(people, deck).slice(-survivors)) {
      chances[position - 1] += 1 / decks.length;
    }
  }
  return chances;
}

function checkOdds({ state, outcome }, people, survivors) {
  const { chances, verdict } = outcome.fairness ?? {};
  const { way, cards, deal } = state.deck;
  const isDealt = way === 'dealt' && deal && outcome.sequence;
  if (isDealt && !deal.range && verdict) assert.equal(verdict.grade, 'Fair');
  const isUnseen = way === 'typed' && cards.includes('?') && outcome.result;
  if (!chances || people > 7 || !(isDealt || isUnseen)) return;
  const deck = isDealt
    ? Array(people - 1).fill(0)
    : cards.split(',').map((card) => Number(card) || 0);
  countChances(people, deck, survivors, isDealt ? 3 : state.odds.high).forEach((chance, place) => {
    assert.ok(Math.abs(chance - chances[place]) < 1e-9);
  });
}

/** The list tells the rounds so far, or all of them, and the arrow joins the round's two people. */
function checkRounds({ state, outcome }, order, rounds) {
  const landed = Number(outcome.step) - (state.timeline.isCounting ? 1 : 0);
  const listed = order.map((_, index) => outcome.sequence.rowAt(index).position);
  const told = outcome.isHidden ? landed : order.length;
  assert.deepEqual(listed, [
    ...order.slice(0, told),
    ...Array(order.length - told).fill(undefined),
  ]);
  if (state.timeline.isCounting || landed === 0 || landed === rounds) return;
  const inLine = order.slice(landed - 1).sort((left, right) => left - right);
  const starter = inLine.find((position) => position > (order[landed - 2] ?? 0)) ?? inLine[0];
  const { from, to } = outcome.scene.trail;
  assert.deepEqual([from + 1, to + 1], [starter, order[landed - 1]]);
}

function checkResult({ game, said }) {
  const { state, outcome } = game;
  const people = Number(said.count);
  const playing = said.names;
  const survivors = Number(state.survive) <= people ? Number(state.survive) || 1 : 1;
  checkOdds(game, people, survivors);
  if (!outcome.sequence) return;
  if (state.deck.way === 'dealt' && said.dealtFor && people > 1) {
    assert.equal(said.count, said.dealtFor);
  }

  const { cards } = outcome.sequence;
  const deck =
    state.deck.way === 'repeated'
      ? Array(people - 1).fill(state.deck.card)
      : outcome.deck.text.split(/[ ,]/);
  assert.equal(cards.join(), deck.join());
  const order = naiveOrder(people, cards);
  const ranked = order.slice(-survivors).reverse();
  const inOrderOfSeats = [...ranked].sort((left, right) => left - right);
  const isOver = Number(outcome.step) === people - survivors && !state.timeline.isCounting;
  assert.deepEqual(game.starred, isOver ? inOrderOfSeats : []);
  checkRounds(game, order, people - survivors);
  if (state.timeline.hide === 'always') assert.equal(outcome.isHidden, !isOver);
  if (outcome.isHidden) {
    const words = [game.told, outcome.sentence, outcome.found.hint, outcome.snapshot.text].join();
    assert.doesNotMatch(words, /surviv(?!es here|e”)|is picked|are picked|Klinger/);
    return;
  }

  const peopleIn = (text) => unmarked(text).match(/\bP[a-z]{2}\b|Ada|Bo|Cy|#\d+/g);
  const namesOf = (positions) => positions.map((at) => playing[at - 1] ?? `#${at}`);
  const isDraw = playing.length > 0 || state.deck.way === 'dealt';
  const expected = namesOf(isDraw ? ranked : inOrderOfSeats);
  assert.deepEqual(peopleIn(outcome.result.headline?.who ?? outcome.result.lines), expected);
  const line = mashLines(order.at(-1));
  assert.equal(outcome.result.lines, line);
  if (survivors === 1) assert.equal(outcome.text, line);
  else assert.deepEqual(peopleIn(outcome.text).slice(0, survivors), expected);
  assert.equal(outcome.csv.input.survivors, survivors);
}

test('any sequence of moves keeps the rules of M*A*S*H', () => {
  playSequences({
    view: 'mash',
    fewest: 1,
    starts: ['', 'n=5&every=2&hide=1', `every=3${named('Ada', 'Bo', 'Cy')}`],
    moves,
    // An edit that leaves the deck as it was still makes a new game, whose answer is shown at once.
    gameOf: ({ deck, people, survive }) =>
      String([idOf(deck), people.count, people.list.labels, survive]),
    checkResult,
  });
});

const ids = new Map();
function idOf(value) {
  if (!ids.has(value)) ids.set(value, ids.size);
  return ids.get(value);
}
