// The result, and the buttons beside it that take it away or play again. Each button has a place of
// its own, which no other ever takes, so a second tap never presses a different one.
import { unmarked } from '../../../lib/words.js';
import { announce } from '../../../ui/announce.js';
import { html, onChange, partsOf, showText } from '../../../ui/dom.js';
import { canShare, copy, share } from '../../../ui/transfer.js';
import { chatMessage } from '../message.js';

/** @import { App } from '../../../lib/types.js' */
/** @import { GameOutcome, GameState, Headline, Result, SharedActions } from '../types.js' */

const LONG_HEADLINE = 60;
const LONG_LINES = 200;

/**
 * Lets a text that is too long for its place be scrolled, also by the keyboard.
 * @type {(element: HTMLElement, longest: number) => HTMLElement}
 */
function scrollingBeyond(element, longest) {
  if (String(element.textContent).length <= longest) return element;
  element.classList.add('long');
  element.tabIndex = 0;
  return element;
}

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
  const drawn = lines.trimEnd().split('\n').map(drawLine);
  return scrollingBeyond(html('div', { className: 'lines' }, ...drawn), LONG_LINES);
}

/** @param {Headline} headline */
function drawHeadline({ who, verb }) {
  const words = [html('mark', {}, who), ' ', html('span', { className: 'unbroken' }, verb)];
  const headline = html('p', { className: 'picked-people' }, ...words);
  return scrollingBeyond(headline, LONG_HEADLINE + verb.length);
}

/** @param {GameOutcome} outcome */
function drawAnswer({ result, lastTurn, prompt }) {
  const headline = result?.headline ?? lastTurn;
  return [
    headline ? drawHeadline(headline) : '',
    result ? drawLines(result) : html('p', { className: 'prompt' }, prompt),
    result?.footnote ? html('p', { className: 'footnote' }, result.footnote) : '',
  ];
}

/** @param {GameOutcome} outcome */
function spokenParts({ result, lastTurn, prompt }) {
  const headline = result?.headline ?? lastTurn;
  const lines = result?.lines.split('\n')[result.ownLine ?? -1] ?? result?.lines;
  return [headline ? `${headline.who} ${headline.verb}.` : '', lines ?? prompt];
}

/**
 * @param {HTMLElement} root
 * @param {App<SharedActions<never>>} app
 * @param {{ onAgain: (action: (seed: string) => void) => void, focusResult: () => void }} game
 * @returns {(state: GameState, outcome: GameOutcome) => void}
 */
export function mountAnswer(root, app, { onAgain, focusResult }) {
  const part = partsOf(root);
  part('skip').onclick = () => {
    app.act.skip();
    focusResult();
  };
  part('next').onclick = () => onAgain(app.act.pickNext);
  part('over').onclick = () => onAgain(app.act.startOver);

  /** @type {(send: typeof copy, text: string, what: string) => void} */
  function sendWithLink(send, text, what) {
    const message = chatMessage(text, what, app.link());
    send(message.text, message.what, part('copied'), message.remark);
  }

  /** @type {(text: string | undefined) => void} */
  const forgetCopied = onChange((_text) => part('copied').replaceChildren());

  let shownWords = '';

  /** @param {GameOutcome} outcome */
  function renderWords(outcome) {
    const { result, lastTurn, prompt, remarks } = outcome;
    const words = JSON.stringify([result, lastTurn, prompt, remarks]);
    // Words that stay the same keep the user's selection.
    if (words === shownWords) return;
    shownWords = words;
    part('told').replaceChildren(...drawAnswer(outcome));
    part('remarks-on-result').replaceChildren(...remarks.map((remark) => html('p', {}, remark)));
    const own = part('told').querySelector('.lines.long > :not(.other)');
    if (own instanceof HTMLElement)
      own.parentElement?.scrollTo(0, own.offsetTop - own.offsetHeight);
  }

  /** @type {(outcome: GameOutcome, hasNames: boolean) => void} */
  function renderTakeAway({ text = '', order }, hasNames) {
    // Without names the text is the statement's output, and nothing may be added to it.
    /** @type {(text: string, what: string) => unknown} */
    const copyOut = (copied, what) =>
      hasNames ? sendWithLink(copy, copied, what) : copy(unmarked(copied), what, part('copied'));
    part('copy-result').hidden = !text;
    part('copy-result').onclick = () => copyOut(text, 'the result');
    part('copy-order').hidden = !order;
    part('copy-order').onclick = () => order && copyOut(order(), 'the order');
    part('share-result').hidden = !text || !hasNames || !canShare();
    part('share-result').onclick = () => sendWithLink(share, text, 'the result');
    forgetCopied(text);
  }

  return ({ timeline, people }, outcome) => {
    const { remarks, again } = outcome;
    renderWords(outcome);
    renderTakeAway(outcome, people.list.names.length > 0);
    part('answer').classList.toggle('tall', Boolean(outcome.isDraw));
    const progress = timeline.isPlaying ? '' : outcome.sentence;
    announce([...spokenParts(outcome), ...remarks, progress].join(' '));

    const skip = timeline.hide === 'always' ? 'Show the ending' : 'Skip to the end';
    showText(part('skip'), outcome.isHidden ? skip : '');
    showText(part('next'), again?.next);
    showText(part('over'), again?.over);
  };
}
