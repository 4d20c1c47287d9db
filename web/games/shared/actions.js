// The actions that every game has.
import { pasteActions } from './paste.js';
import { peopleActions } from './people-actions.js';
import { movedOn, rotaActions } from './rota.js';
import * as timelines from './timeline.js';

/** @import { AnyGame, GameState, SharedAct, SharedActions, Timeline } from './types.js' */

/**
 * @param {AnyGame} game
 * @returns {SharedActions<GameState>}
 */
export function sharedActions(game) {
  /**
   * Makes an action of a move along the timeline.
   * @template {unknown[]} Args
   * @param {(timeline: Timeline, last: bigint, ...args: Args) => Timeline} move
   * @returns {(state: GameState, ...args: Args) => GameState}
   */
  function moving(move) {
    return (state, ...args) => {
      const [{ timeline }, last] = [state, game.lastRound(state)];
      return { ...state, timeline: timelines.moved(timeline, last, move(timeline, last, ...args)) };
    };
  }

  const people = peopleActions(game);
  return {
    ...people,
    ...pasteActions(game, people),
    ...rotaActions(game),
    deal: (state, seed) => game.draw?.(movedOn(game, state, 'isTurn'), seed) ?? state,
    go: moving(timelines.movedTo),
    revisit: moving(timelines.revisited),
    back: moving(timelines.steppedBack),
    forward: moving(timelines.steppedForward),
    skip: moving(timelines.ended),
    togglePlay: moving(timelines.withPlayToggled),
    pause: moving(timelines.paused),
    tick: moving(timelines.ticked),
    startLesson: moving(() => timelines.START_OF_LESSON),
    chooseHiding: moving(timelines.withHiding),
    chooseSpeed: (state, speed) => ({ ...state, speed }),
    setOdds: (state, change) => ({ ...state, odds: { ...state.odds, ...change } }),
    present: (state) => ({ ...state, isPresenting: true }),
    stopPresenting: (state) => ({ ...state, isPresenting: false }),
  };
}

/**
 * The ending is hidden first, so that it is hidden in the entry that Back returns to as well.
 * @param {SharedAct} act
 */
export function startPresenting(act) {
  act.startLesson();
  act.present();
}
