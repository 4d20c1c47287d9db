// Text areas that keep a huge text or file aside, since laying it out would freeze the page.

import { counted } from '../../api/grouped.js';
import { decodeText } from '../../games/files.js';
import { html } from '../../ui/dom.js';
import { messageOf } from '../../ui/words.js';
import { Field } from './field.js';
import { chooseFileWith } from './transfer.js';

const LONGEST_SHOWN = 20_000;

export class TextBox extends Field {
  #held = '';
  #summary = html('span');
  #chip = html('p', { className: 'held', hidden: true }, this.#summary);

  /** @param {HTMLElement} root */
  constructor(root) {
    super(root);
    const remove = html('button', {}, 'Remove');
    remove.onclick = () => {
      this.text = '';
      this.control.dispatchEvent(new Event('input'));
      this.control.focus();
    };
    this.#chip.append(remove);
    this.control.after(this.#chip);

    this.control.addEventListener('paste', (event) => {
      const pasted = event.clipboardData?.getData('text') ?? '';
      if (pasted.length <= LONGEST_SHOWN) return;
      event.preventDefault();
      const { value, selectionStart, selectionEnd } = this.control;
      this.text = value.slice(0, selectionStart ?? 0) + pasted + value.slice(selectionEnd ?? 0);
      this.control.dispatchEvent(new Event('input'));
      remove.focus();
    });
  }

  get text() {
    return this.#held || super.text;
  }

  set text(text) {
    const isLong = text.length > LONGEST_SHOWN;
    this.#held = isLong ? text : '';
    super.text = isLong ? '' : text;
    this.cover(isLong ? `${counted(text.length, 'character')}, too long to show` : '');
  }

  /**
   * Shows a list's count. Too few is a mistake only once the user has moved on.
   * @param {string} count
   * @param {string[]} notes
   * @param {number} surplus below 0 for too few
   */
  tally(count, notes, surplus) {
    this.say([count, ...notes].join(' '));
    if (surplus > 0) this.fail(`Too many: ${count}`);
    if (surplus < 0) this.fail(`Too few: ${count}`, { onLeaving: true });
  }

  /**
   * Puts a summary in the place of the text area, or with '' brings it back.
   * @param {string} summary
   */
  cover(summary) {
    this.#summary.textContent = summary;
    this.#chip.hidden = !summary;
    this.control.hidden = Boolean(summary);
  }
}

/** A text box that also takes a file, chosen or dropped. */
export class FileBox extends TextBox {
  /** @type {File | undefined} */
  file;

  /** @param {HTMLElement} root */
  constructor(root) {
    super(root);
    const choose = html('button', {}, 'Choose a file');
    root.lastElementChild?.before(html('p', { className: 'buttons' }, choose));
    chooseFileWith(choose, (file) => this.#take(file));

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
      if (files.length === 1) this.#take(files[0]);
      else this.fail(`Expected one file, but found ${files.length}.`);
    };
  }

  get text() {
    return super.text;
  }

  set text(text) {
    this.file = undefined;
    super.text = text;
  }

  get content() {
    return this.file ?? this.text;
  }

  set content(content) {
    this.text = typeof content === 'string' ? content : '';
    if (typeof content === 'string') return;
    this.file = content;
    this.cover(`${content.name}, ${counted(content.size, 'byte')}`);
  }

  /**
   * A small file of good text goes into the box. Any other stays a file, so that the reader sees
   * its true bytes.
   * @param {File} file
   */
  async #take(file) {
    try {
      const isSmall = file.size <= LONGEST_SHOWN;
      const text = isSmall ? decodeText(new Uint8Array(await file.arrayBuffer())) : '';
      const isShown = text !== '' && !text.includes('\ufffd') && !text.includes('\0');
      this.content = isShown ? text : file;
      this.onInput();
    } catch (error) {
      this.fail(`The file could not be read. ${messageOf(error)}`);
    }
  }
}
