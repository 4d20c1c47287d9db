// The parameters that every game's link has.
import { grouped } from '../../api/grouped.js';
import { FLAG, flag } from '../../lib/link.js';
import { ODDS_PARAMETERS, oddsFromLink, oddsToLink } from '../../panels/odds/state.js';
import { PEOPLE_PARAMETERS, peopleFromLink, peopleToLink } from '../../panels/people/link.js';
import { isEndingHidden, roundsLanded } from './timeline.js';

/** @import { Ends, Grammar, Link } from '../../lib/types.js' */
/** @import { Wording } from '../../panels/people/types.js' */
/** @import { GameState, Timeline } from './types.js' */

/** @type {Grammar} */
export const SHARED_PARAMETERS = {
  hide: /^(1|once)$/,
  told: FLAG,
  ...ODDS_PARAMETERS,
  step: /^\d{1,18}$/,
  present: FLAG,
  yours: /^-?\d{1,20}$/,
  mistake: /^[a-z\d-]+$/,
  ...PEOPLE_PARAMETERS,
};

const HIDING_IN_LINK = { never: '', once: 'once', always: '1' };

/**
 * Without `step`, a link opens at the start if it hides its ending, and otherwise at the end.
 * @type {(values: Link['values']) => Timeline}
 */
function timelineFromLink({ hide, step, told }) {
  if (!hide) return { step: step ? BigInt(step) : undefined, hide: 'never' };
  return {
    step: BigInt(step ?? 0),
    hide: hide === 'once' ? 'once' : 'always',
    wasTold: Boolean(told),
  };
}

/** @type {(timeline: Timeline, last: bigint) => Link['values']} */
function timelineToLink(timeline, last) {
  const step = roundsLanded(timeline, last);
  const usualStep = timeline.hide === 'never' ? last : 0n;
  return { hide: HIDING_IN_LINK[timeline.hide], step: step === usualStep ? '' : `${step}` };
}

/** @type {(link: Link, game: { wording: Wording, usualRange: Ends }) => GameState} */
export function sharedFromLink(link, { wording, usualRange }) {
  const { values } = link;
  return {
    ...peopleFromLink(link, wording.fewest),
    odds: oddsFromLink(values, usualRange),
    timeline: timelineFromLink(values),
    isPlayed: true,
    speed: 1,
    isPresenting: Boolean(values.present),
    student: values.yours ? { yours: values.yours, mistake: values.mistake ?? '' } : undefined,
  };
}

/** @type {(state: GameState, usualRange: Ends, last: bigint) => Link} */
export function sharedToLink(state, usualRange, last) {
  const { values, lists } = peopleToLink(state.people);
  const { timeline, people } = state;
  const hidesATurn = timeline.wasTold && isEndingHidden(timeline, last) && people.labels.length > 0;
  return {
    values: {
      ...values,
      ...timelineToLink(state.timeline, last),
      told: flag(Boolean(hidesATurn)),
      ...oddsToLink(state.odds, usualRange),
      ...state.student,
      present: flag(state.isPresenting),
    },
    lists,
  };
}

/** @type {<State extends GameState>(state: State, last: bigint) => State} */
export function warnOfStep(state, last) {
  const { step = 0n } = state.timeline;
  if (last === 0n || step <= last) return state;
  const warning = `This link asks for round ${grouped(step)}, but the last is ${grouped(last)}.`;
  return { ...state, notice: `${state.notice} ${warning}`.trim() };
}
