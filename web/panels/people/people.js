// Who takes part: the names, those of them who sit out, and the head count. Typing names never
// changes a count that was typed. Sitting someone out does, because it takes their seat away.
import { MAX_JOSEPHUS_PEOPLE } from '../../api/limits.js';
import { haveSameItems } from '../../lib/lists.js';
import { readNumber } from '../../lib/numbers.js';
import { listFromNames } from './list.js';
import { traceNames } from './trace.js';

/** @import { Group } from '../../lib/types.js' */
/** @import { NameList, People } from './types.js' */

/** @type {() => People} */
export const nobody = () => ({
  list: listFromNames([]),
  out: [],
  labels: [],
  count: '',
  followsNames: false,
  isOwn: false,
  isOpen: false,
});

/** @type {(people: People, seat: number) => number} */
function slotOf({ out }, seat) {
  let slot = seat;
  for (const empty of out) if (empty <= slot) slot++;
  return slot;
}

/**
 * The slots of the first `seats` seats.
 * @type {(people: People, seats: number) => number[]}
 */
export function slotsOf({ out }, seats) {
  const sittingOut = new Set(out);
  const slots = [];
  for (let slot = 0; slots.length < seats; slot++) if (!sittingOut.has(slot)) slots.push(slot);
  return slots;
}

/** @type {(people: People, count: string) => People} */
export const withCount = (people, count) => ({ ...people, count, followsNames: false });

/**
 * Fewer names than a game takes leave the count empty, not wrong.
 * @type {(people: People, fewest: number) => People}
 */
export const withCountOfNames = (people, fewest) => ({
  ...people,
  count: people.labels.length < fewest ? '' : `${people.labels.length}`,
  followsNames: true,
});

/** @type {(people: People, list: NameList, out: number[]) => People} */
function seated(people, list, out) {
  const sittingOut = new Set(out);
  const labels = list.labels.filter((_, slot) => !sittingOut.has(slot));
  const areSame = haveSameItems(labels, people.labels);
  return { ...people, list, out, labels: areSame ? people.labels : labels, unread: undefined };
}

/** @type {(people: People, list: NameList, out: number[], fewest: number) => People} */
function renamed(people, list, out, fewest) {
  const named = seated(people, list, out);
  const isCountFree = people.followsNames || people.count.trim() === '';
  return isCountFree && named.labels !== people.labels ? withCountOfNames(named, fewest) : named;
}

/**
 * Takes an edited list. Whoever sat out still does, wherever they now stand in it.
 * @type {(people: People, list: NameList, fewest: number) => People}
 */
export function withList(people, list, fewest) {
  const satOut = new Set(people.out);
  const origins = satOut.size > 0 ? traceNames(people.list.names, list.names) : [];
  const out = [...origins.keys()].filter((slot) => satOut.has(origins[slot]));
  return renamed(people, list, out, fewest);
}

/** @type {(people: People) => Group} */
export const groupOf = ({ list, out }) => ({ names: list.names, out });

/** @type {(people: People, group: Group, fewest: number) => People} */
export function withGroup(people, { names, out }, fewest) {
  if (!haveSameItems(people.list.names, names)) {
    return renamed(people, listFromNames(names), out, fewest);
  }
  return haveSameItems(people.out, out) ? people : withOut(people, out, fewest);
}

/**
 * Changes who sits out. Each takes their seat away with them, and brings it back.
 * @param {People} people
 * @param {number[]} slots of all who are to sit out
 * @param {number} fewest
 */
export function withOut(people, slots, fewest) {
  const out = [...slots].sort((left, right) => left - right);
  const changed = seated(people, people.list, out);
  const { value: count } = readNumber(people.count, 'the count', fewest, MAX_JOSEPHUS_PEOPLE);
  if (people.followsNames || count === undefined) return withCountOfNames(changed, fewest);

  const firstWithoutSeat = slotOf(people, Number(count));
  /** @param {number[]} sittingOut */
  const seatsEmptiedBy = (sittingOut) =>
    sittingOut.filter((slot) => slot < firstWithoutSeat).length;
  const seats = count + BigInt(seatsEmptiedBy(people.out) - seatsEmptiedBy(out));
  return seats < fewest ? withCountOfNames(changed, fewest) : withCount(changed, `${seats}`);
}

/**
 * Sits out those who have just been picked.
 * @type {(people: People, seats: number[], fewest: number) => People}
 */
export function withoutSeats(people, seats, fewest) {
  if (seats.length === 0) return people;
  const slots = slotsOf(people, people.labels.length);
  const out = [...people.out, ...seats.map((seat) => slots[seat])];
  return { ...withOut(people, out, fewest), isOwn: true };
}
