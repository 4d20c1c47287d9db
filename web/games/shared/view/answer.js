// The result, and the buttons beside it. Each button has a place of its own, which no other ever
// takes, so a second tap never presses a different one.
import { unmarked } from '../../../lib/words.js';
import { drawHeadline } from '../../../stage/headline.js';
import { chatMessage } from '../../../stage/message.js';
import { announce } from '../../../ui/announce.js';
import { html, onChange, partsOf, showText } from '../../../ui/dom.js';
import { keepFitting } from '../../../ui/fit.js';
import { copy } from '../../../ui/transfer.js';

/** @import { App } from '../../../lib/types.js' */
/** @import { GameOutcome, GameState, Result, SharedActions } from '../types.js' */

const LONG_LINES = 200;

/**
 * Each line is a block of its own, since WebKit joins the lines of one block as it copies them.
 * @param {Result} result
 */
function drawLines({ lines, highlight, headline, ownLine }) {
  /** @type {(line: string, index: number) => HTMLElement} */
  function drawLine(line, index) {
    if (ownLine !== undefined && index !== ownLine)
      return html('div', { className: 'other' }, line);
    const start = headline ? -1 : line.indexOf(highlight);
    if (start < 0) return html('div', {}, line);
    const rest = line.slice(start + highlight.length);
    return html('div', {}, line.slice(0, start), html('mark', {}, highlight), rest);
  }
  // Many lines can be scrolled, also by the keyboard.
  const box =
    lines.length > LONG_LINES ? { className: 'lines long', tabIndex: 0 } : { className: 'lines' };
  return html('div', box, ...lines.trimEnd().split('\n').map(drawLine));
}

/** @param {GameOutcome} outcome */
function drawAnswer({ result, prompt }) {
  if (!result) return [html('p', { className: 'prompt' }, prompt)];
  return [
    result.headline ? drawHeadline(result.headline) : '',
    drawLines(result),
    result.footnote ? html('p', { className: 'footnote' }, result.footnote) : '',
  ];
}

/** @param {Result | undefined} result */
const headlineOf = (result) =>
  result?.headline ? `${result.headline.who} ${result.headline.verb}.\n` : '';

/**
 * @param {HTMLElement} root
 * @param {App<SharedActions<never>>} app
 * @param {() => void} focusResult
 * @returns {(state: GameState, outcome: GameOutcome) => void}
 */
export function mountAnswer(root, app, focusResult) {
  const part = partsOf(root);
  const fit = keepFitting(part('told-box'));
  part('skip').onclick = () => {
    app.act.skip();
    focusResult();
  };

  /** @type {(text: string | undefined) => void} */
  const forgetCopied = onChange((_text) => part('copied').replaceChildren());

  let shownWords = '';

  /** @param {GameOutcome} outcome */
  function renderWords(outcome) {
    const { result, prompt, remarks } = outcome;
    const words = JSON.stringify([result, prompt, remarks]);
    // Words that stay the same keep the user's selection.
    if (words === shownWords) return;
    shownWords = words;
    part('told').replaceChildren(...drawAnswer(outcome));
    fit();
    part('remarks-on-result').replaceChildren(...remarks.map((remark) => html('p', {}, remark)));
    const own = part('told').querySelector('.lines.long > :not(.other)');
    if (own instanceof HTMLElement)
      own.parentElement?.scrollTo(0, own.offsetTop - own.offsetHeight);
  }

  /** @type {(text: string, named: string) => void} nothing is ever added to the statement's output */
  function renderCopying(text, named) {
    part('copy-result').hidden = !text;
    part('copy-result').onclick = () => copy(unmarked(text), 'the result', part('copied'));
    part('copy-named').hidden = !named;
    part('copy-named').onclick = () => {
      const message = chatMessage(named, 'who is picked', app.link());
      copy(message.text, message.what, part('copied'), message.remark);
    };
    forgetCopied(text + named);
  }

  return ({ timeline, people }, outcome) => {
    const { result, text = '', prompt, remarks, sentence } = outcome;
    const hasNames = people.labels.length > 0;
    const skip = timeline.hide === 'always' ? 'Show the ending' : 'Skip to the end';
    showText(part('skip'), outcome.isHidden ? skip : '');
    showText(part('again'), outcome.again);
    part('answer').classList.toggle('tall', Boolean(outcome.hasHeadline));
    part('answer').classList.toggle('named', hasNames && Boolean(outcome.hasHeadline));
    renderWords(outcome);
    renderCopying(text, hasNames ? headlineOf(result) : '');

    const lines = result?.lines.split('\n')[result.ownLine ?? -1] ?? result?.lines;
    const progress = timeline.isPlaying ? '' : sentence;
    announce([headlineOf(result), lines ?? prompt, ...remarks, progress].join(' '));
  };
}
