// The deck as a row of cards: as many as fit, around the current one.
import { html, resizeTo, setText } from '../../ui/dom.js';

// In rems, as in the style sheet. Measuring the cards would cost a layout on every round.
const CARD = { narrowest: 1.85, digit: 0.6, padding: 0.75, gap: 0.375 };
const MOST_CARDS = 31;

export class Cards {
  /** @type {ArrayLike<number>} */
  #deck = [];
  #step = 0;
  #first = 0;
  #room = 0;

  /**
   * @param {HTMLElement} root
   * @param {(round: number) => void} onChoose
   */
  constructor(root, onChoose) {
    this.root = root;
    root.onclick = ({ target }) => {
      const index = [...root.children].indexOf(/** @type {Element} */ (target));
      if (index >= 0) onChoose(this.#first + index + 1);
    };
    new ResizeObserver(([{ contentRect }]) => {
      const room = contentRect.width / Number.parseFloat(getComputedStyle(root).fontSize);
      if (room === this.#room) return;
      this.#room = room;
      this.show(this.#deck, this.#step);
    }).observe(root);
  }

  /**
   * @param {ArrayLike<number>} deck
   * @param {number} step
   */
  show(deck, step) {
    this.#deck = deck;
    this.#step = step;
    const [first, end] = this.#span();
    this.#first = first;
    resizeTo(this.root, end - first, () => html('span')).forEach((face, index) => {
      const round = first + index + 1;
      face.className = round === step ? 'raised' : round < step ? 'played' : '';
      setText(face, `${deck[round - 1]}`);
    });
    this.root.classList.toggle('cut-before', first > 0);
    this.root.classList.toggle('cut-after', end < deck.length);
  }

  /** Grows from the current card, on its shorter side, for as long as there is room. */
  #span() {
    const deck = this.#deck;
    const current = Math.max(0, this.#step - 1);
    let [first, end, room] = [current, current, this.#room];
    while (end - first < Math.min(MOST_CARDS, deck.length)) {
      const growsBack = end === deck.length || (first > 0 && current - first < end - current - 1);
      const digits = String(deck[growsBack ? first - 1 : end]).length;
      room -= Math.max(CARD.narrowest, digits * CARD.digit + CARD.padding) + CARD.gap;
      if (room < 0 && end > first) break;
      if (growsBack) first--;
      else end++;
    }
    return [first, end];
  }
}
