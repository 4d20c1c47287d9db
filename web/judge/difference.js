// Quotes an output beside the right one, and marks every difference in the lines that are quoted,
// also when that is a character that cannot be seen.
import { times } from '../lib/lists.js';
import { findFault, MOST_LINES_AHEAD, pairLines } from './lines.js';

/** @import { Difference, Examined, Line, Marked, Place, Quote, Surroundings } from './types.js' */

const LINES_BEFORE = 2;
const MOST_LINES = 6;
const LONGEST_LINE = 500;

/**
 * An answer may come after many prompts, so the end of a line is kept too.
 * @param {string} text
 */
export const clipped = (text, longest = LONGEST_LINE) =>
  text.length > longest ? `${text.slice(0, longest / 2)}…${text.slice(-longest / 2)}` : text;

/**
 * A difference that could not be seen is spelled out.
 * @param {string} text
 */
const spelledOut = (text) =>
  text.trim() && !/[^\S ]|\p{C}/u.test(text)
    ? text
    : text.replace(/[\s\p{C}]/gu, (unseen) => {
        const code = (unseen.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
        return { ' ': '␣', '\t': '→' }[unseen] ?? `⟨U+${code}⟩`;
      });

/**
 * The longest run of words that two lists share, and where it starts in each. A space alone is none.
 * @type {(a: string[], b: string[]) => { inA: number, inB: number, length: number }}
 */
function longestShared(a, b) {
  let best = { inA: 0, inB: 0, length: 0 };
  for (const inA of a.keys()) {
    for (const inB of b.keys()) {
      let length = 0;
      while (inA + length < a.length && a[inA + length] === b[inB + length]) length++;
      if (length > best.length && (length > 1 || a[inA] !== ' ')) best = { inA, inB, length };
    }
  }
  return best;
}

/** @type {(a: string[], b: string[]) => Marked[]} */
function markWords(a, b) {
  const { inA, inB, length } = longestShared(a, b);
  if (length === 0) return [a, b].map((words) => [spelledOut(words.join(''))]);
  const shared = a.slice(inA, inA + length).join('');
  const before = markWords(a.slice(0, inA), b.slice(0, inB));
  const after = markWords(a.slice(inA + length), b.slice(inB + length));
  return before.map((start, side) => [...start, shared, ...after[side]]);
}

/**
 * Cuts each of two lines, at whole words and numbers, into what differs and what they share.
 * @type {(left: string, right: string) => Marked[]}
 */
export function markDifference(left, right) {
  const [a, b] = [left, right].map((line) => clipped(line).match(/-?\d+|\p{L}+|./gsu) ?? []);
  return markWords(a, b);
}

/**
 * Where a quotation that shows this line starts, in a text of so many lines.
 * @type {(line: number, lines: number) => number}
 */
const startOfQuote = (line, lines) =>
  Math.max(0, Math.min(line - LINES_BEFORE, lines - MOST_LINES));

/**
 * Reads an output to some way past its fault, and keeps only the lines that a quotation can need.
 * @type {(lines: Iterable<Line>, rightLines: number, fault: Place) => Surroundings}
 */
function readPastFault(lines, rightLines, [faultInYours, faultInRight]) {
  /** @type {Surroundings['nearFault']} */
  const nearFault = new Map();
  /** @type {Surroundings['partners']} */
  const partners = new Map();
  const mostToRead = faultInYours + MOST_LINES_AHEAD;
  let linesRead = 0;
  let lastPaired = -1;
  for (const line of lines) {
    if (linesRead === mostToRead) break;
    const isNear = Math.abs(linesRead - faultInYours) <= MOST_LINES;
    if (isNear) nearFault.set(linesRead, line);
    linesRead++;

    // A line that is spare or out of order has no partner, and so is marked whole.
    const { standsFor = Infinity } = line;
    if (standsFor >= rightLines || standsFor < lastPaired) continue;
    lastPaired = standsFor;
    if (isNear || Math.abs(standsFor - faultInRight) <= MOST_LINES) partners.set(standsFor, line);
  }
  const firstUnknown = linesRead === mostToRead ? lastPaired + 1 : Infinity;
  return { nearFault, partners, linesRead, firstUnknown };
}

/** @type {(surroundings: Surroundings, right: string[], fault: number) => Quote} */
function quoteYours({ nearFault, partners, linesRead }, right, fault) {
  const start = startOfQuote(fault, linesRead);
  const shown = times(MOST_LINES, (at) => nearFault.get(start + at) ?? []).flat();
  const lines = shown.map((line) => {
    const { number, text, standsFor = -1 } = line;
    const partner = partners.get(standsFor) === line ? right[standsFor] : '';
    return { number, marked: text ? markDifference(text, partner)[0] : ['⟨empty line⟩'] };
  });
  return { lines, goesOn: linesRead > start + MOST_LINES };
}

/** @type {(surroundings: Surroundings, right: string[], fault: number) => Quote} */
function quoteRight({ partners, firstUnknown }, right, fault) {
  const start = startOfQuote(fault, right.length);
  const lines = right.slice(start, start + MOST_LINES).map((text, at) => {
    const index = start + at;
    const partner = partners.get(index);
    // A line whose partner may be further down is compared with itself, so nothing is marked.
    const yours = partner?.text ?? (index >= firstUnknown ? text : '');
    const [, marked] = markDifference(yours, text);
    return { number: index + 1, marked: partner?.lacksBreak ? [...marked, '', '↵'] : marked };
  });
  return { lines, goesOn: right.length > start + MOST_LINES };
}

/** @type {(examined: Examined, wording: string[]) => Difference} */
export function findDifference(examined, wording) {
  const right = examined.right.slice(0, -1).split('\n');
  const fault = findFault(examined, wording, right);
  const surroundings = readPastFault(pairLines(examined, wording), right.length, fault);
  const [faultInYours, faultInRight] = fault;
  return {
    yours: quoteYours(surroundings, right, faultInYours),
    right: quoteRight(surroundings, right, faultInRight),
  };
}
