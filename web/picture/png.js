// Saves the picture as it stands on the page.
import { html } from '../ui/dom.js';
import { wrapped } from './text.js';

const SCALE = 2;
const MARGIN = 24;
const LINE = 26;
const FONT = 17;
const STYLES = [
  ...['fill', 'stroke', 'stroke-width', 'stroke-dasharray', 'stroke-linecap', 'stroke-linejoin'],
  ...['opacity', 'font-family', 'font-weight', 'text-anchor', 'dominant-baseline'],
  'unicode-bidi',
];

/**
 * An image sees no style sheet, so each element takes its styles along as attributes.
 * @param {SVGSVGElement} drawing
 */
async function toImage(drawing) {
  for (const fade of drawing.getAnimations({ subtree: true })) fade.finish();
  const copy = /** @type {SVGSVGElement} */ (drawing.cloneNode(true));
  const copies = copy.querySelectorAll('*');
  drawing.querySelectorAll('*').forEach((element, index) => {
    const style = getComputedStyle(element);
    for (const name of STYLES) copies[index].setAttribute(name, style.getPropertyValue(name));
  });
  const markup = new XMLSerializer().serializeToString(copy);
  const src = URL.createObjectURL(new Blob([markup], { type: 'image/svg+xml' }));
  const image = html('img', { src });
  await image.decode().finally(() => URL.revokeObjectURL(src));
  return image;
}

/**
 * @param {HTMLElement} root of a Picture
 * @param {string} text to go under it
 * @returns {Promise<Blob>}
 */
export async function toPng(root, text) {
  const image = await toImage(/** @type {SVGSVGElement} */ (root.querySelector('svg')));
  const lines = text
    .trimEnd()
    .split('\n')
    .flatMap((line) => wrapped(line, FONT, image.width));
  const width = image.width + 2 * MARGIN;
  const height = image.height + 3 * MARGIN + lines.length * LINE;
  const canvas = html('canvas', { width: width * SCALE, height: height * SCALE });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  const { color, backgroundColor } = getComputedStyle(document.body);
  context.scale(SCALE, SCALE);
  context.fillStyle = backgroundColor;
  context.fillRect(0, 0, width, height);

  const map = root.querySelector('canvas');
  context.imageSmoothingEnabled = !map;
  if (map)
    context.drawImage(map, MARGIN + map.offsetLeft, MARGIN, map.clientWidth, map.clientHeight);
  context.drawImage(image, MARGIN, MARGIN);

  context.fillStyle = color;
  context.font = `${FONT}px system-ui, sans-serif`;
  context.textAlign = 'center';
  lines.forEach((line, index) => {
    const y = image.height + 2 * MARGIN + index * LINE + FONT;
    context.fillText(line, width / 2, y, image.width);
  });
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error('No picture could be made.')),
    );
  });
}
