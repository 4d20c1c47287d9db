// Draws a scene of either game in whichever form suits the room: the width of the picture's
// element, and its min-height.
import { html, svg } from '../ui/dom.js';
import { chooseLayout } from './layout.js';
import { TileMap } from './map.js';
import { toPng } from './png.js';
import { Seats } from './seats.js';
import { lengthOf, tagLengthOf } from './text.js';

/** @import { Scene } from './types.js' */

const MOST_CAPTIONED = 400;
const SAVED_ROOM = { width: 860, height: 680 };

/** @param {Scene} scene */
const captionsOf = ({ count, caption }) =>
  Array.from({ length: caption && count <= MOST_CAPTIONED ? count : 0 }, (_, index) => {
    const { name = '', value = '' } = caption?.(index) ?? {};
    return { name, value };
  });

/**
 * @param {HTMLElement} root
 * @param {Scene} scene
 * @param {{ width: number, height: number }} room
 */
function layOut(root, scene, room) {
  const captions = captionsOf(scene);
  const layout = chooseLayout({
    ...room,
    count: scene.count,
    nameLength: Math.max(0, ...captions.map(({ name }) => (name ? lengthOf(name) + 0.3 : 0))),
    valueLength: Math.max(0, ...captions.map(({ value }) => tagLengthOf(value))),
  });
  const { kind, width, height } = layout;
  const drawing =
    layout.kind === 'map' ? new TileMap(layout, scene, root) : new Seats(layout, scene, captions);
  const viewBox = `0 0 ${width} ${height}`;
  const image = svg('svg', { role: 'img', class: kind, width, height, viewBox });
  image.append(...drawing.elements);
  root.replaceChildren(image);
  if (drawing instanceof TileMap) root.append(drawing.canvas, image, drawing.legend);
  return { drawing, image };
}

export class Picture {
  /** @type {((index: number) => void) | undefined} called with the person clicked */
  onChoose;

  /** @type {Scene | undefined} */
  #scene;
  /** @type {ReturnType<typeof layOut> | undefined} */
  #drawn;
  #laidOutFor = '';
  /** As large as the room, even while the drawing is larger. */
  #room = html('div', { className: 'room' });

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    root.append(this.#room);
    const redraw = () => this.#scene && this.show(this.#scene);
    // Drawing may change the size, which an observer must not do within its own callback.
    new ResizeObserver(() => requestAnimationFrame(redraw)).observe(this.#room);
    matchMedia('(prefers-color-scheme: dark)').onchange = () => {
      this.#laidOutFor = '';
      redraw();
    };
  }

  /** Whether each person has a seat that a count can visit. */
  get hasSeats() {
    return this.#drawn?.drawing instanceof Seats;
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#scene = scene;
    const width = this.#room.clientWidth;
    if (width === 0) return;
    const room = { width, height: this.#room.clientHeight || width };
    const wanted = JSON.stringify([room, scene.count, scene.firstNumber, captionsOf(scene)]);
    if (!this.#drawn || wanted !== this.#laidOutFor) {
      this.#laidOutFor = wanted;
      this.#drawn = layOut(this.root, scene, room);
      this.root.append(this.#room);
    }
    const { drawing, image } = this.#drawn;
    drawing.update(scene);
    image.setAttribute('aria-label', scene.description);
    image.classList.toggle('choosable', Boolean(this.onChoose));
    image.onclick = (event) => {
      const index = drawing.indexAt(event);
      if (index >= 0) this.onChoose?.(index);
    };
  }

  /**
   * Draws a scene off screen, at one size on every device, as a PNG file.
   * @param {Scene} scene
   * @param {string} text to go under it
   */
  save(scene, text) {
    const sheet = html('div', { className: 'picture unseen', inert: true });
    sheet.style.width = `${SAVED_ROOM.width}px`;
    document.body.append(sheet);
    layOut(sheet, scene, SAVED_ROOM).drawing.update(scene);
    return toPng(sheet, text).finally(() => sheet.remove());
  }
}
