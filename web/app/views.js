import { GAMES } from '../games/index.js';
import { judge } from '../judge/index.js';

/** @import { AnyState, AnyView } from './types.js' */

/** @type {AnyView[]} in the order of their tabs */
export const VIEWS = [...GAMES, judge];

/** @param {string} name */
export const viewNamed = (name) => VIEWS.find((view) => view.name === name) ?? VIEWS[0];

/** @type {(view: AnyView, state: AnyState, action: string, ...args: unknown[]) => AnyState} */
export const update = (view, state, action, ...args) =>
  view.actions[action]({ ...state, notice: '' }, ...args);
