// Who takes part: the names, their marks, and the head count. Typing names never changes a count
// that was typed. A mark does, because it takes that person's seat away.
import { MAX_JOSEPHUS_PEOPLE } from '../../api/limits.js';
import { haveSameItems } from '../../lib/lists.js';
import { readNumber } from '../../lib/numbers.js';
import { listFromNames } from './list.js';
import { traceNames } from './trace.js';

/** @import { Group, Marks, NameList, People } from './types.js' */

/** @type {() => People} */
export const nobody = () => ({
  list: listFromNames([]),
  away: [],
  turns: [],
  out: [],
  labels: [],
  count: '',
  followsNames: false,
  hasHadNames: false,
  isOpen: false,
});

/** @param {Iterable<number>} slots */
const ascending = (slots) => [...slots].sort((left, right) => left - right);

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

/** @type {(left: People, right: People) => boolean} */
export const haveSameSeats = (left, right) =>
  left.count.trim() === right.count.trim() && haveSameItems(left.labels, right.labels);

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

/** @type {(people: People, list: NameList, marks: Marks) => People} */
function seated(people, list, { away, turns }) {
  const sittingOut = new Set([...away, ...turns]);
  const labels = list.labels.filter((_, slot) => !sittingOut.has(slot));
  return {
    ...people,
    list,
    away: ascending(away),
    turns,
    out: ascending(sittingOut),
    labels: haveSameItems(labels, people.labels) ? people.labels : labels,
    hasHadNames: people.hasHadNames || list.names.length > 0,
    unread: undefined,
  };
}

/** @type {(people: People, list: NameList, marks: Marks, fewest: number) => People} */
export function renamed(people, list, marks, fewest) {
  const named = seated(people, list, marks);
  const isCountFree = people.followsNames || people.count.trim() === '';
  return isCountFree && named.labels !== people.labels ? withCountOfNames(named, fewest) : named;
}

/**
 * Takes an edited list. A mark stays with its name, wherever that now stands.
 * @type {(people: People, list: NameList, fewest: number) => People}
 */
export function withList(people, list, fewest) {
  const origins = people.out.length > 0 ? traceNames(people.list.names, list.names) : [];
  const slotNow = new Map(origins.map((origin, slot) => [origin, slot]));
  const follow = (/** @type {number[]} */ slots) =>
    slots.flatMap((slot) => slotNow.get(slot) ?? []);
  return renamed(people, list, { away: follow(people.away), turns: follow(people.turns) }, fewest);
}

/**
 * Changes the marks. Whoever sits out takes their seat away with them, and brings it back.
 * @type {(people: People, change: Partial<Marks>, fewest: number) => People}
 */
export function withMarks(people, change, fewest) {
  const changed = seated(people, people.list, { ...people, ...change });
  const { value: count } = readNumber(people.count, 'the count', fewest, MAX_JOSEPHUS_PEOPLE);
  if (people.followsNames || count === undefined) return withCountOfNames(changed, fewest);

  const firstWithoutSeat = slotOf(people, Number(count));
  /** @param {People} marked */
  const seatsEmptiedBy = ({ out }) => out.filter((slot) => slot < firstWithoutSeat).length;
  const seats = count + BigInt(seatsEmptiedBy(people) - seatsEmptiedBy(changed));
  return seats < fewest ? withCountOfNames(changed, fewest) : withCount(changed, `${seats}`);
}

/**
 * The slots of those in some seats. A seat without a name has none.
 * @type {(people: People, seats: number[]) => number[]}
 */
export function slotsIn(people, seats) {
  const slots = seats.length > 0 ? slotsOf(people, people.labels.length) : [];
  return seats.flatMap((seat) => slots[seat] ?? []);
}

/** @type {(people: People, seats: number[], fewest: number) => People} */
export const withTurns = (people, seats, fewest) =>
  seats.length > 0
    ? withMarks(people, { turns: [...people.turns, ...slotsIn(people, seats)] }, fewest)
    : people;

/** @type {(left: Group, right: Group) => boolean} */
export const isSameGroup = (left, right) =>
  haveSameItems(left.list.names, right.list.names) &&
  haveSameItems(left.away, right.away) &&
  haveSameItems(left.turns, right.turns);

/** @type {(people: People, group: Group, fewest: number) => People} */
export function withGroup(people, { list, away, turns, isOpen }, fewest) {
  const joined = haveSameItems(people.list.names, list.names)
    ? withMarks({ ...people, list }, { away, turns }, fewest)
    : renamed(people, list, { away, turns }, fewest);
  return { ...joined, isOpen };
}
