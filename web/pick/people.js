// Pick knows people by name, so a mark stays with its person wherever the name moves in the list.
// Namesakes go by their order: the first Sam is “Sam”, and the second is “Sam”, a line break and 2.
import { remembering } from '../lib/lists.js';

/** @import { Person } from './types.js' */

/** @type {(names: string[]) => Person[]} */
export const peopleIn = remembering((names) => {
  const seen = new Map();
  return names.map((name) => {
    const number = (seen.get(name) ?? 0) + 1;
    seen.set(name, number);
    return number === 1 ? name : `${name}\n${number}`;
  });
});

/** @param {Person} person */
export const nameOf = (person) => person.split('\n', 1)[0];
