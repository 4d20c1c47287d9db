// A game's answer, with its remarks and the button that copies it.
import { unmarked } from '../../../lib/words.js';
import { mountAnswer } from '../../../stage/answer.js';
import { html, partsOf, resizeTo, setText } from '../../../ui/dom.js';
import { copy } from '../../../ui/transfer.js';

/** @import { GameOutcome, GameState } from '../types.js' */

/**
 * @param {HTMLElement} root the game's section
 * @param {() => void} onSkip
 * @returns {(state: GameState, outcome: GameOutcome) => void}
 */
export function mountGameAnswer(root, onSkip) {
  const part = partsOf(root);
  const showAnswer = mountAnswer(root, onSkip);

  return ({ timeline }, outcome) => {
    const { text = '', isHidden, hasHeadline = false, remarks, sentence } = outcome;
    part('answer').classList.toggle('tall', hasHeadline);
    const skip = timeline.hide === 'always' ? 'Show the ending' : 'Skip to the end';
    const progress = timeline.isPlaying ? '' : sentence;
    showAnswer(outcome, isHidden ? skip : '', [...remarks, progress].join(' '));

    const lines = resizeTo(part('remarks-on-result'), remarks.length, () => html('p'));
    for (const [index, line] of lines.entries()) setText(line, remarks[index]);
    part('copy-result').hidden = !text;
    part('copy-result').onclick = () => copy(unmarked(text), 'the result', part('copied'));
  };
}
