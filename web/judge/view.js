// Shows Judge files, and turns its events into actions.
import { button, html, onChange, partsOf, setText } from '../ui/dom.js';
import { FileBox } from '../ui/file-box.js';
import { offerSamples } from '../ui/samples.js';
import { copy, download } from '../ui/transfer.js';
import { boxOfRun } from './box.js';
import { offerChoices } from './choices.js';
import { JUDGINGS, judgingOf } from './games.js';
import { mountSteps } from './steps-view.js';
import { drawOldOutput, drawSearch } from './verdict-view.js';

/** @import { Excerpt } from '../api/types.js' */
/** @import { Judging } from '../games/shared/judging.js' */
/** @import { JudgeApp, OnTry, Search, Solved, View } from './types.js' */

/** @type {(excerpt: Excerpt) => HTMLElement} */
const drawExcerpt = ({ before, word, after }) =>
  html('code', {}, before, html('del', {}, word || '␣'), after);

/** @type {(sentence: string, offer?: HTMLElement) => HTMLElement} */
const drawWarning = (sentence, offer) => html('p', { className: 'warning' }, sentence, offer ?? '');

/** @type {(root: HTMLElement, app: JudgeApp) => View} */
export function mount(root, app) {
  const { act } = app;
  const part = partsOf(root);
  const steps = mountSteps(root, app, tryFromVerdict);
  const input = boxOfRun(part('input'), act.editInput, act.setInput, act.tell);
  const output = boxOfRun(part('output'), act.editOutput, act.setOutput, act.tell);
  const [copier, downloader] = ['copy', 'download'].map((name) => part(name, HTMLButtonElement));
  const games = JUDGINGS.map(({ name, title }) => ({ value: name, label: title }));
  const showChosenGame = offerChoices(part('game'), 'game', games, act.setGame);
  const hardInputCopied = part('hard-input-copied');
  const samples = html('span', { className: 'samples' });
  part('input').querySelector('.buttons')?.append(samples);
  const noOutput = html('button', { onclick: () => act.setNoOutput() }, 'It printed nothing');
  part('output').querySelector('.buttons')?.append(noOutput);
  let hasOutput = false;

  /** @type {OnTry} */
  function tryInput(what, text, use) {
    const undo = hasOutput ? ' The browser’s Back restores the old output.' : '';
    use(text);
    copy(text, what, hardInputCopied, `Run your program on it, and paste its output below.${undo}`);
  }

  /**
   * A new search starts far from this button, so the user is led there.
   * @type {OnTry}
   */
  function tryFromVerdict(what, text, use) {
    tryInput(what, text, use);
    output.control.focus({ preventScroll: true });
    hardInputCopied.parentElement?.scrollIntoView({ block: 'nearest' });
  }

  /** @param {Judging['hardInputs'][number]} hardInput */
  const drawHardInput = ({ title, input: text }) =>
    button(`Copy “${title}”`, () => tryInput(`“${title}”`, text, act.useHardInput));

  /** @type {(judging: Judging) => void} */
  const showGame = onChange((judging) => {
    showChosenGame(judging.name);
    offerSamples(samples, judging.samples, act.setInput);
    part('hard-inputs').replaceChildren(...judging.hardInputs.map(drawHardInput));
  });

  function checkOldOutput() {
    act.checkOldOutput();
    // The button that had the focus is gone.
    part('verdict').focus({ preventScroll: true });
  }

  /** @type {(search: Search | undefined, isOutputOld: boolean) => void} */
  const showVerdict = onChange((search, isOutputOld) => {
    const verdict = search && drawSearch(search, app, tryFromVerdict);
    part('verdict').replaceChildren(isOutputOld ? drawOldOutput(checkOldOutput) : (verdict ?? ''));
  });

  /** @param {string} game */
  function switchTo(game) {
    act.setGame(game);
    input.control.focus();
  }

  /** @type {(solved: Solved | undefined, game: string, isInBox: boolean) => void} */
  const showSolved = onChange((solved, game, isInBox) => {
    const { notes = [], preview = '', excerpt, rival, nearMiss } = solved ?? {};
    const remarks = [];
    // A box has its own way to the place.
    if (excerpt && !isInBox) remarks.push(html('p', {}, drawExcerpt(excerpt)));
    if (rival) {
      const offer = button(`Read it as ${judgingOf(rival).title}`, () => switchTo(rival));
      remarks.push(drawWarning('This may be an input of another game.', offer));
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
      hasOutput = Boolean(state.output) || state.earlier.length > 0;
      showGame(outcome.judging);
      steps.render(state, outcome);
      input.show(state.input, { error: outcome.inputError, place: outcome.solved?.fault });
      output.show(state.output, outcome.outputMessage);
      showSolved(outcome.solved, state.game, FileBox.canHold(state.input));
      showVerdict(outcome.search, outcome.isOutputOld);
      part('verdict').classList.toggle('previous', outcome.awaitsRun);
      noOutput.disabled = !right;
      setText(part('caption'), outcome.caption);
      copier.disabled = !right;
      downloader.disabled = !right;
      copier.onclick = () => copy(right, 'the output', part('copied'));
      downloader.onclick = () => download(`${state.game}.ans`, new Blob([right]));
    },
  };
}
