// Draws the verdict.
import { grouped } from '../api/grouped.js';
import { html, withAttributes } from '../ui/dom.js';
import { copy } from '../ui/transfer.js';
import { findingsOf, headingOf, markDifference } from './verdict.js';

/** @import { Diagnosis } from './diagnose.js' */
/** @import { Judging } from './judging.js' */

const LONGEST_INPUT = 400;
const MOST_INPUT_LINES = 12;

/** @type {(term: string, ...content: (Node | string)[]) => HTMLElement[]} */
const row = (term, ...content) => [html('dt', {}, term), html('dd', {}, ...content)];

/**
 * @param {string} input
 * @param {string} what it is, for the button's name
 */
function inputRow(input, what) {
  const start = input.slice(0, LONGEST_INPUT).split('\n', MOST_INPUT_LINES).join('\n');
  const status = html('span', { className: 'hint' });
  const button = html('button', { onclick: () => copy(input, what, status) }, 'Copy');
  withAttributes(button, { 'aria-label': `Copy ${what}` });
  const text = start.length < input.length - 1 ? `${start} …` : start.trimEnd();
  return row('Input', html('div', { className: 'to-copy' }, html('pre', {}, text), button, status));
}

/**
 * @param {string | undefined} right
 * @param {string | undefined} yours
 */
function comparedRows(right, yours) {
  const sides = [yours, right].map((text) => text?.split('\n') ?? []);
  const isAligned = yours && right && sides[0].length === sides[1].length;
  return sides.flatMap((lines, side) => {
    const drawn = lines.map((line, at) => {
      if (!line) return html('i', {}, 'an empty line');
      const other = isAligned ? sides[1 - side][at] : line;
      const [before, unlike, after] = markDifference(line, other)[0];
      return html('pre', {}, before, unlike && html(side ? 'ins' : 'del', {}, unlike), after);
    });
    return row(
      side ? 'Right' : 'Yours',
      ...(drawn.length > 0 ? drawn : [html('i', {}, 'nothing')]),
    );
  });
}

/** @type {(heading: string, ...content: Node[]) => HTMLElement} */
const section = (heading, ...content) => html('div', {}, html('h3', {}, heading), ...content);

/** @param {string[]} sentences */
const listOf = (sentences) =>
  sentences.length === 1
    ? html('p', {}, sentences[0])
    : html('ul', {}, ...sentences.map((sentence) => html('li', {}, sentence)));

/**
 * @param {Diagnosis} diagnosis
 * @param {Judging} judging
 * @param {(values: Record<string, string>) => void} onWatch
 */
export function drawCard(diagnosis, { probe }, onWatch) {
  const { verdict, wrong, advice = [], difference, shown } = diagnosis;
  const findings = findingsOf(diagnosis);
  const card = html('div', { className: verdict }, html('h2', {}, headingOf(diagnosis)));
  if (findings.length > 0) card.append(listOf(findings));
  if (advice.length === 1) card.append(section('Likely mistake', listOf(advice)));
  if (advice.length > 1) {
    const offer = html(
      'p',
      {},
      'To tell them apart, run your program on this input, and check that output here.',
    );
    const input = html('dl', {}, ...inputRow(probe, 'the input that tells them apart'));
    card.append(section('Likely mistake: each of these fits', listOf(advice), offer, input));
  }
  if (shown) {
    const name = `case ${grouped(shown.number)}`;
    const rows = [
      ...inputRow(shown.input, `the input of ${name}`),
      ...comparedRows(shown.right, shown.yours || undefined),
    ];
    const watch = html(
      'button',
      { className: 'primary', onclick: () => onWatch(shown.link) },
      `Watch ${name}`,
    );
    const why = wrong && wrong.count > 1 ? ', the smallest that fails' : '';
    card.append(section(`Case ${grouped(shown.number)}${why}`, html('dl', {}, ...rows), watch));
  }
  if (difference) {
    const rows = comparedRows(difference.right, difference.yours);
    card.append(
      section(`Line ${grouped(difference.line)} of your output`, html('dl', {}, ...rows)),
    );
  }
  return card;
}
