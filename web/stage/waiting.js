// The picture before anything has been counted.

/** @import { Scene } from '../picture/types.js' */

const VACANT_SEATS = 10;

/**
 * People before there is a result. Without a count, a ring of empty seats.
 * @param {number | undefined} count
 * @param {number} firstNumber
 * @param {Scene['caption']} [caption]
 * @returns {Scene}
 */
export const waitingScene = (count, firstNumber, caption) => ({
  count: count ?? VACANT_SEATS,
  firstNumber,
  caption: count ? caption : undefined,
  state: () => (count ? 'standing' : 'vacant'),
  note: () => '',
  marks: [],
  middle: ['?', 'who gets picked'],
  pickedWord: 'picked',
  description: count ? `${count} people, nobody picked yet` : 'Empty seats',
});
