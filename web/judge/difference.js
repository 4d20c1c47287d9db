// Quotes an output beside the right one, and marks where they part, also when that is a character
// that cannot be seen.
import { countLines } from './output.js';

/** @import { Difference, Examined, Marked, Quote } from './types.js' */

const LINES_BEFORE = 2;
const MOST_LINES = 6;
const LONGEST_LINE = 500;

/**
 * An answer may come after many prompts, so the end of a line is kept too.
 * @param {string} text
 */
export const clipped = (text, longest = LONGEST_LINE) =>
  text.length > longest ? `${text.slice(0, longest / 2)}…${text.slice(-longest / 2)}` : text;

/** @param {string} text */
const withSpacesShown = (text) =>
  text.replace(/[\s\p{C}]/gu, (unseen) => {
    const code = (unseen.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
    return { ' ': '␣', '\t': '→' }[unseen] ?? `⟨U+${code}⟩`;
  });

/**
 * Cuts each of two lines, at whole words and numbers, into what they share at the start, what
 * differs, and the shared end. A difference that could not be seen is spelled out.
 * @type {(left: string, right: string) => Marked[]}
 */
export function markDifference(left, right) {
  const [a, b] = [left, right].map((line) => clipped(line).match(/-?\d+|\p{L}+|./gsu) ?? []);
  const shortest = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < shortest && a[start] === b[start]) start++;
  while (start + end < shortest && a.at(-1 - end) === b.at(-1 - end)) end++;
  return [a, b].map((words) => {
    const stop = words.length - end;
    const unlike = words.slice(start, stop).join('');
    const isUnseen = !unlike.trim() || /[^\S ]|\p{C}/u.test(unlike);
    const shown = isUnseen ? withSpacesShown(unlike) : unlike;
    return [words.slice(0, start).join(''), shown, words.slice(stop).join('')];
  });
}

/**
 * The lines of a text, to a little way past this one.
 * @type {(text: string, line: number) => string[]}
 */
function linesPast(text, line) {
  const lines = text.split('\n', line + MOST_LINES + 2);
  if (lines.at(-1) === '') lines.pop();
  return lines;
}

/** @type {(lines: string[], line: number, marked?: Marked) => Quote} */
function quote(lines, line, marked) {
  const start = Math.max(0, Math.min(line - LINES_BEFORE, lines.length - MOST_LINES));
  return {
    firstLine: start + 1,
    lines: lines
      .slice(start, start + MOST_LINES)
      .map((text, at) => (start + at === line && marked) || [clipped(text), '', '']),
    goesOn: lines.length > start + MOST_LINES,
  };
}

/** @type {(text: string, right: string) => number} */
function startOfUnlikeLine(text, right) {
  let at = 0;
  while (at < text.length && text[at] === right[at]) at++;
  return text.slice(0, at).lastIndexOf('\n') + 1;
}

/**
 * A wrong answer is marked before any fault of wording, and the prompt before it is left unmarked.
 * @type {(examined: Examined) => Difference}
 */
export function findDifference({ text, right, fault }) {
  const offset = fault ? fault.offset : startOfUnlikeLine(text, right);
  const line = offset === undefined ? undefined : countLines(text, offset);
  const rightLine = fault?.rightLine ?? line ?? 0;
  const [lines, rightLines] = [linesPast(text, line ?? rightLine), linesPast(right, rightLine)];

  const before = text.slice(0, offset ?? 0);
  const prompt = before.slice(before.lastIndexOf('\n') + 1);
  const mine = line === undefined ? '' : (lines[line] ?? '').slice(prompt.length);
  const [[start, unlike, end], theirs] = markDifference(mine, rightLines[rightLine] ?? '');
  const isEmpty = line !== undefined && lines[line] === '';
  /** @type {Marked} */
  const marked = [clipped(prompt) + start, isEmpty ? '⟨empty line⟩' : unlike, end];
  return {
    yours: line === undefined ? quote(lines, rightLine) : quote(lines, line, marked),
    right: quote(rightLines, rightLine, theirs),
  };
}
