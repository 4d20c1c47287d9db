// Draws a verdict: how the runs ended, and the evidence for each kind of failure.
import { grouped } from '../api/grouped.js';
import { button, html } from '../ui/dom.js';
import { copy } from '../ui/transfer.js';
import { clipped } from './difference.js';
import { judgingOf } from './games.js';
import {
  describeFinding,
  describeNext,
  describeRun,
  describeSearch,
  ON_OLD_OUTPUT,
  ON_TEXT_AFTER,
  verdictOnSearch,
  verdictOnTests,
} from './verdict.js';

/** @import { Child } from '../ui/types.js' */
/** @import { Evidence, Finding, JudgeApp, NextInput, OnTry, Quote, Report, Search, SearchEnd, Summary, Verdict } from './types.js' */

/** @typedef {(what: string, input: string) => void} OnCopy */

const MOST_INPUT_LINES = 7;
const LONGEST_INPUT_LINE = 40;
/** What is left of the numbers on both sides of a cut would pass for whole ones. */
const CUT_NUMBERS = /[-\d]*…\d*/;

/** @type {(className: string, ...children: (Child | false | undefined)[]) => HTMLElement} */
const block = (className, ...children) =>
  html('div', { className }, ...children.map((child) => child || ''));

/** @type {(text: string) => HTMLElement | ''} */
const paragraph = (text) => (text ? html('p', {}, text) : '');

/** @type {(caption: string, ...content: Child[]) => HTMLElement} */
const figure = (caption, ...content) =>
  html('figure', {}, html('figcaption', {}, caption), ...content);

/** @type {(caption: string, input: string, what: string, onCopy: OnCopy) => HTMLElement} */
function drawInput(caption, input, what, onCopy) {
  const lines = input.trimEnd().split('\n', MOST_INPUT_LINES + 1);
  const shown = lines.map((line, at) =>
    at < MOST_INPUT_LINES ? clipped(line, LONGEST_INPUT_LINE).replace(CUT_NUMBERS, '…') : '…',
  );
  const copier = button('Copy', () => onCopy(what, input), 'link');
  copier.setAttribute('aria-label', `Copy ${what}`);
  return figure(caption, html('pre', {}, shown.join('\n')), copier);
}

/** @type {(caption: string, quote: Quote, tag: 'ins' | 'del') => HTMLElement} */
function drawQuote(caption, { lines, goesOn }, tag) {
  const rows = lines.flatMap(({ number, marked }, at) => [
    html('small', {}, number === lines[at - 1]?.number ? '' : grouped(number)),
    html(
      'code',
      {},
      ...marked.map((text, piece) => (piece % 2 ? text : text && html(tag, {}, text))),
    ),
  ]);
  const end = lines.length === 0 ? 'nothing' : goesOn && '…';
  return figure(caption, block('quote', ...rows, end && html('i', {}, end)));
}

/** @param {Evidence} evidence */
function drawQuotes({ difference, hasRightAnswers, otherText, textAfter, lacksBreak }) {
  const isShownAlready = hasRightAnswers && textAfter && !otherText && !lacksBreak;
  if (isShownAlready) return [];
  return [
    drawQuote('Your lines', difference.yours, 'del'),
    drawQuote('The right lines', difference.right, 'ins'),
  ];
}

/** @param {Evidence} evidence */
const drawTextAfter = ({ textAfter }) =>
  textAfter &&
  block(
    'text-after',
    figure(ON_TEXT_AFTER.caption, html('pre', {}, textAfter)),
    paragraph(ON_TEXT_AFTER.advice),
  );

/** @type {(evidence: Evidence, game: string, app: JudgeApp) => HTMLElement | undefined} */
function drawWorking({ example, cases }, game, app) {
  if (!example) return undefined;
  const name = cases > 1 ? `case ${grouped(example.number)}` : 'this case';
  return block(
    'working',
    html('b', {}, `The right steps for ${name}, with ${example.description}`),
    ...example.working.map(paragraph),
    button(`Watch ${name}`, () => app.open(game, example.link)),
  );
}

/** @type {(next: NextInput, leads: string[], onCopy: OnCopy, status?: HTMLElement) => HTMLElement} */
function drawNext(next, leads, onCopy, status) {
  const { why, name } = describeNext(next);
  return block(
    'next',
    paragraph([...leads, why].join(' ')),
    button(`Copy ${name}`, () => onCopy(name, next.input), 'primary'),
    status,
  );
}

