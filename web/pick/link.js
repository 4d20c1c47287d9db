// The link of Pick: the names, their marks, and the record of the latest pick. Only here do people go
// by their place, which counts from 1 through the names and on through the former ones.
import { damageTo, FLAG, flag, LIST, TYPED } from '../lib/link.js';
import { haveSameItems, without } from '../lib/lists.js';
import { SEED } from '../lib/random.js';
import { nameInLink, namesFromLink } from '../panels/people/link.js';
import { THE_END } from '../stage/timeline.js';
import { DAY } from './day.js';
import { peopleIn } from './people.js';
import { drawnIn, rankingOf } from './record.js';
import { rosterOf } from './roster.js';

/** @import { Grammar, Link } from '../lib/types.js' */
/** @import { Marks, Person, Pick, State } from './types.js' */

export const PLACES = /^[\d,]+$/;

/** @type {Grammar} */
export const parameters = {
  take: TYPED,
  day: DAY,
  picked: PLACES,
  opens: FLAG,
  seed: SEED,
  among: PLACES,
  later: PLACES,
  absent: PLACES,
  replaced: PLACES,
  by: PLACES,
  out: PLACES,
  turns: PLACES,
  missed: PLACES,
  name: LIST,
  former: LIST,
};

/**
 * Whom a draw is usually among: its winners, and all who still wait. A link then leaves them out.
 * @type {(names: string[], marks: Marks, winners: Person[]) => Person[]}
 */
const usuallyAmong = (names, { away, turns }, winners) =>
  without(peopleIn(names), [...away, ...without(turns, winners)]);

/**
 * The people in each parameter that holds places. One with a place that nobody has is damaged.
 * @param {Link} link
 */
function readPlaces({ values, lists: { name = [], former = [] } }) {
  const written = [...name, ...former].map(nameInLink);
  const known = written.filter(Boolean);
  const places = [...written.keys()].filter((index) => written[index]);
  const personAt = new Map(peopleIn(known).map((person, at) => [places[at] + 1, person]));

  /** @type {Record<string, Person[]>} */
  const people = {};
  const damaged = [];
  for (const key of Object.keys(parameters).filter((each) => parameters[each] === PLACES)) {
    const given = values[key] ? [...new Set(values[key].split(',').map(Number))] : [];
    people[key] = given.flatMap((place) => personAt.get(place) ?? []);
    if (people[key].length < given.length) damaged.push(key);
  }
  return { known, people, damaged };
}

/**
 * Whether a pick's draw, played again, gives its winners. The picture must never show others.
 * @param {Pick} pick
 */
function agreesWithDraw(pick) {
  const drawn = drawnIn(pick);
  const first = rankingOf(pick.draw).slice(0, drawn.length);
  return drawn.length > 0 && without(first, drawn).length === 0;
}

/** @type {(written: Pick) => { pick: Pick, damaged: string[] }} without what contradicts the rest */
function checked(written) {
  const { draw, replaced, standIns } = written;
  const hasBadDraw = draw && !agreesWithDraw(written);
  const isUnpaired = replaced.length !== standIns.length;
  return {
    pick: {
      ...written,
      ...(hasBadDraw && { draw: undefined }),
      ...(isUnpaired && { replaced: [], standIns: [] }),
    },
    damaged: [...(hasBadDraw ? ['seed'] : []), ...(isUnpaired ? ['by'] : [])],
  };
}

/** @type {(link: Link) => State} */
export function fromLink(link) {
  const { take, day, opens, seed, among } = link.values;
  const { people: box, notice } = namesFromLink(link);
  const { names } = box.list;
  const { known, people, damaged } = readPlaces(link);
  const marks = { away: people.out, turns: people.turns, missed: people.missed };
  const counted = among ? people.among : usuallyAmong(names, marks, people.picked);
  const { pick, damaged: contradicted } = checked({
    day,
    winners: people.picked,
    draw: seed ? { seed, among: counted } : undefined,
    later: people.later,
    absent: people.absent,
    opensRound: Boolean(opens),
    replaced: people.replaced,
    standIns: people.by,
  });
  return {
    notice: `${notice} ${damageTo([...damaged, ...contradicted])}`.trim(),
    people: { ...box, isOpen: names.length === 0 },
    known: known.length === names.length ? names : known,
    marks,
    latest: pick.winners.length > 0 ? pick : undefined,
    howMany: take || '1',
    timeline: THE_END,
  };
}

/** @type {(state: State) => Link} */
export function toLink(state) {
  const { howMany, marks, latest } = state;
  const { names } = state.people.list;
  const { former, places } = rosterOf(state);
  /** @param {Person[]} [people] */
  const placesOf = (people = []) => people.map((person) => places.get(person)).join();
  const draw = latest?.draw;
  const isUsual = draw && haveSameItems(draw.among, usuallyAmong(names, marks, latest.winners));
  const values = {
    take: howMany === '1' ? '' : howMany || ' ',
    day: latest?.day ?? '',
    picked: placesOf(latest?.winners),
    opens: flag(Boolean(latest?.opensRound)),
    seed: draw?.seed ?? '',
    among: isUsual ? '' : placesOf(draw?.among),
    later: placesOf(latest?.later),
    absent: placesOf(latest?.absent),
    replaced: placesOf(latest?.replaced),
    by: placesOf(latest?.standIns),
    out: placesOf(marks.away),
    turns: placesOf(marks.turns),
    missed: placesOf(marks.missed),
  };
  return { values, lists: { name: names, former } };
}
