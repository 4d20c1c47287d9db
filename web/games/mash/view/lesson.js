// Shows the table of survivors for one repeated card, and “Why this position?”.
import { grouped } from '../../../api/grouped.js';
import { html, onChange, withAttributes } from '../../../ui/dom.js';
import { explainCardTwo } from '../lesson.js';

/** @import { Lesson, MountPart, Undoing } from '../types.js' */

/** @param {number} number */
const isPowerOfTwo = (number) => Number.isInteger(Math.log2(number));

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

/** @type {MountPart} */
export function mountLesson({ part, focusResult }, { act }) {
  /** @param {Lesson} lesson */
  function patternCells({ pattern, people: current }) {
    const { card, survivors = [] } = pattern ?? {};
    return survivors.map((survivor, index) => {
      const people = index + 1;
      const cell = html('button', {}, html('small', {}, `${people}`), ` #${survivor}`);
      cell.onclick = () => {
        act.useSample({ count: `${people}`, card: `${card}` });
        focusResult();
      };
      cell.classList.toggle('power', card === 2 && isPowerOfTwo(people));
      return withAttributes(cell, {
        'aria-label': `In a line of ${people}, #${survivor} survives`,
        'aria-current': BigInt(people) === current,
      });
    });
  }

  /** @type {(lesson: Lesson | undefined) => void} */
  const drawLesson = onChange((lesson) => {
    part('lesson').hidden = !lesson;
    part('pattern').hidden = !lesson?.pattern;
    part('pattern-cells').replaceChildren(...(lesson ? patternCells(lesson) : []));
    const shortCuts = lesson?.pattern?.card === 2 ? explainCardTwo(lesson) : [];
    part('card-two').replaceChildren(...shortCuts.map((text) => html('p', {}, text)));
    part('recurrence').replaceChildren(...(lesson ? recurrenceRows(lesson.recurrence) : []));
  });
  return (_state, { lesson }) => drawLesson(lesson);
}
