// Turns a game's definition into a view. It adds all that games have in common: the people, pasting,
// the timeline, the odds, Present, a student's answer, the example, and their part of the link.
import { perform } from '../../lib/tasks.js';
import { dropsNames, withoutUnread } from '../../panels/people/actions.js';
import { readList } from '../../panels/people/list.js';
import { paused } from '../../stage/timeline.js';
import { sharedActions } from './actions.js';
import { SHARED_PARAMETERS, sharedFromLink, sharedToLink, warnOfStep } from './link.js';
import { offerOf, pasteTask } from './paste.js';

/** @import { Link, View } from '../../lib/types.js' */
/** @import { Example } from '../../stage/types.js' */
/** @import { AnyGame, GameDefinition, GameOutcome, GameState, SharedActions } from './types.js' */

const TOO_LARGE =
  'This game is too large for the address bar, so a reload would lose it. To keep it, choose “Copy the link” under “Links and files”.';

const UNDOABLE = /** @type {const} */ (['followRemark', 'takePaste', 'usePaste', 'present']);

/** @type {(game: AnyGame, link: Link) => any} */
function stateOf(game, link) {
  const state = game.fromLink(link, sharedFromLink(link, game));
  return warnOfStep(state, game.lastRound(state));
}

/** @type {(game: AnyGame, state: GameState) => Link} */
function linkOf(game, state) {
  const own = game.toLink(state);
  const shared = sharedToLink(state, game.usualRange, game.lastRound(state));
  return {
    ...shared,
    values: { ...own.values, ...shared.values },
    lists: { ...own.lists, ...shared.lists },
  };
}

/**
 * The game's example, for as long as there is nothing of the user's to show, or to take it for.
 * @type {(game: AnyGame, state: GameState) => Example | undefined}
 */
function exampleFor(game, state) {
  const { people, paste, notice, referral } = state;
  const hasBegun = people.count || people.list.text || paste || notice || referral;
  if (!game.example || hasBegun) return undefined;
  if (Object.values(game.toLink(state).values).some(Boolean)) return undefined;
  const { caption, values } = game.example;
  const played = stateOf(game, { values, lists: {} });
  return {
    caption,
    lastRound: game.lastRound(played),
    at: (timeline) => game.outcome({ ...played, timeline }, perform),
  };
}

/**
 * @template {GameState} State
 * @template {GameOutcome} Outcome
 * @template {SharedActions<State>} Actions
 * @param {GameDefinition<State, Outcome, Actions>} definition
 * @returns {View<State, Outcome, Actions> & Pick<AnyGame, 'judging'>}
 */
export function defineGame(definition) {
  const game = /** @type {AnyGame} */ (/** @type {unknown} */ (definition));
  const { name, title, mount, carryOver, holdsSecrets, judging } = definition;
  /** @type {any} */
  const actions = { ...sharedActions(game), ...game.actions };
  const read = game.pasting && pasteTask(name, game.pasting);

  return {
    name,
    title,
    mount,
    carryOver,
    holdsSecrets,
    judging,
    actions,
    parameters: { ...game.parameters, ...SHARED_PARAMETERS },
    fromLink: (link) => stateOf(game, link),
    toLink: (state) => linkOf(game, state),
    undoable: [...UNDOABLE, ...definition.undoable],
    undoableAsRun: ['typeNames'],
    tasks: [readList, ...(read ? [read] : []), ...(game.tasks ?? [])],
    pasting: read && { read, take: actions.takePaste },
    unsaved: (_state, fits) => (fits ? '' : TOO_LARGE),
    isCostly: (before, after) =>
      dropsNames(before, after) || Boolean(game.isCostly?.(before, after)),

    outcome(state, ask) {
      const own = definition.outcome(state, ask);
      const { people, timeline, paste } = state;
      return {
        ...own,
        // They stand with the result, since on a phone the form is then out of view.
        remarks: [...own.remarks, ...(paste?.usedAs === 'input' ? paste.asInput.notes : [])],
        usualSheet: own.isHidden || timeline.hide === 'always' ? 'worksheet' : 'key',
        pasteOffer: offerOf(game, paste, own),
        namesRead: people.unread && ask(readList, people.unread).value,
        example: exampleFor(game, state),
      };
    },

    onLeave(state) {
      const timeline = paused(state.timeline, game.lastRound(state));
      const left = actions.stopPresenting({ ...state, timeline });
      return definition.onLeave?.(left) ?? left;
    },

    forHistory(state) {
      const kept = withoutUnread(state);
      return definition.forHistory?.(kept) ?? kept;
    },
  };
}
