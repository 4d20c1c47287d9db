import { outcome } from './outcome.js';
import { actions, fromLink, parameters, toLink, unpack, unsaved } from './state.js';
import { check, generate, solve } from './tasks.js';
import { mount } from './view.js';

/** @import { View } from '../app/view.js' */
/** @import { Outcome } from './outcome.js' */
/** @import { State } from './state.js' */

/** @type {View<State, Outcome, typeof actions>} */
export const judge = {
  name: 'judge',
  title: 'Judge files',
  parameters,
  fromLink,
  toLink,
  actions,
  undoable: ['useInput'],
  tasks: [solve, check, generate],
  outcome,
  mount,
  unsaved,
  unpack,
};
