// A field for many lines of text.
import { counted } from '../api/grouped.js';
import { button, html, setText } from './dom.js';
import { Field } from './field.js';

/** @import { Message } from '../lib/types.js' */

export const LONGEST_SHOWN = 20_000;
const SEVERAL_WORDS = /\S\s+\S/;

/** A text area that keeps a huge text aside, since laying it out would freeze the page. */
export class TextBox extends Field {
  /**
   * Is told the whole text once a paste has gone into it, and how to take that paste back.
   * @type {(text: string, takeBack: () => void) => void}
   */
  onPasted = () => {};

  #summary = html('span');
  #chip = html('p', { className: 'held', hidden: true }, this.#summary);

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

  /** @returns {string} */
  get afterCaret() {
    const { value, selectionEnd } = this.control;
    return value.slice(selectionEnd ?? value.length);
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
  }
}
