// M*A*S*H: people count off round a line, and a deck of cards says who leaves.
import { defineGame } from '../shared/define.js';
import { standingDeal } from './deck.js';
import * as files from './files.js';
import { openCase } from './input.js';
import { judging } from './judging/index.js';
import { fromLink, parameters, toLink } from './link.js';
import { outcome } from './outcome.js';
import { pasting } from './pasting.js';
import { EXAMPLE, sizeOf, USUAL_RANGE, WORDING } from './rules.js';
import { actions, withPeople } from './state.js';
import * as tasks from './tasks.js';
import { mount } from './view/index.js';

export const mash = defineGame({
  name: 'mash',
  title: 'M*A*S*H',
  wording: WORDING,
  usualRange: USUAL_RANGE,
  parameters,
  fromLink,
  toLink,
  lastRound: (state) => sizeOf(state).last,
  withPeople,
  pasting,
  actions,
  undoable: ['useSample', 'chooseWay', 'deal'],
  isCostly: (before, after) =>
    Boolean((standingDeal(before) && !standingDeal(after)) || (before.file && !after.file)),
  example: EXAMPLE,
  tasks: [...Object.values(tasks), openCase, files.csv, files.input],
  outcome,
  mount,
  judging,
});
