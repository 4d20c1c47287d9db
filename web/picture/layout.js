// Chooses where people stand: in a ring while their labels are legible, then in a grid, then on a
// map. Each form is asked whether it can show every name up to some length, and the first that can
// is taken, but a growing list that has lost its ring never gets it back.
// Nothing here needs a page.
import { grid } from './grid.js';
import { inwardRing } from './ring-inward.js';
import { levelRing } from './ring-level.js';
import { SHORTEST_NAME, widestCaption } from './sizes.js';

/** @import { LevelStyle, Room, Seating, Tiling } from './types.js' */

// The lengths in ems up to which names are kept whole, longest first. A name beyond the first gets
// the room that happens to be free, but does not make the picture smaller for all the others.
const READABLE_LIMITS = [12, 11, 10, 9, 8, 7.5, 7, 6.5];
const CRAMPED_LIMITS = [6, 5.5, 5, 4.5, SHORTEST_NAME];

/** @type {LevelStyle[]} best first */
const LEVEL_STYLES = [
  { isStacked: false, isOneLine: false },
  { isStacked: true, isOneLine: false }, // keeps a table of friends in a ring on a phone
  { isStacked: false, isOneLine: true }, // keeps a class with values level on a laptop
];

/** A grid of the smallest seats may be this many times as tall as its room. */
const TALLEST_GRID = 1.6;

// The map's squares, and the legend under them, in pixels.
const LARGEST_SQUARE = 40;
const SMALLEST_SQUARE = 5;
const LEGEND_HEIGHT = 48;

/**
 * The first seating that `arrange` finds for one of the options.
 * @template Option
 * @param {Option[]} options
 * @param {(option: Option) => Seating | undefined} arrange
 */
function firstFound(options, arrange) {
  for (const option of options) {
    const seating = arrange(option);
    if (seating) return seating;
  }
  return undefined;
}

/**
 * Captions are level if they can be, and turned only if they must.
 * @param {Room} room
 * @param {number} limit
 */
function ring(room, limit) {
  const hasTwoParts = room.lengths.some(({ name, value }) => name > 0 && value > 0);
  const styles = LEVEL_STYLES.filter(({ isOneLine }) => hasTwoParts || !isOneLine);
  return firstFound(styles, (style) => levelRing(room, style, limit)) ?? inwardRing(room, limit);
}

/**
 * A ring shows the count best, so it may cut long names, but it gives way to a grid before it cuts
 * ordinary ones.
 * @param {Room} room
 * @param {boolean} mayRing
 */
function seating(room, mayRing) {
  // All the limits above the longest text ask for the same, so one of them is enough.
  const longest = widestCaption(room.lengths, false);
  /** @param {number[]} limits */
  const distinct = (limits) => [...new Set(limits.map((limit) => Math.min(limit, longest)))];
  const readable = distinct(READABLE_LIMITS);
  const cramped = distinct(CRAMPED_LIMITS);

  // A wide room ends where the screen does, so there names are cut before the grid outgrows it.
  const tallest = room.height * TALLEST_GRID;
  const allowedHeight = room.width > room.height ? room.height : tallest;
  /** @param {number} limit */
  const ringUpTo = (limit) => (mayRing ? ring(room, limit) : undefined);
  return (
    firstFound(readable, ringUpTo) ??
    firstFound(readable, (limit) => grid(room, limit, allowedHeight)) ??
    firstFound(cramped, (limit) => ringUpTo(limit) ?? grid(room, limit, allowedHeight)) ??
    firstFound([...readable, ...cramped], (limit) => grid(room, limit, tallest))
  );
}

/**
 * With captions if they fit, and otherwise without.
 * @type {(room: Room, mayRing: boolean) => Seating | undefined}
 */
const bestSeating = (room, mayRing) =>
  seating(room, mayRing) ?? seating({ ...room, lengths: [] }, mayRing);

/**
 * Whether the first person would get a ring, and the first two, and so on. Seats shrink and move with
 * the count, so a ring may happen to fit a crowd after it has failed a smaller one.
 * @param {Room} room
 */
function smallerCrowdsGetRings(room) {
  for (let count = room.count - 1; count > 0; count--) {
    const fewer = { ...room, count, lengths: room.lengths.slice(0, count) };
    // Most crowds have room for spokes, which is far quicker to find out.
    if (inwardRing(fewer, Math.min(...READABLE_LIMITS))) continue;
    if (bestSeating(fewer, true)?.kind !== 'ring') return false;
  }
  return true;
}

/**
 * The largest squares that give everyone their own, or else the smallest, shared.
 * @param {Room} room
 * @returns {Tiling}
 */
function tiling({ count, width, height }) {
  /** @param {number} length @param {number} side */
  const squaresAlong = (length, side) => Math.max(1, Math.floor(length / side));
  /** @param {number} side */
  const capacity = (side) => squaresAlong(width, side) * squaresAlong(height - LEGEND_HEIGHT, side);
  let cell = LARGEST_SQUARE;
  while (cell > SMALLEST_SQUARE && capacity(cell) < count) cell--;
  const perCell = Math.ceil(count / capacity(cell));
  const columns = squaresAlong(width, cell);
  const rows = Math.ceil(count / perCell / columns);
  return { kind: 'map', width: columns * cell, height: rows * cell, columns, rows, cell, perCell };
}

/**
 * @param {Room} room
 * @returns {Seating | Tiling}
 */
export function chooseLayout(room) {
  const best = bestSeating(room, true);
  const bringsRingBack = best?.kind === 'ring' && !smallerCrowdsGetRings(room);
  return (bringsRingBack ? bestSeating(room, false) : best) ?? tiling(room);
}
