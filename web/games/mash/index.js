import { unsaved } from '../outcome.js';
import { standingDeal } from './deck.js';
import { judging } from './judging.js';
import { fromLink, parameters, toLink } from './link.js';
import { outcome } from './outcome.js';
import { actions, atRest, carryNames } from './state.js';
import * as tasks from './tasks.js';
import { mount } from './view.js';

/** @import { Actions, Outcome, State, View } from './types.js' */

/** @type {View<State, Outcome, Actions> & { judging: typeof judging }} */
export const mash = {
  name: 'mash',
  title: 'M*A*S*H',
  parameters,
  fromLink,
  toLink,
  actions,
  undoable: ['deal', 'goAgain', 'useSample', 'chooseWay', 'replaceName', 'present'],
  isCostly: (before, after) => Boolean(standingDeal(before) && !standingDeal(after)),
  tasks: Object.values(tasks),
  outcome,
  mount,
  unsaved,
  atRest,
  pack: ({ people }) => ({ game: 'mash', names: people.names }),
  unpack: (state, { names }) => carryNames(state, names),
  judging,
};
