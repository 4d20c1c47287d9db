// The place above the picture: who is picked and the exact judge lines, or what is still needed.
import { html, onChange } from '../ui/dom.js';

/** @import { GameOutcome, Result } from './types.js' */

const LONG_HEADLINE = 60;

/**
 * Each line is a block of its own, since WebKit joins the lines of one block as it copies them.
 * @param {Result} result
 */
function drawLines({ lines, mark, headline }) {
  const blocks = lines
    .trimEnd()
    .split('\n')
    .map((line) => {
      // A closing number stays with the words before it.
      const [start, end = ''] = line.split(/(\S+ is -?\d+)$/);
      const parts = start
        .split(mark)
        .map((part, index) => (index % 2 && !headline ? html('mark', {}, part) : part));
      return html('div', {}, ...parts, html('span', { className: 'unbroken' }, end));
    });
  return html('div', { className: 'lines' }, ...blocks);
}

/** @param {NonNullable<Result['headline']>} headline */
function drawHeadline({ who, verb }) {
  const headline = html('p', { className: 'picked-people' }, html('mark', {}, who), ` ${verb}`);
  if (who.length > LONG_HEADLINE) Object.assign(headline, { tabIndex: 0 }).classList.add('long');
  return headline;
}

/** @param {HTMLElement} root a live region, so it is written only when its words change */
export function mountAnswer(root) {
  /** @type {GameOutcome} */
  let newest;
  /** @type {(...words: string[]) => void} */
  const draw = onChange((..._words) => {
    const { result, prompt, remarks } = newest;
    root.replaceChildren(
      result?.headline ? drawHeadline(result.headline) : '',
      result ? drawLines(result) : html('p', { className: 'prompt' }, prompt),
      ...remarks.map((remark) => html('p', { className: 'remark' }, remark)),
    );
  });
  /** @param {GameOutcome} outcome */
  return (outcome) => {
    newest = outcome;
    draw(outcome.text, outcome.prompt, outcome.remarks.join());
  };
}
