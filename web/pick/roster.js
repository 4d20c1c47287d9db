// Everyone whom the page has to name: the list, and after it whoever has left the list but still
// has a mark, or is in the record of the latest pick.
import { haveSameItems, without } from '../lib/lists.js';
import { labelsOf } from '../panels/name-reader/labels.js';
import { everyoneMarked } from './marks.js';
import { nameOf, peopleIn } from './people.js';
import { BLANK_PICK, everyoneIn } from './record.js';

/** @import { NameList } from '../panels/people/types.js' */
/** @import { LabelOf, Marks, Person, Pick, State } from './types.js' */

/**
 * @typedef {object} Roster
 * @property {string[]} former the names of those who have left
 * @property {Map<Person, number>} places from 1
 * @property {LabelOf} labelOf
 */

/** @type {(list: NameList, marks: Marks, pick: Pick) => Roster} */
function makeRoster({ names, labels: ownLabels }, marks, pick) {
  const listed = peopleIn(names);
  const gone = [
    ...new Set(without([...everyoneIn(pick), ...everyoneMarked(marks)], listed)),
  ].sort();
  const former = gone.map(nameOf);
  const labels = former.length > 0 ? labelsOf([...names, ...former]) : ownLabels;
  const places = new Map([...listed, ...gone].map((person, index) => [person, index + 1]));
  return { former, places, labelOf: (person) => labels[Number(places.get(person)) - 1] };
}

/** @type {{ parts: unknown[], roster: Roster } | undefined} every frame of a count asks for the same */
let last;

/** @param {State} state */
export function rosterOf({ people: { list }, marks, latest = BLANK_PICK }) {
  const parts = [list, marks, latest];
  if (!last || !haveSameItems(last.parts, parts))
    last = { parts, roster: makeRoster(list, marks, latest) };
  return last.roster;
}

/** @param {State} state */
export const whoIsHere = ({ people, marks }) => without(peopleIn(people.list.names), marks.away);
