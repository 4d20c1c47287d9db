// The rota. Whoever is picked has had a turn, and sits out until everyone who is here has had one.
// While a result is on show its winners keep their seats. They get their mark as the game moves on.
import { readNumber } from '../../lib/numbers.js';
import { perform } from '../../lib/tasks.js';
import { isolated, listed, unmarked } from '../../lib/words.js';
import { withMarks, withTurns } from '../../panels/people/people.js';

/** @import { People } from '../../panels/people/types.js' */
/** @import { AnyGame, GameOutcome, GameState, Picked, RotaActions } from './types.js' */

/** The characters that fit on a button's second line, on a narrow phone. */
const ROOM_FOR_NAMES = 16;
const MOST_TURNS_LISTED = 8;
const ALL_HAVE_HAD_ONE = 'Everyone who is here has had a turn.';

/**
 * Who is picked in a state, by the same account that the page shows or has shown. A game among
 * named people is small enough to be worked out at once.
 * @type {(game: AnyGame, state: GameState) => Picked | undefined}
 */
export function pickedIn(game, state) {
  if (!isAmongNamed(state.people)) return undefined;
  const timeline = state.timeline.wasTold ? { hide: 'never' } : state.timeline;
  const odds = { ...state.odds, isOpen: false };
  return game.outcome({ ...state, timeline, odds }, perform).picked;
}

/**
 * Only such a game gives turns, since a person without a name cannot be marked.
 * @param {People} people
 */
function isAmongNamed({ count, labels }) {
  return readNumber(count, 'the count', 1, labels.length).value !== undefined;
}

/** @type {(game: AnyGame, state: GameState, people: People) => GameState} */
const betweenGames = (game, state, people) => game.withPeople(game.withoutResult(state), people);

/**
 * Ends the game on show and gives its winners their turn, if their pick is of the given kind.
 * @param {AnyGame} game
 * @param {GameState} state
 * @param {'isTurn' | 'isFinal'} [kind] without one, any pick counts
 */
export function movedOn(game, state, kind) {
  const picked = pickedIn(game, state);
  if (!picked || (kind && !picked[kind])) return state;
  return betweenGames(game, state, withTurns(state.people, picked.seats, game.wording.fewest));
}

/**
 * @param {AnyGame} game
 * @returns {RotaActions<GameState>}
 */
export function rotaActions(game) {
  const { fewest } = game.wording;
  return {
    pickNext(state, seed) {
      const next = movedOn(game, state);
      const { people } = next;
      if (people.labels.length >= fewest) return game.goAgain(next, seed);
      // Too few are left for a game, so the turn is theirs.
      return betweenGames(game, next, withTurns(people, [...people.labels.keys()], fewest));
    },

    startOver(state, seed) {
      const { people } = state;
      const everyone = people.turns.length > 0 ? withMarks(people, { turns: [] }, fewest) : people;
      return game.goAgain(betweenGames(game, state, everyone), seed);
    },
  };
}

/** @param {People} people */
const startOverLabel = ({ away }) =>
  away.length > 0 ? 'Start over with everyone here' : 'Start over with everyone';

/** @type {(people: People, picked: Picked, remarks: string[]) => Partial<GameOutcome>} */
function tellAfterPick(people, picked, remarks) {
  const { labels } = people;
  const { seats, isFinal } = picked;
  if (!isAmongNamed(people)) {
    const again = isFinal ? { over: 'Go again' } : undefined;
    return { picked: { ...picked, isTurn: false }, again };
  }
  const over = startOverLabel(people);
  if (seats.length === labels.length) {
    return {
      again: { over },
      remarks: people.turns.length > 0 ? [...remarks, ALL_HAVE_HAD_ONE] : remarks,
    };
  }
  const names = listed(seats.slice(0, ROOM_FOR_NAMES).map((seat) => isolated(labels[seat])));
  const who = unmarked(names).length <= ROOM_FOR_NAMES ? names : 'them';
  return { again: { next: `Again without ${who}`, over } };
}

/** @type {(game: AnyGame, people: People, outcome: GameOutcome) => Partial<GameOutcome>} */
function tellBetweenGames(game, people, { prompt, remarks, arePeopleFixed }) {
  const { list, turns, labels } = people;
  const newestFirst = turns
    .slice(-MOST_TURNS_LISTED)
    .reverse()
    .map((slot) => isolated(list.labels[slot]));
  const [last, ...earlier] = newestFirst;
  const before = turns.length > 1 ? [`Before that: ${listed(earlier, turns.length - 1)}.`] : [];
  // A game that cannot draw goes on when its numbers are entered, and needs no button for that.
  const canPickAtOnce = game.draw ? labels.length > 0 : labels.length === 1;
  const again = { next: canPickAtOnce ? 'Pick the next' : undefined, over: startOverLabel(people) };
  const fewLeft = [ALL_HAVE_HAD_ONE, `Only ${isolated(labels[0])} has not had a turn.`];
  return {
    lastTurn: { who: last, verb: 'is the latest pick' },
    text: `${last} is the latest pick.\n`,
    prompt: fewLeft[labels.length] ?? prompt,
    remarks: [...remarks, ...before],
    isDraw: true,
    again: arePeopleFixed ? undefined : again,
  };
}

/**
 * What a game's outcome gains from the rota: the ways to go on, and who is the latest pick.
 * @type {(game: AnyGame, state: GameState, outcome: GameOutcome) => Partial<GameOutcome>}
 */
export function tellRota(game, { people }, outcome) {
  const { picked, result, isHidden, remarks } = outcome;
  if (picked) return tellAfterPick(people, picked, remarks);
  const isBetweenGames = !result && !isHidden && people.turns.length > 0;
  return isBetweenGames ? tellBetweenGames(game, people, outcome) : {};
}
