// Firefox is slow to start, so one instance runs its share of every suite.
import { inFirefox } from '../support/visitor.js';

await inFirefox(async () => {
  const suites =
    'access judge leftovers lesson mash picking picture printing sharing site statements'.split(
      ' ',
    );
  for (const suite of suites) await import(`./${suite}.test.js`);
});
