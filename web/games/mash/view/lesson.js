// Shows the table of survivors for one repeated card, and “Why this position?”.
import { grouped } from '../../../api/grouped.js';
import { html, onChange, setText, withAttributes } from '../../../ui/dom.js';
import { explainPosition, tableOf } from '../lesson.js';

/** @import { Paragraph } from '../lesson.js' */
/** @import { Lesson, MountPart, Undoing } from '../types.js' */

/** @param {Paragraph} pieces */
function drawParagraph(pieces) {
  const drawn = pieces.map((text, index) =>
    index % 2 ? html('span', { className: 'unbroken' }, text) : ` ${text} `,
  );
  return html('p', {}, ...drawn);
}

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
  /** @type {(lesson: Lesson, survivors: number) => void} */
  function drawPattern({ pattern, people: current }, survivors) {
    part('pattern').hidden = !pattern;
    if (!pattern) return;
    const { heading, cells } = tableOf(pattern, survivors);
    const buttons = cells.map(({ people, survivor, startsRow }) => {
      const cell = html('button', {}, html('small', {}, `${people}`), ` #${survivor}`);
      cell.onclick = () => {
        act.useSample({ count: `${people}`, card: `${pattern.card}` });
        focusResult();
      };
      cell.classList.toggle('starts-row', startsRow);
      return withAttributes(cell, {
        'aria-label': `In a line of ${people}, #${survivor} survives`,
        'aria-current': BigInt(people) === current,
      });
    });
    setText(part('pattern-heading'), heading);
    part('pattern-cells').replaceChildren(...buttons);
  }

  /** @type {(lesson: Lesson | undefined, survivors: number) => void} */
  const drawLesson = onChange((lesson, survivors) => {
    part('lesson').hidden = !lesson;
    // A hidden ending is nowhere in the page.
    for (const name of ['pattern-cells', 'reasons', 'recurrence']) part(name).replaceChildren();
    if (!lesson) return;
    drawPattern(lesson, survivors);
    part('reasons').append(...explainPosition(lesson).map(drawParagraph));
    part('recurrence').append(...recurrenceRows(lesson.recurrence));
  });
  return (_state, { lesson, size }) => drawLesson(lesson, size.survivors);
}
