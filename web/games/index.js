import { leftovers } from './leftovers/index.js';
import { mash } from './mash/index.js';

/** The registry, in the order of the tabs. */
export const GAMES = [leftovers, mash];
