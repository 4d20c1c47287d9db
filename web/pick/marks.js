// The three kinds of mark, taken together.

/** @import { Marks, Person } from './types.js' */

/** @type {(marks: Marks) => Person[]} */
export const everyoneMarked = ({ away, turns, missed }) => [...away, ...turns, ...missed];

/** @type {(marks: Marks, change: (people: Person[]) => Person[]) => Marks} */
export const withEachMark = ({ away, turns, missed }, change) => ({
  away: change(away),
  turns: change(turns),
  missed: change(missed),
});
