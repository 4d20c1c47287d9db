// Everyone whom the page has to name: the list, and after it whoever has left the list but is still
// in the record of the latest pick.
import { remembering, without } from '../lib/lists.js';
import { labelsOf } from '../panels/name-reader/labels.js';
import { nameOf, peopleIn } from './people.js';
import { BLANK_PICK, everyoneIn } from './record.js';

/** @import { NameList } from '../panels/people/types.js' */
/** @import { Person, Pick, State } from './types.js' */

/**
 * @typedef {object} Roster
 * @property {string[]} former the names of those who have left
 * @property {Map<Person, number>} places from 1
 * @property {(person: Person) => string} labelOf
 */

/** @type {(list: NameList, pick: Pick) => Roster} */
function makeRoster({ names, labels: ownLabels }, pick) {
  const listed = peopleIn(names);
  const gone = without(everyoneIn(pick), listed).sort();
  const former = gone.map(nameOf);
  const labels = former.length > 0 ? labelsOf([...names, ...former]) : ownLabels;
  const places = new Map([...listed, ...gone].map((person, index) => [person, index + 1]));
  return { former, places, labelOf: (person) => labels[Number(places.get(person)) - 1] };
}

/** Every frame of a count asks for the same one. */
const rosters = remembering((/** @type {NameList} */ list) =>
  remembering((/** @type {Pick} */ pick) => makeRoster(list, pick)),
);

/** @param {State} state */
export const rosterOf = ({ people, latest = BLANK_PICK }) => rosters(people.list)(latest);

/** @param {State} state */
export const whoIsHere = ({ people, marks }) => without(peopleIn(people.list.names), marks.away);
