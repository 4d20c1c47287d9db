// A lesson: the guess, the pattern and its explanation.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { explainPattern, explainPosition, tableOf } from '../../web/games/mash/lesson.js';
import { naiveOrder } from '../support/naive.js';
import { Session } from '../support/session.js';

const open = (query) => new Session(`#mash?${query}`);

const lastLeft = (people, card) => naiveOrder(people, Array(people - 1).fill(card)).at(-1);

const tapSeat = (game, position) =>
  game.act('choosePerson', BigInt(position), game.outcome.sequence.roundOf(position));

test('a guess can be changed until the count starts, and then by nothing but Guess again', () => {
  const starts = {
    play: (game) => game.act('togglePlay'),
    step: (game) => game.act('forward'),
    slider: (game) => game.act('go', 4n),
    ending: (game) => game.act('skip'),
    rewind: (game) => game.act('forward').act('tick', 1).act('back').act('back'),
    replay: (game) => game.act('skip').act('togglePlay'),
  };
  for (const [name, start] of Object.entries(starts)) {
    const game = tapSeat(open('n=9&every=2&guess=1').act('back').act('typeGuess', '5'), 2);
    assert.deepEqual([game.state.guess.pick, game.outcome.guess.isOpen], [2n, true]);
    start(game).act('typeGuess', '7');
    assert.equal(game.outcome.guess.isOpen, false, name);
    for (let position = 9; position >= 1; position--) {
      assert.equal(tapSeat(game, position).state.guess.pick, 2n, `${name}, #${position}`);
    }
    assert.equal(tapSeat(game.act('chooseGuessing', true), 3).state.guess.pick, 3n);
  }
});

test('nobody guesses at an ending that is on show, or with “Guess first” off', () => {
  assert.equal(tapSeat(open('n=9&every=2&guess=1&pick=2&step=0'), 3).state.guess.pick, 2n);
  assert.equal(tapSeat(open('n=9&every=2&hide=1'), 3).state.guess, undefined);
});

test('the pattern stays until the count moves, and never comes back by itself', () => {
  const moves = {
    replay: (game) => game.act('togglePlay').playOut(),
    rewind: (game) => game.act('go', 0n).act('skip'),
    guess: (game) => game.act('chooseGuessing', true).act('skip'),
    more: (game) => game.act('teachWith', 10, 2).act('skip'),
    leave: (game) => game.act('stopPresenting').present().act('skip'),
    close: (game) => game.act('showPattern', false),
  };
  for (const [name, move] of Object.entries(moves)) {
    const game = open('n=9&every=2&hide=1&present=1').act('skip').act('showPattern', true);
    assert.equal(game.act('chooseSpeed', 2).outcome.isPatternShown, true);
    assert.equal(move(game).outcome.isPatternShown, false, name);
  }
});

test('the pattern stops a count that it would cover', () => {
  const game = open('n=9&every=2&present=1').act('togglePlay').act('showPattern', true).playOut();
  assert.deepEqual([game.outcome.isPatternShown, game.outcome.step], [true, 0n]);
});

test('the table names its card, and card 2 begins a row at each power of two', () => {
  for (const card of [1, 2, 3, 1000]) {
    const { pattern } = open(`n=9&every=${card}`).outcome.lesson;
    const { heading, cells } = tableOf(pattern, 1);
    assert.match(heading, new RegExp(`^The survivor for .* is ${card.toLocaleString('en')}$`));
    assert.match(tableOf(pattern, 2).heading, /^The very last one left/);
    // The table is eight cells wide, and its last row is full.
    const lastStart = cells.findLast(({ startsRow }) => startsRow)?.people ?? 1;
    assert.equal((cells.length - lastStart + 1) % 8, 0);
    for (const { people, survivor, startsRow } of cells) {
      assert.equal(Number(survivor), lastLeft(people, card));
      assert.equal(startsRow, card === 2 && Number.isInteger(Math.log2(people)));
    }
  }
});

test('“Why this position?” opens with the rule, worked on the game that was watched', () => {
  for (const card of [2, 3]) {
    for (const people of [3, 13, 41, 100]) {
      const [[rule], ...shortCuts] = explainPosition(
        open(`n=${people}&every=${card}`).outcome.lesson,
      );
      const [before, after] = [people - 1, people].map((size) => lastLeft(size, card));
      assert.ok(rule.startsWith(`Each extra person moves the survivor ${card} places on`), rule);
      assert.match(
        rule,
        new RegExp(`With ${people - 1} people #${before} .* ${people} is #${after}\\.$`),
      );
      assert.equal(shortCuts.length > 0, card === 2);
    }
  }
  assert.deepEqual(explainPosition(open('n=3&cards=1,2').outcome.lesson), []);
});

test('no sum stands where a line could break it', () => {
  const { lesson } = open('n=13&every=2').outcome;
  const words = explainPosition(lesson).flatMap((pieces) => pieces.filter((_, at) => at % 2 === 0));
  for (const text of [...words, ...explainPattern(lesson.pattern)]) {
    assert.doesNotMatch(text, / [+=×]|[+=×] /);
  }
});
