// Firefox is slow to start, so one instance runs its share of every suite.
import { inFirefox } from '../support/visitor.js';

await inFirefox(async () => {
  for (const suite of ['access', 'judge', 'leftovers', 'mash', 'picture', 'sharing', 'site']) {
    await import(`./${suite}.test.js`);
  }
});
