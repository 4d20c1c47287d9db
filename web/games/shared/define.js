// Turns a game's description into a view. It adds all that games have in common: the people, the
// timeline, the odds, Present, a student's answer, and their part of the link.
import { readList } from '../../panels/people/list.js';
import { groupOf, withGroup } from '../../panels/people/people.js';
import { sharedActions } from './actions.js';
import { SHARED_PARAMETERS, sharedFromLink, sharedToLink, warnOfStep } from './link.js';
import { paused } from './timeline.js';

/** @import { Group, Link, View } from '../../lib/types.js' */
/** @import { GameDefinition, GameOutcome, GameState, SharedActions } from './types.js' */

const TOO_LARGE =
  'This game is too large for the address bar, so a reload would lose it. To keep it, choose “Copy the link” under “Share and download”.';

/**
 * @template {GameState} State
 * @template {GameOutcome} Outcome
 * @template {SharedActions<State>} Actions
 * @param {GameDefinition<State, Outcome, Actions>} game
 * @returns {View<State, Outcome, Actions> & Pick<GameDefinition<State, Outcome, Actions>, 'judging'>}
 */
export function defineGame(game) {
  const { name, title, mount, isCostly, judging, draw } = game;

  /** @param {Link} link */
  function fromLink(link) {
    const state = game.fromLink(link, sharedFromLink(link, game));
    return warnOfStep(state, game.lastRound(state));
  }

  /** @type {(state: State, group: Group) => State} */
  function adoptGroup(state, group) {
    if (state.people.isOwn) return state;
    const people = withGroup(state.people, group, game.wording.fewest);
    return people === state.people ? state : game.withPeople(state, people);
  }

  /** @type {(group: Group, seed: string) => State} */
  function drawAmong(group, seed) {
    const state = adoptGroup(fromLink({ values: {}, lists: {} }), group);
    return draw?.(state, seed) ?? state;
  }

  return {
    name,
    title,
    mount,
    isCostly,
    judging,
    fromLink,
    adoptGroup,
    drawAmong: draw && drawAmong,
    parameters: { ...game.parameters, ...SHARED_PARAMETERS },
    actions: /** @type {Actions} */ ({ ...sharedActions(game), ...game.actions }),
    undoable: ['followRemark', 'bringAllBack', 'present', ...game.undoable],
    tasks: [readList, ...(game.tasks ?? [])],
    groupOf: (state) => groupOf(state.people),
    unsaved: (_state, fits) => (fits ? '' : TOO_LARGE),

    toLink(state) {
      const own = game.toLink(state);
      const shared = sharedToLink(state, game.usualRange, game.lastRound(state));
      return {
        values: { ...own.values, ...shared.values },
        lists: { ...own.lists, ...shared.lists },
      };
    },

    outcome(state, ask) {
      const { unread } = state.people;
      return { ...game.outcome(state, ask), namesRead: unread && ask(readList, unread).value };
    },

    onLeave(state) {
      const timeline = paused(state.timeline, game.lastRound(state));
      const left = { ...state, timeline, isPresenting: false };
      return game.onLeave?.(left) ?? left;
    },

    forHistory(state) {
      const { people } = state;
      // A list still unread would be taken again on the way back, and so undo Back.
      const settled = people.unread
        ? { ...state, people: { ...people, unread: undefined } }
        : state;
      return game.withoutSecrets?.(settled) ?? settled;
    },
  };
}
