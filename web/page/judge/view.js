// Judge files: a whole input, its exact output, and a check of the student's own.

import { counted } from '../../api/grouped.js';
import { stateOf } from '../../model/link.js';
import { SAMPLE_FILES } from '../../model/samples.js';
import { byId, html, offerSamples, partsOf } from '../../ui/dom.js';
import { Job } from '../parts/job.js';
import { FileBox } from '../parts/text-box.js';
import { copy, download } from '../parts/transfer.js';
import { GeneratorPanel } from './generator.js';
import { drawVerdict } from './verdict.js';

/** @import { Countout, Game } from '../../api/types.js' */
/** @import { State } from '../../model/link.js' */
/** @import { Judged } from '../../worker/judge.js' */
/** @import { Router, View } from '../router.js' */

/** @implements {View} */
export class JudgeView {
  name = /** @type {const} */ ('judge');

  /**
   * @param {Countout} countout
   * @param {Router} router
   */
  constructor(countout, router) {
    const part = partsOf(byId(this.name));
    this.part = part;
    this.router = router;
    this.choices = [...part('game').querySelectorAll('input')];
    this.input = new FileBox(part('input'));
    this.output = new FileBox(part('output'));
    this.job = new Job(part('working'));
    this.generator = new GeneratorPanel(
      part('generator', HTMLDetailsElement),
      countout,
      () => this.#game,
      (input) => this.#useInput(input),
    );
    this.input.onInput = this.output.onInput = () => this.#edit();
    part('game').onchange = () => {
      this.#suitGame();
      this.#edit();
    };
  }

  get #game() {
    return /** @type {Game} */ (this.choices.find((choice) => choice.checked)?.value);
  }

  /** @param {State} state */
  open({ values: { game = 'mash', input = '', output = '' }, files }) {
    const isNewGame = game !== this.#game || !this.part('samples').hasChildNodes();
    for (const choice of this.choices) choice.checked = choice.value === game;
    if (isNewGame) this.#suitGame();
    this.input.content = files?.input ?? input;
    this.output.content = files?.output ?? output;
    this.#solve();
  }

  state() {
    const isBlank = this.#game === 'mash' && !this.input.text;
    const game = isBlank ? '' : this.#game;
    const state = stateOf({ game, input: this.input.text, output: this.output.text });
    const files = { input: this.input.file, output: this.output.file };
    return files.input || files.output ? { ...state, files } : state;
  }

  #suitGame() {
    offerSamples(this.part('samples'), SAMPLE_FILES[this.#game], (input) => this.#useInput(input));
    this.generator.refresh();
  }

  /** @param {string} input */
  #useInput(input) {
    this.router.go(this.name, stateOf({ game: this.#game, input }));
    this.input.root.scrollIntoView({ block: 'nearest' });
  }

  #edit() {
    this.router.warn('');
    this.#solve();
    this.router.save(this);
  }

  #solve() {
    this.job.drop();
    this.#show();
    const request = { game: this.#game, input: this.input.content, output: this.output.content };
    if (request.input === '') return;
    this.job.run(
      'judge',
      request,
      (judged) => this.#show(judged),
      (error) => this.input.fail(error),
    );
  }

  /** @param {Judged} [judged] without it, everything is cleared */
  #show(judged) {
    const { preview = '', lines = 0, notes = [], faults = {}, comparison, file } = judged ?? {};
    this.input.fail(faults.input ?? '');
    this.output.fail(faults.output ?? '');
    this.part('preview').textContent = preview;

    const remarks = [...notes];
    const shown = preview.split('\n').length - 1;
    if (shown < lines) remarks.push(`The first ${shown} of ${counted(lines, 'line')} are shown.`);
    if (faults.input && lines) remarks.push('These are the answers before the fault.');
    else if (judged && !faults.input) remarks.unshift(`${counted(lines, 'line')} of output.`);
    /** @param {string[]} texts */
    const say = (...texts) =>
      this.part('notes').replaceChildren(...texts.map((text) => html('p', {}, text)));
    say(...remarks);

    const whole = faults.input ? undefined : file;
    for (const name of ['copy', 'download']) this.part(name, HTMLButtonElement).disabled = !whole;
    if (whole) {
      this.part('copy').onclick = async () =>
        say(...remarks, await copy(await whole.text(), 'the output'));
      this.part('download').onclick = () => download(`${this.#game}.ans`, whole);
    }
    const verdict = comparison ? drawVerdict(comparison, (index) => this.#openCase(index)) : '';
    this.part('verdict').replaceChildren(verdict);
  }

  /** @param {number} index */
  #openCase(index) {
    const game = this.#game;
    this.job.run(
      'caseValues',
      { game, input: this.input.content, index },
      (values) => {
        this.router.go(game, stateOf(values));
        partsOf(byId(game))('answer').focus();
      },
      (error) => this.input.fail(error),
    );
  }
}
