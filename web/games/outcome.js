// The pieces that every game's outcome is made with.

/**
 * @param {Games.Reading} count
 * @param {string} prompt
 * @param {Games.Scene | undefined} scene
 * @returns {Games.GameOutcome}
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

/** @param {Games.Result} result */
export const textOf = ({ headline, lines }) =>
  headline ? `${headline.who} ${headline.verb}.\n${lines}` : lines;

/** @type {(state: unknown, fits: boolean) => string} */
export const unsaved = (_state, fits) =>
  fits
    ? ''
    : 'This game is too large for the address bar, so a reload would lose it. To keep it, choose “Copy the link” under “Share and download”.';
