// The pieces that every game's outcome is made with.

/** @import { Reading } from '../../lib/types.js' */
/** @import { Scene } from '../../picture/types.js' */
/** @import { GameOutcome } from './types.js' */

const VACANT_SEATS = 10;

/**
 * The outcome of a game that has no result yet. Every other outcome starts from it.
 * @type {(count: Reading, prompt: string, scene: Scene | undefined) => GameOutcome}
 */
export const unfinished = (count, prompt, scene) => ({
  count,
  prompt,
  scene,
  isHidden: false,
  remarks: [],
  sentence: '',
});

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
