// What every game's outcome holds. It is the only account of who is picked: the headline, the
// picture, the odds and the exports all read it.

/** @import { Task } from '../app/tasks.js' */
/** @import { Fairness } from '../panels/odds/odds.js' */
/** @import { Scene } from '../picture/scene.js' */
/** @import { Reading } from '../ui/numbers.js' */

/**
 * @typedef {object} Result
 * @property {string} lines exactly as a judge wants them
 * @property {RegExp} mark its one group is the part of the lines that tells who is picked
 * @property {{ who: string, verb: string }} [headline] when the lines do not name them all
 *
 * @typedef {{ task: Task<any, Blob>, input: object, rows?: number }} Export
 *
 * @typedef {object} Outcome
 * @property {Reading} count of people
 * @property {Result} [result] missing until it is known and may be told
 * @property {string} prompt stands in the place of a missing result
 * @property {boolean} isHidden the result is known, but is kept for the end of the count
 * @property {string[]} remarks
 * @property {Scene} [scene]
 * @property {string} sentence under the picture
 * @property {{ without: string }} [again] the game can be played again, and without these people
 * @property {Fairness} [fairness]
 * @property {string} text the result, to be copied
 * @property {{ scene: Scene, text: string }} [snapshot] the picture to save
 * @property {Export} [csv]
 * @property {Export} [input]
 * @property {string} withheld why a text or file is missing
 */

/**
 * @param {Reading} count
 * @param {string} prompt
 * @param {Scene | undefined} scene
 * @returns {Outcome}
 */
export const unfinished = (count, prompt, scene) => ({
  count,
  prompt,
  scene,
  isHidden: false,
  remarks: [],
  sentence: '',
  text: '',
  withheld: 'There is no result yet.',
});

export const HIDDEN = 'The ending is still hidden. Skip to the end first.';

/** @param {Result} result */
export const textOf = ({ headline, lines }) =>
  headline ? `${headline.who} ${headline.verb}.\n${lines}` : lines;

/** @type {(state: unknown, fits: boolean) => string} */
export const unsaved = (_state, fits) =>
  fits
    ? ''
    : 'This game is too large for the address bar, so a reload would lose it. To keep it, choose “Copy the link” under “Share and download”.';
