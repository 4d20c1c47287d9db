import { unsaved } from '../outcome.js';
import { judging } from './judging.js';
import { fromLink, parameters, toLink } from './link.js';
import { outcome } from './outcome.js';
import { actions, carryNames } from './state.js';
import { csv, input, odds, solve } from './tasks.js';
import { mount } from './view.js';

/** @import { Actions, Outcome, State, View } from './types.js' */

/** @type {View<State, Outcome, Actions> & { judging: typeof judging }} */
export const leftovers = {
  name: 'leftovers',
  title: 'The Leftovers',
  parameters,
  fromLink,
  toLink,
  actions,
  undoable: ['useList', 'reveal', 'goAgain', 'replaceName', 'present'],
  isCostly: (before, after) => before.sealing === 'revealed' && after.sealing === 'off',
  tasks: [solve, odds, csv, input],
  outcome,
  mount,
  unsaved,
  atRest: actions.skip,
  pack: ({ people }) => ({ game: 'leftovers', names: people.names }),
  unpack: (state, { names }) => carryNames(state, names),
  judging,
};
