// The worksheet and the answer key. On paper one of them takes the place of the whole page. Both are
// drawn from the same sheet, with the same room for each answer, so one can be marked from the other.
import { times } from '../../../lib/lists.js';
import { drawStill } from '../../../picture/picture.js';
import { html, partsOf, showText } from '../../../ui/dom.js';
import { drawCircle } from './circle.js';

/** @import { Blank, GameOutcome, GameState, Sheet, SheetKind, SheetPart } from '../types.js' */

/** The least width of A4 or Letter within the margins, and a height that leaves room for the rest. */
const PICTURE = { width: 680, height: 410 };
/** Just high enough for a ring of 41. */
const SMALL_PICTURE = { width: 680, height: 316 };
/** A table is cut into strips of this many columns, or of fewer if its numbers are long. */
const STRIP = { columns: 20, digits: 64 };
const NO_GAME = 'There is no game to print yet.';

/** @type {(cell: string | Blank, isKey: boolean) => string | HTMLElement} */
function drawCell(cell, isKey) {
  if (typeof cell === 'string') return cell;
  return html('span', { className: 'blank' }, isKey ? cell.answer : '');
}

/** @type {(rowLabels: string[], columns: (string | Blank)[][], isKey: boolean) => HTMLElement[]} */
function drawStrips(rowLabels, columns, isKey) {
  const lengths = columns
    .flat()
    .map((cell) => (typeof cell === 'string' ? cell : cell.answer).length);
  const width = Math.min(STRIP.columns, Math.floor(STRIP.digits / Math.max(...lengths)));
  return times(Math.ceil(columns.length / width), (strip) => {
    const shown = columns.slice(strip * width, (strip + 1) * width);
    const rows = rowLabels.map((label, row) => {
      const cells = shown.map((column) => html('td', {}, drawCell(column[row], isKey)));
      return html('tr', {}, html('th', { scope: 'row' }, label), ...cells);
    });
    const table = html('table', {}, ...rows);
    table.style.setProperty('--filled', `${shown.length / width}`);
    return table;
  });
}

/** @type {(part: SheetPart, isKey: boolean) => HTMLElement} */
function drawPart(part, isKey) {
  if ('sentence' in part) {
    const cells = part.sentence.map((cell) => drawCell(cell, isKey));
    return html('p', { className: 'to-fill' }, ...cells);
  }
  if ('columns' in part) {
    const strips = drawStrips(part.rowLabels, part.columns, isKey);
    return html('section', {}, html('h2', {}, part.heading), ...strips);
  }
  if ('circles' in part) {
    return html('div', { className: 'circles' }, ...(isKey ? [] : part.circles.map(drawCircle)));
  }
  const answer = isKey
    ? part.explanation.map((text) => html('p', { className: 'explanation' }, text))
    : times(3, () => html('p', { className: 'ruled' }));
  return html('section', {}, html('h2', {}, part.question), ...answer);
}

/** @type {(root: HTMLElement, sheet: Sheet, isKey: boolean) => void} */
function drawSheet(root, { title, rule, before, after, isPictureSmall, parts }, isKey) {
  const figure = isKey ? after : before;
  const room = isPictureSmall ? SMALL_PICTURE : PICTURE;
  const picture = html('div', { className: 'picture' });
  picture.style.minHeight = `${room.height}px`;
  const corner = isKey
    ? html('b', {}, 'Answer key')
    : html('p', {}, 'Name ', drawCell({ answer: '' }, false));
  root.replaceChildren(
    html('div', { className: 'sheet-head' }, html('h1', {}, title), corner),
    html('p', {}, rule),
    figure ? html('figure', {}, picture, html('figcaption', {}, figure.caption)) : '',
    ...parts.map((part) => drawPart(part, isKey)),
  );
  if (figure) drawStill(picture, figure.scene, room);
}

/**
 * @param {HTMLElement} root the game's section
 * @returns {(state: GameState, outcome: GameOutcome) => void}
 */
export function mountSheet(root) {
  const part = partsOf(root);
  const paper = part('sheet');
  /** @type {GameOutcome} */
  let shown;
  /** @type {SheetKind | undefined} by a button */
  let asked;

  for (const kind of /** @type {const} */ (['worksheet', 'key'])) {
    part(`print-${kind}`).onclick = () => {
      asked = kind;
      print();
    };
  }

  // Chrome on Android draws its pages long after `afterprint`, and again when the paper changes. So
  // the choice lasts until the user next acts on the page.
  function forgetChoice() {
    asked = undefined;
  }
  for (const type of ['pointerdown', 'keydown', 'popstate']) {
    addEventListener(type, forgetChoice, { capture: true });
  }

  addEventListener('beforeprint', () => {
    if (root.hidden) return;
    const { sheet, noWorksheet, usualSheet } = shown;
    const isKey = (asked ?? usualSheet) === 'key';
    if (sheet && (isKey || !noWorksheet)) drawSheet(paper, sheet(), isKey);
    else paper.replaceChildren(html('p', {}, noWorksheet ?? NO_GAME));
  });
  addEventListener('afterprint', () => paper.replaceChildren());

  return (_state, outcome) => {
    shown = outcome;
    part('print-key', HTMLButtonElement).disabled = !outcome.sheet;
    part('print-worksheet', HTMLButtonElement).disabled =
      !outcome.sheet || Boolean(outcome.noWorksheet);
    showText(part('no-worksheet'), outcome.noWorksheet);
  };
}
