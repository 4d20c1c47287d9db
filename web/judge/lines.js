// Says which right line each line of an output stands for. As a judge pairs them, the nth answer in
// one wording stands for the nth right line in that wording. While such answers are lacking, so does
// a line that has most of their words. Any other line stands for none.
import { answerPattern, numbersOf } from './answers.js';

/** @import { Examined, Line, Place } from './types.js' */

const WORD = /\p{L}+/gu;
const NUMBER = /-?\d+/g;
/** Prompts come before an answer, so only this much of the end of a line is searched for its words. */
const LONGEST_ANSWER = 200;
/** A line that may not be there is looked for this far, since an output can have millions. */
export const MOST_LINES_AHEAD = 1000;

/**
 * A line with several answers is cut before each but the first.
 * @type {(text: string, wording: string[]) => Generator<Line>}
 */
function* linesOf(text, wording) {
  let [start, number] = [0, 1];
  /** @type {RegExpExecArray | undefined} */
  let answer;
  for (const match of text.matchAll(new RegExp(`\n|${answerPattern(wording).source}`, 'gi'))) {
    const isBreak = match[0] === '\n';
    if (isBreak || answer) {
      yield { number, text: text.slice(start, match.index), answer, lacksBreak: !isBreak };
      start = match.index + Number(isBreak);
    }
    answer = isBreak ? undefined : match;
    number += Number(isBreak);
  }
  if (start < text.length) yield { number, text: text.slice(start), answer, lacksBreak: false };
}

/**
 * Returns a function that gives the line of the wording of which a text has the largest share of
 * words, or -1 if it has no more than half of any.
 * @param {string[]} wording
 */
function likestOf(wording) {
  const wanted = wording.map((line) => line.toLowerCase().match(WORD) ?? []);
  return (/** @type {string} */ text) => {
    /** @type {string[] | null} */
    const words = text.slice(-LONGEST_ANSWER).toLowerCase().match(WORD);
    if (!words) return -1;
    const shares = wanted.map(
      (all) => all.filter((word) => words.includes(word)).length / all.length,
    );
    const best = Math.max(...shares);
    return best > 0.5 ? shares.indexOf(best) : -1;
  };
}

/**
 * The lines of an output, each with the index of the right line that it stands for.
 * @type {(examined: Examined, wording: string[]) => Generator<Line>}
 */
export function* pairLines({ text, spare }, wording) {
  const likest = likestOf(wording);
  const lacking = spare.map((count) => -count);
  const seen = wording.map(() => 0);
  for (const line of linesOf(text, wording)) {
    const part = line.answer && wording.length === 1 ? 0 : likest(line.answer?.[0] ?? line.text);
    if (part >= 0 && (line.answer || lacking[part]-- > 0)) {
      line.standsFor = seen[part]++ * wording.length + part;
    }
    yield line;
  }
}

/**
 * The text after the last answer, without the lines at its start that stand for misworded ones.
 * @type {(examined: Examined, wording: string[]) => string | undefined}
 */
export function textAfterAnswers({ textAfter = '', lacking }, wording) {
  const likest = likestOf(wording);
  let misworded = 0;
  for (const { 0: line, index } of textAfter.matchAll(/.+/g)) {
    if (misworded++ === lacking || likest(line) < 0) return textAfter.slice(index);
  }
  return undefined;
}

/**
 * The first answer that is wrong, misworded or spare, from the right line `from` on. If there is
 * none, it is the place where the answers stop. `answers` is how many are in the exact words.
 * @type {(lines: Iterable<Line>, right: string[], from: number, answers: number) => Place}
 */
function firstFaultyAnswer(lines, right, from, answers) {
  let [at, paired, afterAnswers] = [0, 0, 0];
  for (const { answer, standsFor } of lines) {
    if (paired >= answers && at > afterAnswers + MOST_LINES_AHEAD) break;
    at++;
    if (standsFor === undefined) continue;
    const isRight = answer && numbersOf(answer) === right[standsFor]?.match(NUMBER)?.join(' ');
    if (!isRight && standsFor >= from) return [at - 1, standsFor];
    [paired, afterAnswers] = [paired + 1, at];
  }
  return [afterAnswers, paired];
}

/** @type {(lines: Iterable<Line>, right: string[]) => Place} */
function firstUnlike(lines, right) {
  let at = 0;
  for (const { text, lacksBreak } of lines) {
    if (text !== right[at] || lacksBreak) break;
    at++;
  }
  return [at, at];
}

/**
 * The line that a verdict speaks of. A fault in the answers comes before one of wording.
 * @type {(examined: Examined, wording: string[], right: string[]) => Place}
 */
export function findFault(examined, wording, right) {
  const { kind, hasRightAnswers, lacking, surplus, smallestWrong = 0 } = examined;
  const lines = pairLines(examined, wording);
  if (hasRightAnswers || kind === 'endless') return firstUnlike(lines, right);
  const answers = right.length - lacking + surplus;
  return firstFaultyAnswer(lines, right, smallestWrong * wording.length, answers);
}
