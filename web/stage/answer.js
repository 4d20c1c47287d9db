// The answer above the picture: the result, or the prompt that stands in its place.
import { announce } from '../ui/announce.js';
import { html, onChange, partsOf, showText } from '../ui/dom.js';
import { keepFitting } from '../ui/fit.js';

/** @import { Headline, Result, Told } from './types.js' */

// In characters.
const LONG_HEADLINE = 60;
const LONG_LINES = 200;

/** @param {Headline} headline */
function drawHeadline({ who, verb }) {
  const words = [html('mark', {}, who), ' ', html('span', { className: 'unbroken' }, verb)];
  const headline = html('p', { className: 'picked-people' }, ...words);
  headline.classList.toggle('long', who.length > LONG_HEADLINE);
  return headline;
}

/** @type {(line: string, highlight: string | undefined) => (Node | string)[]} */
function highlighted(line, highlight) {
  const start = highlight ? line.indexOf(highlight) : -1;
  if (!highlight || start < 0) return [line];
  return [line.slice(0, start), html('mark', {}, highlight), line.slice(start + highlight.length)];
}

/**
 * Each line is a block of its own, since WebKit joins the lines of one block as it copies them.
 * @param {Result} result
 */
function drawLines({ lines, highlight, headline, ownLine, footnotes }) {
  /** @type {(line: string, index: number) => HTMLElement} */
  function drawLine(line, index) {
    const isOther = ownLine !== undefined && index !== ownLine;
    const words = highlighted(line, isOther || headline ? undefined : highlight);
    const footnote = footnotes?.[index] && html('p', { className: 'footnote' }, footnotes[index]);
    return html('div', { className: isOther ? 'other' : 'own' }, ...words, footnote ?? '');
  }
  // Many lines can be scrolled, also by the keyboard.
  const box =
    lines.length > LONG_LINES ? { className: 'lines long', tabIndex: 0 } : { className: 'lines' };
  return html('div', box, ...lines.trimEnd().split('\n').map(drawLine));
}

/** @param {Told} told */
const drawTold = ({ result, prompt }) =>
  result
    ? [result.headline ? drawHeadline(result.headline) : '', drawLines(result)]
    : [html('p', { className: 'prompt' }, prompt)];

/** @param {Told} told */
function spoken({ result, prompt }) {
  if (!result) return prompt;
  const { headline, lines, ownLine } = result;
  const own = ownLine === undefined ? lines : lines.split('\n')[ownLine];
  return headline ? `${headline.who} ${headline.verb}. ${own}` : own;
}

/**
 * @param {HTMLElement} root a view's section
 * @param {() => void} onSkip
 * @returns {(told: Told, skipLabel: string, alsoSpoken?: string) => void}
 */
export function mountAnswer(root, onSkip) {
  const part = partsOf(root);
  const fit = keepFitting(part('told-box'));
  part('skip').onclick = onSkip;
  /** @type {Told} */
  let shown;

  /** @type {(words: string) => void} words that stay the same keep the user's selection */
  const drawWords = onChange((_words) => {
    part('told').replaceChildren(...drawTold(shown));
    part('copied').replaceChildren();
    fit();
    const own = part('told').querySelector('.lines.long > .own');
    if (own instanceof HTMLElement) own.parentElement?.scrollTo(0, own.offsetTop);
  });

  return (told, skipLabel, alsoSpoken = '') => {
    shown = told;
    showText(part('skip'), skipLabel);
    drawWords(JSON.stringify([told.result, told.prompt]));
    announce(`${spoken(told)} ${alsoSpoken}`);
  };
}
