// The actions that every game has.
import { nameActions } from '../../panels/people/actions.js';
import * as timelines from '../../stage/timeline.js';
import { followingNames, withCount, withCountOfNames } from './head-count.js';
import { pasteActions } from './paste.js';

/** @import { Timeline } from '../../stage/types.js' */
/** @import { AnyGame, GameState, People, PeopleActions, SharedActions } from './types.js' */

/** @type {(game: AnyGame) => PeopleActions<GameState>} */
function peopleActions(game) {
  const { fewest } = game.wording;

  /** @type {(state: GameState, people: People) => GameState} */
  const withPeople = (state, people) => ({ ...game.withPeople(state, people), paste: undefined });

  return {
    ...nameActions((/** @type {GameState} */ state, change) => ({
      ...withPeople(state, followingNames({ ...state.people, ...change }, fewest)),
      referral: undefined,
    })),
    typeCount: (state, text) => withPeople(state, withCount(state.people, text)),
    countNames: (state) => withPeople(state, withCountOfNames(state.people, fewest)),
  };
}

/** @type {(game: AnyGame) => SharedActions<GameState>} */
export function sharedActions(game) {
  /**
   * @template {unknown[]} Args
   * @param {(timeline: Timeline, last: bigint, ...args: Args) => Timeline} change
   * @returns {(state: GameState, ...args: Args) => GameState}
   */
  function onTimeline(change) {
    return (state, ...args) => ({
      ...state,
      timeline: change(state.timeline, game.lastRound(state), ...args),
    });
  }

  const people = peopleActions(game);
  return {
    ...people,
    ...pasteActions(game, people),
    go: onTimeline(timelines.atStep),
    revisit: onTimeline(timelines.revisited),
    back: onTimeline(timelines.steppedBack),
    forward: onTimeline(timelines.steppedForward),
    skip: onTimeline(timelines.ended),
    togglePlay: onTimeline(timelines.withPlayToggled),
    pause: onTimeline(timelines.paused),
    tick: onTimeline(timelines.ticked),
    chooseHiding: onTimeline(timelines.withHiding),
    chooseSpeed: (state, speed) => ({ ...state, speed }),
    setOdds: (state, change) => ({ ...state, odds: { ...state.odds, ...change } }),
    present: (state) => ({
      ...state,
      isPresenting: true,
      hidingBefore: state.timeline.hide,
      timeline: timelines.START_OF_LESSON,
    }),
    stopPresenting: (state) => withoutPresent(state, game.lastRound(state)),
  };
}

/** @type {<State extends GameState>(state: State, last: bigint) => State} */
export function withoutPresent(state, last) {
  const { timeline, hidingBefore } = state;
  return {
    ...state,
    isPresenting: false,
    hidingBefore: undefined,
    timeline: hidingBefore ? timelines.withHidingBack(timeline, last, hidingBefore) : timeline,
  };
}
