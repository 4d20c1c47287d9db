// Shows Judge files, and turns its events into actions.
import { button, html, onChange, partsOf, setText } from '../ui/dom.js';
import { FileBox } from '../ui/file-box.js';
import { offerSamples } from '../ui/samples.js';
import { copy, download } from '../ui/transfer.js';
import { offerChoices } from './choices.js';
import { JUDGINGS, judgingOf } from './games.js';
import { mountSteps } from './steps-view.js';
import { verdictIn } from './verdict-view.js';

/** @import { Excerpt } from '../api/types.js' */
/** @import { Judging } from '../games/shared/judging.js' */
/** @import { JudgeApp, OnTry, Solved, View } from './types.js' */

/** @type {(excerpt: Excerpt) => HTMLElement} */
const drawExcerpt = ({ before, word, after }) =>
  html('code', {}, before, html('del', {}, word || '␣'), after);

/** @type {(box: HTMLInputElement, line: number, excerpt: Excerpt) => HTMLElement} */
function drawWayTo(box, line, { offset, word }) {
  const select = () => {
    box.setSelectionRange(offset, offset + word.length);
    box.focus();
    // The line before it stays in view.
    box.scrollTop = (line - 2) * Number.parseFloat(getComputedStyle(box).lineHeight);
  };
  return button(`Go to line ${line}`, select, 'link');
}

/** @type {(sentence: string, offer?: HTMLElement) => HTMLElement} */
const drawWarning = (sentence, offer) => html('p', { className: 'warning' }, sentence, offer ?? '');

/** @type {(root: HTMLElement, app: JudgeApp) => View} */
export function mount(root, app) {
  const { act } = app;
  const part = partsOf(root);
  const steps = mountSteps(root, app, tryCase);
  const input = new FileBox(part('input'), act.setInput, act.tell);
  const output = new FileBox(part('output'), act.setOutput, act.tell);
  const [copier, downloader] = ['copy', 'download'].map((name) => part(name, HTMLButtonElement));
  const games = JUDGINGS.map(({ name, title }) => ({ value: name, label: title }));
  const showChosenGame = offerChoices(part('game'), 'game', games, act.setGame);
  const showVerdict = verdictIn(part('verdict'), app, tryCase);
  const hardInputCopied = part('hard-input-copied');
  const samples = html('span', { className: 'samples' });
  part('input').querySelector('.buttons')?.append(samples);
  let hasOutput = false;

  /** @type {OnTry} */
  function tryInput(what, text) {
    const undo = hasOutput ? ' The browser’s Back restores the old output.' : '';
    act.useHardInput(text);
    copy(text, what, hardInputCopied, `Run your program on it, and paste its output below.${undo}`);
  }

  /**
   * The button goes with its verdict, so the user is led to the next step.
   * @type {OnTry}
   */
  function tryCase(what, text) {
    tryInput(what, text);
    output.control.focus({ preventScroll: true });
    hardInputCopied.parentElement?.scrollIntoView({ block: 'nearest' });
  }

  /** @param {Judging['hardInputs'][number]} hardInput */
  const drawHardInput = ({ title, input: text }) =>
    button(`Copy “${title}”`, () => tryInput(`“${title}”`, text));

  /** @type {(judging: Judging) => void} */
  const showGame = onChange((judging) => {
    showChosenGame(judging.name);
    offerSamples(samples, judging.samples, act.useInput);
    part('hard-inputs').replaceChildren(...judging.hardInputs.map(drawHardInput));
  });

  /** @param {string} game */
  function switchTo(game) {
    act.setGame(game);
    input.control.focus();
  }

  /** @type {(solved: Solved | undefined, game: string, isInBox: boolean) => void} */
  const showSolved = onChange((solved, game, isInBox) => {
    const { notes = [], preview = '', fault, excerpt, rival, nearMiss } = solved ?? {};
    const remarks = [];
    if (fault && excerpt) {
      const place = isInBox ? drawWayTo(input.control, fault.line, excerpt) : drawExcerpt(excerpt);
      remarks.push(html('p', { className: 'place' }, place));
    }
    if (rival) {
      const offer = button(`Read it as ${judgingOf(rival).title}`, () => switchTo(rival));
      remarks.push(drawWarning('This looks like an input of another game.', offer));
    }
    if (nearMiss) {
      const { sentence, offer } = nearMiss;
      remarks.push(
        drawWarning(sentence, offer && button(offer.label, () => app.open(game, offer.values))),
      );
    }
    remarks.push(...notes.map((note) => html('p', { className: 'note' }, note)));
    part('remarks').replaceChildren(...remarks);
    setText(part('preview'), preview);
    setText(part('copied'), '');
    setText(hardInputCopied, '');
  });

  return {
    render(state, outcome) {
      const { right = '' } = outcome;
      hasOutput = Boolean(state.output);
      showGame(outcome.judging);
      steps.render(state, outcome);
      input.show(state.input, { error: outcome.inputError });
      output.show(state.output, outcome.outputMessage);
      showSolved(outcome.solved, state.game, FileBox.canHold(state.input));
      showVerdict(outcome.diagnosis);
      setText(part('caption'), outcome.caption);
      copier.disabled = !right;
      downloader.disabled = !right;
      copier.onclick = () => copy(right, 'the output', part('copied'));
      downloader.onclick = () => download(`${state.game}.ans`, new Blob([right]));
    },
  };
}
