// Shows that reading names takes time in proportion to the text. Each text is read at two sizes in
// one run: ten times the text should take about ten times as long, and not a hundred times.
import { InputError } from '../../web/api/checks.js';
import { labelsOf } from '../../web/panels/name-reader/labels.js';
import { MAX_NAMES, readNames } from '../../web/panels/name-reader/read.js';
import { remarksOn } from '../../web/panels/name-reader/remarks.js';
import { median, startTable } from './race.js';

const RUNS = 5;

const listOf = (count, entryAt) => Array.from({ length: count }, (_, index) => entryAt(index));
const lines = (entryAt) => (count) => listOf(count, entryAt).join('\n');

// The title, and the text for a given count.
const TEXTS = [
  ['Names on lines', lines((index) => `Zoë Varga ${index}`)],
  ['Names on one line', (count) => listOf(count, (index) => `Zoë Varga ${index}`).join(', ')],
  ['A numbered sign-up', lines((index) => `${index + 1}.\u2060 \u2060Zoë Varga`)],
  ['Rows of CSV', lines((index) => `${index},"Varga, Zoë",zoe@example.test,B+`)],
  ['Combining marks in one name', (count) => `a${'\u0301\u0323'.repeat(count / 2)}`],
  ['Joiners before a quote', (count) => `a,${'\u200d'.repeat(count)}"b"`],
  ['Spaces in one name', (count) => `a, b${' '.repeat(count)}c`],
  ['Quotes that never close', lines(() => '"a')],
];

/** The median times of some tasks. They run in turn, so that a busy moment slows them all. */
function timesOf(...tasks) {
  const rounds = listOf(RUNS + 1, () =>
    tasks.map((task) => {
      const start = performance.now();
      task();
      return performance.now() - start;
    }),
  );
  const warm = rounds.slice(1);
  return tasks.map((_, index) => median(warm.map((times) => times[index])));
}

const inMilliseconds = (time) => `${time.toFixed(1)} ms`;
const ratio = (time, baseline) => `${(time / baseline).toFixed(1)}×`;

function readingOf(text) {
  const choice = readNames(text).table?.proposal;
  return () => readNames(text, choice);
}

function refusalOf(text) {
  return () => {
    try {
      readNames(text);
    } catch (error) {
      if (error instanceof InputError) return;
      throw error;
    }
    throw new Error('The list was not refused.');
  };
}

const printReading = startTable('Reading', '10,000', '100,000', 'Ratio');
for (const [title, textOf] of TEXTS) {
  const [few, many] = timesOf(readingOf(textOf(MAX_NAMES / 10)), readingOf(textOf(MAX_NAMES)));
  printReading(title, inMilliseconds(few), inMilliseconds(many), ratio(many, few));
}

const printRefusal = startTable('Refusing', '200,000', '2,000,000', 'Ratio');
for (const [title, entry] of [
  ['Names on lines', 'Zoë Varga\n'],
  ['Names on one line', 'Zoë Varga, '],
  ['Mentions on one line', '@Zoë Varga '],
]) {
  const [few, many] = timesOf(
    ...[2, 20].map((times) => refusalOf(entry.repeat(times * MAX_NAMES))),
  );
  printRefusal(title, inMilliseconds(few), inMilliseconds(many), ratio(many, few));
}

const printPass = startTable('100,000 names', 'One Set', 'Remarks', 'Labels');
for (const [title, nameAt] of [
  ['All different', (index) => `Zoë Varga ${index}`],
  ['Each twice', (index) => `Zoë Varga ${index % (MAX_NAMES / 2)}`],
]) {
  const { names } = readNames(lines(nameAt)(MAX_NAMES));
  const times = timesOf(
    () => new Set(names),
    () => remarksOn({ names }),
    () => labelsOf(names),
  );
  printPass(title, ...times.map(inMilliseconds));
}
