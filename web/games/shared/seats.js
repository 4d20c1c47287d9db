// Who has a seat in a game. Names are labels: typing them never changes a head count that was typed.
// A mark does, because whoever is away or ticked sits out and takes their seat with them.
import { MAX_JOSEPHUS_PEOPLE } from '../../api/limits.js';
import { ascending, haveSameItems } from '../../lib/lists.js';
import { readNumber } from '../../lib/numbers.js';

/** @import { Group } from '../../panels/people/types.js' */
/** @import { People } from './types.js' */

/** @type {(people: People, seat: number) => number} */
function slotOf({ sittingOut }, seat) {
  let slot = seat;
  for (const empty of sittingOut) if (empty <= slot) slot++;
  return slot;
}

/**
 * The slots of the first `seats` seats.
 * @type {(people: People, seats: number) => number[]}
 */
export function slotsOf({ sittingOut }, seats) {
  const empty = new Set(sittingOut);
  const slots = [];
  for (let slot = 0; slots.length < seats; slot++) if (!empty.has(slot)) slots.push(slot);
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

/** @type {(people: People, group: Group) => People} */
function seated(people, { list, away, turns }) {
  const empty = new Set([...away, ...turns]);
  const labels = list.labels.filter((_, slot) => !empty.has(slot));
  return {
    ...people,
    list,
    away,
    turns,
    sittingOut: ascending(empty),
    labels: haveSameItems(labels, people.labels) ? people.labels : labels,
  };
}

/** @type {(people: People, group: Group, fewest: number) => People} */
function withNames(people, group, fewest) {
  const named = seated(people, group);
  const isCountFree = people.followsNames || people.count.trim() === '';
  return isCountFree && named.labels !== people.labels ? withCountOfNames(named, fewest) : named;
}

/** @type {(people: People, group: Group, fewest: number) => People} */
function withMarks(people, group, fewest) {
  const changed = seated(people, group);
  const { value: count } = readNumber(people.count, 'the count', fewest, MAX_JOSEPHUS_PEOPLE);
  if (people.followsNames || count === undefined) return withCountOfNames(changed, fewest);

  const firstWithoutSeat = slotOf(people, Number(count));
  /** @param {People} marked */
  const seatsEmptiedBy = ({ sittingOut }) =>
    sittingOut.filter((slot) => slot < firstWithoutSeat).length;
  const seats = count + BigInt(seatsEmptiedBy(people) - seatsEmptiedBy(changed));
  return seats < fewest ? withCountOfNames(changed, fewest) : withCount(changed, `${seats}`);
}

/**
 * Seats a group whose list or marks have changed.
 * @type {(people: People, group: Group, fewest: number) => People}
 */
export const reseated = (people, group, fewest) =>
  (group.list === people.list ? withMarks : withNames)(people, group, fewest);

/**
 * Seats a group afresh. The head count follows its names.
 * @type {(group: Group, fewest: number) => People}
 */
export const peopleOf = (group, fewest) =>
  withNames(
    { ...group, sittingOut: [], labels: [], count: '', followsNames: false },
    group,
    fewest,
  );
