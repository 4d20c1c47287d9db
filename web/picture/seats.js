// The ring and the grid: one SVG group for each person.

import { svg, withAttributes } from '../ui/dom.js';
import { isolated } from '../ui/words.js';
import { shortened, widthOf, withNameSpans } from './text.js';

/** @import { Seating } from './layout.js' */
/** @import { Scene } from './picture.js' */

export class Seats {
  /**
   * @param {Seating} layout
   * @param {number} width
   * @param {Scene} scene
   */
  constructor(layout, width, scene) {
    this.layout = layout;
    this.seats = Array.from({ length: scene.count }, (_, index) => this.#drawSeat(scene, index));
    this.lap = svg('circle', { class: 'lap', r: layout.trackRadius });
    this.trail = svg('path', { class: 'trail' });
    this.headline = svg('text', { class: 'headline' });
    this.subline = svg('text', { class: 'subline' });
    this.cursor = svg('g', { class: 'cursor' });
    const middle = svg('g', { transform: `translate(${width / 2} ${layout.height / 2})` });
    if (layout.kind === 'ring') {
      // Captions above and below the seats would be struck through by the ring's line.
      const orbit = svg('circle', { class: 'orbit', r: layout.captionWidth ? 0 : layout.reach });
      middle.append(orbit, this.lap, this.trail, this.headline, this.subline);
    }
    this.elements = [middle, ...this.seats.map(({ group }) => group), this.cursor];
  }

  /** @param {Scene} scene */
  update(scene) {
    this.seats.forEach(({ group, note }, index) => {
      const marks = scene.marks.filter((mark) => mark.index === index).map(({ kind }) => kind);
      group.setAttribute('class', ['seat', scene.state(index), ...marks].join(' '));
      note.textContent = scene.note(index);
    });
    this.#drawCursor(scene);
    if (this.layout.kind === 'grid') return;
    this.#drawMiddle(scene);
    this.lap.classList.toggle('made', Boolean(scene.trail?.hasLapped));
    this.trail.setAttribute('d', scene.trail ? this.#trailPath(scene.trail, scene.count) : '');
  }

  /** @param {MouseEvent} event */
  indexAt({ target }) {
    return this.seats.findIndex(({ group }) => group.contains(/** @type {Node} */ (target)));
  }

  /**
   * @param {Scene} scene
   * @param {number} index
   */
  #drawSeat(scene, index) {
    const { radius, fontSize, captionSize: size, captionWidth } = this.layout;
    const { centre, note: at, caption } = this.layout.seat(index);
    const note = svg('text', { class: 'note', ...at, 'font-size': Math.max(10, fontSize * 0.52) });
    const group = svg(
      'g',
      { transform: `translate(${centre.x} ${centre.y})` },
      svg('circle', { class: 'halo', r: radius + Math.min(6, radius / 4) }),
      svg('circle', { class: 'body', r: radius }),
      svg('text', { class: 'number', 'font-size': fontSize }, `${index + scene.firstNumber}`),
      note,
    );
    const { name = '', value = '' } = scene.caption?.(index) ?? {};
    if (name || value) group.append(svg('title', {}, `${name} ${value}`.trim()));
    if ((name || value) && captionWidth) {
      const figure = shortened(value, size, captionWidth);
      const room = captionWidth - (figure ? widthOf(` ${figure}`, size) : 0);
      const label = name && room > size ? `${isolated(shortened(name, size, room))} ` : '';
      const text = svg('text', { class: 'caption' }, ...withNameSpans(label));
      text.append(svg('tspan', { class: 'figure' }, figure));
      group.append(
        withAttributes(text, {
          transform: `translate(${caption.x} ${caption.y}) rotate(${caption.turn})`,
          'text-anchor': caption.anchor,
          'font-size': size,
        }),
      );
    }
    return { group, note };
  }

  /** @param {Scene} scene */
  #drawMiddle({ middle: [headline, subline] }) {
    const room = this.layout.trackRadius * 1.6;
    const largest = this.layout.trackRadius * 0.55;
    const size = Math.max(15, Math.min(largest, (room * 100) / widthOf(headline, 100)));
    const small = Math.max(11, Math.min(20, largest * 0.22));
    withAttributes(this.headline, { 'font-size': size, y: -small * 0.8 });
    withAttributes(this.subline, { 'font-size': small, y: size * 0.55 + small * 0.2 });
    this.headline.replaceChildren(...withNameSpans(isolated(shortened(headline, size - 1, room))));
    this.subline.textContent = subline;
  }

  /** @param {Scene} scene */
  #drawCursor({ cursor }) {
    this.cursor.replaceChildren();
    if (!cursor) return;
    const { centre, note } = this.layout.seat(cursor.index);
    const size = Math.max(11, this.layout.fontSize * 0.6);
    const [width, height] = [Math.max(size * 1.6, widthOf(cursor.text, size) + 10), size * 1.6];
    const [x, y] = [note.x - width / 2, note.y - height / 2];
    this.cursor.setAttribute('transform', `translate(${centre.x} ${centre.y})`);
    this.cursor.append(svg('circle', { r: this.layout.radius + 3 }));
    if (cursor.text) {
      this.cursor.append(
        svg('rect', { x, y, width, height, rx: height / 2 }),
        svg('text', { ...note, 'font-size': size }, cursor.text),
      );
    }
  }

  /**
   * An arrow along the track, with a tick where it starts.
   * @param {NonNullable<Scene['trail']>} trail
   * @param {number} count
   */
  #trailPath({ from, to, isBackwards }, count) {
    const track = this.layout.trackRadius;
    const way = isBackwards ? -1 : 1;
    const turn = ((((to - from) * way + count) % count) / count) * 2 * Math.PI;
    const start = (from / count) * 2 * Math.PI;
    const end = start + turn * way;
    /** @type {(angle: number, out?: number) => string} */
    const point = (angle, out = 0) =>
      `${Math.sin(angle) * (track + out)} ${-Math.cos(angle) * (track + out)}`;
    const tick = `M${point(start, -5)}L${point(start, 5)}`;
    if (turn === 0) return tick;
    const sweep = `${Number(turn > Math.PI)} ${Number(!isBackwards)}`;
    const barb = end - (way * 8) / track;
    const head = `M${point(barb, -5)}L${point(end)}L${point(barb, 5)}`;
    return `${tick}M${point(start)}A${track} ${track} 0 ${sweep} ${point(end)}${head}`;
  }
}
