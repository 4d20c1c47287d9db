// Draws a scene of either game in whichever form suits the room.
import { html, svg, withAttributes } from '../ui/dom.js';
import { chooseLayout } from './layout.js';
import { TileMap } from './map.js';
import { Seats } from './seats.js';
import { widthOf } from './text.js';

/**
 * All that the picture knows of a game. People go by index, from 0.
 * @typedef {object} Scene
 * @property {number} count
 * @property {number} firstNumber
 * @property {(index: number) => { name?: string, value?: string }} [caption] the seats are laid
 *   out afresh when this is a new function
 * @property {(index: number) => 'vacant' | 'standing' | 'gone' | 'leaving' | 'picked'} state
 * @property {(index: number) => string} note
 * @property {{ index: number, kind: string, label: string }[]} marks the map shows them as pins
 * @property {[string, string]} middle of the ring, large and small
 * @property {string} pickedWord
 * @property {string} description
 * @property {{ of: (index: number) => number | undefined, label: string, plain?: string }} [shades]
 *   on the map, from 0 to 1, with the legend's words for the shaded and for the rest
 * @property {{ from: number, to: number, hasLapped: boolean, isBackwards?: boolean }} [trail]
 * @property {{ index: number, text: string }} [cursor]
 */

const MOST_CAPTIONED = 400;
const VACANT_SEATS = 10;

/**
 * People before there is a result. Without a count, a ring of empty seats.
 * @param {number | undefined} count
 * @param {number} firstNumber
 * @param {Scene['caption']} [caption]
 * @returns {Scene}
 */
export const waitingScene = (count, firstNumber, caption) => ({
  count: count ?? VACANT_SEATS,
  firstNumber,
  caption: count ? caption : undefined,
  state: () => (count ? 'standing' : 'vacant'),
  note: () => '',
  marks: [],
  middle: ['?', 'who gets picked'],
  pickedWord: 'picked',
  description: count ? `${count} people, nobody picked yet` : 'Empty seats',
});

export class Picture {
  /** @param {number} _index of the person clicked */
  onChoose = (_index) => {};

  /** @type {Scene | undefined} */
  #scene;
  /** @type {Seats | TileMap | undefined} */
  #drawing;
  #room = '';
  #svg = svg('svg', { role: 'img' });
  #legend = html('p', { className: 'legend' });

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.#svg.onclick = (event) => {
      const index = this.#drawing?.indexAt(event) ?? -1;
      if (index >= 0) this.onChoose(index);
    };
    // Drawing may change the height, which an observer must not do within its own callback.
    const refit = () =>
      requestAnimationFrame(() => this.#measure() !== this.#room && this.#redraw());
    new ResizeObserver(refit).observe(root);
    matchMedia('(prefers-color-scheme: dark)').onchange = () => this.#redraw();
  }

  /** Whether each person has a seat that a count can visit. */
  get hasSeats() {
    return this.#drawing instanceof Seats;
  }

  /** @param {Scene} scene */
  show(scene) {
    if (scene.count !== this.#scene?.count || scene.caption !== this.#scene.caption) {
      this.#drawing = undefined;
    }
    this.#scene = scene;
    this.#drawing ??= this.#layOut(scene);
    this.#drawing?.update(scene);
    this.#svg.setAttribute('aria-label', scene.description);
    const keys = this.#drawing instanceof TileMap ? this.#drawing.legend(scene) : [];
    const legend = html('p', { className: 'legend' }, ...keys);
    if (!legend.isEqualNode(this.#legend)) this.#legend.replaceChildren(...keys);
  }

  #redraw() {
    this.#drawing = undefined;
    if (this.#scene) this.show(this.#scene);
  }

  #measure() {
    return `${this.root.clientWidth} ${getComputedStyle(this.root).minHeight}`;
  }

  /** @param {Scene} scene */
  #layOut(scene) {
    this.#room = this.#measure();
    const [width, height] = this.#room.split(' ').map(Number.parseFloat);
    if (width === 0) return undefined;

    const { count, caption } = scene;
    let captionLength = 0;
    for (let index = 0; caption && count <= MOST_CAPTIONED && index < count; index++) {
      const { name = '', value = '' } = caption(index);
      const text = `${name} ${value}`.trim();
      if (text) captionLength = Math.max(captionLength, widthOf(text, 14) / 14 + 0.3);
    }
    const layout = chooseLayout({ count, width, height, captionLength });
    const drawing =
      layout.kind === 'map'
        ? new TileMap(layout, width, scene, this.root)
        : new Seats(layout, width, scene);
    withAttributes(this.#svg, { width, height: layout.height, class: layout.kind });
    this.#svg.replaceChildren(...drawing.elements);
    this.root.replaceChildren('canvas' in drawing ? drawing.canvas : '', this.#svg, this.#legend);
    return drawing;
  }
}
