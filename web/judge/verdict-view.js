// Draws a verdict: how the runs ended, and the evidence for each kind of failure.
import { grouped } from '../api/grouped.js';
import { button, html, onChange } from '../ui/dom.js';
import { copy } from '../ui/transfer.js';
import { clipped } from './difference.js';
import { judgingOf } from './games.js';
import { describeFinding, verdictOf } from './verdict.js';

/** @import { Values } from '../games/shared/judging.js' */
/** @import { Child } from '../ui/types.js' */
/** @import { Diagnosis, Finding, JudgeApp, OnTry, Quote, Retry } from './types.js' */

const MOST_INPUT_LINES = 7;
const LONGEST_INPUT_LINE = 40;

/** @type {(className: string, ...children: (Child | false | undefined)[]) => HTMLElement} */
const block = (className, ...children) =>
  html('div', { className }, ...children.map((child) => child || ''));

/** @type {(text: string) => HTMLElement | ''} */
const paragraph = (text) => (text ? html('p', {}, text) : '');

/** @type {(caption: string, ...content: Child[]) => HTMLElement} */
const figure = (caption, ...content) =>
  html('figure', {}, html('figcaption', {}, caption), ...content);

/** @type {(caption: string, input: string, what: string, status: HTMLElement) => HTMLElement} */
function drawInput(caption, input, what, status) {
  const lines = input.trimEnd().split('\n');
  const start = lines.slice(0, MOST_INPUT_LINES).map((line) => clipped(line, LONGEST_INPUT_LINE));
  if (lines.length > start.length) start.push('…');
  const copier = button('Copy', () => copy(input, what, status), 'link');
  copier.setAttribute('aria-label', `Copy ${what}`);
  return figure(caption, html('pre', {}, start.join('\n')), copier);
}

/** @type {(caption: string, quote: Quote, tag: 'ins' | 'del') => HTMLElement} */
function drawQuote(caption, { firstLine, lines, goesOn }, tag) {
  const rows = lines.flatMap(([before, unlike, after], at) => [
    html('small', {}, grouped(firstLine + at)),
    html('code', {}, before, unlike && html(tag, {}, unlike), after),
  ]);
  const end = lines.length === 0 ? 'nothing' : goesOn && '…';
  return figure(caption, block('quote', ...rows, end && html('i', {}, end)));
}

/** @type {(input: string, finding: Finding, status: HTMLElement) => HTMLElement} */
function drawInputs(input, { pair }, status) {
  const caption = pair?.didPass ? 'Nearest that passes' : 'Nearest right answer';
  return block(
    'inputs',
    drawInput('Smallest such test', input, 'the input that fails', status),
    pair?.input && drawInput(caption, pair.input, 'the nearest input', status),
  );
}

/** @type {(finding: Finding, onWatch: (link: Values) => void) => HTMLElement | undefined} */
function drawWorking({ example, cases }, onWatch) {
  if (!example) return undefined;
  const name = cases > 1 ? `case ${grouped(example.number)}` : 'this case';
  return block(
    'working',
    html('b', {}, `The right steps for ${name}, with ${example.description}`),
    ...example.working.map(paragraph),
    button(`Watch ${name}`, () => onWatch(example.link)),
  );
}

/** @type {(retry: Retry, next: string[], onTry: OnTry) => HTMLElement} */
function drawRetry({ number, input }, next, onTry) {
  const name = `case ${grouped(number)} alone`;
  return block(
    'working',
    paragraph(next.join(' ')),
    button(`Copy ${name}`, () => onTry(name, input)),
  );
}

/** @type {(finding: Finding, onWatch: (link: Values) => void, onTry: OnTry) => HTMLElement} */
function drawFinding(finding, onWatch, onTry) {
  const { test, difference, errors, retry } = finding;
  const { title, leads, facts, next } = describeFinding(finding);
  const status = html('p', { className: 'hint' });
  return block(
    'finding',
    test && html('h3', {}, title),
    paragraph(leads.join(' ')),
    paragraph([...(test ? [`Here is the run on ${test.name}.`] : []), ...facts].join(' ')),
    block(
      'evidence',
      test && drawInputs(test.input, finding, status),
      drawQuote('Your lines', difference.yours, 'del'),
      drawQuote('The right lines', difference.right, 'ins'),
    ),
    test && status,
    errors && figure('Error output', html('pre', {}, errors)),
    drawWorking(finding, onWatch),
    retry && drawRetry(retry, next, onTry),
  );
}

/** @type {(diagnosis: Diagnosis, app: JudgeApp, onTry: OnTry) => HTMLElement} */
function drawVerdict(diagnosis, { act, open }, onTry) {
  const { game, rival, findings } = diagnosis;
  const { heading, tally, notes, mistake } = verdictOf(diagnosis);
  const counts = tally.map(({ name, count }) =>
    html('li', {}, html('b', {}, grouped(count)), ` ${name}`),
  );
  const isRejected = findings.some(({ kind }) => kind !== 'spacing');
  return block(
    isRejected ? 'rejected' : '',
    html('h2', {}, heading),
    counts.length > 0 && html('ul', { className: 'tally' }, ...counts),
    ...notes.map(paragraph),
    rival && button(`Switch to ${judgingOf(rival).title}`, () => act.setGame(rival)),
    mistake && block('mistake', html('h3', {}, 'Likely mistake'), ...mistake.map(paragraph)),
    ...findings.map((finding) => drawFinding(finding, (link) => open(game, link), onTry)),
  );
}

/**
 * Returns a function that shows a diagnosis in `root`, or nothing.
 * @param {HTMLElement} root
 * @param {JudgeApp} app
 * @param {OnTry} onTry
 */
export const verdictIn = (root, app, onTry) =>
  onChange((/** @type {Diagnosis | undefined} */ diagnosis) =>
    root.replaceChildren(diagnosis ? drawVerdict(diagnosis, app, onTry) : ''),
  );
