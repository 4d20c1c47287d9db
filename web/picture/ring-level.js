// A ring whose captions are level, on the outside, with the notes inside. Whether neighbours'
// captions collide depends on where the long names happen to sit, so no formula decides it: a ring
// is laid out, checked, and tried again a little smaller.
import {
  angleOf,
  boxesOverlap,
  isInside,
  middleOf,
  ORIGIN,
  overlapsCircle,
  pointFrom,
} from './geometry.js';
import {
  largestSeat,
  noteDistance,
  noteSizeFor,
  placesRound,
  shorterSide,
  sizesToTry,
  smallestTrack,
  TRACK_GAP,
} from './ring.js';
import { captionExtent, EDGE, haloFor, NOTE, numberSizeFor, SMALLEST_FONT } from './sizes.js';

/** @import { Box, LevelStyle, Point, Ring, Room, Size, CaptionArea } from './types.js' */

/** Captions may shrink the ring until its reach is this share of the room's shorter side. */
const SMALLEST_REACH = 0.28;
/** A seat's radius, as a share of the reach. */
const LARGEST_SEAT = 0.18;
/** Pixels kept free at each end of a caption, so that two in a row do not read as one. */
const CLEARANCE = 4;
/** A direction within this of an axis counts as on it, whatever rounding did to its sine. */
const ON_AXIS = 0.001;
/** Pixels to spare, so that rounding puts nothing over a line. */
const SLACK = 0.5;

/**
 * The area for a caption, on the side of its seat that faces away from the middle.
 * @param {LevelStyle} style
 * @param {{ angle: number, centre: Point }} place of the seat
 * @param {number} radius
 * @param {Size} size of the caption
 * @returns {CaptionArea}
 */
function areaAt(style, { angle, centre }, radius, { width, height }) {
  const outwards = pointFrom(ORIGIN, angle, 1);
  const gap = haloFor(radius) + 1;
  const fullDrop = gap + height / 2;
  if (style.isStacked || Math.abs(outwards.x) < ON_AXIS) {
    const drop = outwards.y < -ON_AXIS ? -fullDrop : fullDrop;
    return { x: centre.x, y: centre.y + drop, width, height, way: 0, turn: 0 };
  }
  // The caption's nearest corner, or its near end, lies just `gap` from the centre.
  const drop = outwards.y * fullDrop;
  const cornerDrop = Math.max(0, Math.abs(drop) - height / 2);
  const way = outwards.x < 0 ? -1 : 1;
  const across = way * Math.sqrt(gap ** 2 - cornerDrop ** 2);
  return { x: centre.x + across, y: centre.y + drop, width, height, way, turn: 0 };
}

/**
 * Slides a caption outwards until it is all on its seat's side of the ring. An odd count has two
 * seats side by side at the bottom, and captions centred under them would be the first to meet.
 * @param {CaptionArea} area
 * @param {Room} room
 */
function keptToItsSide(area, room) {
  const offset = area.x - middleOf(room).x;
  if (area.way !== 0 || Math.abs(offset) < SLACK) return area;
  const lacking = area.width / 2 + CLEARANCE + SLACK - Math.abs(offset);
  return { ...area, x: area.x + Math.sign(offset) * Math.max(0, lacking) };
}

/** @type {(area: CaptionArea) => Box} */
const boxRound = ({ x, y, width, height, way }) => ({
  x: x + (way * width) / 2,
  y,
  width: width + 2 * CLEARANCE,
  height,
});

/**
 * The longest reach at which every seat and every caption is still within the room.
 * @param {Room} room
 * @param {LevelStyle} style
 * @param {number} radius
 * @param {Size[]} captions
 */
function longestReach(room, style, radius, captions) {
  let reach = shorterSide(room) / 2 - EDGE - radius;
  for (const [index, size] of captions.entries()) {
    const angle = angleOf(index, room.count);
    const outwards = pointFrom(ORIGIN, angle, 1);
    // With its seat at the origin, the box shows how far the caption sticks out.
    const box = boxRound(areaAt(style, { angle, centre: ORIGIN }, radius, size));
    const across = (room.width - box.width) / 2 - Math.abs(box.x);
    const down = (room.height - box.height) / 2 - Math.abs(box.y);
    if (across <= 0 || down <= 0) return 0;
    reach = Math.min(reach, across / Math.abs(outwards.x), down / Math.abs(outwards.y));
  }
  return reach;
}

