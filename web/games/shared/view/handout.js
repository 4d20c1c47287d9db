// On paper, the handout takes the place of the stage. It is made just before printing, with its own
// picture, which is laid out for the sheet and not for the screen.
import { drawStill } from '../../../picture/picture.js';
import { html, partsOf } from '../../../ui/dom.js';
import { drawAnswer } from './answer.js';

/** @import { GameOutcome, GameState } from '../types.js' */

/** The width of A4 or Letter within the usual margins, and a height that leaves room for the text. */
const SHEET = { width: 700, height: 600 };

/**
 * @param {HTMLElement} root
 * @returns {(state: GameState, outcome: GameOutcome) => void}
 */
export function mountHandout(root) {
  const part = partsOf(root);
  /** @type {GameOutcome} */
  let shown;

  function drawHandout() {
    const { facts = [], scene, blanks } = shown.handout ?? {};
    const picture = html('div', { className: blanks ? 'picture worksheet' : 'picture' });
    part('handout').replaceChildren(
      html(
        'p',
        {},
        ...part('rule').cloneNode(true).childNodes,
        ' ',
        blanks ? '' : (shown.legend ?? ''),
      ),
      ...facts.map((fact) => html('p', { className: 'fact' }, fact)),
      html('div', { className: blanks ? 'answer blanks' : 'answer' }, blanks ?? drawAnswer(shown)),
      scene ? picture : '',
      blanks ? '' : html('p', { className: 'sentence' }, shown.sentence),
    );
    if (scene) drawStill(picture, scene, SHEET);
  }

  addEventListener('beforeprint', () => root.hidden || drawHandout());
  addEventListener('afterprint', () => part('handout').replaceChildren());
  return (_state, outcome) => {
    shown = outcome;
  };
}
