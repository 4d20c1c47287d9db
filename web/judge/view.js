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
/** @import { Mount, Solved } from './types.js' */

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

/** @type {Mount} */
export function mount(root, app) {
  const { act } = app;
  const part = partsOf(root);
  const steps = mountSteps(root, app);
  const input = new FileBox(part('input'), act.setInput, act.tell);
  const output = new FileBox(part('output'), act.setOutput, act.tell);
  const [copier, downloader] = ['copy', 'download'].map((name) => part(name, HTMLButtonElement));
  const games = JUDGINGS.map(({ name, title }) => ({ value: name, label: title }));
  const showChosenGame = offerChoices(part('game'), 'game', games, act.setGame);
  const showVerdict = verdictIn(part('verdict'), app);
  const hardInputCopied = part('hard-input-copied');
  let hasOutput = false;

  /** @param {Judging['hardInputs'][number]} hardInput */
  function drawHardInput({ title, input: text }) {
    return button(title, async () => {
      const next = hasOutput
        ? 'Your old output is cleared, and Back restores it.'
        : 'Run your program on it, and paste its output below.';
      act.useHardInput(text);
      await copy(text, `“${title}”`, hardInputCopied);
      hardInputCopied.append(` ${next}`);
    });
  }

  /** @type {(judging: Judging) => void} */
  const showGame = onChange((judging) => {
    showChosenGame(judging.name);
    offerSamples(part('samples'), judging.samples, act.useInput);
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
