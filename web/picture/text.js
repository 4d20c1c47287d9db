// Text in the picture, where nothing wraps or clips by itself.
import { html, svg } from '../ui/dom.js';

/** @type {CanvasRenderingContext2D | undefined} */
let ruler;

/** @param {HTMLCanvasElement} canvas */
export const contextOf = (canvas) =>
  /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));

/**
 * The width of a text in ems.
 * @param {string} text
 */
export function lengthOf(text) {
  ruler ??= Object.assign(contextOf(html('canvas')), { font: '600 14px system-ui, sans-serif' });
  return ruler.measureText(text.slice(0, 200)).width / 14;
}

/** @type {(ems: number) => (text: string) => boolean} */
export const within = (ems) => (text) => lengthOf(text) <= ems + 0.01;

/**
 * A text centred on a point. It is lowered here, since WebKit's spans ignore `dominant-baseline`.
 * An isolated name gets a span, since Firefox draws nothing of a run that starts with the mark.
 * @param {string} kind
 * @param {string} text
 * @param {number} size
 */
export function label(kind, text, size, { x, y } = { x: 0, y: 0 }) {
  const runs = text.split(/[\u2068\u2069]/).map((part, index) => {
    const run = part.replace(/^[\p{Cf}\p{M}]+/u, '');
    return index % 2 ? svg('tspan', {}, run) : run;
  });
  return svg('text', { class: kind, x, y: y + size * 0.355, 'font-size': size }, ...runs);
}

/** The room in ems that a tag takes beside its text. */
export const TAG_PADDING = 0.8;

/**
 * A text on a rounded card.
 * @param {string} kind
 * @param {string} text
 * @param {number} size
 * @param {{ x: number, y: number }} centre
 */
export function tag(kind, text, size, centre, height = size * 1.35) {
  const width = (lengthOf(text) + TAG_PADDING) * size;
  const [x, y] = [centre.x - width / 2, centre.y - height / 2];
  const card = svg('rect', { x, y, width, height, rx: size / 3 });
  return svg('g', { class: kind }, card, label('', text, size, centre));
}
