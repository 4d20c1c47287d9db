import { Controller } from './controller.js';

new Controller().start();
document.body.dataset.start = 'done';

// A file dropped beside its box would otherwise replace the page, and all that was typed.
for (const type of /** @type {const} */ (['dragover', 'drop'])) {
  addEventListener(type, (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
}
