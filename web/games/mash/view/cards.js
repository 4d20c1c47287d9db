// The cards: a strip that follows the count, or with a guess the whole deck.
import { html, onChange, resizeTo, setText } from '../../../ui/dom.js';
import { keepFitting } from '../../../ui/fit.js';

/** @import { MountPart } from '../types.js' */

/** More than the widest strip shows. The style sheet clips what does not fit. */
const STRIP = { before: 15, after: 30 };

/** @type {MountPart} */
export function mountCards({ part }, { act }) {
  const root = part('cards');
  /** @type {HTMLElement | undefined} */
  let current;

  function centreCurrent() {
    if (!current) return;
    root.scrollLeft = current.offsetLeft - (root.clientWidth - current.offsetWidth) / 2;
  }

  /** On a projector, the picture has the height that the cards leave. */
  function leaveRoom() {
    part('picture').style.setProperty('--under-picture', `${root.offsetHeight}px`);
  }

  new ResizeObserver(() => {
    centreCurrent();
    // This resizes the picture, which an observer must not do within its own callback.
    requestAnimationFrame(leaveRoom);
  }).observe(root);

  /** @type {(wholeDeck: string) => void} */
  const fitDeck = onChange(keepFitting(root));

  return (_state, outcome) => {
    const { values = [], areAllShown = false } = outcome.cards ?? {};
    const step = Number(outcome.step ?? 0);
    const first = areAllShown ? 0 : Math.max(0, step - STRIP.before);
    const end = areAllShown ? values.length : Math.min(values.length, step + STRIP.after);
    root.classList.toggle('whole', areAllShown);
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
    fitDeck(areAllShown ? `${values}` : '');
    current = faces[Math.max(0, step - 1 - first)];
    centreCurrent();
  };
}
