// The table of survivors, and “Why this position?”.
import { grouped } from '../../api/grouped.js';
import { html, onChange, partsOf, withAttributes } from '../../ui/dom.js';
import { explainCardTwo } from './lesson.js';

/** @import { Lesson, Sample, Undoing } from './types.js' */

/** @param {(Node | string)[]} cells */
const row = (...cells) => html('tr', {}, ...cells.map((cell) => html('td', {}, cell)));

/** @param {Undoing[]} recurrence */
function recurrenceRows(recurrence) {
  const rows = [row('1', 'the survivor alone', '1')];
  recurrence.forEach(({ size, card, before, place }, index) => {
    const skipped = size - (recurrence[index - 1]?.size ?? 1n) - 1n;
    if (skipped > 0n) rows.push(row('⋮', `${grouped(skipped)} more rounds`, grouped(before)));
    const sum = `(${grouped(before)} + ${grouped(card)} − 1) mod ${grouped(size)} + 1`;
    const result = html(index === recurrence.length - 1 ? 'mark' : 'span', {}, grouped(place));
    rows.push(row(grouped(size), sum, result));
  });
  return rows;
}

/**
 * @param {HTMLElement} root
 * @param {(game: Sample) => void} onChoose
 * @returns {(lesson: Lesson | undefined) => void}
 */
export function mountLesson(root, onChoose) {
  const part = partsOf(root);
  return onChange((lesson) => {
    root.hidden = !lesson;
    const { card, survivors = [] } = lesson?.pattern ?? {};
    const cells = survivors.map((survivor, index) => {
      const people = index + 1;
      const onclick = () => onChoose({ count: `${people}`, card: `${card}` });
      const cell = html('button', { onclick }, html('small', {}, `${people}`), `#${survivor}`);
      cell.classList.toggle('power', card === 2 && (people & index) === 0);
      return withAttributes(cell, {
        'aria-label': `${people} in line: #${survivor} survives`,
        'aria-current': BigInt(people) === lesson?.people,
      });
    });
    part('pattern').hidden = cells.length === 0;
    part('pattern-cells').replaceChildren(...cells);
    const shortCuts = lesson && card === 2 ? explainCardTwo(lesson) : [];
    part('card-two').replaceChildren(...shortCuts.map((text) => html('p', {}, text)));
    part('recurrence').replaceChildren(...(lesson ? recurrenceRows(lesson.recurrence) : []));
  });
}
