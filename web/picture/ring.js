// What all rings have in common. The seats stand clockwise from the top, each at the same distance
// from the middle: the ring's reach. Further in lies the track, along which the count's arrow runs
// and within which the headline stands.
import { angleOf, clamped, middleOf, pointFrom } from './geometry.js';
import { EDGE, haloFor, NOTE, numberSizeFor, SMALLEST_CAPTION, SMALLEST_FONT } from './sizes.js';

/** @import { Point, Room } from './types.js' */

// As shares of the room's shorter side. A large room may be a projector's, read from the back of a
// class, so nothing in it shrinks as far as it would on a phone.
const LARGEST_SEAT = 1 / 16;
const LARGEST_CAPTION = 1 / 31;
const SMALLEST_PROJECTED_SEAT = 1 / 33;
const SMALLEST_PROJECTED_CAPTION = 1 / 42;
const SMALLEST_TRACK = 0.13;

/** The share of the distance between neighbours that a seat may fill. */
const SEAT_FILL = 0.94;
/** Seats and captions shrink together by these steps, until the captions have room. */
const SCALES = [1, 0.9, 0.8, 0.7, 0.6];

/** Pixels. Even on a phone, captions start this large. */
const COMFORTABLE_CAPTION = 14;
/** A note's font, as a share of the seat's radius. */
const NOTE_SHARE = 0.8;

/** Pixels between the track and the notes or captions outside it, for the arrow's head. */
export const TRACK_GAP = 9;

/** @param {Room} room */
export const shorterSide = ({ width, height }) => Math.min(width, height);

/** @param {Room} room */
export const smallestTrack = (room) => shorterSide(room) * SMALLEST_TRACK;

/**
 * The radius of the largest seats that do not touch.
 * @param {number} reach
 * @param {number} count
 */
export const largestSeat = (reach, count) =>
  reach * Math.sin(Math.PI / Math.max(count, 2)) * SEAT_FILL;

/**
 * The sizes of seats and captions that are worth trying in a room, largest first. There are
 * none for a crowd whose numbers would be illegible.
 * @param {Room} room
 */
export function sizesToTry(room) {
  const side = shorterSide(room);
  // Reach and radius together fill the room, and the radius is a fixed share of the reach.
  const share = largestSeat(1, room.count);
  const radius = Math.min(side * LARGEST_SEAT, ((side / 2 - EDGE) * share) / (1 + share));
  if (numberSizeFor(radius, room.count) < SMALLEST_FONT) return [];
  const leastRadius = Math.min(radius, side * SMALLEST_PROJECTED_SEAT);
  const leastCaption = Math.max(SMALLEST_CAPTION, side * SMALLEST_PROJECTED_CAPTION);
  const mostCaption = Math.max(COMFORTABLE_CAPTION, side * LARGEST_CAPTION);
  return SCALES.map((scale) => ({
    radius: Math.max(leastRadius, radius * scale),
    captionSize: Math.max(leastCaption, mostCaption * scale),
  }));
}

/**
 * A note's font follows its seat's size, but is never larger than a name's.
 * @param {number} radius
 * @param {number} captionSize
 */
export const noteSizeFor = (radius, captionSize) =>
  clamped(radius * NOTE_SHARE, SMALLEST_FONT, captionSize);

/**
 * From the centre of a seat to the centre of its note. A note is wider than it is tall, so it lies
 * further off at the ring's sides than at its top.
 * @param {number} angle of the seat
 * @param {number} radius
 * @param {number} noteSize
 */
export function noteDistance(angle, radius, noteSize) {
  const ems = Math.hypot(Math.sin(angle) * NOTE.width, Math.cos(angle) * NOTE.height) / 2;
  return haloFor(radius) + 1 + ems * noteSize;
}

/**
 * @param {Room} room
 * @param {number} reach
 * @returns {{ angle: number, centre: Point }[]}
 */
export function placesRound(room, reach) {
  return Array.from({ length: room.count }, (_, index) => {
    const angle = angleOf(index, room.count);
    return { angle, centre: pointFrom(middleOf(room), angle, reach) };
  });
}
