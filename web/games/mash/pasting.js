// What a pasted text can be in M*A*S*H: the statement's input, or just a deck.
import { countout } from '../../lib/core.js';
import { readCase } from './input.js';
import { withInput } from './state.js';

/** @import { Pasting } from '../shared/types.js' */
/** @import { Input, State } from './types.js' */

/** @type {Pasting<State, Input>} */
export const pasting = {
  listName: 'the deck',
  readInput: (text) => readCase(text, 0),
  readList(text) {
    const { numbers, notes } = countout.readDeck(text);
    return { numbers: numbers.length, people: numbers.length + 1, notes };
  },
  useInput: withInput,
  useList: (state, cards, people) => withInput(state, { count: `${people || ''}`, cards }),
};
