// Times the one call that a visitor makes, in a new Node process and in a new worker of the page.
import { execFileSync } from 'node:child_process';
import { launch, serveSite } from '../support/browser.js';
import { randomCards } from '../support/random.js';
import { median, startTable } from './race.js';

const RUNS = 5;

// These functions are sent to the other host as text, so they may use only each other.
const bytesOf = (lines) => new TextEncoder().encode(lines.join('\n'));

function order(people, largest) {
  const cards = randomCards(people - 1, largest);
  return (countout) => countout.eliminationOrder(people, cards);
}

function survivor(people) {
  const cards = randomCards(people - 1, 100);
  return (countout) => countout.mash(people, cards);
}

function deck(count) {
  const bytes = bytesOf([randomCards(count, 100).join(' ')]);
  return (countout) => countout.readDeck(bytes);
}

function contributions(count) {
  const bytes = bytesOf(Array.from(randomCards(count, 200_001), (card) => card - 100_001));
  return (countout) => countout.readIntegers(bytes);
}

function judgeFile(cases) {
  const cards = randomCards(cases * 99, 100);
  const caseAt = (_, at) => `100\n${cards.subarray(at * 99, at * 99 + 99).join(' ')}`;
  const bytes = bytesOf([...Array.from({ length: cases }, caseAt), 0]);
  return (countout) => countout.judge('mash', bytes);
}

/** A second instance shares the first one's compiled code, so only its memory is new. */
async function timeCalls({ load }, call) {
  function time(countout) {
    globalThis.gc();
    const start = performance.now();
    call(countout);
    return performance.now() - start;
  }
  const countout = await load();
  const first = time(countout);
  const warm = Math.min(time(countout), time(countout));
  return [first, time(await load()), warm];
}

const SENT = [randomCards, order, survivor, deck, contributions, judgeFile, timeCalls];
const PRELUDE = `const bytesOf = ${bytesOf};\n${SENT.join('\n')}\n`;

const WORK = {
  '`eliminationOrder`, 1,000,000 people, cards to 100': () => order(1e6, 100),
  '`eliminationOrder`, 10,000,000 people, cards to 13': () => order(1e7, 13),
  '`eliminationOrder`, 10,000,000 people, cards to 1,000': () => order(1e7, 1000),
  '`mash`, 10,000,000 people, cards to 100': () => survivor(1e7),
  '`readDeck`, 1,000,000 cards': () => deck(1e6),
  '`readIntegers`, 1,000,000 contributions': () => contributions(1e6),
  '`judge`, 50,000 cases of 100 people': () => judgeFile(50_000),
};

function inNewProcess(prepare) {
  const times = `await timeCalls(await import('./dist/countout.js'), (${prepare})())`;
  const input = `${PRELUDE}console.log(JSON.stringify(${times}));`;
  const flags = ['--expose-gc', '--input-type=module'];
  return JSON.parse(execFileSync(process.execPath, flags, { input }));
}

/** Runs in the page, and starts a worker from the page's own script, as app/job.js does. */
function askWorker(entry) {
  const script = [document.getElementById('modules').textContent, entry];
  const worker = new Worker(URL.createObjectURL(new Blob(script, { type: 'text/javascript' })));
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message));
  });
}

/** A new context has a process of its own, so no compiled code is left from the last run. */
async function inNewWorker(prepare) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.goto(site.url);
  const entry = `${PRELUDE}importModule('countout.js')
    .then((api) => timeCalls(api, (${prepare})()))
    .then(postMessage, reportError);`;
  return page.evaluate(askWorker, entry).finally(() => context.close());
}

const site = await serveSite();
const browser = await launch('chromium', undefined, ['--js-flags=--expose-gc']);
for (const [host, run] of [
  ['In a new Node process', inNewProcess],
  [`In the page's worker, ${await browser.version()}`, inNewWorker],
]) {
  const row = startTable(host, 'First call', 'Warm code, new memory', 'Warm');
  for (const [work, prepare] of Object.entries(WORK)) {
    const runs = [];
    while (runs.length < RUNS) runs.push(await run(prepare));
    const medians = runs[0].map((_, column) => median(runs.map((times) => times[column])));
    row(work, ...medians.map((time) => `${time.toFixed(1)} ms`));
  }
}
await browser.close();
