// All that the page says about a state of Pick. While a count is on its way, its winners are left out.
import { grouped } from '../api/grouped.js';
import { lineScene } from '../count-off/scene.js';
import { readList } from '../panels/people/list.js';
import { THE_END } from '../stage/timeline.js';
import { EXAMPLE, showCount } from './picture.js';
import { describeAway, resultOf } from './result.js';
import { drawnIn, whoIsHere } from './rota.js';
import { readHowMany } from './state.js';

/** @import { Ask, Message } from '../lib/types.js' */
/** @import { Outcome, State } from './types.js' */

/** @type {(text: string, here: number) => Message} */
function describeHowMany(text, here) {
  const { value = 0n, error } = readHowMany(text);
  const areTooFew = here > 0 && value > here;
  return { error, hint: areTooFew ? `Only ${grouped(here)} can be picked.` : '' };
}

/** @type {(state: State, ask: Ask) => Pick<Outcome, 'scene' | 'motion'>} */
function pictureOf({ people, latest, underWay }, ask) {
  const pick = underWay?.pick ?? latest;
  /** @param {number[]} slots */
  const labelsOf = (slots) => slots.map((slot) => people.list.labels[slot]);
  if (pick.draw) {
    const { seed, among } = pick.draw;
    const count = { seed, labels: labelsOf(among), survivors: drawnIn(pick).length };
    return showCount(count, underWay?.timeline ?? THE_END, ask);
  }
  // A pick without its draw has no count to show.
  if (pick.winners.length > 0) return {};
  const here = labelsOf(whoIsHere(people));
  return { scene: lineScene(here.length, here) };
}

/** @type {(state: State, ask: Ask) => Outcome} */
export function outcome(state, ask) {
  const { people, latest, underWay, notice } = state;
  const { list, away, unread } = people;
  const here = list.names.length - away.length;
  const isUntouched = !list.text && !unread && !notice && state.howMany === '1';
  const waiting = here > 0 ? 'Nobody is picked yet.' : '';
  return {
    ...pictureOf(state, ask),
    howMany: describeHowMany(state.howMany, here),
    away: describeAway(people),
    result: underWay ? undefined : resultOf(people, latest),
    prompt: underWay ? 'Counting off…' : waiting,
    example: isUntouched ? EXAMPLE : undefined,
    namesRead: unread && ask(readList, unread).value,
  };
}
