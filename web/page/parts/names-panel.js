import { counted } from '../../api/grouped.js';
import { distinguish, readNames, writeNames } from '../../panels/names/list.js';
import { stamp } from '../../ui/dom.js';
import { TextBox } from './text-box.js';

/** @import { Router, View } from '../router.js' */

const SETTLED_MS = 350;

export class NamesPanel {
  /** @type {string[]} as given */
  names = [];
  /** @type {string[]} as shown, with duplicates numbered */
  labels = [];
  #note = '';
  #isReadable = true;

  /**
   * @param {HTMLDetailsElement} root
   * @param {Router} router
   * @param {View} view
   * @param {(count: number) => void} onNames when they are edited, or arrive from the other game
   */
  constructor(root, router, view, onNames) {
    this.root = root;
    this.onNames = onNames;
    this.carry = () => router.carry(view, this.names);
    this.box = new TextBox(stamp(root, 'names-panel')('text'));
    this.box.onInput = () => {
      this.#read();
      if (this.#isReadable) this.carry();
      onNames(this.names.length);
      // On a phone the game grows above this box, and would push it off the screen.
      const keepInView = () =>
        root.matches(':focus-within') && this.box.root.scrollIntoView({ block: 'nearest' });
      keepInView();
      setTimeout(keepInView, SETTLED_MS);
    };
  }

  /**
   * Returns whether the names changed. If not, the text stays as it was typed, mistakes and all.
   * @param {string[]} names
   */
  open(names) {
    const isSame = names.length === this.names.length;
    if (isSame && names.every((name, index) => name === this.names[index])) return false;
    this.box.text = writeNames(names);
    this.#read();
    if (this.#isReadable && this.names.length !== names.length) {
      this.#note = 'An empty name in the link was left out.';
    }
    if (!this.#isReadable || this.#note) this.root.open = true;
    if (this.names.length > 0) this.carry();
    return true;
  }

  /** @param {string[]} names from the other game */
  take(names) {
    if (this.open(names)) this.onNames(this.names.length);
  }

  /**
   * Says how the names fit the number of people.
   * @param {number} [people]
   */
  fit(people = this.names.length) {
    const count = this.names.length;
    if (!this.#isReadable) return;
    let fit = '.';
    if (count < people) fit = '; the other people go by their numbers.';
    if (count > people) fit = `, of which only the first ${people} take part.`;
    this.box.say(count ? `${counted(count, 'name')}${fit} ${this.#note}` : '');
  }

  #read() {
    const list = this.box.read(readNames);
    this.#isReadable = list !== undefined;
    this.names = list?.names ?? [];
    this.labels = distinguish(this.names);
    this.#note = list?.doubts[0]?.text ?? '';
  }
}