/**
 * Whether `area` could hold the caption of seat `index` without touching anything else.
 * @param {Ring} ring
 * @param {number} index
 * @param {CaptionArea} area
 */
function isFree(ring, index, area) {
  const box = boxRound(area);
  const trackEdge = ring.trackRadius + TRACK_GAP;
  if (!isInside(box, ring) || overlapsCircle(box, middleOf(ring), trackEdge)) return false;
  const width = NOTE.width * ring.noteSize;
  const height = NOTE.height * ring.noteSize;
  return ring.seats.every(({ centre, note, area: otherArea }, other) => {
    if (boxesOverlap(box, { x: note.x, y: note.y, width, height })) return false;
    if (other === index) return true;
    if (overlapsCircle(box, centre, ring.radius + 1)) return false;
    return !(otherArea && boxesOverlap(box, boxRound(otherArea)));
  });
}

/**
 * The largest ring for the given sizes, unless it is too small. Its captions may still collide.
 * @param {Room} room
 * @param {LevelStyle} style
 * @param {{ radius: number, captionSize: number }} sizes
 * @param {number} limit
 * @returns {Ring | undefined}
 */
function draftRing(room, style, sizes, limit) {
  const { count, width, height } = room;
  const { captionSize } = sizes;
  const captions = room.lengths.map((length) => {
    const ems = captionExtent(length, style.isOneLine, limit);
    return { width: ems.width * captionSize, height: ems.height * captionSize };
  });
  const reach = longestReach(room, style, sizes.radius, captions) - SLACK;
  const radius = Math.min(sizes.radius, reach * LARGEST_SEAT, largestSeat(reach, count));
  const numberSize = numberSizeFor(radius, count);
  const noteSize = noteSizeFor(radius, captionSize);
  const trackRadius = reach - haloFor(radius) - NOTE.width * noteSize - TRACK_GAP;
  if (numberSize < SMALLEST_FONT || trackRadius < smallestTrack(room)) return undefined;
  if (reach < shorterSide(room) * SMALLEST_REACH) return undefined;

  const seats = placesRound(room, reach).map((place, index) => ({
    centre: place.centre,
    note: pointFrom(place.centre, place.angle, -noteDistance(place.angle, radius, noteSize)),
    area: captions[index]?.width
      ? keptToItsSide(areaAt(style, place, radius, captions[index]), room)
      : undefined,
  }));
  const { isOneLine } = style;
  const sized = { width, height, radius, numberSize, noteSize, captionSize, isOneLine };
  return { kind: 'ring', ...sized, reach, trackRadius, seats };
}

/**
 * Lets each caption that the limit would cut take whatever is free round it. They grow in turn, a
 * pixel at a time, so that neighbours share the space between them.
 * @param {Ring} ring
 * @param {Room} room
 */
function widenAreas(ring, { lengths }) {
  /** @param {number} index */
  function widen(index) {
    const seat = ring.seats[index];
    const whole = captionExtent(lengths[index], ring.isOneLine).width * ring.captionSize;
    if (!seat.area || seat.area.width >= whole) return false;
    const wider = { ...seat.area, width: Math.min(whole, seat.area.width + 1) };
    if (!isFree(ring, index, wider)) return false;
    seat.area = wider;
    return true;
  }
  let growing = [...lengths.keys()];
  while (growing.length > 0) growing = growing.filter(widen);
}

/**
 * @param {Room} room
 * @param {LevelStyle} style
 * @param {number} limit the length in ems up to which every name must be whole
 * @returns {Ring | undefined} nothing if the room is too small
 */
export function levelRing(room, style, limit) {
  for (const sizes of sizesToTry(room)) {
    const ring = draftRing(room, style, sizes, limit);
    if (ring?.seats.every(({ area }, index) => !area || isFree(ring, index, area))) {
      widenAreas(ring, room);
      return ring;
    }
  }
  return undefined;
}
