// Labelled controls, each with a line under it for a hint or an error.
import { html, setText, withAttributes } from './dom.js';
import { scrollUnderFinger } from './finger.js';

/** @import { Message } from '../lib/types.js' */

const PAUSE_MS = 800;
const CELL_ENDS = /[\t\r\n]+/;
const SEPARATOR = /[\s,;·<，、；]/;
let fieldCount = 0;

export class Field {
  /** Called on Enter in a one-line field. */
  onEnter = () => {};

  /**
   * Is handed what is pasted into a one-line field, if that may be more than one number. Without
   * it, cells are kept apart, or the browser would make one number of 120, 250 and 300.
   * @type {((text: string) => void) | undefined}
   */
  onPasteSeveral;

  #text = '';
  /** @type {Message} */
  #message = {};
  /** Half-typed input such as “-” is no mistake yet, so errors wait while this timer runs. */
  #typing = 0;
  #showsError = false;
  #line = html('p', { className: 'message' });

  /**
   * @param {HTMLElement} root holds a label and its control
   * @param {(text: string) => void} onInput
   */
  constructor(root, onInput) {
    const id = `field-${++fieldCount}`;
    this.root = root;
    this.label = /** @type {HTMLLabelElement} */ (root.querySelector('label'));
    this.label.htmlFor = id;
    this.control = /** @type {HTMLInputElement} */ (root.querySelector('input, textarea, select'));
    withAttributes(this.control, {
      id,
      autocomplete: 'off',
      autocapitalize: 'off',
      spellcheck: false,
      'aria-describedby': `${id}-message`,
    });
    root.append(withAttributes(this.#line, { id: `${id}-message`, 'aria-live': 'polite' }));

    this.control.addEventListener('input', () => {
      clearTimeout(this.#typing);
      this.#typing = setTimeout(() => this.#settle(), PAUSE_MS);
      this.#text = this.control.value;
      onInput(this.#text);
    });
    this.control.addEventListener('blur', () => {
      // An error that appears in the middle of a click would move its target from under the pointer.
      clearTimeout(this.#typing);
      if (!this.isWrong || this.#showsError) this.#settle();
      else this.#typing = setTimeout(() => this.#settle(), PAUSE_MS / 2);
    });
    this.control.addEventListener('paste', (event) => {
      this.#takeSeveral(event, event.clipboardData?.getData('text'));
    });
    this.control.addEventListener('drop', (event) => {
      this.#takeSeveral(event, event.dataTransfer?.getData('text'));
    });
    // A phone's keyboard inserts its clipboard as if it were typed.
    this.control.addEventListener('beforeinput', (event) => {
      if (CELL_ENDS.test(event.data ?? '')) this.#takeSeveral(event, event.data);
    });
    this.control.addEventListener('keydown', (event) => {
      if (event.key !== 'Enter' || event.isComposing || this.control.tagName !== 'INPUT') return;
      event.preventDefault();
      this.#settle();
      this.onEnter();
    });
  }

  /**
   * A new one-line field.
   * @param {(text: string) => void} onInput
   */
  static create(onInput) {
    const input = html('input', { enterKeyHint: 'next' });
    return new Field(html('div', { className: 'field' }, html('label'), input), onInput);
  }

  get isWrong() {
    return Boolean(this.#message.error);
  }

  /**
   * Text that the user has just typed is left alone, with its caret and its undo history.
   * @param {string} text
   * @param {Message} [message]
   */
  show(text, message = {}) {
    if (text !== this.#text) this.control.value = text;
    this.#text = text;
    this.#message = message;
    this.#render();
  }

  /** Takes the focus with the old value selected, so that typing replaces it. */
  focus() {
    this.#settle();
    const scrolled = scrollY;
    this.control.focus();
    this.control.select();
    if (scrollY !== scrolled) scrollUnderFinger(this.control);
  }

  /** @type {(event: Event, text: string | null | undefined) => void} */
  #takeSeveral(event, text) {
    if (this.control.tagName !== 'INPUT' || !text?.trim()) return;
    // A spreadsheet ends even one cell with a line end, and a cell replaces the field's text.
    const isCells = CELL_ENDS.test(text) || (this.onPasteSeveral && SEPARATOR.test(text.trim()));
    if (!isCells) return;
    event.preventDefault();
    if (this.onPasteSeveral) {
      this.onPasteSeveral(text);
    } else {
      this.control.value = text.trim().split(CELL_ENDS).join('; ');
      this.control.dispatchEvent(new Event('input'));
    }
  }

  #settle() {
    clearTimeout(this.#typing);
    this.#typing = 0;
    this.#render();
  }

  #render() {
    const { hint = '', isUnfinished } = this.#message;
    const isEarly = this.#typing || (isUnfinished && this.control === document.activeElement);
    const error = isEarly ? '' : this.#message.error;
    this.root.classList.toggle('typing', Boolean(this.#typing));
    setText(this.#line, error || hint);
    this.#showsError = Boolean(error);
    this.#line.classList.toggle('error', this.#showsError);
    if (error) this.control.setAttribute('aria-invalid', 'true');
    else this.control.removeAttribute('aria-invalid');
  }
}
