// What an edit of the names means for the marks and the record. Both go by name, so an edit changes
// neither. The page only compares the list with the one it knew, and says or asks what it cannot know.
import { only, without } from '../lib/lists.js';
import { listed } from '../lib/words.js';
import { inSentence } from '../panels/name-reader/remarks.js';
import { everyoneMarked, withEachMark } from './marks.js';
import { nameOf, peopleIn } from './people.js';
import { everyoneIn, renamed } from './record.js';

/** @import { Outcome, Person, State } from './types.js' */

const MOST_NAMED = 3;

/**
 * Those who have gone or come under a name that has a mark or is in the record, and other newcomers.
 * @param {State} state
 */
function changesIn({ people, known, marks, latest }) {
  if (known === people.list.names) return { gone: [], namesakes: [], newcomers: [] };
  const [before, now] = [known, people.list.names].map(peopleIn);
  const names = new Set([...everyoneMarked(marks), ...everyoneIn(latest)].map(nameOf));
  const matters = (/** @type {Person} */ person) => names.has(nameOf(person));
  const come = without(now, before);
  return {
    gone: without(before, now).filter(matters),
    namesakes: come.filter(matters),
    newcomers: come.filter((person) => !matters(person)),
  };
}

/** @type {(state: State) => State} takes the list as known, unless there is something to say of it */
export function withListKnown(state) {
  const { gone, namesakes } = changesIn(state);
  return gone.length + namesakes.length > 0 ? state : { ...state, known: state.people.list.names };
}

/** @param {ReturnType<typeof changesIn>} changes */
const respellingIn = ({ gone, newcomers }) =>
  gone.length === 1 && newcomers.length === 1 ? { from: gone[0], to: newcomers[0] } : undefined;

/**
 * Whoever is known is no newcomer, and is named if they leave with a mark.
 * @type {(state: State, person: Person) => State}
 */
export const withKnown = (state, person) =>
  peopleIn(state.known).includes(person)
    ? state
    : { ...state, known: [...state.known, nameOf(person)] };

/** @type {(state: State) => State} for the answer that the new name is not the one that has gone */
export function withSomeoneElse(state) {
  const respelling = respellingIn(changesIn(state));
  return respelling ? withKnown(state, respelling.to) : state;
}

/**
 * A pick must not pass over the question, if its answer decides who has a mark.
 * @param {State} state
 */
export function obstacleInEdits(state) {
  const { from = '', to = '' } = respellingIn(changesIn(state)) ?? {};
  return everyoneMarked(state.marks).includes(from)
    ? `First say whether ${namesInSentence([to])} is the same person as ${namesInSentence([from])}.`
    : '';
}

/** @type {(state: State) => State} for the other answer: the marks and the record take the new name */
export function withSamePerson(state) {
  const { known, marks, latest, people } = state;
  const respelling = respellingIn(changesIn(state));
  if (!respelling) return state;
  const { from, to } = respelling;
  const before = peopleIn(known);
  // Of several namesakes, it is the one who stood where the new name stands.
  const place = peopleIn(people.list.names).indexOf(to);
  const index = known[place] === nameOf(from) ? place : before.indexOf(from);
  const respelled = known.map((name, at) => (at === index ? nameOf(to) : name));
  const becomes = new Map(peopleIn(respelled).map((person, at) => [before[at], person]));
  const rename = (/** @type {Person[]} */ some) => some.map((one) => becomes.get(one) ?? one);
  return withListKnown({
    ...state,
    known: respelled,
    marks: withEachMark(marks, rename),
    latest: latest && renamed(latest, rename),
  });
}

/** @param {Person[]} people */
function namesInSentence(people) {
  const names = [...new Set(people.map(nameOf))];
  return listed(names.slice(0, MOST_NAMED).map(inSentence), names.length);
}

/** @type {(state: State) => Outcome['edits']} */
export function describeEdits(state) {
  const changes = changesIn(state);
  const respelling = respellingIn(changes);
  if (respelling) {
    const [from, to] = [namesInSentence([respelling.from]), namesInSentence([respelling.to])];
    const text = `${from} has left the list. Is ${to} the same person?`;
    return [{ text, isQuestion: true }];
  }
  const marked = everyoneMarked(state.marks);
  const left = only(changes.gone, marked);
  const changedNames = [...changes.gone, ...changes.namesakes].map(nameOf);
  // A marked name that came or went, and yet is in the list, belongs to more than one person.
  const shared = only(only(changedNames, marked.map(nameOf)), state.people.list.names);
  return [
    left.length > 0 &&
      `${namesInSentence(left)} left the list while ticked, away or owed a turn. The browser’s Back undoes this.`,
    shared.length > 0 &&
      `Check the ticks of ${namesInSentence(shared)}. People with the same name are known only by their order in the list.`,
  ].flatMap((text) => (text ? [{ text, isQuestion: false }] : []));
}
