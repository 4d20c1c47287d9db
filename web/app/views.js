import { GAMES } from '../games/index.js';
import { judge } from '../judge/index.js';
import { pick } from '../pick/index.js';

/** @import { AnyView } from '../lib/types.js' */

/** @type {AnyView[]} in the order of their tabs */
export const VIEWS = [...GAMES, pick, judge];
