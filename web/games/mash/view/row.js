// One row of the elimination sequence, on the screen or on paper.
import { html, setText, withAttributes } from '../../../ui/dom.js';

/** @import { Sequence } from '../types.js' */

/** A list has no columns, so a screen reader hears one of these before each cell. */
const SPOKEN_HEADINGS = ['Round ', 'card ', 'out goes ', 'leaving '];

export function blankRow() {
  const [round, card, who, remain] = SPOKEN_HEADINGS.map((words) =>
    withAttributes(html('span'), { 'data-heading': words }),
  );
  who.className = 'who';
  who.append(html('b'), html('bdi'));
  return html('div', {}, round, card, who, remain);
}

/**
 * @template {Element} RowElement
 * @param {RowElement} element from `blankRow`
 * @param {Sequence} sequence
 * @param {number} index
 * @param {string[]} names as they are to be shown
 */
export function fillRow(element, sequence, index, names) {
  const { round, card = '', remain = '', rank = '', position = 0 } = sequence.rowAt(index);
  const [roundCell, cardCell, who, remainCell] = element.children;
  const survives = position ? `Survives ★${rank}` : 'Survives';
  setText(roundCell, `${round ?? survives}`);
  setText(cardCell, `${card}`);
  setText(who.children[0], `${position || '?'}`);
  setText(who.children[1], names[position - 1] ?? '');
  setText(remainCell, `${remain}`);
  who.classList.toggle('cut', names[position - 1] !== sequence.labels[position - 1]);
  who.setAttribute('title', sequence.labels[position - 1] ?? '');
  element.className = 'row';
  element.classList.toggle('survivor', !round);
  element.classList.toggle('untold', !position);
  return element;
}
