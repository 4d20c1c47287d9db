// Pass-the-phone entry. Until the reveal, the numbers live in one private list and nowhere else.
import { InputError } from '../../api/checks.js';
import { readNumber } from '../../model/numbers.js';
import { partsOf } from '../../ui/dom.js';
import { capitalised, playerAt } from '../../ui/words.js';
import { Field } from '../parts/field.js';
import { MOST_FIELDS } from './entries.js';

/** @import { Countout } from '../../api/types.js' */

export class SealedEntries {
  /** @type {bigint[]} */
  #sealed = [];
  #players = 0;
  /** @type {string[]} */
  #names = [];
  #hasRestarted = false;
  /** @type {Field | undefined} */
  #field;

  /**
   * @param {HTMLElement} root
   * @param {Countout} countout
   * @param {() => void} onSeal
   * @param {(list: string) => void} onReveal
   */
  constructor(root, countout, onSeal, onReveal) {
    this.part = partsOf(root);
    this.countout = countout;
    this.onSeal = onSeal;
    this.part('seal').onclick = () =>
      this.#field ? this.#seal(this.#field) : onReveal(this.#sealed.join(','));
  }

  get count() {
    return this.#sealed.length;
  }

  clear() {
    this.#sealed = [];
    this.#hasRestarted = false;
  }

  /**
   * Shows whose turn it is, and returns the same as a prompt.
   * @param {number} players 0 to hide everything
   * @param {string[]} names
   */
  arrange(players, names) {
    // A number must never pass to another person, nor be revealed before everyone's is in.
    if (this.count > 0 && (players !== this.#players || names !== this.#names)) {
      this.#sealed = [];
      this.#hasRestarted = true;
    }
    this.#players = players;
    this.#names = names;
    const isTooMany = players > MOST_FIELDS;
    const isComplete = this.count === players;
    this.part('sealed').hidden = players === 0 || isTooMany;
    this.part('sealed-status').textContent =
      this.#hasRestarted && this.count === 0
        ? 'The players changed, so everyone enters again.'
        : `${this.count} of ${players} sealed.`;
    this.part('seal').textContent = isComplete ? 'Reveal' : 'Seal and pass on';

    // Each turn has a new field, so that Undo cannot bring back the number before.
    const label = `${capitalised(playerAt(this.count, names))}, enter your number unseen`;
    const field = isComplete || isTooMany ? undefined : Field.create(label);
    this.#field = field;
    this.part('turn').replaceChildren(field?.root ?? '');
    if (field) {
      field.onEnter = () => this.#seal(field);
      // A password field would invite the browser to save the number, so CSS masks it if it can.
      if (!CSS.supports('-webkit-text-security', 'disc')) field.control.type = 'password';
    }
    if (isTooMany) return `Sealed entries are for up to ${MOST_FIELDS} players.`;
    return isComplete
      ? 'All are sealed. Reveal them together.'
      : `Pass to ${playerAt(this.count, names)}.`;
  }

  ask() {
    if (this.#field) this.#field.ask();
    else this.part('sealed-status').focus(); // not Reveal, which one Enter too many would press
  }

  /** @param {Field} field */
  #seal(field) {
    const number = field.read((text) => {
      try {
        return readNumber(this.countout, text);
      } catch {
        // The usual message quotes what was typed.
        throw new InputError('Enter one whole number, of up to 18 digits.');
      }
    });
    if (number === undefined) return field.ask();
    field.text = '';
    this.#sealed.push(number);
    this.onSeal();
    this.ask();
  }
}
