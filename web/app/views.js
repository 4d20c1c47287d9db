import { GAMES } from '../games/index.js';
import { judge } from '../judge/index.js';

/** @import { AnyView } from './view.js' */

/** @type {AnyView[]} in the order of their tabs */
export const VIEWS = [...GAMES, judge];

/** @param {string} name */
export const viewNamed = (name) => VIEWS.find((view) => view.name === name) ?? VIEWS[0];
