// Reads the answers in an output, and checks them. A number is taken only from a line that ends in
// the statement's own words, so a prompt may stand before them. Nothing is made of any other line.

/** @import { Checked, WrongLine } from './types.js' */

/** `04` is the number 4 in the wrong form. */
const NUMBER = '(?:0+(?=\\d))?(0|-?[1-9]\\d*)';

/** @param {string} words */
const sourceOf = (words) =>
  words
    .replace(/[.*+?^$()|[\]\\]/g, '\\$&')
    .replaceAll(' ', '[ \\t]+')
    .replaceAll('{}', NUMBER);

/**
 * Matches any of these lines, in any letter case and spacing. Only the end of the line or another
 * answer may follow, so the 1 of `1e+07` is no number.
 * @type {(lines: string[], wording: string[]) => RegExp}
 */
function patternOf(lines, wording) {
  const openings = wording.map((line) => sourceOf(line.split('{}')[0]));
  const end = `(?=[ \\t]*(?:$|${openings.join('|')}))`;
  return new RegExp(`(?:${lines.map(sourceOf).join('|')})${end}`, 'gim');
}

/** @type {(text: string, wording: string[]) => boolean} */
export const hasAnswer = (text, wording) => patternOf(wording, wording).test(text);

/**
 * Each time that a text has one line of the wording, its numbers there, with spaces between.
 * @type {(text: string, pattern: RegExp) => string[]}
 */
const numbersIn = (text, pattern) =>
  Array.from(text.matchAll(pattern), (match) =>
    match.length > 2 ? match.slice(1).join(' ') : match[1],
  );

/** @type {(text: string, pattern: RegExp, index: number) => number | undefined} */
function offsetOf(text, pattern, index) {
  let passed = 0;
  for (const match of text.matchAll(pattern)) if (passed++ === index) return match.index;
  return undefined;
}

/** @type {(text: string, wording: string[]) => string | undefined} */
function findOtherText(text, wording) {
  let start = 0;
  const wordsBefore = (/** @type {number} */ end) =>
    /\S.*/.exec(text.slice(start, end))?.[0].trim();
  for (const match of text.matchAll(patternOf(wording, wording))) {
    const words = wordsBefore(match.index);
    if (words) return words;
    start = match.index + match[0].length;
  }
  return wordsBefore(text.length);
}

/** @type {(numbers: number[]) => number} */
const sumOfPositive = (numbers) => numbers.reduce((sum, number) => sum + Math.max(number, 0), 0);

/**
 * Answers are paired with the cases in order, as a judge pairs them.
 * @type {(text: string, right: string, wording: string[]) => Checked}
 */
export function checkAnswers(text, right, wording) {
  const patterns = wording.map((line) => patternOf([line], wording));
  const [found, wanted] = [text, right].map((each) => patterns.map((one) => numbersIn(each, one)));
  const cases = wanted[0].length;
  const otherText = findOtherText(text, wording);
  const spare = found.map((numbers) => numbers.length - cases);

  const inStep = found.map((numbers, part) => {
    let index = 0;
    while (index < cases && numbers[index] === wanted[part][index]) index++;
    return index;
  });

  /** @type {WrongLine[]} */
  const faults = inStep.flatMap((index, part) => {
    // Where answers are lacking, other text may be those answers in other words.
    if (spare[part] < 0 && otherText) return [];
    if (index === cases && spare[part] === 0) return [];
    const offset = offsetOf(text, patterns[part], index);
    return { rightLine: index * wording.length + part, offset };
  });

  // With too few answers or too many, it is not known which case one belongs to.
  const paired = found.map((numbers, part) => (spare[part] === 0 ? numbers : undefined));
  const blanks = wanted.map(([numbers]) => numbers.split(' ').map(() => undefined));
  const wrong = [];
  for (let index = 0; index < cases; index++) {
    if (paired.some((numbers, part) => numbers && numbers[index] !== wanted[part][index]))
      wrong.push(index);
  }

  return {
    lacking: sumOfPositive(spare.map((count) => -count)),
    surplus: sumOfPositive(spare),
    otherText,
    fault: faults.sort((a, b) => a.rightLine - b.rightLine)[0],
    rightAtFirst: Math.min(...inStep),
    wrong,
    givenAt: (index) => blanks.flatMap((blank, part) => paired[part]?.[index].split(' ') ?? blank),
  };
}
