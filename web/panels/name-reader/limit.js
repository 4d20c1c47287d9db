// How long a list may be, and the refusal of a longer one.
import { InputError } from '../../api/checks.js';
import { grouped } from '../../api/grouped.js';

export const MAX_NAMES = 100_000;

/**
 * Collects the texts that are not empty, and gives up as soon as they are too many.
 * @param {Iterable<string>} texts
 * @param {number} [spare] how many of them may yet turn out to be nobody
 */
export function withinLimit(texts, spare = 0) {
  const kept = [];
  for (const text of texts) {
    if (text) kept.push(text);
    if (kept.length > MAX_NAMES + spare) {
      throw new InputError(`Expected at most ${grouped(MAX_NAMES)} names, but found more.`);
    }
  }
  return kept;
}
