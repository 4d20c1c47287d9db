// Labelled controls, each with a line under it for a hint or an error.
import { counted } from '../api/grouped.js';
import { decodeText } from '../games/files.js';
import { button, html, setText, withAttributes } from './dom.js';
import { chooseFileWith } from './transfer.js';

const PAUSE_MS = 800;
let fieldCount = 0;

export class Field {
  /** Called on Enter in a one-line field. */
  onEnter = () => {};

  #text = '';
  /** @type {Ui.Message} */
  #message = {};
  /** Half-typed input such as “-” is no mistake yet, so errors wait while this timer runs. */
  #typing = 0;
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
      if (!this.isWrong || this.#line.matches('.error')) this.#settle();
      else this.#typing = setTimeout(() => this.#settle(), PAUSE_MS / 2);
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
   * @param {Ui.Message} [message]
   */
  show(text, message = {}) {
    if (text !== this.#text) this.control.value = text;
    this.#text = text;
    this.#message = message;
    this.#render();
  }

  /** Takes the focus with the old value selected, so that typing replaces it. */
  ask() {
    this.#settle();
    this.control.focus();
    this.control.select();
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
    setText(this.#line, error || hint);
    this.#line.classList.toggle('error', Boolean(error));
    if (error) this.control.setAttribute('aria-invalid', 'true');
    else this.control.removeAttribute('aria-invalid');
  }
}

const LONGEST_SHOWN = 20_000;

/** A text area that keeps a huge text aside, since laying it out would freeze the page. */
export class TextBox extends Field {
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
      onInput(value.slice(0, selectionStart ?? 0) + pasted + value.slice(selectionEnd ?? 0));
      remove.focus();
    });
  }

  /**
   * @param {string} text
   * @param {Ui.Message} [message]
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

/** A text box that also takes a file, chosen or dropped. */
export class FileBox extends TextBox {
  /**
   * @param {HTMLElement} root
   * @param {(content: string | File) => void} onContent
   * @param {(problem: string) => void} onProblem
   */
  constructor(root, onContent, onProblem) {
    super(root, onContent);
    /** @param {File} file */
    const take = (file) =>
      contentOf(file).then(onContent, () => onProblem(`${file.name} could not be read.`));
    const choose = html('button', {}, 'Choose a file');
    root.lastElementChild?.before(html('p', { className: 'buttons' }, choose));
    chooseFileWith(choose, take);

    root.ondragover = (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      root.classList.add('dropping');
    };
    root.ondragleave = () => root.classList.remove('dropping');
    root.ondrop = (event) => {
      root.classList.remove('dropping');
      const files = event.dataTransfer?.files;
      if (!files?.length) return;
      event.preventDefault();
      if (files.length === 1) take(files[0]);
      else onProblem(`Expected one file, but found ${files.length}.`);
    };
  }

  /**
   * @param {string | File} content
   * @param {Ui.Message} [message]
   */
  show(content, message) {
    if (typeof content === 'string') super.show(content, message);
    else super.show('', message, `${content.name}, ${counted(content.size, 'byte')}`);
  }
}

/**
 * A small file of good text goes into the box. Any other stays a file, so that the reader sees its
 * true bytes.
 * @param {File} file
 */
async function contentOf(file) {
  if (file.size > LONGEST_SHOWN) return file;
  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  return text === '' || text.includes('\ufffd') || text.includes('\0') ? file : text;
}
