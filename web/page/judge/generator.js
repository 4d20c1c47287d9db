// The panel that generates test inputs.
import { readNumber } from '../../model/numbers.js';
import { html, partsOf, withAttributes } from '../../ui/dom.js';
import { Field } from '../parts/field.js';
import { Job } from '../parts/job.js';
import { download } from '../parts/transfer.js';

/** @import { Countout, Game } from '../../api/types.js' */
/** @import { TestSet } from '../../judge/generate.js' */

export class GeneratorPanel {
  /**
   * @param {HTMLDetailsElement} root
   * @param {Countout} countout
   * @param {() => Game} game
   * @param {(input: string) => void} onUse
   */
  constructor(root, countout, game, onUse) {
    this.root = root;
    this.part = partsOf(root);
    this.countout = countout;
    this.game = game;
    this.onUse = onUse;
    this.set = new Field(this.part('set'));
    this.seed = new Field(this.part('seed'));
    this.job = new Job(root);
    root.ontoggle = this.set.onInput = this.seed.onInput = () => this.refresh();
  }

  refresh() {
    const archiveButton = this.part('archive', HTMLButtonElement);
    archiveButton.disabled = true;
    this.part('tests').replaceChildren();
    this.job.drop();
    const seed = this.seed.read((text) => readNumber(this.countout, text));
    if (!this.root.open || seed === undefined) return;

    const request = { game: this.game(), set: /** @type {TestSet} */ (this.set.text), seed };
    this.job.run(
      'generate',
      request,
      ({ tests, archive }) => {
        archiveButton.disabled = false;
        archiveButton.onclick = () =>
          download(`${request.game}-${request.set}-${seed}.zip`, archive);
        this.part('tests').replaceChildren(...tests.map((test) => this.#drawTest(test)));
      },
      (error) => this.seed.fail(error),
    );
  }

  /** @param {{ name: string, input: string, answer: string }} test */
  #drawTest({ name, input, answer }) {
    /** @type {(label: string, onclick: () => void) => HTMLElement} */
    const button = (label, onclick) =>
      withAttributes(html('button', { className: 'link', onclick }, label), {
        'aria-label': `${label}: ${name}`,
      });
    return html(
      'li',
      {},
      html('code', {}, name),
      button('Use as input', () => this.onUse(input)),
      button('Download input', () => download(`${name}.in`, new Blob([input]))),
      button('Download answer', () => download(`${name}.ans`, new Blob([answer]))),
    );
  }
}
