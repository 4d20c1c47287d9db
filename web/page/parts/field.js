// A labelled control with a line under it for a hint or an error.
import { InputError } from '../../api/checks.js';
import { html, setText, withAttributes } from '../../ui/dom.js';

const PAUSE_MS = 800;
let fieldCount = 0;

// An error that appears in the middle of a click would move its target from under the pointer.
let isPressing = false;
for (const type of ['pointerdown', 'pointerup', 'pointercancel']) {
  addEventListener(type, () => {
    isPressing = type === 'pointerdown';
  });
}

export class Field {
  /** Called on every edit. */
  onInput = () => {};
  /** Called on Enter in a one-line field. */
  onEnter = () => {};

  #error = '';
  #hint = '';
  /** Half-typed input such as “-” is no mistake yet, so errors wait while this timer runs. */
  #typing = 0;
  #waitsForLeaving = false;
  #message = html('p', { className: 'message' });

  /** @param {HTMLElement} root holds a label and its control */
  constructor(root) {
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
    root.append(withAttributes(this.#message, { id: `${id}-message`, 'aria-live': 'polite' }));

    this.control.addEventListener('input', () => {
      clearTimeout(this.#typing);
      this.#typing = setTimeout(() => this.#settle(), PAUSE_MS);
      this.say('');
      this.onInput();
    });
    this.control.addEventListener('blur', () => {
      if (isPressing) addEventListener('click', () => this.#settle(), { once: true });
      else this.#settle();
    });
    this.control.addEventListener('keydown', (event) => {
      if (event.key !== 'Enter' || event.isComposing || this.control.tagName !== 'INPUT') return;
      event.preventDefault();
      this.#settle();
      this.onEnter();
    });
  }

  /** A new one-line field. */
  static create(label = '') {
    const input = html('input', { enterKeyHint: 'next' });
    const title = html('label', {}, label);
    return new Field(html('div', { className: 'field' }, title, input));
  }

  get text() {
    return this.control.value;
  }

  set text(text) {
    this.control.value = text;
    this.say('');
  }

  /**
   * Shows a hint, and takes away any error.
   * @param {string} hint
   */
  say(hint) {
    this.#hint = hint;
    this.#error = '';
    this.#render();
  }

  /**
   * @param {string} error
   * @param {{ onLeaving?: boolean }} [when] for what is only a mistake once the user has moved on
   */
  fail(error, { onLeaving = false } = {}) {
    this.#waitsForLeaving = onLeaving;
    const isOneLine = this.control.tagName === 'INPUT';
    this.#error = isOneLine ? error.replace(/^Line 1, column \d+: e/, 'E') : error;
    this.#render();
  }

  /**
   * Returns what `parse` makes of the text, or undefined with its complaint shown.
   * @template T
   * @param {(text: string) => T} parse
   */
  read(parse) {
    try {
      const value = parse(this.text);
      this.say('');
      return value;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.fail(error.message);
      return undefined;
    }
  }

  /**
   * Like `read`, but a field that is still empty is not complained about.
   * @template T
   * @param {(text: string) => T} parse
   */
  readIfFilled(parse) {
    return this.read((text) => (text.trim() === '' ? undefined : parse(text)));
  }

  /** Takes the focus with the old value selected, so that typing replaces it. */
  ask() {
    this.control.focus();
    this.control.select();
  }

  #settle() {
    clearTimeout(this.#typing);
    this.#typing = 0;
    this.#render();
  }

  #render() {
    const isEarly = this.#typing || (this.#waitsForLeaving && this.control.matches(':focus'));
    const error = isEarly ? '' : this.#error;
    setText(this.#message, error || this.#hint);
    this.#message.classList.toggle('error', error !== '');
    if (error) this.control.setAttribute('aria-invalid', 'true');
    else this.control.removeAttribute('aria-invalid');
  }
}
