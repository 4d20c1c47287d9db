// The parameters that every game's link has.
import { grouped } from '../../api/grouped.js';
import { FLAG, flag, LIST } from '../../lib/link.js';
import { ODDS_PARAMETERS, oddsFromLink, oddsToLink } from '../../panels/odds/state.js';
import { namesFromLink } from '../../panels/people/link.js';
import { roundsLanded } from '../../stage/timeline.js';
import { withCountOfNames } from './head-count.js';

/** @import { Ends, Grammar, Link } from '../../lib/types.js' */
/** @import { Timeline } from '../../stage/types.js' */
/** @import { GameState, Wording } from './types.js' */

/** @type {Grammar} */
export const SHARED_PARAMETERS = {
  hide: /^(1|once)$/,
  ...ODDS_PARAMETERS,
  step: /^\d{1,18}$/,
  present: FLAG,
  yours: /^-?\d{1,20}$/,
  mistake: /^[a-z\d-]+$/,
  name: LIST,
};

const HIDING_IN_LINK = { never: '', once: 'once', always: '1' };

/**
 * Without `step`, a link opens at the start if it hides its ending, and otherwise at the end.
 * @type {(values: Link['values']) => Timeline}
 */
function timelineFromLink({ hide, step }) {
  if (!hide) return { step: step ? BigInt(step) : undefined, hide: 'never' };
  return {
    step: BigInt(step ?? 0),
    hide: hide === 'once' ? 'once' : 'always',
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
  const { people, notice } = namesFromLink(link);
  return {
    notice,
    people: withCountOfNames(people, wording.fewest),
    odds: oddsFromLink(values, usualRange),
    timeline: timelineFromLink(values),
    speed: 1,
    isPresenting: Boolean(values.present),
    student: values.yours ? { yours: values.yours, mistake: values.mistake ?? '' } : undefined,
  };
}

/** @type {(state: GameState, usualRange: Ends, last: bigint) => Link} */
export function sharedToLink(state, usualRange, last) {
  return {
    lists: { name: state.people.list.names },
    values: {
      ...timelineToLink(state.timeline, last),
      ...oddsToLink(state.odds, usualRange),
      ...state.student,
      present: flag(state.isPresenting),
    },
  };
}

/** @type {<State extends GameState>(state: State, last: bigint) => State} */
export function warnOfStep(state, last) {
  const { step = 0n } = state.timeline;
  if (last === 0n || step <= last) return state;
  const warning = `This link asks for round ${grouped(step)}, but the last is ${grouped(last)}.`;
  return { ...state, notice: `${state.notice} ${warning}`.trim() };
}
