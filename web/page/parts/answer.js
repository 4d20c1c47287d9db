// The place above the picture: the exact judge lines, or what is still needed to get them.
import { html, withAttributes } from '../../ui/dom.js';

export class Answer {
  #status = withAttributes(html('div'), { role: 'status' });

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    root.tabIndex = -1;
    root.append(this.#status);
  }

  /** On a phone, the buttons that start a game are far below it. */
  bringIntoView() {
    const { top, bottom } = this.root.getBoundingClientRect();
    if (top < 0 || bottom > innerHeight) this.root.scrollIntoView();
  }

  /** For when the control that had the focus has gone. */
  focus() {
    this.root.focus({ preventScroll: true });
    this.bringIntoView();
  }

  /** @param {string} text */
  prompt(text) {
    this.#status.replaceChildren(html('p', { className: 'prompt' }, text));
  }

  /**
   * @param {string} lines shown exactly
   * @param {RegExp} picked its one group is the part to mark
   * @param {string} [name] of whoever is picked, shown beside the lines and never in them
   * @param {string} [remark]
   */
  show(lines, picked, name, remark) {
    const parts = lines.trimEnd().split(picked);
    const marked = parts.map((part, index) => (index % 2 ? html('mark', {}, part) : part));
    this.#status.replaceChildren(html('p', { className: 'lines' }, ...marked));
    if (name) this.#status.append(html('p', { className: 'name' }, html('bdi', {}, name)));
    if (remark) this.#status.append(html('p', { className: 'remark' }, remark));
  }
}
