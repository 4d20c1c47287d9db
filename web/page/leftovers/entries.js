// The contributions: a field for each player, or one pasted list.

import { counted, grouped } from '../../api/grouped.js';
import { readNumber } from '../../model/numbers.js';
import { partsOf } from '../../ui/dom.js';
import { capitalised, playerAt } from '../../ui/words.js';
import { Field } from '../parts/field.js';
import { TextBox } from '../parts/text-box.js';

/** @import { Countout } from '../../api/types.js' */

export const MOST_FIELDS = 100;
const LONGEST_SPLIT = 5000;

export class Entries {
  /** @type {Field[]} never shortened, so that lowering the number of players loses nothing */
  #fields = [];
  #players = 0;
  #prefersList = false;

  /**
   * @param {HTMLElement} root
   * @param {Countout} countout
   * @param {() => void} onEdit
   */
  constructor(root, countout, onEdit) {
    this.part = partsOf(root);
    this.countout = countout;
    this.onEdit = onEdit;
    this.list = new TextBox(this.part('list'));
    this.list.onInput = () => {
      this.#prefersList = true;
      onEdit();
    };
    this.part('switch').onclick = () => {
      const obstacle = !this.#prefersList && this.#obstacleToList();
      if (obstacle) return obstacle.ask();
      if (this.#prefersList) this.#useFields(this.list.text, this.#players);
      else this.#useList(this.#texts().join('\n').trim());
      onEdit();
      this.ask();
    };
  }

  get #isList() {
    return this.#prefersList || this.#players > MOST_FIELDS;
  }

  /**
   * Returns how many contributions the link gives, as far as that is quick to tell.
   * @param {string} list
   * @param {string[]} entries
   * @param {number} [players]
   */
  open(list, entries, players) {
    this.#fill(entries);
    this.#players = Math.min(entries.length, MOST_FIELDS);
    this.#prefersList = false;
    this.list.text = list;
    if (!list) return entries.length;
    this.#prefersList = true;
    if (players && list.length > LONGEST_SPLIT) return players; // the worker will count it
    const count = this.list.read((text) => this.countout.readIntegers(text))?.numbers.length ?? 0;
    this.#useFields(list, players);
    this.#players = count;
    return count;
  }

  /** What goes into the link. */
  state() {
    if (this.#isList) return { list: this.list.text, entries: [] };
    const texts = this.#texts();
    const numbers = texts.map((text) => text.trim());
    if (numbers.length > 0 && numbers.every((text) => /^-?(0|[1-9]\d*)$/.test(text))) {
      return { list: numbers.join(','), entries: [] };
    }
    return { list: '', entries: texts.some(Boolean) ? texts : [] };
  }

  /**
   * @param {number} players 0 while there is no good number
   * @param {string[]} names
   * @param {boolean} isHidden
   */
  arrange(players, names, isHidden) {
    this.#players = players || this.#players; // the entries outlast a half-typed number
    const isShown = players > 0 && !isHidden;
    this.part('entries').hidden = !isShown || this.#isList;
    this.list.root.hidden = !this.#isList || isHidden || (!players && !this.list.text);
    this.part('switch-row').hidden = !isShown || players > MOST_FIELDS;
    this.part('switch').textContent = this.#isList
      ? 'Enter them one by one'
      : 'Paste a list instead';
    this.part('rows').classList.toggle('named', names.length > 0);
    if (this.#isList) return;
    this.#grow(players);
    this.#fields.forEach((field, player) => {
      field.root.hidden = player >= players;
      field.label.textContent = capitalised(playerAt(player, names));
    });
  }

  /**
   * Returns the list to solve, or else what is still needed.
   * @param {string[]} names
   * @returns {{ list: string } | { need: string }}
   */
  read(names) {
    if (this.#isList) {
      this.list.say('');
      const need = `Paste ${counted(this.#players, 'contribution')}.`;
      return this.list.text.trim() ? { list: this.list.text } : { need };
    }
    const numbers = this.#shown().map((field) => field.readIfFilled(this.#parse));
    const player = numbers.indexOf(undefined);
    if (player < 0) return { list: numbers.join('\n') };
    return { need: `What does ${playerAt(player, names)} contribute?` };
  }

  /**
   * Shows the count of a list that has been read.
   * @param {number} given
   * @param {string[]} notes
   */
  report(given, notes) {
    const count = `${counted(given, 'contribution')} given, ${grouped(this.#players)} needed.`;
    this.list.tally(count, notes, given - this.#players);
  }

  /** Moves the focus to the first thing to enter. */
  ask() {
    (this.#isList ? this.list : this.#fields[0])?.ask();
  }

  /** @param {string} text */
  #parse = (text) => readNumber(this.countout, text);

  #shown = () => this.#fields.slice(0, this.#players);

  #texts = () => this.#shown().map((field) => field.text);

  /** The first field, before the last filled one, that a list would misread or close up. */
  #obstacleToList() {
    const fields = this.#shown();
    while (fields.at(-1)?.text.trim() === '') fields.pop();
    return fields.find((field) => field.read(this.#parse) === undefined);
  }

  /** @param {string} text */
  #useList(text) {
    this.#prefersList = true;
    this.list.text = text;
  }

  /**
   * A list that cannot be read, or not into the fields, stays a list.
   * @param {string} text
   */
  #useFields(text, players = MOST_FIELDS) {
    if (text.length > LONGEST_SPLIT) return;
    const numbers = this.list.read((list) => this.countout.readIntegers(list))?.numbers;
    if (!numbers || numbers.length > Math.min(players, MOST_FIELDS)) return;
    this.#fill(Array.from(numbers, String));
    this.#prefersList = false;
    this.list.text = '';
  }

  /** @param {string[]} texts */
  #fill(texts) {
    this.#grow(Math.min(texts.length, MOST_FIELDS));
    this.#fields.forEach((field, player) => {
      field.text = texts[player] ?? '';
    });
  }

  /** @param {number} count */
  #grow(count) {
    while (this.#fields.length < count) {
      const player = this.#fields.length;
      const field = Field.create();
      field.onInput = this.onEdit;
      field.onEnter = () => {
        const isGood = field.read(this.#parse) !== undefined;
        const next = this.#shown()[player + 1] ?? this.#shown().find(({ text }) => text === '');
        (isGood ? (next ?? field) : field).ask();
      };
      // A one-line field would run a pasted column together, so it becomes the list.
      field.control.onpaste = (event) => {
        const pasted = event.clipboardData?.getData('text').trim() ?? '';
        if (!/[\r\n\t]/.test(pasted) || this.#shown().some((other) => other.text !== '')) return;
        event.preventDefault();
        this.#useList(pasted);
        this.onEdit();
        this.ask();
      };
      this.#fields.push(field);
      this.part('rows').append(field.root);
    }
  }
}
