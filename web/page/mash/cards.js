// The deck as a row of cards: as many as fit, around the current one.
import { html } from '../parts/dom.js';

const MOST_CARDS = 21;

/**
 * @param {HTMLElement} root
 * @param {Uint32Array} cards
 * @param {number} step
 * @param {(round: number) => void} onChoose
 */
export function drawCards(root, cards, step, onChoose) {
  const start = Math.max(0, Math.min(cards.length - MOST_CARDS, step - 1 - (MOST_CARDS >> 1)));
  const faces = Array.from(cards.subarray(start, start + MOST_CARDS), (card, index) => {
    const round = start + index + 1;
    const className = round === step ? 'raised' : round < step ? 'played' : '';
    return html('span', { className, onclick: () => onChoose(round) }, `${card}`);
  });
  root.replaceChildren(...faces);

  // Whole cards are dropped from the end that is farther from the current one, until the rest fit.
  const widths = faces.map((face) => face.offsetWidth + 6);
  let [first, end] = [0, faces.length];
  let excess = widths.reduce((sum, width) => sum + width, 0) - root.clientWidth;
  while (excess > 0 && end - first > 1) {
    const dropped = step - 1 - start - first > end - (step - start) ? first++ : --end;
    excess -= widths[dropped];
    faces[dropped].remove();
  }
  root.classList.toggle('cut-before', start + first > 0);
  root.classList.toggle('cut-after', start + end < cards.length);
}