/** @type {(summary: Summary, verdict: Verdict, app: JudgeApp, first?: Child) => (Child | false | undefined)[]} */
function drawHead({ rival }, { heading, tally, notes, mistake }, { act }, first) {
  const counts = tally?.map(({ name, count }) =>
    html('li', {}, html('b', {}, grouped(count)), ` ${name}`),
  );
  return [
    html('h2', {}, heading),
    first,
    counts && html('ul', { className: 'tally' }, ...counts),
    ...notes.map(paragraph),
    rival && button(`Switch to ${judgingOf(rival).title}`, () => act.setGame(rival)),
    mistake && block('mistake', html('h3', {}, 'Likely mistake'), ...mistake.map(paragraph)),
  ];
}

/** @type {(finding: Finding, game: string, app: JudgeApp, onTry: OnTry) => HTMLElement} */
function drawFinding(finding, game, app, onTry) {
  const { test, pair, errors, next } = finding;
  const { title, leads } = describeFinding(finding);
  const status = html('p', { className: 'hint' });
  /** @type {OnCopy} */
  const onCopy = (what, input) => void copy(input, what, status);
  const caption = pair?.didPass ? 'Nearest that passes' : 'Nearest with right answers';
  const inputs = block(
    'inputs',
    drawInput('Smallest input', test.input, 'the input that fails', onCopy),
    pair && drawInput(caption, pair.input, 'the nearest input', onCopy),
  );
  const startSearch = (/** @type {string} */ input) => app.act.usePartOfTest(input, game, test);
  return block(
    'finding',
    html('h3', {}, title),
    drawTextAfter(finding),
    paragraph(leads.join(' ')),
    paragraph([`Here is the run on ${test.name}.`, ...describeRun(finding)].join(' ')),
    block('evidence', inputs, ...drawQuotes(finding)),
    status,
    errors && figure('Error output', html('pre', {}, errors)),
    drawWorking(finding, game, app),
    next && drawNext(next, [], (what, input) => onTry(what, input, startSearch)),
  );
}

/** @type {(report: Report, app: JudgeApp, onTry: OnTry) => HTMLElement} */
export const drawReport = (report, app, onTry) =>
  block(
    report.findings.some(({ kind }) => kind !== 'spacing') ? 'rejected' : '',
    ...drawHead(report, verdictOnTests(report), app),
    ...report.findings.map((finding) => drawFinding(finding, report.game, app, onTry)),
  );

/** @type {(end: SearchEnd, leads: string[], onCopy: OnCopy, status: HTMLElement) => HTMLElement} */
function drawEnd({ input, pair }, leads, onCopy, status) {
  const caption = pair?.didPass ? 'Passed' : 'Right answers';
  const inputs = block(
    'inputs',
    drawInput('Failed', input, 'the input that fails', onCopy),
    pair && drawInput(caption, pair.input, 'the other input', onCopy),
  );
  const title = html('h3', {}, 'The search ends here');
  return block('finding', title, paragraph(leads.join(' ')), inputs, status);
}

/** @type {(onCheck: () => void) => HTMLElement} */
export const drawOldOutput = (onCheck) =>
  block(
    '',
    html('h2', {}, ON_OLD_OUTPUT.heading),
    ...ON_OLD_OUTPUT.notes.map(paragraph),
    button('Check it anyway', onCheck),
  );

/**
 * It stays while the next run is awaited, so that nothing moves under the finger.
 * @type {(search: Search, app: JudgeApp, onTry: OnTry) => HTMLElement}
 */
export function drawSearch(search, app, onTry) {
  const { game, kind, isGood, smallest, mistake, evidence, next, end, firstInput } = search;
  const leads = describeSearch(search);
  const status = html('p', { className: 'status' });
  /** @type {OnCopy} */
  const tryNext = (what, input) => {
    app.act.useNextInput(input);
    copy(input, what, status, 'Run your program on it, and paste its output in “Check my output”.');
  };
  const offer = next && drawNext(next, leads, tryNext, status);
  // The next input comes first, unless the fault is known already.
  const isExplained = mistake || evidence?.hasRightAnswers;
  const startAgain = () => onTry('the first input', firstInput ?? '', app.act.useHardInput);
  return block(
    smallest && !isGood && kind !== 'spacing' ? 'rejected' : '',
    ...drawHead(search, verdictOnSearch(search), app, evidence && drawTextAfter(evidence)),
    end && drawEnd(end, leads, tryNext, status),
    evidence && paragraph(describeRun(evidence).join(' ')),
    !isExplained && offer,
    evidence && !evidence.isBlank && block('evidence', ...drawQuotes(evidence)),
    evidence && drawWorking(evidence, game, app),
    isExplained && offer,
    firstInput &&
      (smallest
        ? button('Changed the program? Start again', startAgain)
        : button('Copy the first input', startAgain, 'primary')),
  );
}
