// Writes names as the text that `readNames` reads back as exactly those names: one on each line,
// in quotes if the reader could take any of it for layout.
import { quoted, SEPARATORS } from './cells.js';
import { looksMarked } from './marks.js';
import { isRule } from './table.js';

// Quotes, separators, an address in angle brackets, and a mention.
const LAYOUT = new RegExp(`["“<${SEPARATORS}]|^@`);

/** @param {string} name */
const needsQuotes = (name) => LAYOUT.test(name) || looksMarked(name) || isRule(name);

/** @param {string[]} names each tidy, and not empty */
export const writeNames = (names) =>
  names.map((name) => (needsQuotes(name) ? quoted(name) : name)).join('\n');
