import { load } from '../countout.js';
import { JudgeView } from '../page/judge/view.js';
import { LeftoversView } from '../page/leftovers/view.js';
import { MashView } from '../page/mash/view.js';
import { Router } from '../page/router.js';

// The page's own instance reads single fields. Whole games go to workers.
const countout = await load();
const router = new Router();
router.start([LeftoversView, MashView, JudgeView].map((View) => new View(countout, router)));
document.body.dataset.start = 'done';

// A file dropped beside its box would otherwise replace the page, and all that was typed.
for (const type of /** @type {const} */ (['dragover', 'drop'])) {
  addEventListener(type, (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
}
