// Boxes of a fixed height, whose text shrinks to fit, so that a longer text moves nothing under it.
// The style sheet multiplies the fonts in such a box by `--fit`.

const SCALES = [1, 0.9, 0.8, 0.7, 0.6];

/**
 * Returns the function to call when the box's text has changed.
 * @param {HTMLElement} box
 */
export function keepFitting(box) {
  const overflows = () => box.scrollHeight > box.clientHeight + 1;
  function fit() {
    for (const scale of SCALES) {
      box.style.setProperty('--fit', `${scale}`);
      if (!overflows()) break;
    }
    // What still does not fit can be scrolled, also by the keyboard.
    if (overflows()) box.tabIndex = 0;
    else box.removeAttribute('tabindex');
  }
  // Fitting may change the size, which an observer must not do within its own callback.
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(box);
  return fit;
}
