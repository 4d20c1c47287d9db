// A bar for each place's chance, against the line of a fair game.
import { grouped } from '../../api/grouped.js';
import { capitalised, percent } from '../../lib/words.js';
import { html, svg } from '../../ui/dom.js';
import { rankChances } from './verdict.js';

const MOST_LABELLED = 13;
const MOST_WITH_GAPS = 150;

/**
 * @param {HTMLElement} root
 * @param {Float64Array} chances
 * @param {number} firstNumber
 * @param {(place: number) => string} nameOf
 */
export function drawChart(root, chances, firstNumber, nameOf) {
  const count = chances.length;
  const { best, highest } = rankChances(chances);
  const fair = chances.reduce((sum, chance) => sum + chance) / count; // several may survive
  const gap = count <= MOST_WITH_GAPS ? 0.12 : 0;
  /** @param {number} chance */
  const topOf = (chance) => 100 - (chance / highest) * 96;
  /** @param {number[]} places */
  const bars = (places) =>
    places.map((at) => `M${at + gap} 100V${topOf(chances[at])}h${1 - 2 * gap}V100z`).join('');

  const pointedAt = svg('path', { class: 'pointed-at' });
  const plot = svg(
    'svg',
    {
      viewBox: `0 0 ${count} 100`,
      preserveAspectRatio: 'none',
      role: 'img',
      'aria-label': "Each place's chance, against the fair line",
    },
    svg('path', { class: 'bars', d: bars([...chances.keys()]) }),
    svg('path', { class: 'best', d: bars(best.length === count ? [] : best) }),
    pointedAt,
    svg('path', { class: 'fair', d: `M0 ${topOf(fair)}H${count}` }),
  );

  const isLabelled = count <= MOST_LABELLED;
  const ticks = (isLabelled ? [...chances.keys()] : [0, count - 1]).map((place) =>
    html(
      'span',
      {},
      html('b', {}, grouped(place + firstNumber)),
      isLabelled ? html('small', {}, percent(chances[place])) : '',
    ),
  );
  const readout = html('span');
  /** @param {PointerEvent} event */
  function readBar({ clientX }) {
    const { left, width } = plot.getBoundingClientRect();
    const place = Math.max(0, Math.min(count - 1, Math.floor(((clientX - left) / width) * count)));
    readout.textContent = `${capitalised(nameOf(place))}: ${percent(chances[place])}`;
    pointedAt.setAttribute('d', bars([place]));
  }
  plot.onpointerdown = readBar;
  plot.onpointermove = readBar;
  const key = html('span', { className: 'fair-key' }, `An equal share: ${percent(fair)}`);
  const axis = html('p', { className: `axis ${isLabelled ? 'labelled' : ''}` }, ...ticks);
  axis.classList.toggle('crowded', count > 6);
  root.replaceChildren(html('p', { className: 'key' }, key, readout), plot, axis);
}
