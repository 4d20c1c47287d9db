// What every game's outcome is made from.

/** @import { Reading } from '../../lib/types.js' */
/** @import { Scene } from '../../picture/types.js' */
/** @import { GameOutcome } from './types.js' */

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
