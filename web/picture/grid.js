// Seats in rows, like words on a page. Each has a cell, with its note below it and its caption on
// its right. The grid takes the largest seats whose cells all fit.
import {
  EDGE,
  haloFor,
  LINE_HEIGHT,
  NOTE,
  numberSizeFor,
  SMALLEST_CAPTION,
  SMALLEST_FONT,
  widestCaption,
} from './sizes.js';

/** @import { Grid, Room, Seat } from './types.js' */

// In pixels.
const LARGEST_RADIUS = 24;
const RADIUS_STEP = 0.5;
const COLUMN_GAP = 5;
const ROW_GAP = 5;

// Fonts, as shares of a seat's radius.
const CAPTION_SHARE = 0.75;
const NOTE_SHARE = 0.5;

// How far cells may move apart to fill the room, as multiples of their size.
const WIDEST_SPREAD = 1.4;
const TALLEST_SPREAD = 1.25;

/** A long row holds a multiple of this many seats, which is easy to count along. */
const GROUP = 5;

/**
 * The sizes within one cell.
 * @param {number} radius
 * @param {number} captionLength in ems
 */
function cellFor(radius, captionLength) {
  const captionSize = Math.max(SMALLEST_CAPTION, radius * CAPTION_SHARE);
  const noteSize = Math.max(SMALLEST_FONT, radius * NOTE_SHARE);
  const captionWidth = captionLength * captionSize;
  /** From the seat's centre to the start of its caption. */
  const indent = captionWidth > 0 ? haloFor(radius) + 2 : radius;
  const width = radius + indent + captionWidth + COLUMN_GAP;
  const height = 2 * radius + NOTE.height * noteSize + ROW_GAP;
  return { radius, captionSize, noteSize, captionWidth, indent, width, height };
}

/**
 * @param {Room} room
 * @param {number} cellWidth
 */
function columnsFor({ count, width }, cellWidth) {
  const most = Math.min(count, Math.floor((width - EDGE) / cellWidth));
  return most >= 2 * GROUP ? most - (most % GROUP) : most;
}

/**
 * Spreads the cells over the room, and centres them in it.
 * @param {Room} room
 * @param {ReturnType<typeof cellFor>} cell
 * @param {number} columns
 * @returns {Grid}
 */
function spreadOut(room, cell, columns) {
  const { count, width, lengths } = room;
  const { radius, captionSize, noteSize } = cell;
  const rows = Math.ceil(count / columns);
  const height = Math.max(room.height, rows * cell.height + EDGE);

  // Spare width goes first to the captions that would be cut.
  const widestCell = (width - EDGE) / columns;
  const lacking = widestCaption(lengths, false) * captionSize - cell.captionWidth;
  const extra = Math.min(lacking, widestCell - cell.width);
  const cellWidth = cell.width + extra;

  const columnPitch = Math.min(widestCell, cellWidth * WIDEST_SPREAD);
  const rowPitch = Math.min((height - EDGE) / rows, cell.height * TALLEST_SPREAD);
  const usedWidth = (columns - 1) * columnPitch + cellWidth - COLUMN_GAP;
  const usedHeight = (rows - 1) * rowPitch + cell.height - ROW_GAP;
  const first = { x: (width - usedWidth) / 2 + radius, y: (height - usedHeight) / 2 + radius };
  const areaSize = { width: cell.captionWidth + extra, height: 2 * LINE_HEIGHT * captionSize };
  const noteDrop = radius + (NOTE.height * noteSize) / 2;

  /** @type {(index: number) => Seat} */
  function seatAt(index) {
    const x = first.x + (index % columns) * columnPitch;
    const y = first.y + Math.floor(index / columns) * rowPitch;
    return {
      centre: { x, y },
      note: { x, y: y + noteDrop },
      area: lengths[index] && { ...areaSize, x: x + cell.indent, y, way: 1, turn: 0 },
    };
  }
  const seats = Array.from({ length: count }, (_, index) => seatAt(index));
  const numberSize = numberSizeFor(radius, count);
  const sized = { width, height, radius, numberSize, noteSize, captionSize, isOneLine: false };
  return { kind: 'grid', ...sized, seats };
}

/**
 * @param {Room} room
 * @param {number} limit the length in ems up to which every name must be whole
 * @param {number} tallest the height that the smallest seats may take; others keep to the room's
 * @returns {Grid | undefined} nothing if the room is too small
 */
export function grid(room, limit, tallest) {
  /** @param {number} radius */
  const isLegible = (radius) => numberSizeFor(radius, room.count) >= SMALLEST_FONT;
  const captionLength = widestCaption(room.lengths, false, limit);
  for (let radius = LARGEST_RADIUS; isLegible(radius); radius -= RADIUS_STEP) {
    const cell = cellFor(radius, captionLength);
    const columns = columnsFor(room, cell.width);
    if (columns < 1) continue;
    const height = Math.ceil(room.count / columns) * cell.height + EDGE;
    const isSmallest = !isLegible(radius - RADIUS_STEP);
    if (height <= (isSmallest ? tallest : room.height)) return spreadOut(room, cell, columns);
  }
  return undefined;
}
