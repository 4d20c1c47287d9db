// The actions of Pick. A pick is settled when its button is pressed, and recorded when its count lands.
import { readNumber } from '../lib/numbers.js';
import { isolated } from '../lib/words.js';
import { MAX_NAMES } from '../panels/name-reader/limit.js';
import { groupActions } from '../panels/people/actions.js';
import { awaitsColumns } from '../panels/people/list.js';
import { followerOf } from '../panels/people/trace.js';
import { START_OF_DRAW, ticked } from '../stage/timeline.js';
import { drawnIn, nextPick, whoIsHere, withReplacement } from './rota.js';

/** @import { Group, NameList } from '../panels/people/types.js' */
/** @import { Actions, Pick, Settled, State } from './types.js' */

/** @param {string} text */
export const readHowMany = (text) => readNumber(text, 'the number to pick', 1, MAX_NAMES);

/** @type {(state: State, settled: Settled) => State} */
const withRecord = (state, { pick, away, turns }) => ({
  ...state,
  people: { ...state.people, away, turns },
  latest: pick,
  underWay: undefined,
});

/** @type {(state: State) => State} */
const landed = (state) => (state.underWay ? withRecord(state, state.underWay) : state);

/** @type {(state: State, settled: Settled) => State} */
const counting = (state, settled) => ({
  ...state,
  underWay: { ...settled, timeline: START_OF_DRAW },
});

/** @type {(pick: Pick, before: NameList, after: NameList) => Pick} a pick stays with its names */
function followNames(pick, before, after) {
  const follow = followerOf(before, after);
  const { draw } = pick;
  const among = follow(draw?.among ?? []);
  return {
    ...pick,
    winners: follow(pick.winners),
    previous: follow(pick.previous),
    draw: among.length === draw?.among.length ? { ...draw, among } : undefined,
  };
}

/** @type {(state: State, people: Group) => State} */
function withGroup(state, people) {
  const { latest } = state;
  const [before, after] = [state.people.list, people.list];
  if (before === after) return { ...state, people };
  return { ...state, people, latest: followNames(latest, before, after) };
}

/** @param {State} state */
function obstacleToPick({ people, howMany }) {
  const { list, unread } = people;
  if (unread) return 'The names are still being read. Pick once they are shown.';
  if (list.error) return 'Check the names before you pick.';
  if (awaitsColumns(list)) return 'Choose the columns that hold the names before you pick.';
  if (list.names.length === 0) return 'Type or paste the names first.';
  if (whoIsHere(people).length === 0) return 'Everyone is marked as away.';
  return readHowMany(howMany).value ? '' : 'Say how many to pick.';
}

/** @type {Actions} */
export const actions = {
  ...groupActions({ atRest: landed, withGroup }),

  typeHowMany: (state, howMany) => ({ ...state, howMany }),

  pick(state, seed) {
    if (state.underWay) return state;
    const notice = obstacleToPick(state);
    if (notice) return { ...state, notice };
    const wanted = Number(readHowMany(state.howMany).value);
    return counting(state, nextPick(state.people, state.latest, wanted, seed));
  },

  replace(state, slot, seed) {
    const { people, latest, underWay } = state;
    if (underWay || !latest.winners.includes(slot)) return state;
    const settled = withReplacement(people, latest, slot, seed);
    if (settled.pick.draw) return counting(state, settled);
    const notice = `Nobody else is here to take the place of ${isolated(people.list.labels[slot])}.`;
    return { ...withRecord(state, settled), notice };
  },

  tick(state, stride) {
    const { underWay } = state;
    if (!underWay) return state;
    const { pick } = underWay;
    const rounds = Number(pick.draw?.among.length) - drawnIn(pick).length;
    const timeline = ticked(underWay.timeline, BigInt(rounds), stride);
    return timeline.isPlaying ? { ...state, underWay: { ...underWay, timeline } } : landed(state);
  },

  skip: landed,
};
