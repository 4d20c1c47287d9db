// Every action of M*A*S*H's own, and what each ends of the game before it.
import { obstacleInNames } from '../../panels/people/list.js';
import {
  atStep,
  forDraw,
  forNewGame,
  isEndingHidden,
  paused,
  revisited,
  rewound,
  START_OF_LESSON,
  stepOf,
  withHiding,
} from '../../stage/timeline.js';
import { withoutPresent } from '../shared/actions.js';
import { followingNames, withCount } from '../shared/head-count.js';
import { readDealRange, TOO_MANY } from './deck.js';
import { readPerson } from './find.js';
import { isGuessOpen } from './guess.js';
import { FEWEST, readPeople, readRound, sizeOf } from './rules.js';

/** @import { People } from '../shared/types.js' */
/** @import { Actions, Deck, Input, Sample, State } from './types.js' */

/** How many people a deal is for, if nobody has said. */
const USUAL_COUNT = '10';
const OTHER_CASES =
  'This is now a game of its own. The browser’s Back brings back the other cases.';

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
  notice: state.file ? OTHER_CASES : state.notice,
  showsPattern: false,
});

/**
 * Survivors that came with a repeated card, as Josephus's two do, go when it goes.
 * @type {(state: State, change: Partial<Deck>) => State}
 */
function withDeck(state, change) {
  const deck = { ...state.deck, ...change };
  const dropsCard = state.deck.way === 'repeated' && deck.way !== 'repeated';
  const survive = dropsCard && !state.isSurviveTyped ? '1' : state.survive;
  return restarted({ ...state, deck, survive, timeline: forNewGame(state.timeline) });
}

/** @type {(state: State, people: People) => State} */
export function withPeople(state, people) {
  const isSameCount = readPeople(people).value === readPeople(state.people).value;
  return isSameCount ? { ...state, people } : restarted({ ...state, people });
}

/** @type {(state: State) => State} */
const withDrawStarted = (state) =>
  sizeOf(state).last === 0n ? state : { ...state, timeline: forDraw(state.timeline) };

/** @param {State} state */
function obstacleToDeal(state) {
  const { count, isHuge } = sizeOf(state);
  if (count.error) return 'Check the number of people first.';
  const { low, high } = readDealRange(state.dealRange);
  if (low.error || high.error) return 'Check the range of cards under “Options”.';
  return isHuge ? TOO_MANY : '';
}

/** @type {(people: People) => People} */
function withSomeone(people) {
  const named = followingNames(people, FEWEST);
  return named.count ? named : withCount(people, USUAL_COUNT);
}

/** @type {(state: State, seed: string) => State} */
function deal(state, seed) {
  const filled = { ...state, people: withSomeone(state.people) };
  const notice = obstacleInNames(state.people) || obstacleToDeal(filled);
  if (notice) return { ...state, notice };
  const { range } = readDealRange(state.dealRange);
  const dealt = { range, seed, people: readPeople(filled.people).value };
  return withDrawStarted(withDeck(filled, { way: 'dealt', deal: dealt }));
}

/** @type {(state: State, sample: Sample) => State} takes a whole game from elsewhere */
function withSample(state, { count, cards = '', card, survive = '1' }) {
  const sized = { ...state, people: withCount(state.people, count) };
  const filled = withDeck(sized, card ? { way: 'repeated', card } : { way: 'typed', cards });
  return { ...filled, survive, isSurviveTyped: false, notice: '' };
}

/** @type {(state: State, input: Input) => State} */
export const withInput = (state, { count, cards, file }) => ({
  ...withSample(state, { count, cards }),
  file,
});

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
  deal,
  typeDealRange: (state, change) => ({ ...state, dealRange: { ...state.dealRange, ...change } }),
  typeSurvivors: (state, survive) => restarted({ ...state, survive, isSurviveTyped: true }),
  typeFind: (state, find) => ({ ...state, find }),

  useSample: withSample,

  // What was said about the pasted text stays, or the page would move.
  watchCase: (state, input) => ({ ...withInput(state, input), paste: state.paste }),

  teachWith(state, count, card) {
    const sized = { ...state, people: withCount(state.people, `${count}`) };
    return { ...withDeck(sized, { way: 'repeated', card: `${card}` }), timeline: START_OF_LESSON };
  },

  showPattern(state, isOn) {
    const timeline = paused(state.timeline, sizeOf(state).last);
    return { ...state, timeline, showsPattern: isOn && timeline };
  },

  typeRound(state, typed) {
    const { last } = sizeOf(state);
    const { value = stepOf(state.timeline, last) } = readRound(typed, last);
    return { ...state, timeline: { ...atStep(state.timeline, last, value), typed } };
  },

  // A guess needs a hidden ending, so each of these two options can switch the other.
  chooseGuessing: (state, isOn) =>
    isOn
      ? { ...state, guess: { text: '' }, timeline: START_OF_LESSON }
      : { ...state, guess: undefined },

  chooseHiding: (state, isOn) => ({
    ...state,
    timeline: withHiding(state.timeline, sizeOf(state).last, isOn),
    guess: isOn ? state.guess : undefined,
  }),

  stopPresenting(state) {
    const left = withoutPresent(state, sizeOf(state).last);
    const endsHiding = state.hidingBefore && state.hidingBefore !== 'always';
    return endsHiding ? { ...left, guess: undefined } : left;
  },

  // A guess counts as it is typed, so there is nothing to forget before Play.
  typeGuess(state, text) {
    if (!isGuessOpen(state, sizeOf(state).last)) return state;
    const { people } = state;
    const { value: pick } = readPerson(text, readPeople(people).value ?? 1n, people.list.labels);
    return { ...state, guess: { text, pick } };
  },

  choosePerson(state, position, round) {
    const { last } = sizeOf(state);
    if (isGuessOpen(state, last)) {
      return { ...state, guess: { text: `${position}`, pick: position } };
    }
    // A pupil who is too late to guess a seat must not stop the count for the class.
    const isLate = state.guess && isEndingHidden(state.timeline, last);
    if (isLate || round === undefined) return state;
    return { ...state, timeline: revisited(state.timeline, last, round) };
  },
};
