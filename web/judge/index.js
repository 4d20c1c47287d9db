// Judge files, as the controller sees it.
import { outcome } from './outcome.js';
import { actions, cameFrom, fromLink, isCostly, parameters, toLink, unsaved } from './state.js';
import { checkResults, checkRuns, solveInput } from './tasks.js';
import { mount } from './view.js';

/** @import { View } from '../lib/types.js' */
/** @import { Outcome, State } from './types.js' */

/** @type {View<State, Outcome, typeof actions>} */
export const judge = {
  name: 'judge',
  title: 'Judge files',
  parameters,
  fromLink,
  toLink,
  actions,
  undoable: ['setInput', 'setOutput', 'useHardInput', 'useNextInput', 'usePartOfTest'],
  isCostly,
  tasks: [solveInput, checkRuns, checkResults],
  outcome,
  mount,
  unsaved,
  cameFrom,
};
