// A sealed round. Whoever knows the other numbers can choose the winner, so from the first seal the
// round is closed: its names are fixed, since their order decides who wins, and its numbers can only
// be added to in turn. After the reveal nothing can be entered at all. The only way on is a new round,
// with no number kept.
//
// There is only ever one copy of the seals, and no history entry has it. When the page moves to
// another state, the round is set aside whole, so it can be gone on with but never gone back in.
import { haveSameItems } from '../../lib/lists.js';
import { forDraw, forNewGame } from '../../stage/timeline.js';
import { MOST_FIELDS, playersIn, readContribution } from './rules.js';

/** @import { Actions, State } from './types.js' */

const OTHER_PEOPLE =
  'This round goes on among the people it began with. Back returns to the others.';

/** @type {readonly string[]} */
export const NO_SECRETS = [];

/** @param {State} state */
export const isRoundClosed = ({ secrets, sealing }) => secrets.length > 0 || sealing === 'revealed';

/**
 * The seat that is to seal next, if any.
 * @param {State} state
 */
export function turnOf({ sealing, secrets, people }) {
  const players = playersIn(people);
  const isUnderWay = sealing === 'on' && players <= MOST_FIELDS && secrets.length < players;
  return isUnderWay ? secrets.length : undefined;
}

/**
 * A number half typed must not pass to whoever holds the phone next.
 * @type {(state: State) => State}
 */
export const withoutDraft = (state) => ({ ...state, draft: '', isDraftRefused: false });

/** @type {(state: State) => State | undefined} the round that has seals, on show or set aside */
const liveRound = (state) => (state.secrets.length > 0 ? withoutDraft(state) : state.setAside);

/** @param {State} state */
export const holdsSecrets = (state) => liveRound(state) !== undefined;

/**
 * The first seal makes a history entry, so that Back sets the round aside and stays on the page. That
 * entry becomes the result, so Back from there finds no seals to miss.
 * @type {(before: State, after: State) => boolean}
 */
export const opensOrEndsRound = (before, after) => isRoundClosed(before) !== isRoundClosed(after);

/** @type {(state: State) => State} */
export const withoutSecrets = (state) => ({
  ...withoutDraft(state),
  secrets: NO_SECRETS,
  lostSeals: state.secrets.length || state.lostSeals,
  setAside: undefined,
});

/** @type {(state: State, replaced: State) => State} */
export function carryOver(state, replaced) {
  const live = liveRound(replaced);
  const isItsEntry = live && state.lostSeals > 0 && state.roundCode === live.roundCode;
  return isItsEntry ? live : { ...state, setAside: live };
}

/** @type {(state: State) => State} */
export const newRound = (state) => ({
  ...withoutDraft(state),
  sealing: state.sealing === 'off' ? 'off' : 'on',
  secrets: NO_SECRETS,
  lostSeals: 0,
  setAside: liveRound(state),
  roundCode: undefined,
  entries: [],
  list: undefined,
  timeline: forNewGame(state.timeline),
  student: undefined,
});

/** @type {Partial<Actions>} */
export const sealingActions = {
  chooseSealing: (state, isOn) =>
    isRoundClosed(state)
      ? state
      : {
          ...withoutDraft(state),
          sealing: isOn ? 'on' : 'off',
          timeline: forNewGame(state.timeline),
        },

  typeSecret: (state, draft) =>
    turnOf(state) === undefined ? state : { ...state, draft, isDraftRefused: false },

  seal(state, newCode) {
    if (turnOf(state) === undefined || state.draft.trim() === '') return state;
    const { value } = readContribution(state.draft);
    if (value === undefined) return { ...state, isDraftRefused: true };
    const secrets = [...state.secrets, `${value}`];
    if (secrets.length > 1) return { ...withoutDraft(state), secrets };
    const notice = state.setAside
      ? 'This round takes the place of the one that was set aside.'
      : '';
    return { ...withoutSecrets(state), secrets, roundCode: newCode, lostSeals: 0, notice };
  },

  reveal(state) {
    const { secrets } = state;
    if (secrets.length === 0 || turnOf(state) !== undefined) return state;
    return {
      ...state,
      sealing: 'revealed',
      secrets: NO_SECRETS,
      entries: [...secrets],
      list: undefined,
      wantsList: false,
      timeline: forDraw(state.timeline),
      student: undefined,
    };
  },

  dropSeals: (state) => ({ ...newRound(state), setAside: undefined }),
  // The numbers are next, so the form shows them and not the names.
  playAgain: (state) => ({ ...newRound(state), people: { ...state.people, isOpen: false } }),

  resumeRound(state) {
    const { setAside, people } = state;
    if (!setAside) return state;
    const isSame = haveSameItems(setAside.people.list.labels, people.list.labels);
    return { ...setAside, notice: isSame ? '' : OTHER_PEOPLE };
  },
};
