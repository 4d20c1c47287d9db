// All that the page says about a state of Pick. While a count is on its way, its ending is left out.
import { grouped } from '../api/grouped.js';
import { lineScene } from '../count-off/scene.js';
import { only, without } from '../lib/lists.js';
import { readList } from '../panels/people/list.js';
import { describeEdits } from './edits.js';
import { peopleIn } from './people.js';
import { EXAMPLE, pictureOf } from './picture.js';
import { winnersOf } from './record.js';
import { asLine, MOST_IN_HEADLINE, namesOf, tellPick } from './result.js';
import { rosterOf, whoIsHere } from './roster.js';
import { readHowMany, standInFor } from './state.js';

/** @import { Ask, Message } from '../lib/types.js' */
/** @import { Marks, Outcome, State } from './types.js' */

/** @type {(text: string, here: number) => Message} */
function describeHowMany(text, here) {
  const { value = 0n, error } = readHowMany(text);
  const areTooFew = here > 0 && value > here;
  return { error, hint: areTooFew ? `Only ${grouped(here)} can be picked.` : '' };
}

/** @type {(state: State, marks: Marks) => string} */
function describeAttendance(state, marks) {
  const { labelOf } = rosterOf(state);
  const listed = peopleIn(state.people.list.names);
  const away = only(listed, marks.away);
  const owed = only(listed, without(marks.missed, marks.turns));
  return asLine(
    away.length > 0 && `${namesOf(away, labelOf)} ${away.length > 1 ? 'are' : 'is'} away.`,
    owed.length > 0 && `${namesOf(owed, labelOf)} missed a round, and will go first when here.`,
  );
}

/** @type {(state: State) => Partial<Outcome>} */
function tellLatest(state) {
  const { latest, timeline, undo } = state;
  const { labelOf } = rosterOf(state);
  if (!latest) {
    const here = whoIsHere(state).map(labelOf);
    const prompt = here.length > 0 ? 'Nobody is picked yet.' : '';
    return { scene: lineScene(here.length, here), prompt };
  }
  const picture = pictureOf(latest, labelOf, timeline);
  if (timeline.isPlaying) {
    return { ...picture, prompt: latest.replaced.length > 0 ? 'Who is next?' : 'Counting off…' };
  }
  const replaceable = standInFor(state) ? winnersOf(latest).slice(0, MOST_IN_HEADLINE) : [];
  return {
    ...picture,
    ...tellPick(latest, labelOf),
    replaceable: replaceable.map((person) => ({ person, label: labelOf(person) })),
    canUndo: Boolean(undo),
  };
}

/** @type {(state: State, ask: Ask) => Outcome} */
export function outcome(state, ask) {
  const { people, latest, timeline, undo, howMany, notice } = state;
  const { marks } = timeline.isPlaying && undo ? undo : state;
  const isUntouched = !people.list.text && !people.unread && !latest && !notice && howMany === '1';
  return {
    prompt: '',
    replaceable: [],
    canUndo: false,
    ...tellLatest(state),
    howMany: describeHowMany(howMany, whoIsHere(state).length),
    marks,
    attendance: describeAttendance(state, marks),
    edits: describeEdits(state),
    example: isUntouched ? EXAMPLE : undefined,
    namesRead: people.unread && ask(readList, people.unread).value,
  };
}
