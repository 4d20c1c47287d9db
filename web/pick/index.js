// Pick: people are drawn at random from a list of names, and the link remembers whose turn it is.

import { dropsNames, withoutUnread } from '../panels/people/actions.js';
import { readList } from '../panels/people/list.js';
import { fromLink, parameters, toLink } from './link.js';
import { outcome } from './outcome.js';
import { actions } from './state.js';
import { mount } from './view.js';

/** @import { View } from '../lib/types.js' */
/** @import { Actions, Outcome, State } from './types.js' */

const TOO_LARGE =
  'This list is too long for the address bar, so a reload would lose it. To keep it, choose “Copy the link” under “Links and files”.';

/** @type {View<State, Outcome, Actions>} */
export const pick = {
  name: 'pick',
  title: 'Pick',
  parameters,
  fromLink,
  toLink,
  actions,
  undoable: [
    'pick',
    'replace',
    'undo',
    'clearTicks',
    'clearAway',
    'followRemark',
    'answerRespelling',
  ],
  undoableAsRun: ['typeNames', 'toggleMark'],
  isCostly: dropsNames,
  tasks: [readList],
  outcome,
  mount,
  unsaved: (_state, fits) => (fits ? '' : TOO_LARGE),
  onLeave: actions.skip,
  forHistory: withoutUnread,
};
