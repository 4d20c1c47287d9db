// A field for many lines of text.
import { counted } from '../api/grouped.js';
import { countout } from '../lib/core.js';
import { button, html, setText, showText } from './dom.js';
import { Field } from './field.js';

/** @import { Message, Place } from '../lib/types.js' */

export const LONGEST_SHOWN = 20_000;
const SEVERAL_WORDS = /\S\s+\S/;

/**
 * How wide the last line of a text is when it stands in a box.
 * @type {(box: HTMLElement, text: string) => number}
 */
function widthIn(box, text) {
  const ruler = html('pre', {}, text.slice(text.lastIndexOf('\n') + 1));
  const { fontFamily, fontSize } = getComputedStyle(box);
  Object.assign(ruler.style, { fontFamily, fontSize, position: 'fixed', whiteSpace: 'pre' });
  const { width } = document.body.appendChild(ruler).getBoundingClientRect();
  ruler.remove();
  return width;
}

/** A text area that keeps a huge text aside, since laying it out would freeze the page. */
export class TextBox extends Field {
  /**
   * Is told the whole text once a paste has gone into it, and how to take that paste back.
   * @type {(text: string, takeBack: () => void) => void}
   */
  onPasted = () => {};

  #summary = html('span');
  #chip = html('p', { className: 'held', hidden: true }, this.#summary);
  /** @type {Place | undefined} the one that its message names */
  #place;
  #wayToPlace = button('', () => this.goToPlace(), 'link way-to-place');

  /**
   * @param {HTMLElement} root
   * @param {(text: string) => void} onInput
   */
  constructor(root, onInput) {
    super(root, onInput);
    const remove = button('Remove', () => {
      onInput('');
      this.control.focus();
    });
    this.#chip.append(remove);
    this.control.after(this.#chip);
    root.append(this.#wayToPlace);

    this.control.addEventListener('paste', (event) => {
      const pasted = event.clipboardData?.getData('text') ?? '';
      if (pasted.length <= LONGEST_SHOWN) return;
      event.preventDefault();
      const { value, selectionStart, selectionEnd } = this.control;
      const text = value.slice(0, selectionStart ?? 0) + pasted + value.slice(selectionEnd ?? 0);
      onInput(text);
      remove.focus();
      this.onPasted(text, () => onInput(value));
    });
    this.control.addEventListener('beforeinput', ({ inputType, data }) => {
      // A phone's keyboard inserts its clipboard as if it were typed, but all at once.
      if (!inputType.startsWith('insertFrom') && !SEVERAL_WORDS.test(data ?? '')) return;
      const before = this.control.value;
      const tell = () => this.onPasted(this.control.value, () => onInput(before));
      setTimeout(tell); // by then, all of it has gone in
    });
  }

  /**
   * @param {string} text
   * @param {Message} [message]
   * @param {string} [summary] to stand in the place of the text area
   */
  show(text, message, summary = '') {
    const isLong = text.length > LONGEST_SHOWN;
    const cover = isLong ? `${counted(text.length, 'character')}, too long to show` : summary;
    super.show(cover ? '' : text, message);
    setText(this.#summary, cover);
    this.#chip.hidden = !cover;
    this.control.hidden = Boolean(cover);
    this.#place = cover ? undefined : message?.place;
    showText(this.#wayToPlace, this.#place && `Go to line ${this.#place.line}`);
  }

  focus() {
    super.focus();
    this.goToPlace();
  }

  /** Puts the caret at the place that the message names, if it names one. */
  goToPlace() {
    const box = this.control;
    const { line = 0, column = 0, isEmpty } = this.#place ?? {};
    const excerpt = line && countout.excerpt(box.value, line, column);
    if (!excerpt) return;
    const { offset, word } = excerpt;
    box.focus();
    box.setSelectionRange(offset, isEmpty ? offset : offset + word.length);
    // Browsers do not scroll to a selection. The line before it stays in view.
    box.scrollTop = (line - 2) * Number.parseFloat(getComputedStyle(box).lineHeight);
    box.scrollLeft = widthIn(box, box.value.slice(0, offset)) - box.clientWidth / 2;
  }
}
