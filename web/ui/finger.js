// Scrolling that a tap causes. People tap twice, so the page chooses what arrives under the finger.

/** @type {number | undefined} from the top of the window, while a tap is being handled */
let fingerY;
/** @type {EventTarget[]} what was tapped, and all that holds it */
let tapped = [];

export function watchTaps() {
  /** @param {MouseEvent} event */
  function note(event) {
    const isByKey = event.detail === 0;
    if (isByKey) return;
    [fingerY, tapped] = [event.clientY, event.composedPath()];
    setTimeout(() => {
      [fingerY, tapped] = [undefined, []];
    });
  }
  addEventListener('click', note, { capture: true });
}

/** @param {Element} element */
export const isTapWithin = (element) => tapped.includes(element);

/** How far inside an element the finger lands, since no two taps hit quite the same spot. */
const INSET = 14;

/**
 * Brings the top of an element under the finger, if there is one.
 * @param {Element} element
 */
export function scrollUnderFinger(element) {
  if (fingerY !== undefined) scrollBy(0, element.getBoundingClientRect().top + INSET - fingerY);
}

/**
 * Brings an element to the top of the window, or as near as leaves something harmless under the
 * finger: the cushion, or else the element's own first line. Unlike scrollIntoView, this leaves alone
 * a page that has Countout in an iframe.
 * @param {Element} element
 * @param {{ after: Element, through: Element }} cushion a stretch further down the page
 */
export function scrollToTop(element, { after, through }) {
  const wanted = element.getBoundingClientRect().top - INSET;
  if (fingerY === undefined) return scrollBy(0, wanted);
  const [top, bottom] = [after, through].map((part) => part.getBoundingClientRect().bottom);
  const distance = Math.min(wanted, bottom - INSET - fingerY);
  return top + INSET - distance <= fingerY ? scrollBy(0, distance) : scrollUnderFinger(element);
}

/**
 * Keeps a control where it is on the screen, through a change of what stands above it.
 * @type {(control: Element, change: () => void) => void}
 */
export function holdingStill(control, change) {
  const { top } = control.getBoundingClientRect();
  change();
  scrollBy(0, control.getBoundingClientRect().top - top);
}

const SECOND_TAP_MS = 400;

/**
 * For a tap that replaces the whole page, so that no scroll can choose what comes under the finger.
 * @param {HTMLElement} element
 */
export function ignoreSecondTap(element) {
  if (fingerY === undefined) return;
  element.style.pointerEvents = 'none';
  setTimeout(() => element.style.removeProperty('pointer-events'), SECOND_TAP_MS);
}
