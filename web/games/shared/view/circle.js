// A small circle of numbers, on which a pupil plays a game with a pencil.
import { times } from '../../../lib/lists.js';
import { angleOf, FULL_TURN, ORIGIN, pointFrom } from '../../../picture/geometry.js';
import { svg } from '../../../ui/dom.js';

// In pixels.
const ROOM_FOR_A_NUMBER = 15;
const SMALLEST_REACH = 17;

/** @param {number} people */
export function drawCircle(people) {
  const reach = Math.max(SMALLEST_REACH, (people * ROOM_FOR_A_NUMBER) / FULL_TURN);
  const side = 2 * reach + ROOM_FOR_A_NUMBER + 2;
  const numbers = times(people, (index) => {
    const { x, y } = pointFrom(ORIGIN, angleOf(index, people), reach);
    return svg('text', { x, y, dy: '0.35em' }, `${index + 1}`);
  });
  const viewBox = `${-side / 2} ${-side / 2} ${side} ${side}`;
  const orbit = svg('circle', { r: reach - ROOM_FOR_A_NUMBER / 2 - 1 });
  return svg('svg', { width: side, height: side, viewBox }, orbit, ...numbers);
}
