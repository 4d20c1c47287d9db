// The state of M*A*S*H, and every action that changes it.
import { peopleActions, withCarried, withCount, without } from '../../panels/names/people.js';
import { setOdds } from '../../panels/odds/odds.js';
import { readNumber } from '../../ui/numbers.js';
import { readDealRange, standingDeal, TOO_MANY } from './deck.js';
import { FEWEST, readPeople, readPerson, sizeOf } from './rules.js';
import { counting, DRAW, hasEnded, landed, movedTo, paused, stepOf } from './timeline.js';

/** @import { People } from '../../panels/names/people.js' */
/** @import { GameState } from '../view.js' */
/** @import { Deck } from './deck.js' */
/** @import { Sample } from './rules.js' */
/** @import { Timeline } from './timeline.js' */

/**
 * @typedef {object} Own
 * @property {Deck} deck
 * @property {{ low: string, high: string }} dealRange
 * @property {string} survive
 * @property {string} find
 * @property {boolean} guessesFirst
 * @property {string} guess as it is being typed
 * @property {bigint | undefined} pick the place that was guessed
 * @property {boolean} hidesEnding until the last round
 * @property {Timeline} timeline
 * @property {string | undefined} round as typed, until the timeline next moves
 * @property {string} speed
 * @property {boolean} isOptionsOpen
 * @property {{ yours: string, mistake: string } | undefined} student the answer of a wrong program
 *
 * @typedef {GameState & Own} State
 */

/**
 * Makes a change to the game itself, which ends all that belonged to the game before.
 * @type {(state: State, change: Partial<State>) => State}
 */
function changed(state, change) {
  const { isSuspense } = state.timeline;
  const timeline =
    (change.hidesEnding ?? state.hidesEnding) || isSuspense ? { step: 0n, isSuspense } : {};
  return {
    ...state,
    timeline,
    round: undefined,
    guess: '',
    pick: undefined,
    student: undefined,
    ...change,
  };
}

/**
 * Like `changed`, for a game that has nothing to do with the one before.
 * @type {(state: State, change: Partial<State>) => State}
 */
const replaced = (state, change) => changed({ ...state, timeline: {} }, change);

/** @type {(state: State, people: People) => State} */
const withPeople = (state, people) =>
  readPeople(people).value === readPeople(state.people).value
    ? { ...state, people }
    : changed(state, { people });

/**
 * An action on the timeline.
 * @template {unknown[]} Args
 * @param {(timeline: Timeline, last: bigint, ...args: Args) => Timeline} move
 * @returns {(state: State, ...args: Args) => State}
 */
const onTimeline =
  (move) =>
  (state, ...args) => ({
    ...state,
    timeline: move(state.timeline, sizeOf(state).last, ...args),
    round: undefined,
  });

/**
 * Plays the count with its ending hidden. A teacher who hides it sets the pace by hand.
 * @type {(state: State) => State}
 */
function drawn(state) {
  const { last, isHuge } = sizeOf(state);
  const isWaiting = state.hidesEnding || (state.guessesFirst && !state.pick);
  return isWaiting || isHuge || last === 0n ? state : { ...state, timeline: { ...DRAW } };
}

/** @param {State} state */
export function obstacleToDeal(state) {
  const { count, isHuge } = sizeOf(state);
  if (!count.value) return 'Give the number of people, or their names, before you deal.';
  if (!readDealRange(state.dealRange).name) return 'Check the range of cards under “Options”.';
  return isHuge ? TOO_MANY : '';
}

/** @type {(state: State, seed: string) => State} */
function deal(state, seed) {
  const notice = obstacleToDeal(state);
  if (notice) return { ...state, notice };
  const range = readDealRange(state.dealRange).name ?? '';
  /** @type {Deck} */
  const deck = { ...state.deck, way: 'dealt', deal: { range, seed, people: state.people } };
  return drawn(replaced(state, { deck }));
}

/** @type {(state: State, change: Partial<Deck>) => State} */
const withDeck = (state, change) => replaced(state, { deck: { ...state.deck, ...change } });

/** @type {(state: State, position: bigint) => State} */
const pick = (state, position) =>
  drawn({ ...state, pick: position, guess: '', timeline: { step: 0n }, round: undefined });

