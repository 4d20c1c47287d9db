// Fits text into the picture, where nothing wraps or clips by itself.
import { svg } from '../ui/dom.js';

const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement('canvas').getContext('2d')
);
const LONGEST_MEASURED = 200;

/** @type {(text: string, size: number) => number} */
export function widthOf(text, size) {
  ruler.font = `600 ${size}px system-ui, sans-serif`;
  return ruler.measureText(text.slice(0, LONGEST_MEASURED)).width;
}

/**
 * Cuts between whole letters and emoji, and keeps the number that tells duplicates apart.
 * @param {string} text
 * @param {number} size
 * @param {number} width
 */
export function shortened(text, size, width) {
  if (widthOf(text, size) <= width) return text;
  const letters = Intl.Segmenter
    ? Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment)
    : [...text];
  const tail = / \[\d+\]$/.exec(text)?.[0] ?? '';
  for (let kept = Math.min(letters.length - tail.length - 1, 40); kept > 1; kept--) {
    const short = `${letters.slice(0, kept).join('').trimEnd()}…${tail.trim()}`;
    if (widthOf(short, size) <= width) return short;
  }
  return `${letters[0]}…`;
}

/**
 * Breaks a text into lines at its spaces.
 * @param {string} text
 * @param {number} size
 * @param {number} width
 */
export function wrapped(text, size, width) {
  const [first, ...words] = text.split(' ');
  const lines = [first];
  for (const word of words) {
    const longer = `${lines.at(-1)} ${word}`;
    if (widthOf(longer, size) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/**
 * The contents of an SVG text, with a span for each isolated name. Firefox draws nothing of a run
 * that starts with an invisible character, so the isolating marks cannot stay.
 * @param {string} text
 */
export function withNameSpans(text) {
  return text.split(/[\u2068\u2069]/).map((part, index) => {
    const run = part.replace(/^[\p{Cf}\p{M}]+/u, '');
    return index % 2 ? svg('tspan', { class: 'isolated' }, run) : run;
  });
}
