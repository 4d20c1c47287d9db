import { Controller } from './controller.js';

new Controller().start();
document.body.dataset.start = 'done';

// The second half of a double tap must not press what the first half brought under the finger.
/** @type {Element | undefined} */
let tapped;
/** @param {MouseEvent} event */
function ignoreStrayTap(event) {
  const target = /** @type {Element} */ (event.target);
  const control = target.closest('button') ?? target;
  if (event.detail < 2) tapped = control;
  if (control === tapped) return;
  event.preventDefault();
  event.stopPropagation();
}
addEventListener('mousedown', ignoreStrayTap, true);
addEventListener('click', ignoreStrayTap, true);

// A file dropped beside its box would otherwise replace the page, and all that was typed.
for (const type of /** @type {const} */ (['dragover', 'drop'])) {
  addEventListener(type, (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
}
