// The actions of Pick. A pick is recorded as its button is pressed, and told once its count has ended.
import { only, without } from '../lib/lists.js';
import { readNumber } from '../lib/numbers.js';
import { MAX_NAMES } from '../panels/name-reader/limit.js';
import { nameActions } from '../panels/people/actions.js';
import { obstacleInNames } from '../panels/people/list.js';
import { START_OF_DRAW, THE_END, ticked } from '../stage/timeline.js';
import { today } from './day.js';
import {
  obstacleInEdits,
  withKnown,
  withListKnown,
  withSamePerson,
  withSomeoneElse,
} from './edits.js';
import { withEachMark } from './marks.js';
import { peopleIn } from './people.js';
import { roundsOf } from './picture.js';
import { winnersOf } from './record.js';
import { whoIsHere } from './roster.js';
import { nextInOrder, withNextPick, withReplacement } from './rota.js';

/** @import { Actions, Marks, Rota, State } from './types.js' */

/** @param {string} text */
export const readHowMany = (text) => readNumber(text, 'the number to pick', 1, MAX_NAMES);

/**
 * Whoever would stand in for a winner who is not here. After the day of a pick, its turns are served.
 * @param {State} state
 */
export const standInFor = (state) =>
  state.latest?.day === today() ? nextInOrder(state.latest, whoIsHere(state)) : undefined;

/** @type {(state: State) => State} any edit tells a pick that is being counted, and ends Undo */
const edited = (state) => ({ ...state, timeline: THE_END, undo: undefined });

/** @type {(state: State, change: Partial<Marks>) => State} */
const withMarks = (state, change) => edited({ ...state, marks: { ...state.marks, ...change } });

/** @type {(state: State, rota: Rota) => State} */
function counting(state, rota) {
  const { marks, latest, known } = state;
  return { ...state, ...rota, timeline: START_OF_DRAW, undo: { marks, latest, known } };
}

/** @param {State} state */
function obstacleToPick(state) {
  if (state.people.list.names.length === 0) return 'Type or paste the names first.';
  if (whoIsHere(state).length === 0) return 'Everyone is marked as away.';
  return readHowMany(state.howMany).value ? '' : 'Say how many to pick.';
}

/** @type {Actions} */
export const actions = {
  ...nameActions((/** @type {State} */ state, change) =>
    withListKnown(edited({ ...state, people: { ...state.people, ...change } })),
  ),
  answerRespelling: (state, isSame) => edited((isSame ? withSamePerson : withSomeoneElse)(state)),
  typeHowMany: (state, howMany) => ({ ...state, howMany }),

  toggleMark(state, mark, person) {
    const marked = state.marks[mark];
    const toggled = marked.includes(person) ? without(marked, [person]) : [...marked, person];
    return withMarks(withKnown(state, person), { [mark]: toggled });
  },
  clearTicks: (state) => withMarks(state, { turns: [], missed: [] }),
  clearAway: (state) => withMarks(state, { away: [] }),

  pick(state, seeds) {
    if (state.timeline.isPlaying) return state;
    const notice = obstacleInNames(state.people) || obstacleInEdits(state) || obstacleToPick(state);
    if (notice) return { ...state, notice };
    const { names } = state.people.list;
    const here = whoIsHere(state);
    const wanted = Math.min(here.length, Number(readHowMany(state.howMany).value));
    // By now, whoever is not in the list has really left.
    const kept = withEachMark(state.marks, (people) => only(people, peopleIn(names)));
    const { marks, latest } = withNextPick({ ...state, marks: kept }, here, wanted, seeds);
    return { ...counting(state, { marks, latest: { ...latest, day: today() } }), known: names };
  },

  replace(state, winner) {
    const { marks, latest, timeline } = state;
    const standIn = standInFor(state);
    if (!latest || !standIn || timeline.isPlaying || !winnersOf(latest).includes(winner))
      return state;
    return counting(state, withReplacement({ marks, latest }, winner, standIn));
  },

  undo: (state) => edited({ ...state, ...state.undo }),

  tick: (state, stride) => ({
    ...state,
    timeline: ticked(state.timeline, BigInt(state.latest ? roundsOf(state.latest) : 0), stride),
  }),
  skip: (state) => ({ ...state, timeline: THE_END }),
};
