// The deck: typed, one card repeated, or dealt from a seed.

import { counted, grouped } from '../../api/grouped.js';
import { MAX_CARD, MAX_JOSEPHUS_CARD, MAX_PEOPLE } from '../../api/limits.js';
import { newSeed } from '../../games/random.js';
import { numberReader } from '../../model/numbers.js';
import { partsOf } from '../../ui/dom.js';
import { Field } from '../parts/field.js';
import { TextBox } from '../parts/text-box.js';

/** @import { Countout } from '../../api/types.js' */
/** @import { Deck, MashResult } from '../../worker/games.js' */

const MOST_SPELLED_OUT = 200;
const MOST_TIDIED = 20_000;

export class DeckInput {
  /** @type {Record<string, string>} `every`, or `deal` and `seed`; empty for a typed deck */
  #recipe = {};
  /** The typed deck as a link spells it, once it has been read. */
  #tidied = '';

  /**
   * @param {HTMLElement} root
   * @param {Countout} countout
   * @param {() => void} onEdit
   * @param {(recipe: Record<string, string>) => void} onReplace
   */
  constructor(root, countout, onEdit, onReplace) {
    const part = partsOf(root);
    this.countout = countout;
    this.panel = part('filling', HTMLDetailsElement);
    this.box = new TextBox(part('deck'));
    this.every = new Field(part('every'));
    this.low = new Field(part('deal-low'));
    this.high = new Field(part('deal-high'));

    this.box.onInput = () => {
      this.#recipe = {};
      this.#tidied = '';
      onEdit();
    };
    part('fill').onclick = this.every.onEnter = () => {
      const card = this.every.read(this.#cardReader('the card'));
      if (card) onReplace({ every: `${card}` });
    };
    part('deal').onclick = this.high.onEnter = () => {
      const low = this.low.read(this.#cardReader('the lowest card'));
      const high = this.high.read(this.#cardReader('the highest card', low));
      if (low && high) onReplace({ deal: `${low}-${high}`, seed: newSeed() });
    };
    part('fair').onclick = () => onReplace({ deal: 'fair', seed: newSeed() });
  }

  /** @param {Record<string, string>} values */
  open({ cards = '', every, deal, seed }) {
    this.#recipe = every ? { every } : deal ? { deal, seed } : {};
    this.#tidied = '';
    this.box.text = cards;
    if (every) this.every.text = every;
    if (deal?.includes('-')) [this.low.text, this.high.text] = deal.split('-');
  }

  values() {
    return this.#description() ? this.#recipe : { cards: this.#tidied || this.box.text };
  }

  /**
   * Returns the deck to ask for, or undefined with the reason shown.
   * @param {bigint | undefined} people
   * @returns {Deck | undefined}
   */
  read(people) {
    const { every, deal, seed } = this.#recipe;
    const isHuge = people !== undefined && people > MAX_PEOPLE;
    this.box.say('');
    if (this.#description() && (!people || people > MOST_SPELLED_OUT)) {
      this.box.cover(this.#description());
    }
    if (every) {
      const reader = isHuge
        ? this.#cardReader('the card for over 10,000,000 people', 1n, MAX_JOSEPHUS_CARD)
        : this.#cardReader('the card');
      const card = this.box.read(() => reader(every));
      if (!card) this.box.cover(this.#description());
      return card ? { every: Number(card) } : undefined;
    }
    if (!isHuge) return deal ? { deal, seed } : { text: this.box.text };
    this.box.fail(`A deck takes up to ${grouped(MAX_PEOPLE)} people. For more, repeat one card.`);
    this.panel.open = true;
    return undefined;
  }

  /**
   * Shows the cards and their count, and returns what the deck still needs, if anything.
   * @param {bigint | undefined} people
   * @param {MashResult} result
   */
  report(people, { cards, notes }) {
    if (!cards) return '';
    if (!this.#description()) {
      const tidy = cards.length <= MOST_TIDIED && notes.length === 0;
      this.#tidied = tidy ? Array.from(cards, (card) => card || '?').join(',') : '';
    } else if (cards.length < MOST_SPELLED_OUT) {
      this.box.text = cards.join(' ');
    }
    const given = `${counted(cards.length, 'card')} given`;
    const lacking = people ? Number(people) - 1 - cards.length : 0;
    const count = people ? `${given}, ${grouped(people - 1n)} needed.` : `${given}.`;
    this.box.tally(count, notes, cards.length > 0 ? -lacking : 0); // an empty deck is no mistake

    if (lacking < 0) return `Take ${counted(-lacking, 'card')} out of the deck.`;
    return lacking > 0 ? `Add ${counted(lacking, 'card')} to the deck.` : '';
  }

  #description() {
    const { every, deal } = this.#recipe;
    if (every) return `Every card is ${every.slice(0, 24)}`;
    if (deal === 'fair') return 'A fair deal';
    return deal ? `Dealt from ${deal.replace('-', ' to ')}` : '';
  }

  /** @param {string} what */
  #cardReader = (what, low = 1n, high = MAX_CARD) => numberReader(this.countout, what, low, high);
}