export const actions = {
  ...peopleActions(FEWEST, withPeople),
  setOdds,
  deal,
  pick,

  /** @type {(state: State, cards: string) => State} */
  typeDeck: (state, cards) => withDeck(state, { way: 'typed', cards }),
  /** @type {(state: State, card: string) => State} */
  typeCard: (state, card) => withDeck(state, { way: 'repeated', card }),
  /** @type {(state: State, way: 'typed' | 'repeated', card?: string) => State} */
  chooseWay: (state, way, card = state.deck.card) => withDeck(state, { way, card }),
  /** @type {(state: State, change: Partial<State['dealRange']>) => State} */
  typeDealRange: (state, change) => ({ ...state, dealRange: { ...state.dealRange, ...change } }),
  /** @type {(state: State, survive: string) => State} */
  typeSurvivors: (state, survive) => changed(state, { survive }),

  /** @type {(state: State, sample: Sample) => State} */
  useSample: (state, { count, cards, card, survive = '1' }) =>
    replaced(state, {
      people: withCount(state.people, count),
      deck: card
        ? { ...state.deck, way: 'repeated', card }
        : { ...state.deck, way: 'typed', cards: cards ?? '' },
      survive,
    }),

  /**
   * One repeated card stays for the people who are left. Any other deck is dealt afresh.
   * @type {(state: State, leaving: number[], seed: string) => State}
   */
  goAgain(state, leaving, seed) {
    if (leaving.length === 0) return deal(state, seed);
    const people = without(state.people, Number(readPeople(state.people).value), leaving, FEWEST);
    const fewer = replaced(state, { people });
    return state.deck.way === 'repeated' ? drawn(fewer) : deal(fewer, seed);
  },

  go: onTimeline(movedTo),
  back: onTimeline((timeline, last) => movedTo(timeline, last, stepOf(timeline, last) - 1n)),
  forward: onTimeline((timeline, last) => counting(timeline, last, 1, false)),
  skip: onTimeline(() => ({})),
  pause: onTimeline(paused),
  play: onTimeline((timeline, last) =>
    hasEnded(timeline, last) ? { step: 0n, isPlaying: true } : counting(timeline, last, 1, true),
  ),
  /** The next two are the clock's, while the count plays. */
  land: onTimeline(landed),
  playOn: onTimeline((timeline, last, /** @type {number} */ stride) =>
    counting(timeline, last, stride, true),
  ),

  /** @type {(state: State, round: string) => State} */
  typeRound(state, round) {
    const { last } = sizeOf(state);
    const { value = stepOf(state.timeline, last) } = readRound(round, last);
    return { ...state, round, timeline: movedTo(state.timeline, last, value) };
  },

  /** @type {(state: State, guessesFirst: boolean) => State} */
  chooseGuessing: (state, guessesFirst) => replaced(state, { guessesFirst }),
  /** @type {(state: State, guess: string) => State} */
  typeGuess: (state, guess) => ({ ...state, guess }),
  /** @type {(state: State) => State} */
  pickTyped(state) {
    const { people } = state;
    const { value } = readPerson(state.guess, readPeople(people).value ?? 1n, people.labels);
    return value ? pick(state, value) : state;
  },
  /** @type {(state: State, hidesEnding: boolean) => State} */
  chooseHiding(state, hidesEnding) {
    const isRewound = hidesEnding && hasEnded(state.timeline, sizeOf(state).last);
    return { ...state, hidesEnding, timeline: isRewound ? { step: 0n } : state.timeline };
  },

  /** @type {(state: State, find: string) => State} */
  typeFind: (state, find) => ({ ...state, find }),
  /** @type {(state: State, speed: string) => State} */
  chooseSpeed: (state, speed) => ({ ...state, speed }),
  /** @type {(state: State, isOptionsOpen: boolean) => State} */
  openOptions: (state, isOptionsOpen) => ({ ...state, isOptionsOpen }),
  /** @type {(state: State, isPresenting: boolean) => State} */
  present: (state, isPresenting) => ({ ...state, isPresenting }),
};

/** @type {(text: string, last: bigint) => ReturnType<typeof readNumber>} */
export const readRound = (text, last) => readNumber(text, 'the round', 0, last);

/** @type {(state: State) => State} */
export const atRest = (state) =>
  state.timeline.isPlaying || state.timeline.isCounting ? actions.pause(state) : state;

/**
 * New names would undo a deal, so a dealt game keeps its own.
 * @type {(state: State, names: string[]) => State}
 */
export const carryNames = (state, names) =>
  standingDeal(state.deck, state.people)
    ? state
    : withPeople(state, withCarried(state.people, names, FEWEST));
