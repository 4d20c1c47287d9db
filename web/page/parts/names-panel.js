import { distinguish, readNames, writeNames } from '../../model/names.js';
import { counted } from '../../model/words.js';
import { stamp } from './dom.js';
import { TextBox } from './text-box.js';

export class NamesPanel {
  /** @type {string[]} as given */
  names = [];
  /** @type {string[]} as shown, with duplicates numbered */
  labels = [];
  #note = '';
  #isReadable = true;

  /**
   * @param {HTMLDetailsElement} root
   * @param {() => void} onEdit
   */
  constructor(root, onEdit) {
    this.root = root;
    this.box = new TextBox(stamp(root, 'names-panel')('text'));
    this.box.onInput = () => {
      this.#read();
      onEdit();
    };
  }

  /** @param {string[]} names */
  open(names) {
    this.box.text = writeNames(names);
    this.#read();
    if (this.#isReadable && this.names.length !== names.length) {
      this.#note = 'An empty name in the link was left out.';
    }
    if (!this.#isReadable || this.#note) this.root.open = true;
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
    this.#note = list?.note ?? '';
  }
}
