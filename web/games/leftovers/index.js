// The Leftovers: everyone gives a number, and the remainder of the sum picks the winner.
import { defineGame } from '../shared/define.js';
import * as files from './files.js';
import { judging } from './judging/index.js';
import { fromLink, parameters, toLink } from './link.js';
import { outcome } from './outcome.js';
import { pasting } from './pasting.js';
import { EXAMPLE, LAST_ROUND, USUAL_RANGE, WORDING } from './rules.js';
import {
  carryOver,
  holdsSecrets,
  opensOrEndsRound,
  sealingActions,
  withoutDraft,
  withoutSecrets,
} from './sealing.js';
import { actions, withPeople } from './state.js';
import { odds, solve } from './tasks.js';
import { mount } from './view/index.js';

export const leftovers = defineGame({
  name: 'leftovers',
  title: 'The Leftovers',
  wording: WORDING,
  usualRange: USUAL_RANGE,
  parameters,
  fromLink,
  toLink,
  lastRound: () => LAST_ROUND,
  withPeople,
  example: EXAMPLE,
  pasting,
  actions: { ...actions, ...sealingActions },
  undoable: ['pasteEntries', 'chooseSealing', 'resumeRound'],
  isCostly: opensOrEndsRound,
  onLeave: withoutDraft,
  forHistory: withoutSecrets,
  carryOver,
  holdsSecrets,
  tasks: [solve, odds, files.csv, files.input],
  outcome,
  mount,
  judging,
});
