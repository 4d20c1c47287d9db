// Words and marks a comparison.

import { counted, grouped } from '../../api/grouped.js';
import { markDifference } from '../../judge/compare.js';
import { html } from '../../ui/dom.js';

/** @import { Comparison } from '../../judge/compare.js' */

const HEADINGS = {
  identical: '✓ Identical',
  cosmetic: '≈ Differs only in white space or letter case',
  wrong: '✗ Wrong',
};
const LONGEST_PART = 160;

/** @param {string} text */
const clipped = (text) => (text.length > LONGEST_PART ? `${text.slice(0, LONGEST_PART)}…` : text);

/** @param {string} text */
const withSpacesShown = (text) =>
  text.replace(/[\s\p{C}]/gu, (unseen) => {
    const code = (unseen.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
    return { ' ': '␣', '\t': '→' }[unseen] ?? `⟨U+${code}⟩`;
  });

/** @param {NonNullable<Comparison['first']>} first */
function drawDifference({ expected, actual }) {
  const parts = markDifference(expected ?? '', (actual ?? '').slice(0, 10 * LONGEST_PART));
  const rows = [expected, actual].flatMap((line, side) => {
    const [start, unlike, end] = parts[side].map(clipped);
    const shown = /^ | $| {2}|[^\S ]|\p{C}/u.test(unlike) ? withSpacesShown(unlike) : unlike;
    const content = line
      ? [start, html(side ? 'del' : 'ins', {}, shown), end]
      : [html('i', {}, line === '' ? 'an empty line' : 'no line')];
    return [html('dt', {}, side ? 'Yours' : 'Right'), html('dd', {}, ...content)];
  });
  return html('dl', {}, ...rows);
}

/** @param {Comparison} comparison */
function summarise({ verdict, cases, differing, missing, extra }) {
  if (verdict === 'identical') return `Your output is right on ${counted(cases, 'case')}.`;
  return [
    `${grouped(differing)} of ${counted(cases, 'case')} ${differing === 1 ? 'differs' : 'differ'}.`,
    missing ? `${counted(missing, 'line is', 'lines are')} missing.` : '',
    extra ? `${counted(extra, 'line is', 'lines are')} extra.` : '',
  ].join(' ');
}

/**
 * @param {Comparison} comparison
 * @param {(index: number) => void} onOpen
 */
export function drawVerdict(comparison, onOpen) {
  const { verdict, first, smallest, mistake } = comparison;
  const card = html(
    'div',
    { className: verdict },
    html('h2', {}, HEADINGS[verdict]),
    html('p', {}, summarise(comparison)),
  );
  if (mistake) card.append(html('p', {}, html('b', {}, 'Likely mistake: '), mistake));
  if (first) {
    const kind = verdict === 'wrong' ? 'wrong' : 'differing';
    const where = `The first ${kind} line is line ${grouped(first.line)} of your output:`;
    card.append(html('p', { className: 'hint' }, where), drawDifference(first));
  }
  if (smallest !== undefined) {
    const label = `Watch case ${grouped(smallest + 1)}, the smallest that fails`;
    card.append(html('button', { className: 'primary', onclick: () => onOpen(smallest) }, label));
  }
  return card;
}
