import { check, outcome, solve } from './outcome.js';
import { actions, fromLink, parameters, toLink, unpack, unsaved } from './state.js';
import { mount } from './view.js';

/** @type {Page.View<Judge.State, Judge.Outcome, typeof actions>} */
export const judge = {
  name: 'judge',
  title: 'Judge files',
  parameters,
  fromLink,
  toLink,
  actions,
  undoable: ['useInput'],
  tasks: [solve, check],
  outcome,
  mount,
  unsaved,
  unpack,
};
