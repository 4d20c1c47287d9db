// The cards: a strip that follows the count, or before a guess the whole deck.
import { html, resizeTo, setText } from '../../../ui/dom.js';

/** @import { MountPart } from '../types.js' */

/** More than the widest strip shows. The style sheet clips what does not fit. */
const STRIP = { before: 15, after: 30 };
/** With more cards than this, the whole deck is drawn smaller. */
const MOST_AT_FULL_SIZE = 40;

/** @type {MountPart} */
export function mountCards({ part }, { act }) {
  const root = part('cards');
  /** @type {HTMLElement | undefined} */
  let current;

  function centreCurrent() {
    if (!current) return;
    root.scrollLeft = current.offsetLeft - (root.clientWidth - current.offsetWidth) / 2;
  }
  new ResizeObserver(centreCurrent).observe(root);

  return (_state, outcome) => {
    const { values = [], areAllShown = false } = outcome.cards ?? {};
    const step = Number(outcome.step ?? 0);
    const first = Math.max(0, step - STRIP.before);
    const end = areAllShown ? values.length : Math.min(values.length, step + STRIP.after);
    root.classList.toggle('whole', areAllShown);
    root.classList.toggle('small', areAllShown && values.length > MOST_AT_FULL_SIZE);
    // The list tells a screen reader each round's card.
    root.setAttribute('aria-hidden', `${!areAllShown}`);

    const faces = /** @type {HTMLElement[]} */ (
      resizeTo(root, Math.max(0, end - first), () => html('span'))
    );
    faces.forEach((face, index) => {
      const round = first + index + 1;
      face.classList.toggle('played', round < step);
      face.classList.toggle('raised', round === step);
      face.onclick = () => act.revisit(BigInt(round));
      setText(face, `${values[round - 1]}`);
    });
    current = faces[Math.max(0, step - 1 - first)];
    centreCurrent();
  };
}
