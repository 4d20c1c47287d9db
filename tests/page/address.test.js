import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Address } from '../../web/app/address.js';

/** A history with the strictest limit of any Safari, on a clock that the test moves. */
function fakeBrowser(context) {
  const browser = { now: 1e6, entries: ['#start'], timers: [] };
  const writes = [];
  function write(state, fragment) {
    writes.push(browser.now);
    assert.ok(
      writes.filter((time) => time > browser.now - 30_000).length <= 100,
      'too many writes',
    );
    Object.assign(globalThis.history, { state });
    globalThis.location.hash = fragment;
    browser.entries.push(fragment);
  }
  globalThis.location = { hash: '#start', href: '#start' };
  globalThis.history = {
    state: null,
    pushState: (state, _, fragment) => write(state, fragment),
    replaceState(state, _, fragment) {
      browser.entries.pop();
      write(state, fragment);
    },
  };
  context.mock.method(performance, 'now', () => browser.now);
  context.mock.method(globalThis, 'setTimeout', (run, ms) =>
    browser.timers.push({ run, at: browser.now + ms }),
  );
  browser.wait = (ms) => {
    browser.now += ms;
    while (browser.timers[0]?.at <= browser.now) browser.timers.shift().run();
  };
  return browser;
}

test('after a minute of scrubbing, a new entry is made at once and the old one is whole', (context) => {
  const browser = fakeBrowser(context);
  const address = new Address();
  for (let step = 1; step <= 3600; step++) {
    browser.wait(16);
    address.replace(`#step=${step}`);
  }
  address.push('#sample');
  assert.deepEqual(browser.entries, ['#step=3600', '#sample']);
});

test('a flood of new entries never overwrites the first, and ends on the newest', (context) => {
  const browser = fakeBrowser(context);
  const address = new Address();
  for (let deal = 1; deal <= 600; deal++) {
    browser.wait(100);
    address.push(`#deal=${deal}`);
    address.replace(`#deal=${deal}&step=1`);
    assert.match(browser.entries.at(-1), /^#deal=\d/);
  }
  browser.wait(600);
  assert.deepEqual([browser.entries[0], browser.entries.at(-1)], ['#start', '#deal=600&step=1']);
});
