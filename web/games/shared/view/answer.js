// The result, and the buttons beside it that take it away or play again.
import { unmarked } from '../../../lib/words.js';
import { announce } from '../../../ui/announce.js';
import { html, onChange, partsOf, showText } from '../../../ui/dom.js';
import { canShare, copy, share } from '../../../ui/transfer.js';

/** @import { App } from '../../../lib/types.js' */
/** @import { GameOutcome, GameState, Result, SharedActions } from '../types.js' */

const LONG_HEADLINE = 60;

/**
 * Each line is a block of its own, since WebKit joins the lines of one block as it copies them.
 * @param {Result} result
 */
function drawLines({ lines, highlight, headline }) {
  /** @param {string} line */
  function drawLine(line) {
    const start = headline ? -1 : line.indexOf(highlight);
    if (start < 0) return html('div', {}, line);
    const rest = line.slice(start + highlight.length);
    return html('div', {}, line.slice(0, start), html('mark', {}, highlight), rest);
  }
  return html('div', { className: 'lines' }, ...lines.trimEnd().split('\n').map(drawLine));
}

/** @param {NonNullable<Result['headline']>} headline */
function drawHeadline({ who, verb }) {
  const words = [html('mark', {}, who), ' ', html('span', { className: 'unbroken' }, verb)];
  const headline = html('p', { className: 'picked-people' }, ...words);
  if (who.length > LONG_HEADLINE) {
    headline.classList.add('long');
    headline.tabIndex = 0; // so that the keyboard can scroll it
  }
  return headline;
}

/** @param {GameOutcome} outcome */
export const drawAnswer = ({ result, prompt, remarks }) =>
  html(
    'div',
    {},
    result?.headline ? drawHeadline(result.headline) : '',
    result ? drawLines(result) : html('p', { className: 'prompt' }, prompt),
    ...remarks.map((remark) => html('p', { className: 'remark' }, remark)),
  );

/**
 * @param {HTMLElement} root
 * @param {App<SharedActions<never>>} app
 * @param {{ onAgain?: (seats: number[]) => void, focusResult: () => void }} game
 * @returns {(state: GameState, outcome: GameOutcome) => void}
 */
export function mountAnswer(root, app, { onAgain, focusResult }) {
  const part = partsOf(root);
  part('skip').onclick = () => {
    app.act.skip();
    focusResult();
  };

  /** @type {(send: typeof copy, text: string, what: string) => void} */
  function sendWithLink(send, text, what) {
    const link = app.link();
    const sent = link ? `${what} and its link` : `${what}, without its link, which is too long`;
    send(unmarked(text) + (link ?? ''), sent, part('copied'));
  }

  /** @type {(text: string | undefined) => void} */
  const forgetCopied = onChange((_text) => part('copied').replaceChildren());

  return ({ timeline }, outcome) => {
    const { text, order, again } = outcome;
    const answer = drawAnswer(outcome);
    // Words that stay the same keep the user's selection.
    if (answer.textContent !== part('told').textContent) part('told').replaceChildren(answer);
    part('answer').classList.toggle('tall', Boolean(outcome.isDraw));
    const progress = timeline.isPlaying ? '' : outcome.sentence;
    announce([text ?? outcome.prompt, ...outcome.remarks, progress].join(' '));

    const skip = timeline.hide === 'always' ? 'Show the ending' : 'Skip to the end';
    showText(part('skip'), outcome.isHidden ? skip : '');
    showText(part('share-result'), text && (canShare() ? 'Share the result' : 'Copy the result'));
    part('share-result').onclick = () => text && sendWithLink(share, text, 'the result');
    part('copy-order').hidden = !order;
    part('copy-order').onclick = () => order && sendWithLink(copy, order(), 'the order');
    forgetCopied(text);

    showText(part('again'), again?.label);
    part('again').onclick = () => onAgain?.([]);
    showText(part('again-without'), again?.without && `Again without ${again.without.who}`);
    part('again-without').onclick = () => onAgain?.(again?.without?.seats ?? []);
  };
}
