// Shows the first rows of a pasted table, and asks which columns make a name and on which row the
// people start. Of one column it asks only the row. The view keeps no choice of its own: each tick
// goes to `onChoose` and comes back through `render`.
import { counted, grouped } from '../../api/grouped.js';
import { isolated, listed } from '../../lib/words.js';
import { html, onChange, setText, showText, withAttributes } from '../../ui/dom.js';
import { namesOfRow } from './choice.js';
import { shortened } from './tidy.js';

/** @import { Table, TableChoice } from './types.js' */

const SHOWN_PEOPLE = 4;
const PREVIEWED_NAMES = 3;

// Each game has a table of its own, and radio buttons with one name would form one group.
let mountedTables = 0;

/**
 * The columns that are worth a checkbox: those with anything in them, and any that is ticked.
 * @param {string[][]} rows
 * @param {number[]} ticked
 */
function shownColumns(rows, ticked) {
  const filled = rows.flatMap((row) => [...row.keys()].filter((column) => row[column]));
  return [...new Set([...filled, ...ticked])].sort((a, b) => a - b);
}

/** @type {(table: Table, choice: TableChoice) => boolean} */
const asksForColumns = ({ rows }, { columns }) =>
  shownColumns(rows, columns).length > 1 || columns.length === 0;

/**
 * @param {Table} table
 * @param {TableChoice} choice
 */
function previewOf({ rows, rowCount }, choice) {
  if (choice.columns.length === 0) return 'No column is ticked, so there are no names.';
  const names = rows.slice(choice.firstRow).flatMap((row) => namesOfRow(row, choice));
  if (names.length === 0) return 'These rows have no names in the ticked columns.';
  const first = names.slice(0, PREVIEWED_NAMES).map((name) => isolated(shortened(name)));
  const hasMore = names.length > first.length || rowCount > rows.length;
  return first.join(' · ') + (hasMore ? ' · …' : '');
}

/**
 * A heading cell that is all one control, so that it is easy to tap.
 * @param {'col' | 'row'} scope
 * @param {string} label
 * @param {Partial<HTMLInputElement>} properties
 */
function controlCell(scope, label, properties) {
  const input = withAttributes(html('input', properties), { 'aria-label': label });
  return html('th', { scope }, html('label', {}, input));
}

/**
 * @param {Table} table
 * @param {TableChoice} choice
 * @param {string} id what the ids of the controls begin with
 * @param {(choice: TableChoice) => void} onChoose
 */
function gridOf(table, choice, id, onChoose) {
  const { rows } = table;
  const columns = shownColumns(rows, choice.columns);
  const isTicked = (/** @type {number} */ column) => choice.columns.includes(column);

  /** @param {number} column */
  function checkboxCell(column) {
    const toggled = columns.filter((other) =>
      other === column ? !isTicked(other) : isTicked(other),
    );
    const top = rows.slice(Math.max(0, choice.firstRow - 1)).find((row) => row[column]);
    const example = top ? ` (${shortened(top[column])})` : '';
    return controlCell('col', `Column ${columns.indexOf(column) + 1}${example} makes the name`, {
      type: 'checkbox',
      id: `${id}-column-${column}`,
      checked: isTicked(column),
      onchange: () => onChoose({ ...choice, columns: toggled }),
    });
  }

  /** @type {(row: string[], index: number) => HTMLElement} */
  function rowElement(row, index) {
    const start = controlCell('row', `The people start on row ${index + 1}`, {
      type: 'radio',
      name: `${id}-row`,
      id: `${id}-row-${index}`,
      checked: index === choice.firstRow,
      onchange: () => onChoose({ ...choice, firstRow: index }),
    });
    const cells = columns.map((column) => {
      const text = html('bdi', {}, shortened(row[column] ?? ''));
      return html('td', { className: isTicked(column) ? 'ticked' : '' }, text);
    });
    return html('tr', { className: index < choice.firstRow ? 'left-out' : '' }, start, ...cells);
  }

  const corner = html('th', { scope: 'col' }, 'Start');
  const head = html('thead', {}, html('tr', {}, corner, ...columns.map(checkboxCell)));
  const body = html('tbody', {}, ...rows.slice(0, choice.firstRow + SHOWN_PEOPLE).map(rowElement));
  return asksForColumns(table, choice) ? [head, body] : [body];
}

/**
 * @param {Table} table
 * @param {TableChoice} choice
 */
function describeRows({ rowCount, emptyRows }, { firstRow }) {
  const reasons = [
    firstRow > 0 ? `${grouped(firstRow)} above the start` : '',
    emptyRows > 0 ? `${grouped(emptyRows)} with nothing in the ticked columns` : '',
  ].filter(Boolean);
  const rows = counted(rowCount, 'row');
  return reasons.length > 0
    ? `Of ${rows}, this leaves out ${listed(reasons)}.`
    : `This takes all ${rows}.`;
}

/** @param {string} text */
function checkbox(text) {
  const input = html('input', { type: 'checkbox' });
  return { input, label: html('label', { className: 'check' }, input, text) };
}

/**
 * @param {HTMLElement} root
 * @param {(choice: TableChoice) => void} onChoose
 * @returns {(table: Table | undefined, choice: TableChoice | undefined) => void}
 */
export function mountTable(root, onChoose) {
  mountedTables++;
  const id = `name-table-${mountedTables}`;
  const grid = withAttributes(html('table'), { 'aria-label': 'The first rows of the table' });
  const question = html('legend');
  const tally = html('p', { className: 'hint' });
  const options = /** @type {const} */ ([
    ['isReversed', checkbox('Put the last column first')],
    ['isOnePerCell', checkbox('Each cell is a different person')],
  ]);
  const preview = withAttributes(html('p', { className: 'preview' }), { role: 'status' });
  const accept = html('button');
  const scroller = html('div', { className: 'scroller' }, grid);
  const labels = options.map(([, { label }]) => label);
  root.classList.add('name-table');
  root.append(html('fieldset', {}, question, scroller, ...labels, tally), preview, accept);

  return onChange((table, choice) => {
    root.hidden = !table;
    if (!table) return;
    const shown = choice ?? table.proposal;
    const focused = root.contains(document.activeElement) ? document.activeElement : null;

    const hasColumns = asksForColumns(table, shown);
    setText(question, hasColumns ? 'Which columns are the name?' : 'Where do the names start?');
    grid.replaceChildren(...gridOf(table, shown, id, onChoose));
    showText(tally, describeRows(table, shown));
    for (const [option, { input, label }] of options) {
      label.hidden = shown.columns.length < 2;
      input.checked = Boolean(shown[option]);
      input.onchange = () => onChoose({ ...shown, [option]: input.checked });
    }
    showText(preview, previewOf(table, shown));
    // The button stays, or a second tap would land on one of the names.
    setText(accept, choice ? '✓ These are the names' : 'Use these names');
    accept.className = choice ? '' : 'primary';
    accept.onclick = () => onChoose(shown);

    // The controls are new, so the focus needs a new home.
    if (focused?.id) document.getElementById(focused.id)?.focus({ preventScroll: true });
  });
}
