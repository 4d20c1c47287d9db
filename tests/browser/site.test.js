// Starting up, failing to, and the size and reach of the page.
import assert from 'node:assert/strict';
import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { inBrowsers } from '../support/visitor.js';

const GAME = '#mash?n=41&every=3';

inBrowsers((test) => {
  test('all that the page loads is at most 140 KB gzipped', async (user) => {
    await user.open(GAME);
    await user.sees('position #31.');
    const names = new Set(user.site.requests.map((path) => path.slice(10) || 'index.html'));
    const sizes = [...names].map((name) => gzipSync(readFileSync(join('dist', name))).length);
    const total = sizes.reduce((sum, size) => sum + size);
    assert.ok([...names].some((name) => name.endsWith('app/worker.js')));
    assert.ok(total <= 140_000, `${total} bytes`);
  });

  test('the security policy stops an inline script', async (user) => {
    await user.open('');
    const hasRun = await user.page.evaluate(() => {
      document.body.append(
        Object.assign(document.createElement('script'), { text: 'window.ran=1' }),
      );
      return 'ran' in window;
    });
    assert.equal(hasRun, false);
    await user.page.goto('about:blank');
    user.logs = []; // the browser reports the refusal
  });

  test('a part that cannot load is reported', async (user) => {
    user.site.missing.add('app/worker.js');
    await user.open(GAME);
    await user.sees('The solver could not run');
    user.site.missing.add('api/wasm.js');
    await user.page.setCacheEnabled(false);
    await user.page.reload();
    await user.sees('Countout has not started', 'reload the page');
    user.logs = []; // the browser reports the missing files
  });

  test('index.html opened from disk leads to the one-file version', async (user) => {
    await user.page.goto(pathToFileURL('dist/index.html') + GAME);
    await user.sees('opened from disk');
    user.logs = []; // Chromium reports the modules that it would not preload
    await user.click('Open the one-file version');
    await user.sees('position #31.');
  });

  test('the one-file version works alone in an empty folder', async (user) => {
    await user.open('');
    const download = await user.download('Download Countout', 'countout.html');
    assert.ok(download.equals(readFileSync('dist/countout.html')));
    const path = join(user.folder, 'alone', 'countout.html');
    mkdirSync(join(user.folder, 'alone'));
    copyFileSync('dist/countout.html', path);

    await user.open('#mash?n=1000000&every=3', String(pathToFileURL(path)));
    await user.sees('position #637798.');
    await user.click('Share and download');
    assert.ok((await user.download('Download picture', 'mash.png')).length > 10_000);
    await user.click('The Leftovers');
    await user.enter('2', '4', '3');
    await user.sees('Player 1 is the winner!');
    await user.click('Judge files');
    await user.click('Sample 1');
    await user.sees('position #1.');
  });

  test('slow work shows progress and can be cancelled, and a late answer is dropped', async (user) => {
    await user.open('#mash?n=5&every=2');
    await user.sees('position #3.');
    // Holding back the worker's orders makes work slow on a machine of any speed.
    await user.page.evaluate(() => {
      const { postMessage } = Worker.prototype;
      window.held = [];
      Worker.prototype.postMessage = function (order) {
        window.held.push(() => postMessage.call(this, order));
      };
      window.release = () => {
        Worker.prototype.postMessage = postMessage;
        for (const send of window.held) send();
      };
    });
    await user.fill('Number of people', '6');
    await user.sees('Working…');
    await user.click('Cancel');
    await user.sees('Cancelled.');
    await user.click('Try again');
    await user.until(() => window.held.length === 2);

    await user.page.evaluate(() => {
      const answer = document.querySelector('#mash .answer');
      window.answers = [];
      const note = () => window.answers.push(answer.querySelector('mark')?.textContent);
      new MutationObserver(note).observe(answer, { childList: true, subtree: true });
      window.release();
      const people = document.querySelector('#mash input');
      people.value = '7';
      people.dispatchEvent(new Event('input'));
    });
    await user.sees('position #7.');
    assert.deepEqual(await user.page.evaluate(() => [...new Set(window.answers.filter(Boolean))]), [
      '#7',
    ]);
  });
});
