// Measures, in Chromium, how long the page keeps the main thread.
import { launch, scratchFolder, serveSite } from '../support/browser.js';
import { randomCards } from '../support/random.js';
import { Visitor } from '../support/visitor.js';
import { median, startTable } from './race.js';

const folder = scratchFolder();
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
  await user.sees('of 9,999,999', 'Klinger should be');
});

/** The text is made in the page beforehand, so that only the paste is measured. */
async function reportPaste(work, label, makeText, sign) {
  const text = await page.evaluateHandle(makeText);
  const clipboard = await text.evaluateHandle(async (made) => ({
    text: await new Blob(made).text(),
  }));
  await reportLongestTask(work, async () => {
    await (await user.field(label)).evaluate((box, { text: pasted }) => {
      const clipboardData = { getData: () => pasted };
      setTimeout(() => box.dispatchEvent(Object.assign(new Event('paste'), { clipboardData })));
    }, clipboard);
    await user.sees(sign);
  });
}

await user.open('#mash?n=10000000');
const deck = () => ['57 '.repeat(9_999_999)];
await reportPaste('a pasted deck of 9,999,999 cards', 'Deck', deck, 'Klinger should be');

const NAME_LISTS = {
  lines: () => Array.from({ length: 1e5 }, (_, at) => `Ilse Varga${at}\n`),
  'mail recipients': () =>
    Array.from({ length: 1e5 }, (_, at) => `"Varga${at}, Ilse" <i@example.test>; `),
};
for (const [form, makeText] of Object.entries(NAME_LISTS)) {
  for (const game of ['mash', 'leftovers', 'pick']) {
    await user.open(`#${game}`);
    if (game !== 'pick') await user.click('Names');
    await reportPaste(`100,000 names as ${form}, in ${game}`, 'Names', makeText, 'Names (100,000)');
  }
}

await user.open('#leftovers');
await reportLongestTask('a downloaded link with 10,000,000 players', async () => {
  await user.upload(0, 'link.txt', `#leftovers?c=${'57,'.repeat(1e7)}`);
  await user.sees('is the winner!');
});

const file = `100\n${randomCards(99, 100).join(' ')}\n`;
const cases = Math.ceil(1e8 / file.length);
await user.open('#judge');
await reportLongestTask('a 100 MB judge file', async () => {
  await user.upload(1, 'large.in', `${file.repeat(cases)}0\n`);
  await user.sees(`${cases.toLocaleString('en-US')} lines are shown`);
});

await browser.close();
