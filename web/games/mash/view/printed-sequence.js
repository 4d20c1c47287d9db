// On paper the sequence is whole, where the screen has only the rows in view.
import { grouped } from '../../../api/grouped.js';
import { html } from '../../../ui/dom.js';
import { blankRow, fillRow } from './row.js';

/** @import { MountPart, Sequence } from '../types.js' */

const MOST_ROUNDS = 1000;
const MOST_WITH_SURVIVORS = 2000;

/** @param {Sequence} sequence */
function printedRows(sequence) {
  const isWhole = sequence.rounds <= MOST_ROUNDS && sequence.length <= MOST_WITH_SURVIVORS;
  const length = isWhole ? sequence.length : MOST_ROUNDS;
  const rows = Array.from({ length }, (_, index) =>
    fillRow(blankRow(), sequence, index, sequence.labels),
  );
  const rest = `The other ${grouped(sequence.length - length)} people are in the CSV download.`;
  return isWhole ? rows : [...rows, html('p', {}, rest)];
}

/** @type {MountPart} */
export function mountPrintedSequence({ part }) {
  /** @type {Sequence | undefined} */
  let shown;
  addEventListener('beforeprint', () => {
    part('printed').replaceChildren(...(shown ? printedRows(shown) : []));
  });
  addEventListener('afterprint', () => part('printed').replaceChildren());
  return (_state, { printedSequence }) => {
    shown = printedSequence;
  };
}
