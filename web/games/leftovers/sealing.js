// A sealed round. Whoever knows the other numbers can choose the winner, so from the first seal the
// round is closed: its people are fixed, its numbers can only be added to in turn, and after the
// reveal nothing can be entered at all. The only way on is a new round, with no number kept.
import { withoutSeats } from '../../panels/people/people.js';
import { forDraw, forNewGame } from '../shared/timeline.js';
import { withTexts } from './entries.js';
import { FEWEST, MOST_FIELDS, playersIn, readContribution } from './rules.js';

/** @import { Actions, State } from './types.js' */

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

/** @type {(state: State) => State} */
export const withoutSecrets = (state) => ({ ...withoutDraft(state), secrets: NO_SECRETS });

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
    const roundCode = state.secrets.length === 0 ? newCode : state.roundCode;
    return { ...withoutDraft(state), roundCode, secrets: [...state.secrets, `${value}`] };
  },

  reveal(state) {
    const { secrets, people } = state;
    if (secrets.length === 0 || turnOf(state) !== undefined) return state;
    return {
      ...withoutSecrets(state),
      sealing: 'revealed',
      entries: withTexts([], people, [...secrets]),
      list: undefined,
      wantsList: false,
      timeline: forDraw(state.timeline),
      student: undefined,
    };
  },

  goAgain: (state, seats) => ({
    ...withoutSecrets(state),
    // The numbers are next, and not the names.
    people: { ...withoutSeats(state.people, seats, FEWEST), isOpen: false },
    sealing: state.sealing === 'off' ? 'off' : 'on',
    entries: [],
    list: undefined,
    timeline: forNewGame(state.timeline),
    student: undefined,
    isPresenting: false,
  }),
};
