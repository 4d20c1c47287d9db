// Measures, in Chromium, how long the page keeps the main thread.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launch, serveSite } from '../support/browser.js';
import { randomCards } from '../support/random.js';
import { Visitor } from '../support/visitor.js';
import { median, startTable } from './race.js';

const folder = mkdtempSync(join(tmpdir(), 'countout-'));
const browser = await launch('chromium');
const page = await browser.newPage();
await page.setViewport({ width: 1440, height: 900 });
const user = new Visitor(page, await serveSite(), folder);
const row = startTable(`In ${await browser.version()}`, 'Main thread');

/** From moving the slider until the frame that shows it has been handed to the screen. */
async function timeJumps() {
  const slider = document.querySelector('#mash [type=range]');
  const times = [];
  for (let jump = 1; jump <= 40; jump++) {
    await new Promise((resolve) => setTimeout(resolve, 50));
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    slider.value = Math.floor(((jump * 0.618) % 1) * slider.max);
    slider.dispatchEvent(new Event('input'));
    await new Promise((resolve) => setTimeout(resolve));
    times.push(performance.now() - start);
  }
  return times;
}

async function reportLongestTask(work, act) {
  await page.evaluate(() => {
    window.tasks = [];
    const note = (list) => window.tasks.push(...list.getEntries().map(({ duration }) => duration));
    new PerformanceObserver(note).observe({ type: 'longtask' });
  });
  await act();
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 500)));
  const tasks = await page.evaluate(() => window.tasks);
  row(`Longest task, ${work}`, tasks.length ? `${Math.max(...tasks)} ms` : 'under 50 ms');
}

await user.open('#mash?n=1000000&every=3');
await user.sees('Klinger should be');
const times = await page.evaluate(timeJumps);
row(
  'Jump to a round, 1,000,000 people',
  `median ${median(times).toFixed(0)} ms, slowest ${Math.max(...times).toFixed(0)} ms`,
);

await user.open('#mash?every=1000');
await reportLongestTask('10,000,000 people', async () => {
  await user.enter('10000000');
  await user.sees('9,999,999 cards given', 'Klinger should be');
});

await user.open('#mash?n=10000000');
await page.evaluate(async () => {
  window.clipboard = await new Blob(['57 '.repeat(9_999_999)]).text();
});
await reportLongestTask('a pasted deck of 9,999,999 cards', async () => {
  await (await user.field('Deck')).evaluate((box) => {
    const clipboardData = { getData: () => window.clipboard };
    setTimeout(() => box.dispatchEvent(Object.assign(new Event('paste'), { clipboardData })));
  });
  await user.sees('Klinger should be');
});

await user.open('#leftovers');
await reportLongestTask('a downloaded link with 10,000,000 players', async () => {
  await user.upload(0, 'link.txt', `#leftovers?p=10000000&c=${'57,'.repeat(1e7)}`);
  await user.sees('is the winner!');
});

const file = `100\n${randomCards(99, 100).join(' ')}\n`;
const cases = Math.ceil(1e8 / file.length);
await user.open('#judge');
await reportLongestTask('a 100 MB judge file', async () => {
  await user.upload(0, 'large.in', `${file.repeat(cases)}0\n`);
  await user.sees(`${cases.toLocaleString('en-US')} lines of output`);
});

await browser.close();
rmSync(folder, { recursive: true });
