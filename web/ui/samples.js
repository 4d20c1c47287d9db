// The row of samples that every view offers.
import { button } from './dom.js';

/**
 * Fills a row with a button for each sample. A sample without a title goes by its number.
 * @template {object | string} Sample
 * @param {HTMLElement} row
 * @param {Sample[]} samples
 * @param {(sample: Sample) => void} onChoose
 */
export function offerSamples(row, samples, onChoose) {
  const buttons = samples.map((sample, index) =>
    button(Object(sample).title ?? `Sample ${index + 1}`, () => onChoose(sample), 'link'),
  );
  row.replaceChildren(...buttons);
}
