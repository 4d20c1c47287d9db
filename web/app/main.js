// Starts the page: gives the controller the browser's history, a worker and the screen.

import { watchTaps } from '../ui/finger.js';
import { Address } from './address.js';
import { Controller } from './controller.js';
import { startJob } from './job.js';
import { mountScreen } from './screen.js';
import { VIEWS } from './views.js';

const screen = mountScreen((name) => controller.chooseTab(name));
const controller = new Controller({ views: VIEWS, history: new Address(), startJob, screen });
watchTaps();
// “Loading…” goes first, since the controller may scroll to a result that stands below it.
document.body.dataset.start = 'done';
controller.start();

if (location.protocol === 'file:') document.getElementById('offline')?.remove();

// A tab may have been left open overnight.
document.addEventListener('visibilitychange', () => controller.refresh());

addEventListener('beforeunload', (event) => {
  if (!controller.holdsSecrets()) return;
  event.preventDefault();
  event.returnValue = true; // Chrome before 119 asks only if this is set
});

// A file dropped beside its box would otherwise replace the page, and all that was typed.
for (const type of /** @type {const} */ (['dragover', 'drop'])) {
  addEventListener(type, (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
}
