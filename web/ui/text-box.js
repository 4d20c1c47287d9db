// Text areas that keep a huge text or file aside, since laying it out would freeze the page.
import { counted } from '../api/grouped.js';
import { decodeText } from '../games/files.js';
import { html, setText } from './dom.js';
import { Field } from './field.js';
import { chooseFileWith } from './transfer.js';

/** @import { Message } from './types.js' */

const LONGEST_SHOWN = 20_000;

export class TextBox extends Field {
  #summary = html('span');
  #chip = html('p', { className: 'held', hidden: true }, this.#summary);

  /**
   * @param {HTMLElement} root
   * @param {(text: string) => void} onInput
   */
  constructor(root, onInput) {
    super(root, onInput);
    const remove = html('button', {}, 'Remove');
    remove.onclick = () => {
      onInput('');
      this.control.focus();
    };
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
   * @param {Message} [message]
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
