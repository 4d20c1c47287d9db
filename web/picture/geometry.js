// Points, boxes and circles, in pixels, with y growing downwards as on a screen.

/** @import { Box, Point, Size } from './types.js' */

export const FULL_TURN = 2 * Math.PI;
export const ORIGIN = { x: 0, y: 0 };

/**
 * The angle of a seat in a ring. Angles run clockwise from the top, where the first seat is.
 * @param {number} index
 * @param {number} count
 */
export const angleOf = (index, count) => (index / count) * FULL_TURN;

/**
 * The point that lies `distance` from `start`, at `angle`.
 * @param {Point} start
 * @param {number} angle
 * @param {number} distance
 * @returns {Point}
 */
export const pointFrom = (start, angle, distance) => ({
  x: start.x + Math.sin(angle) * distance,
  y: start.y - Math.cos(angle) * distance,
});

/** @type {(size: Size) => Point} */
export const middleOf = ({ width, height }) => ({ x: width / 2, y: height / 2 });

/** @type {(value: number, least: number, most: number) => number} */
export const clamped = (value, least, most) => Math.max(least, Math.min(most, value));

/** @type {(one: Box, other: Box) => boolean} */
export const boxesOverlap = (one, other) =>
  Math.abs(one.x - other.x) < (one.width + other.width) / 2 &&
  Math.abs(one.y - other.y) < (one.height + other.height) / 2;

/** @type {(box: Box, centre: Point, radius: number) => boolean} */
export function overlapsCircle(box, centre, radius) {
  const across = Math.max(0, Math.abs(box.x - centre.x) - box.width / 2);
  const down = Math.max(0, Math.abs(box.y - centre.y) - box.height / 2);
  return across ** 2 + down ** 2 < radius ** 2;
}

/** @type {(box: Box, picture: Size) => boolean} */
export const isInside = (box, picture) =>
  Math.abs(box.x - picture.width / 2) <= (picture.width - box.width) / 2 &&
  Math.abs(box.y - picture.height / 2) <= (picture.height - box.height) / 2;
