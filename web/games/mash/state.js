// Every action of M*A*S*H's own, and what each ends of the game before it.
import { awaitsColumns } from '../../panels/people/list.js';
import { haveSameSeats, withCount, withCountOfNames } from '../../panels/people/people.js';
import {
  forDraw,
  forNewGame,
  isEndingHidden,
  moved,
  movedTo,
  revisited,
  rewound,
  START_OF_LESSON,
  stepOf,
  withHiding,
} from '../shared/timeline.js';
import { nextDealRange, readDealRange, TOO_MANY } from './deck.js';
import { readPerson } from './find.js';
import { FEWEST, readPeople, readRound, sizeOf } from './rules.js';

/** @import { People } from '../../panels/people/types.js' */
/** @import { Timeline } from '../shared/types.js' */
/** @import { Actions, Deck, Input, Sample, State } from './types.js' */

/**
 * Starts the count again after an edit. All that is cleared here was about the game before.
 * @type {(state: State) => State}
 */
const restarted = (state) => ({
  ...state,
  timeline: state.guess ? START_OF_LESSON : rewound(state.timeline),
  guess: state.guess && { text: '' },
  student: undefined,
  paste: undefined,
  file: undefined,
});

/** @type {(state: State, change: Partial<Deck>) => State} */
const withDeck = (state, change) =>
  restarted({
    ...state,
    deck: { ...state.deck, ...change },
    timeline: forNewGame(state.timeline),
    isPlayed: true,
  });

/** @type {(state: State, people: People) => State} */
export function withPeople(state, people) {
  const isSameCount = readPeople(people).value === readPeople(state.people).value;
  const isPlayed = state.isPlayed && haveSameSeats(state.people, people);
  const changed = { ...state, people, isPlayed };
  return isSameCount ? changed : restarted(changed);
}

/**
 * A draw is among the named people, all and only them. Without names, it is among the head count.
 * @type {(people: People) => People}
 */
const peopleInDraw = (people) =>
  people.list.names.length > 0 ? withCountOfNames(people, FEWEST) : people;

/** @type {(state: State) => State} */
const withDrawStarted = (state) =>
  sizeOf(state).last === 0n ? state : { ...state, timeline: forDraw(state.timeline) };

/** @param {State} state */
function obstacleToDeal(state) {
  const { list, unread } = state.people;
  const { count, isHuge } = sizeOf(state);
  if (unread) return 'The names are still being read. Deal once they are shown.';
  if (list.error) return 'Check the names before you deal.';
  if (awaitsColumns(list)) return 'Choose the columns that hold the names before you deal.';
  if (!count.value && list.names.length > 0) return 'Nobody is left to pick from.';
  if (!count.value) return 'Give the number of people, or their names, before you deal.';
  const { low, high } = readDealRange(nextDealRange(state));
  if (low.error || high.error) return 'Check the range of cards under “Options”.';
  return isHuge ? TOO_MANY : '';
}

/** @type {(state: State, seed: string) => State} */
export function deal(state, seed) {
  const people = peopleInDraw(state.people);
  const notice = obstacleToDeal({ ...state, people });
  if (notice) return { ...state, notice };
  const { range } = readDealRange(nextDealRange(state));
  const dealt = withDeck({ ...state, people }, { way: 'dealt', deal: { range, seed, people } });
  return withDrawStarted({ ...dealt, isRangeChosen: false });
}

/** @type {(state: State) => State} */
export function withoutResult(state) {
  const { way, deal: dealt, isCardNext } = state.deck;
  const isBetweenDraws = way === 'dealt' && !dealt;
  return withDeck(state, {
    way: 'dealt',
    deal: undefined,
    isCardNext: isBetweenDraws ? isCardNext : way === 'repeated',
  });
}

/** @type {(state: State, seed: string) => State} */
export function goAgain(state, seed) {
  if (!state.deck.isCardNext || state.people.turns.length === 0) return deal(state, seed);
  const among = { ...state, people: peopleInDraw(state.people) };
  return withDrawStarted(withDeck(among, { way: 'repeated' }));
}

/**
 * Takes a whole game from elsewhere. It is a worked example, so its answer is nobody's turn.
 * @type {(state: State, sample: Sample) => State}
 */
function withSample(state, { count, cards = '', card, survive = '1' }) {
  const sized = { ...state, people: withCount(state.people, count), survive };
  const filled = withDeck(sized, card ? { way: 'repeated', card } : { way: 'typed', cards });
  return { ...filled, isPlayed: false };
}

/** @type {(state: State, input: Input) => State} */
export const withInput = (state, { count, cards, file }) => ({
  ...withSample(state, { count, cards }),
  file,
});

/** @type {(state: State, next: Timeline) => State} */
const withTimeline = (state, next) => ({
  ...state,
  timeline: moved(state.timeline, sizeOf(state).last, next),
});

/** @type {(state: State, pick: bigint) => State} */
const withPick = (state, pick) => ({ ...state, guess: { text: `${pick}`, pick } });

/** @type {Partial<Actions>} */
export const actions = {
  typeDeck(state, cards) {
    // The Enter that follows a typed input's final 0 is no edit of its first case.
    const isSameCase = state.file && cards.trim() === state.deck.cards.trim();
    return isSameCase
      ? { ...state, deck: { ...state.deck, cards } }
      : withDeck(state, { way: 'typed', cards });
  },
  typeCard: (state, card) => withDeck(state, { way: 'repeated', card }),
  chooseWay: (state, way, card = state.deck.card) => withDeck(state, { way, card }),
  typeDealRange: (state, change) => ({
    ...state,
    dealRange: { ...nextDealRange(state), ...change },
    isRangeChosen: true,
  }),
  typeSurvivors: (state, survive) => restarted({ ...state, survive }),
  typeFind: (state, find) => ({ ...state, find }),

  useSample: withSample,

  // What was said about the pasted text stays, or the page would move.
  watchCase: (state, input) => ({ ...withInput(state, input), paste: state.paste }),

  typeRound(state, typed) {
    const { last } = sizeOf(state);
    const { value = stepOf(state.timeline, last) } = readRound(typed, last);
    return withTimeline(state, { ...movedTo(state.timeline, last, value), typed });
  },

  // A guess needs a hidden ending, so each of these two options can switch the other.
  chooseGuessing: (state, isOn) =>
    isOn
      ? withTimeline({ ...state, guess: { text: '' } }, START_OF_LESSON)
      : { ...state, guess: undefined },

  chooseHiding: (state, isOn) => ({
    ...withTimeline(state, withHiding(state.timeline, sizeOf(state).last, isOn)),
    guess: isOn ? state.guess : undefined,
  }),

  // A guess counts as it is typed, so there is nothing to forget before Play.
  typeGuess(state, text) {
    const { people, guess } = state;
    const { value: pick } = readPerson(text, readPeople(people).value ?? 1n, people.labels);
    return { ...state, guess: guess && { text, pick } };
  },

  choosePerson(state, position, round) {
    const { last } = sizeOf(state);
    const isGuessing = state.guess && isEndingHidden(state.timeline, last);
    if (round === undefined) return isGuessing ? withPick(state, position) : state;
    // A pupil who is too late to guess a seat must not stop the count for the class.
    return isGuessing ? state : withTimeline(state, revisited(state.timeline, last, round));
  },
};
