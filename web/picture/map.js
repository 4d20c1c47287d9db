// The map: a canvas pixel for each square, scaled up, with SVG pins over it.
import { grouped } from '../api/grouped.js';
import { html, svg } from '../ui/dom.js';
import { shortened, widthOf, withNameSpans } from './text.js';

/** @import { Tiling } from './layout.js' */
/** @import { Scene } from './picture.js' */

const SHADES = 64;
const PIN = { font: 13, height: 24, radius: 6 };

/**
 * The theme's colours as pixels: the shades from early to late, then plain, then picked.
 * @param {HTMLElement} element
 */
function readPalette(element) {
  const style = getComputedStyle(element);
  const canvas = html('canvas', { width: SHADES + 2, height: 1 });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  const ramp = context.createLinearGradient(0, 0, SHADES, 0);
  for (const [index, name] of ['--early', '--midway', '--late'].entries()) {
    ramp.addColorStop(index / 2, style.getPropertyValue(name));
  }
  const fills = [ramp, style.getPropertyValue('--rule'), style.getPropertyValue('--accent')];
  for (const [index, fill] of fills.entries()) {
    context.fillStyle = fill;
    context.fillRect(index && SHADES + index - 1, 0, SHADES, 1);
  }
  return new Uint32Array(context.getImageData(0, 0, SHADES + 2, 1).data.buffer);
}

export class TileMap {
  /**
   * @param {Tiling} layout
   * @param {number} width
   * @param {Scene} scene
   * @param {HTMLElement} root
   */
  constructor(layout, width, scene, root) {
    const { left, columns, rows, cell, height } = layout;
    this.layout = layout;
    this.width = width;
    this.count = scene.count;
    this.palette = readPalette(root);
    this.canvas = html('canvas', { width: columns, height: rows });
    this.canvas.style.cssText = `left:${left}px;width:${columns * cell}px;height:${height}px`;

    let lines = '';
    if (cell >= 8) {
      for (let x = 0; x <= columns; x++) lines += `M${left + x * cell} 0V${height}`;
      for (let y = 0; y <= rows; y++) lines += `M0 ${y * cell}H${width}`;
    }
    this.pins = svg('g');
    this.elements = [svg('path', { class: 'grout', d: lines }), this.pins];
  }

  /** @param {Scene} scene */
  update(scene) {
    const { columns, rows, perCell } = this.layout;
    const image = new ImageData(columns, rows);
    const pixels = new Uint32Array(image.data.buffer);
    for (let cell = 0; cell * perCell < this.count; cell++) {
      const index = this.#personIn(cell);
      const shade = scene.shades?.of(index);
      const colour = shade === undefined ? SHADES : Math.floor(shade * (SHADES - 1));
      pixels[cell] = this.palette[scene.state(index) === 'picked' ? SHADES + 1 : colour];
    }
    this.canvas.getContext('2d')?.putImageData(image, 0, 0);
    this.#drawPins(scene);
  }

  /** @param {MouseEvent} event */
  indexAt({ clientX, clientY }) {
    const { columns, cell: side, perCell } = this.layout;
    const { left, top } = this.canvas.getBoundingClientRect();
    const column = Math.floor((clientX - left) / side);
    const cell = Math.floor((clientY - top) / side) * columns + column;
    const isInside = column >= 0 && column < columns && cell * perCell < this.count;
    return isInside ? this.#personIn(cell) : -1;
  }

  /** @param {Scene} scene */
  legend({ shades, pickedWord }) {
    const { perCell } = this.layout;
    /** @type {(kind: string, text: string) => HTMLElement} */
    const key = (kind, text) => html('span', {}, html('i', { className: kind }), text);
    const scale = perCell > 1 ? `shows one person in ${grouped(perCell)}` : 'is one person';
    const keys = shades ? [key('ramp', shades.label)] : [];
    if (shades?.plain) keys.push(key('plain', shades.plain));
    const reading = html('span', {}, `Each square ${scale}, row by row`);
    return [...keys, key('picked', pickedWord), reading];
  }

  /**
   * A square that covers many people shows one of them. Always taking the first would see only the
   * odd positions, say, so the choice is scattered.
   * @param {number} cell
   */
  #personIn(cell) {
    const { perCell } = this.layout;
    const mixed = Math.imul(cell ^ (cell >>> 7), 0x9e3779b1);
    const offset = (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 8) % perCell;
    return Math.min(cell * perCell + offset, this.count - 1);
  }

  /** @param {Scene} scene */
  #drawPins({ marks }) {
    const { left, columns, cell: side, perCell, height } = this.layout;
    /** @type {{ x: number, y: number, width: number }[]} */
    const placed = [];
    this.pins.replaceChildren();
    for (const { index, kind, label } of marks) {
      const cell = Math.floor(index / perCell);
      const cx = left + ((cell % columns) + 0.5) * side;
      const cy = (Math.floor(cell / columns) + 0.5) * side;
      const r = Math.max(PIN.radius, side / 2);
      const text = shortened(label, PIN.font, this.width * 0.7);
      const width = widthOf(text, PIN.font) + 18;
      const x = Math.max(2, Math.min(this.width - width - 2, cx - width / 2));
      let y = cy < height / 2 ? cy + r + 4 : cy - r - 4 - PIN.height;
      const collides = () =>
        placed.some(
          (at) => Math.abs(at.y - y) < PIN.height && at.x < x + width && x < at.x + at.width,
        );
      while (collides()) y += cy < height / 2 ? PIN.height + 2 : -PIN.height - 2;
      placed.push({ x, y, width });
      this.pins.prepend(
        svg(
          'g',
          { class: `pin ${kind}` },
          svg('circle', { cx, cy, r }),
          svg('rect', { x, y, width, height: PIN.height, rx: 6 }),
          svg(
            'text',
            { class: 'pin-label', x: x + width / 2, y: y + PIN.height / 2, 'font-size': PIN.font },
            ...withNameSpans(text),
          ),
        ),
      );
    }
  }
}
