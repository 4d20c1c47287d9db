// Pick as a team lead uses it: by its buttons, and from one day's link to the next.
import { createHash } from 'node:crypto';
import { unmarked } from '../../web/lib/words.js';
import { named, Session } from './session.js';

export const NAMES = ['Ada', 'Bo', 'Cy', 'Di', 'Eli', 'Flo', 'Gus', 'Hal', 'Ivy'];

let seedsMade = 0;
/** As good as random, but the same in every run. */
const nextSeed = () => createHash('md5').update(`${seedsMade++}`).digest('hex');
export const newSeeds = () => ({ draw: nextSeed(), lot: nextSeed() });

/** A number from 0 to `count` - 1. */
export const roll = (count) => Number.parseInt(nextSeed().slice(0, 8), 16) % count;

export const openPick = (query, people = 4) =>
  new Session(`#pick?${query}${named(...NAMES.slice(0, people))}`);

export const reopened = (page) => new Session(page.link);
export const picking = (page, seeds = newSeeds()) => page.act('pick', seeds).playOut();
export const notHere = (page, name) => page.act('replace', name).playOut();

/** Taps names until exactly these are marked as away. */
export function withAway(page, away) {
  const marked = page.marks.away;
  for (const name of page.labels) {
    if (marked.includes(name) !== away.includes(name)) page.act('toggleMark', 'away', name);
  }
  return page;
}

/** Opens the link of the day before, marks whoever is away, and picks. */
export const nextPick = (page, away = []) => picking(withAway(reopened(page), away));

export const copiedResult = ({ outcome }) => unmarked(outcome.copies.result);
export const copiedOrder = ({ outcome }) => unmarked(outcome.copies.order());
export const orderOf = (page) =>
  [...copiedOrder(page).matchAll(/^\d+\. (.*)$/gm)].map(([, name]) => name);

/** What the picture has beside each name that it stars. */
export function starsOf({ starred, outcome: { scene } }) {
  return Object.fromEntries(
    starred.map((seat) => [scene.caption(seat - 1).name, scene.note(seat - 1)]),
  );
}

const SYSTEM_DATE = Date;

/** Sets the calendar to a day of January 2027, at noon, until the test ends. */
export function onJanuary(test, day) {
  globalThis.Date = class extends SYSTEM_DATE {
    constructor(...given) {
      super(...(given.length > 0 ? given : [2027, 0, day, 12]));
    }
  };
  test.after(() => {
    globalThis.Date = SYSTEM_DATE;
  });
}
