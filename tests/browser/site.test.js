// Starting up, failing to, working from disk, and the worker.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { FOLDER, scratchFolder } from '../support/browser.js';
import { eventually, inBrowsers } from '../support/visitor.js';

const SMALL_GAME = '#mash?n=41&every=3';
const SMALL_ANSWER = 'position #31.';
const LARGE_GAME = '#mash?n=1000000&every=3';
const LARGE_ANSWER = 'position #637798.';

/** Holding back the worker's orders makes work slow on a machine of any speed. */
function holdOrders() {
  const { postMessage } = Worker.prototype;
  window.held = [];
  Worker.prototype.postMessage = function (...order) {
    window.held.push(() => postMessage.apply(this, order));
  };
  window.release = () => {
    Worker.prototype.postMessage = postMessage;
    for (const send of window.held) send();
  };
}

/** Pastes names that only the worker reads, and calls `meanwhile` before it has read them. */
async function pasteLongList(user, meanwhile) {
  await user.page.evaluate(holdOrders);
  await user.paste('Names', Array.from({ length: 3000 }, (_, at) => `Pupil ${at}`).join('\n'));
  await user.sees('Working…');
  await meanwhile();
  await user.page.evaluate(() => window.release());
  await user.until(() => document.querySelector('.job') === null);
  await user.page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
}

/** A place in the page's bytes that is in the middle of its modules. */
const halfOf = (body) => Math.floor(body.length / 2);

inBrowsers((test) => {
  test('a slow load shows no failure', async (user) => {
    const sendTheRest = new Promise((resolve) => {
      user.site.deliver = (response, body) => {
        response.write(body.subarray(0, halfOf(body)));
        resolve(() => response.end(body.subarray(halfOf(body))));
      };
    });
    const visit = user.page.goto(user.site.url + SMALL_GAME);
    await eventually(async () => assert.equal((await user.text()).trim(), 'Loading…'));
    (await sendTheRest)();
    await visit;
    await user.sees(SMALL_ANSWER);
    await user.doesNotSee('Loading…');
  });

  test.both('one request brings the page and its worker', async (user) => {
    await user.open(LARGE_GAME);
    await user.sees(LARGE_ANSWER);
    assert.deepEqual(user.site.requests, [FOLDER]);
  });

  test('a page that is cut short says to reload, and that works', async (user) => {
    const { deliver } = user.site;
    user.site.deliver = (response, body) => response.end(body.subarray(0, halfOf(body)));
    await user.page.goto(user.site.url + SMALL_GAME);
    await user.sees('Countout has not started', 'reload the page');
    user.site.deliver = deliver;
    await Promise.all([user.page.waitForNavigation(), user.click('Reload')]);
    await user.sees(SMALL_ANSWER);
    user.logs = []; // the browser reports the failure
  });

  test('when a worker is refused, the page says what would help', async (user) => {
    await user.open(SMALL_GAME);
    await user.page.evaluate(() => {
      window.Worker = class {
        constructor() {
          throw new DOMException('Refused', 'SecurityError');
        }
      };
    });
    await user.paste('How many people', '1000000');
    await user.sees('could not run', 'a tab of its own');
  });

  test.chromium('a sandboxed iframe solves a large game', async (user) => {
    const page = user.site.url + LARGE_GAME;
    await user.page.setContent(`<iframe sandbox="allow-scripts" src="${page}"></iframe>`);
    await eventually(async () => {
      const frame = await (await user.page.$('iframe')).contentFrame();
      const shown = await frame.evaluate(() => document.querySelector('main').textContent);
      assert.ok(shown.includes(LARGE_ANSWER));
    });
  });

  test.both('the tabs and the samples work in an iframe with srcdoc', async (user) => {
    await user.page.goto(`${user.site.url}countout.d.ts`);
    await user.page.evaluate(
      (srcdoc) => {
        document.body.append(Object.assign(document.createElement('iframe'), { srcdoc }));
      },
      readFileSync('dist/countout.html', 'utf8'),
    );
    const press = (selector) =>
      user.until((query) => {
        const control = frames[0].document.querySelector(query);
        control?.click();
        return control !== null;
      }, selector);
    await press('nav [href="#mash"]');
    await press('#mash .samples button');
    await user.until(() =>
      frames[0].document.querySelector('#mash').textContent.includes('position #4.'),
    );
    user.logs = user.logs.filter((log) => !log.includes('404')); // the outer page has no icon
    user.site.requests.length = 0;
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

  test.both('the downloaded page works alone in an empty folder', async (user) => {
    await user.open('');
    const download = await user.download('Download Countout', 'countout.html');
    assert.ok(download.equals(readFileSync('dist/countout.html')));
    const path = join(scratchFolder(), 'countout.html');
    writeFileSync(path, download);

    await user.open(LARGE_GAME, String(pathToFileURL(path)));
    await user.sees(LARGE_ANSWER);
    assert.doesNotMatch(await user.text('footer'), /Download/);
    await user.click('Links and files');
    assert.ok((await user.download('Download picture', 'mash.png')).length > 10_000);
    await user.click('Judge files');
    await user.click('Sample 1');
    await user.sees('position #1.');
    await user.click('The Leftovers');
    await user.click('Sample 1');
    await user.sees('Player 0 is the winner!');

    // A path on the disk may hold the user's name.
    await user.open('#pick?picked=1&name=Ada&name=Bo', String(pathToFileURL(path)));
    assert.equal(await user.copied('Copy the result'), 'Ada is picked.\n');
  });

  test('slow work can be cancelled and tried again, and a late answer is dropped', async (user) => {
    await user.open(SMALL_GAME);
    await user.page.evaluate(holdOrders);
    await user.paste('How many people', '2000000');
    await user.until(() => window.held.length === 1);
    await user.sees('Working…');
    await user.click('Cancel');
    await user.sees('Cancelled.');
    await user.click('Try again');
    await user.until(() => window.held.length === 2);

    await user.page.evaluate(() => {
      const answer = document.querySelector('#mash .answer');
      window.answers = new Set();
      const note = () => window.answers.add(answer.querySelector('mark')?.textContent);
      new MutationObserver(note).observe(answer, { childList: true, subtree: true });
      window.release();
      const people = document.querySelector('#mash input');
      people.value = '1000000';
      people.dispatchEvent(new Event('input'));
    });
    await user.sees(LARGE_ANSWER);
    const answers = await user.page.evaluate(() => [...window.answers].filter(Boolean));
    assert.deepEqual(answers, ['#637798']);
  });

  test('names that are read late neither undo Back nor change the tab', async (user) => {
    const dealt = `#mash?whole=1&deal=fair&seed=${'1'.repeat(32)}&game=1&name=Ada&name=Bo&name=Cy&end=1`;
    await user.open(dealt);
    await user.click('Names');
    await pasteLongList(user, () => user.back().then(user.picked));
    await eventually(async () => assert.equal(await user.link(), dealt));

    await pasteLongList(user, () => user.click('Judge files'));
    await user.isAt('#judge');
    await user.click('M*A*S*H');
    await eventually(async () => assert.equal(await user.valueIn('How many people'), '3000'));
  });
});
