// A ring whose captions point inwards like spokes, with the notes outside. Turned text is harder to
// read, but it leaves a crowd the largest ring.
import { FULL_TURN, pointFrom } from './geometry.js';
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
import {
  haloFor,
  LINE_HEIGHT,
  NOTE,
  numberSizeFor,
  SMALLEST_FONT,
  widestCaption,
} from './sizes.js';

/** @import { Point, Ring, Room, Size, CaptionArea } from './types.js' */

/** A seat's radius as a share of the room's shorter side. Small seats leave longer spokes. */
const LARGEST_SEAT = 1 / 24;

/**
 * The longest reach at which the notes are still within the room.
 * @param {Room} room
 * @param {number} radius
 * @param {number} noteSize
 */
function longestReach({ width, height }, radius, noteSize) {
  const toSideNote = noteDistance(FULL_TURN / 4, radius, noteSize);
  const toTopNote = noteDistance(0, radius, noteSize);
  const across = width / 2 - toSideNote - (NOTE.width * noteSize) / 2;
  const down = height / 2 - toTopNote - (NOTE.height * noteSize) / 2;
  return Math.min(across, down) - 1;
}

/**
 * The distance from the middle at which neighbouring spokes would touch.
 * @param {number} count
 * @param {number} height of a spoke
 */
const hubRadius = (count, height) => height / 2 / Math.tan(Math.PI / Math.max(count, 2));

/**
 * An area that runs from a seat towards the middle, turned so that its text is never upside down.
 * @param {{ angle: number, centre: Point }} place of the seat
 * @param {number} gap from the seat's centre
 * @param {Size} size
 * @returns {CaptionArea}
 */
function spokeAt({ angle, centre }, gap, size) {
  const degrees = (angle / FULL_TURN) * 360;
  const start = pointFrom(centre, angle, -gap);
  const isOnLeft = degrees > 180;
  return isOnLeft
    ? { ...start, ...size, way: 1, turn: degrees + 90 }
    : { ...start, ...size, way: -1, turn: degrees - 90 };
}

/**
 * @param {Room} room
 * @param {number} limit the length in ems up to which every name must be whole
 * @returns {Ring | undefined} nothing if the room is too small
 */
export function inwardRing(room, limit) {
  const { count, width, height, lengths } = room;
  for (const sizes of sizesToTry(room)) {
    const { captionSize } = sizes;
    const wantedRadius = Math.min(sizes.radius, shorterSide(room) * LARGEST_SEAT);
    const noteSize = noteSizeFor(wantedRadius, captionSize);
    const reach = longestReach(room, wantedRadius, noteSize);
    const radius = Math.min(wantedRadius, largestSeat(reach, count));
    const numberSize = numberSizeFor(radius, count);
    if (numberSize < SMALLEST_FONT) return undefined;

    // Spokes end before they touch each other or crowd the middle.
    const gap = haloFor(radius) + 2;
    const spokeHeight = LINE_HEIGHT * captionSize;
    const hub = Math.max(hubRadius(count, spokeHeight), smallestTrack(room) + TRACK_GAP);
    const longestSpoke = reach - gap - hub;
    if (longestSpoke < widestCaption(lengths, true, limit) * captionSize) continue;

    const spokeWidth = Math.min(longestSpoke, widestCaption(lengths, true) * captionSize);
    const trackRadius = reach - gap - spokeWidth - TRACK_GAP;
    const seats = placesRound(room, reach).map((place) => ({
      centre: place.centre,
      note: pointFrom(place.centre, place.angle, noteDistance(place.angle, radius, noteSize)),
      area: spokeAt(place, gap, { width: spokeWidth, height: spokeHeight }),
    }));
    const sized = { width, height, radius, numberSize, noteSize, captionSize, isOneLine: true };
    return { kind: 'ring', ...sized, reach, trackRadius, seats };
  }
  return undefined;
}
