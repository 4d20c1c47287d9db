// Writes names as the text that `readNames` reads back as exactly those names: one on each line,
// in quotes if the reader could take any of it for layout or for a heading.
import { quoted, SEPARATORS } from './cells.js';
import { looksMarked } from './marks.js';
import { countHeadings } from './proposal.js';
import { FIRST_ROWS, isRule } from './table.js';

// Quotes, separators, an address in angle brackets, and a mention.
const LAYOUT = new RegExp(`["“<${SEPARATORS}]|^@`);

/** @param {string} name */
export const needsQuotes = (name) => LAYOUT.test(name) || looksMarked(name) || isRule(name);

/** @param {string[]} names each tidy, and not empty */
export function writeNames(names) {
  const looksHeaded = countHeadings(names.slice(0, FIRST_ROWS)) > 0;
  return names
    .map((name, index) => (needsQuotes(name) || (index === 0 && looksHeaded) ? quoted(name) : name))
    .join('\n');
}
