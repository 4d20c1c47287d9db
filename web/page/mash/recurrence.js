import { grouped } from '../../api/grouped.js';
import { html } from '../../ui/dom.js';

/** @import { Undoing } from '../../worker/games.js' */

/** @param {(Node | string)[]} cells */
const row = (...cells) => html('tr', {}, ...cells.map((cell) => html('td', {}, cell)));

/**
 * The table rows of “Why this position?”.
 * @param {Undoing[]} recurrence
 */
export function recurrenceRows(recurrence) {
  const rows = [row('1', '', 'the survivor alone', '1')];
  recurrence.forEach(({ size, card, before, place }, index) => {
    const skipped = size - (recurrence[index - 1]?.size ?? 1n) - 1n;
    if (skipped > 0n) rows.push(row('⋮', '', `${grouped(skipped)} more rounds`, grouped(before)));
    const sum = `(${grouped(before)} + ${grouped(card)} − 1) mod ${grouped(size)} + 1`;
    const result = html(index === recurrence.length - 1 ? 'mark' : 'span', {}, grouped(place));
    rows.push(row(grouped(size), grouped(card), sum, result));
  });
  return rows;
}
