// The elimination sequence on the screen. It may have ten million rows, so it draws only those in view.
import { shortNames, within } from '../../../picture/text.js';
import { html, onChange, partsOf, resizeTo, setText, withAttributes } from '../../../ui/dom.js';

/** @import { Sequence } from '../types.js' */

const ROW_REM = 2; // as in the style sheet
const TALLEST = 4_000_000; // browsers cap an element's height, so a longer list scrolls to scale
const NAME_EMS = 14; // on two lines
const CARDS_MEASURED = 1000;
/** The selected row is kept this far from the top. After a longer jump it is centred. */
const MARGIN_ROWS = 2;

/** A list has no columns, so a screen reader hears one of these before each cell. */
const SPOKEN_HEADINGS = ['Round ', 'card ', 'out goes ', 'leaving '];

function blankRow() {
  const [round, card, who, remain] = SPOKEN_HEADINGS.map((words) =>
    withAttributes(html('span'), { 'data-heading': words }),
  );
  who.className = 'who';
  who.append(html('b'), html('bdi'));
  return html('div', {}, round, card, who, remain);
}

/**
 * @template {Element} RowElement
 * @param {RowElement} element from `blankRow`
 * @param {Sequence} sequence
 * @param {number} index
 * @param {string[]} names as they are to be shown
 */
function fillRow(element, sequence, index, names) {
  const { round, card = '', remain = '', rank = '', position = 0 } = sequence.rowAt(index);
  const [roundCell, cardCell, who, remainCell] = element.children;
  const survives = position ? `Survives ★${rank}` : 'Survives';
  setText(roundCell, `${round ?? survives}`);
  setText(cardCell, `${card}`);
  setText(who.children[0], `${position || '?'}`);
  setText(who.children[1], names[position - 1] ?? '');
  setText(remainCell, `${remain}`);
  who.classList.toggle('cut', names[position - 1] !== sequence.labels[position - 1]);
  who.setAttribute('title', sequence.labels[position - 1] ?? '');
  element.className = 'row';
  element.classList.toggle('survivor', !round);
  element.classList.toggle('untold', !position);
  return element;
}

export class SequenceList {
  /** @type {Sequence | undefined} */
  #sequence;
  #step = 0;
  /** @type {string[]} */
  #names = [];
  /** The row at the top, with a fraction. A scaled scroll position is too coarse to hold it. */
  #top = 0;
  #scrolledTo = 0;
  #rows = html('div', { className: 'rows' });
  #spacer = html('div', {}, this.#rows);

  /**
   * @param {HTMLElement} ledger
   * @param {(round: number) => void} onChoose
   */
  constructor(ledger, onChoose) {
    const part = partsOf(ledger);
    const root = part('sequence');
    this.ledger = ledger;
    this.root = root;
    root.append(this.#spacer);
    root.onscroll = () => {
      if (root.scrollTop === this.#scrolledTo) return;
      const { lastTop, range } = this.#measure();
      this.#scrolledTo = root.scrollTop;
      this.#top = Math.min(1, root.scrollTop / range) * lastTop;
      this.#draw();
    };
    root.addEventListener('wheel', (event) => this.#onWheel(event), { passive: false });
    root.onclick = ({ target }) => {
      const row = /** @type {Element} */ (target).closest('[role=option]');
      if (row) onChoose(Number(row.getAttribute('aria-posinset')));
    };
    root.onkeydown = (event) => {
      const page = Math.floor(this.#measure().visible);
      const move = { ArrowUp: -1, ArrowDown: 1, PageUp: -page, PageDown: page }[event.key];
      if (!move) return;
      event.preventDefault();
      onChoose(this.#step + move);
    };
    new ResizeObserver(() => this.#follow()).observe(root);
  }

  /**
   * @param {Sequence | undefined} sequence
   * @param {number} step its row is selected and brought into view
   */
  show(sequence, step) {
    this.#sequence = sequence;
    this.#step = step;
    this.ledger.hidden = !sequence;
    this.ledger.classList.toggle('named', Boolean(sequence?.labels.length));
    if (sequence) this.#shorten(sequence.labels);
    this.#redraw(sequence?.cards, sequence?.labels, sequence?.rounds, sequence?.told, step);
  }

  /** @type {(...shown: unknown[]) => void} other renders leave the list where the user scrolled it */
  #redraw = onChange((..._shown) => this.#follow());

  /** @type {(labels: string[]) => void} */
  #shorten = onChange((labels) => {
    this.#names = shortNames(labels, within(NAME_EMS));
  });

  #follow() {
    const step = this.#step;
    if (!this.#sequence) {
      this.#top = 0;
      this.#rows.replaceChildren();
      return;
    }
    const { length, cards } = this.#sequence;
    const longestCard = Math.max(0, ...cards.subarray(0, CARDS_MEASURED));
    this.ledger.style.setProperty('--digits', `${String(length).length}`);
    this.ledger.style.setProperty('--card-digits', `${String(longestCard).length}`);
    const { count, rowHeight, visible } = this.#measure();
    this.#spacer.style.height = `${Math.min(TALLEST, count * rowHeight)}px`;
    const nearest = Math.max(step + 1 - visible, Math.min(step - MARGIN_ROWS, this.#top));
    const isJump = Math.abs(nearest - this.#top) > MARGIN_ROWS;
    this.#scrollTo(isJump ? step - Math.round(visible / 2) : nearest);
  }

  #measure() {
    const count = this.#sequence?.length ?? 0;
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const rowHeight = ROW_REM * rem;
    const visible = this.root.clientHeight / rowHeight;
    const range = Math.max(1, Math.min(TALLEST, count * rowHeight) - this.root.clientHeight);
    return { count, rowHeight, visible, range, lastTop: Math.max(0, count - visible) };
  }

  /** @param {number} top */
  #scrollTo(top) {
    const { lastTop, range } = this.#measure();
    this.#top = Math.max(0, Math.min(lastTop, top));
    this.root.scrollTop = lastTop && (this.#top / lastTop) * range;
    this.#scrolledTo = this.root.scrollTop;
    this.#draw();
  }

  /**
   * In a scaled list the wheel would leap over rows; this keeps it to their true height.
   * @param {WheelEvent} event
   */
  #onWheel(event) {
    const { count, rowHeight } = this.#measure();
    if (count * rowHeight <= TALLEST || event.ctrlKey) return;
    event.preventDefault();
    this.#scrollTo(this.#top + event.deltaY / (event.deltaMode ? 1 : rowHeight));
  }

  #draw() {
    const sequence = this.#sequence;
    if (!sequence) return;
    const { count, rowHeight, visible } = this.#measure();
    const first = Math.floor(this.#top);
    const length = Math.min(count - first, Math.ceil(visible) + 1);
    resizeTo(this.#rows, length, blankRow).forEach((row, index) => {
      const round = first + index + 1;
      withAttributes(fillRow(row, sequence, round - 1, this.#names), {
        id: `round-${round}`,
        role: 'option',
        'aria-selected': round === this.#step,
        'aria-posinset': round,
        'aria-setsize': count,
      }).classList.toggle('later', round > this.#step);
    });
    this.#rows.style.top = `${this.#scrolledTo + (first - this.#top) * rowHeight}px`;
    if (this.#step > first && this.#step <= first + length) {
      this.root.setAttribute('aria-activedescendant', `round-${this.#step}`);
    } else {
      this.root.removeAttribute('aria-activedescendant');
    }
  }
}
