// The actions that every game has.
import { peopleActions } from '../../panels/people/actions.js';
import * as timelines from './timeline.js';

/** @import { GameDefinition, GameState, SharedActions, Timeline } from './types.js' */

/**
 * @template {GameState} State
 * @param {Pick<GameDefinition<State, any, any>, 'wording' | 'withPeople' | 'lastRound'>} game
 * @returns {SharedActions<State>}
 */
export function sharedActions({ wording, withPeople, lastRound }) {
  /**
   * Makes an action of a move along the timeline.
   * @template {unknown[]} Args
   * @param {(timeline: Timeline, last: bigint, ...args: Args) => Timeline} move
   * @returns {(state: State, ...args: Args) => State}
   */
  function moving(move) {
    return (state, ...args) => ({
      ...state,
      timeline: move(state.timeline, lastRound(state), ...args),
    });
  }

  return {
    ...peopleActions(wording.fewest, withPeople),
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
