// What Safari's engine does differently: the clipboard, files, the history, and text in SVG.
import assert from 'node:assert/strict';
import { after, afterEach, before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { serveSite, suiteOptions } from '../support/browser.js';
import { PASTED, TYPED } from '../support/samples.js';
import { eventually } from '../support/visitor.js';
import { WebKitVisitor } from '../support/webkit.js';

const ONE_FILE = pathToFileURL('dist/countout.html');
const LEFTOVERS = '#leftovers?c=4,2';
const THREE_LINES =
  'The sum of all contributions is 6\nWhen 6 is divided by 2, the remainder is 0\nPlayer 0 is the winner!\n';
const LINE_FOR_4 = 'Klinger should be in position #4.\n';
const LINE_FOR_1 = 'Klinger should be in position #1.\n';

const site = await serveSite();

describe('webkit', suiteOptions('webkit'), () => {
  const user = new WebKitVisitor();
  before(() => user.start());
  after(() => user.stop());
  afterEach(async () => assert.deepEqual(await user.errors(), []));

  test('the samples of every view give their answers', async () => {
    await user.open(site.url + LEFTOVERS);
    for (const [index, winner] of [0, 1, 2, 0].entries()) {
      await user.click(`Sample ${index + 1}`);
      await user.sees(`Player ${winner} is the winner!`);
    }
    await user.click('M*A*S*H');
    await user.click('Sample 1');
    await user.sees('position #4.');
    await user.click('Josephus');
    await user.sees('position #31.');
    await user.click('Judge files');
    await user.click('Sample 1');
    await user.sees('position #1.');
  });

  for (const [way, samples] of Object.entries({ type: TYPED, paste: PASTED })) {
    test(`every sample gives its exact output when you ${way} it`, async () => {
      for (const { link, input, output } of samples) {
        await user.open(site.url + link);
        await user[way](input);
        await user.sees(output.trimEnd().split('\n').at(-1));
        assert.equal(await user.copied('Copy the result'), output);
      }
    });
  }

  test('the Copy buttons reach the clipboard', async () => {
    await user.open(site.url + LEFTOVERS);
    await user.click('Links and files');
    const link = `${site.url}#leftovers?whole=1&c=4,2&end=1`;
    assert.equal(await user.copied('Copy the result'), THREE_LINES);
    assert.equal(await user.copied('Copy the link'), link);

    await user.open(`${site.url}#judge?input=4%0A2%202%202%0A0`);
    assert.equal(await user.copied('Copy the right output'), LINE_FOR_1);
  });

  test('the selected result is copied as three lines', async () => {
    await user.open(site.url + LEFTOVERS);
    await user.evaluate(() => getSelection().selectAllChildren(document.querySelector('.lines')));
    await user.shortcut('c');
    assert.equal((await user.clipboard()).trimEnd(), THREE_LINES.trimEnd());
  });

  test('a game is saved as CSV and as a picture', async () => {
    await user.open(`${site.url}#mash?n=3&every=2&name=Ada&name=Bo&name=Cy`);
    await user.click('Links and files');
    assert.match(String(await user.download('Download CSV', 'mash.csv')), /Bo.*Ada.*Cy/s);
    const picture = await user.download('Download picture', 'mash.png');
    assert.equal(picture.toString('latin1', 1, 4), 'PNG');
    assert.ok(picture.length > 10_000, `${picture.length} bytes`);
  });

  test('names in the ring stand on the same line as plain text would', async () => {
    await user.open(`${site.url}#mash?n=3&every=2&name=Ada&name=Bo&name=Cy`);
    const rises = await user.evaluate(() =>
      [...document.querySelectorAll('#mash .picture text:has(tspan)')].map((text) => {
        const { y } = text.getExtentOfChar(0);
        text.replaceChildren(text.textContent);
        return Math.round(Math.abs(text.getExtentOfChar(0).y - y));
      }),
    );
    assert.deepEqual(rises, [0, 0, 0, 0]); // three captions, and the name in the middle
  });

  test('after five seconds of scrubbing, Back still undoes a sample', async () => {
    await user.open(`${site.url}#mash?n=6&every=3`);
    await user.evaluate(async () => {
      const slider = document.querySelector('#mash [type=range]');
      for (let move = 1; move <= 202; move++) {
        const pause = new Promise((resolve) => setTimeout(resolve, 25));
        slider.value = move % 5;
        slider.dispatchEvent(new Event('input', { bubbles: true }));
        await pause;
      }
    });
    await user.click('Sample 1');
    await user.sees('position #4.');
    await user.driver.navigate().back();
    await eventually(async () => {
      assert.equal(
        await user.driver.getCurrentUrl(),
        `${site.url}#mash?whole=1&n=6&every=3&step=2&end=1`,
      );
      assert.equal(await user.evaluate(() => document.querySelector('#mash input').value), '6');
    });
  });

  test('the one-file page, from disk, reads a large file and a downloaded link', async () => {
    await user.open(`${ONE_FILE}#judge`);
    await user.upload(1, 'large.in', `${'10\n3 2 5 4 4 3 5 5 4\n'.repeat(2000)}0\n`);
    await user.sees('position #4.');
    const output = await user.download('Download the right output', 'mash.ans');
    assert.equal(String(output), LINE_FOR_4.repeat(2000));

    await user.click('The Leftovers');
    await user.upload(0, 'link.txt', `${site.url}#leftovers?c=${'1,'.repeat(19_999)}8`);
    await user.sees('Player 7 is the winner!');
  });

  test('the one-file page, from disk, saves a file that its worker has made', async () => {
    await user.open(`${ONE_FILE}#mash?n=200000&every=3`);
    await user.sees('Klinger should be');
    await user.click('Links and files');
    const input = await user.download('Download the input', 'mash.in');
    assert.equal(String(input), `200000\n${'3 '.repeat(199_998)}3\n0\n`);
  });
});
