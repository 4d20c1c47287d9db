// Turns a game's definition into a view. It adds all that games have in common: the people and their
// rota, pasting, the timeline, the odds, Present, a student's answer, and their part of the link.
import { haveSameValues } from '../../lib/lists.js';
import { readList } from '../../panels/people/list.js';
import { isSameGroup, withGroup } from '../../panels/people/people.js';
import { sharedActions } from './actions.js';
import { SHARED_PARAMETERS, sharedFromLink, sharedToLink, warnOfStep } from './link.js';
import { offerOf, pasteTask } from './paste.js';
import { EDITING, isCostlyEdit } from './people-actions.js';
import { movedOn, tellRota } from './rota.js';
import { paused } from './timeline.js';

/** @import { Action, Link, View } from '../../lib/types.js' */
/** @import { Group } from '../../panels/people/types.js' */
/** @import { AnyGame, GameDefinition, GameOutcome, GameState, SharedActions } from './types.js' */

const TOO_LARGE =
  'This game is too large for the address bar, so a reload would lose it. To keep it, choose “Copy the link” under “Links and files”.';

const UNDOABLE = /** @type {const} */ ([
  'followRemark',
  'bringAllBack',
  'takePaste',
  'usePaste',
  'deal',
  'pickNext',
  'startOver',
  'present',
]);

/** @type {(before: GameState, after: GameState) => boolean} Back then shows that result again */
const givesATurn = (before, after) => after.people.turns.length > before.people.turns.length;

/**
 * A game's actions, each of which first ends any edit or draw that it cannot be part of.
 * @type {(game: AnyGame) => Record<string, Action<any, any[]>>}
 */
function actionsOf(game) {
  const endingDraws = /** @type {string[]} */ (game.endingDraws ?? []);
  /** @type {[string, Action<any, any[]>][]} */
  const actions = Object.entries({ ...sharedActions(game), ...game.actions });
  /** @type {(name: string, action: Action<any, any[]>) => Action<any, any[]>} */
  const ending =
    (name, action) =>
    (state, ...args) => {
      const settled = { ...state, edit: undefined };
      const after = action(
        endingDraws.includes(name) ? movedOn(game, settled, 'isFinal') : settled,
        ...args,
      );
      // An action that is refused ends nothing.
      const { notice } = after;
      return haveSameValues(after, { ...settled, notice }) ? { ...state, notice } : after;
    };
  return Object.fromEntries(
    actions.map(([name, action]) => [name, EDITING.includes(name) ? action : ending(name, action)]),
  );
}

/**
 * The people as the other game is to see them, with the turn of whoever is picked here.
 * @type {(game: AnyGame, state: GameState) => Group}
 */
const groupIn = (game, state) => movedOn(game, state, 'isTurn').people;

/** @type {<State extends GameState>(game: AnyGame, state: State, group: Group) => State} */
function adoptGroup(game, state, group) {
  const start = movedOn(game, state, 'isTurn');
  if (isSameGroup(start.people, group)) return state;
  const free = game.holdsSecrets?.(start) ? game.withoutResult(start) : start;
  return game.withPeople(free, withGroup(free.people, group, game.wording.fewest));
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
  const { name, title, mount, carryOver, holdsSecrets, judging, draw } = definition;
  const actions = actionsOf(game);
  const read = game.pasting && pasteTask(name, game.pasting);

  /** @param {Link} link */
  function fromLink(link) {
    const state = definition.fromLink(link, sharedFromLink(link, game));
    return warnOfStep(state, game.lastRound(state));
  }

  const blank = () => fromLink({ values: {}, lists: {} });

  return {
    name,
    title,
    mount,
    carryOver,
    holdsSecrets,
    judging,
    fromLink,
    parameters: { ...game.parameters, ...SHARED_PARAMETERS },
    actions: /** @type {Actions} */ (/** @type {unknown} */ (actions)),
    undoable: [...UNDOABLE, ...definition.undoable],
    tasks: [readList, ...(read ? [read] : []), ...(game.tasks ?? [])],
    pasting: read && { read, take: actions.takePaste },
    groupOf: (state) => (state.people.hasHadNames ? groupIn(game, state) : undefined),
    adoptGroup: (state, group) => adoptGroup(game, state, group),
    drawAmong: draw && ((group, seed) => draw(adoptGroup(game, blank(), group), seed)),
    unsaved: (_state, fits) => (fits ? '' : TOO_LARGE),

    isCostly: (before, after) =>
      after.edit?.of === 'names'
        ? isCostlyEdit(before, after)
        : givesATurn(before, after) || Boolean(game.isCostly?.(before, after)),

    toLink(state) {
      const own = game.toLink(state);
      const shared = sharedToLink(state, game.usualRange, game.lastRound(state));
      return {
        values: { ...own.values, ...shared.values },
        lists: { ...own.lists, ...shared.lists },
        mustArriveWhole: state.people.list.names.length > 0,
      };
    },

    outcome(state, ask) {
      const own = definition.outcome(state, ask);
      const { unread } = state.people;
      return {
        ...own,
        ...tellRota(game, state, own),
        pasteOffer: offerOf(game, state.paste, own),
        namesRead: unread && ask(readList, unread).value,
      };
    },

    onLeave(state) {
      const timeline = paused(state.timeline, game.lastRound(state));
      const left = { ...state, timeline, isPresenting: false, edit: undefined };
      return definition.onLeave?.(left) ?? left;
    },

    forHistory(state) {
      // A list still unread would be taken again on the way back, and so undo Back.
      const settled = { ...state, people: { ...state.people, unread: undefined } };
      return definition.forHistory?.(settled) ?? settled;
    },
  };
}
