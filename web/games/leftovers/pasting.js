// What a pasted text can be in The Leftovers: the statement's input, or just the contributions.
import { countout } from '../../lib/core.js';
import { listed } from '../../lib/words.js';
import { countCells, notesOnCells } from '../shared/blanks.js';
import { withCount } from '../shared/head-count.js';
import { FEWEST } from './rules.js';
import { newRound } from './sealing.js';
import { withNumbers } from './state.js';

/** @import { Pasting } from '../shared/types.js' */
/** @import { Input, State } from './types.js' */

const MOST_REFUSED_SHOWN = 5;

/** @param {BigInt64Array} refused */
function describeRefused(refused) {
  const numbers = listed(
    Array.from(refused.subarray(0, MOST_REFUSED_SHOWN), String),
    refused.length,
  );
  const verb = refused.length > 1 ? 'were' : 'was';
  return `${numbers} ${verb} refused as the number of players, since a game needs 2. The question was asked again.`;
}

/** @type {(state: State, players: number, list: string) => State} */
function filled(state, players, list) {
  if (state.secrets.length > 0) return state;
  const people = withCount(state.people, players < FEWEST ? '' : `${players}`);
  return withNumbers({ ...newRound(state), people }, list);
}

/** @type {Pasting<State, Input>} */
export const pasting = {
  listName: 'the contributions',

  readInput(text) {
    const { notes } = countout.judge('leftovers', text);
    const { numbers, refused } = countout.allCases('leftovers', text);
    const input = { players: numbers.length, list: numbers.join('\n') };
    return { input, notes: refused.length > 0 ? [describeRefused(refused), ...notes] : notes };
  },

  readList(text) {
    const read = countout.readCells(text);
    const people = countCells(read.cells);
    return { numbers: read.numbers.length, people, notes: notesOnCells(read, people).notes };
  },

  useInput: (state, { players, list }) => filled(state, players, list),
  useList: (state, text, players) => filled(state, players, text),
};
