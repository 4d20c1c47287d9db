// A lesson: the guess, the pattern and its explanation.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Session } from '../support/session.js';

const open = (query) => new Session(`#mash?${query}`);

const tapSeat = (game, position) =>
  game.act('choosePerson', BigInt(position), game.outcome.sequence.roundOf(position));

test('a guess can be changed until the count starts, and then by nothing but Guess again', () => {
  const starts = {
    play: (game) => game.act('togglePlay'),
    step: (game) => game.act('forward'),
    slider: (game) => game.act('go', 4n),
    ending: (game) => game.act('skip'),
    replay: (game) => game.act('skip').act('togglePlay'),
  };
  for (const [name, start] of Object.entries(starts)) {
    const game = tapSeat(open('n=9&every=2&guess=1').act('typeGuess', '5'), 2);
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
