// Reads the answers in an output, and checks them. A number is taken only from the statement's own
// words, whatever stands before or after them on their line. Any other text is only quoted.

/** @import { Checked } from './types.js' */

/** `04` is the number 4 in the wrong form. */
const NUMBER = '(?:0+(?=\\d))?(0|-?[1-9]\\d*)';

/** @param {string} words */
const sourceOf = (words) =>
  words
    .replace(/[.*+?^$()|[\]\\]/g, '\\$&')
    .replaceAll(' ', '[ \\t]+')
    .replaceAll('{}', NUMBER);

/** A number is not read if it goes on, as in `1e+07`, `1,001`, `4 + 2` or `0xff`, or in `#2.5`. */
const [AFTER_A_NUMBER, AFTER_WORDS] = ['(?![^a-z\\n]*\\d|e[+-]?\\d|x)', '(?!\\d)'];

/**
 * Matches any of these lines, in any letter case and spacing.
 * @param {string[]} lines
 */
export function answerPattern(lines) {
  const sources = lines.map(
    (line) => sourceOf(line) + (line.endsWith('{}') ? AFTER_A_NUMBER : AFTER_WORDS),
  );
  return new RegExp(`(?:${sources.join('|')})`, 'gi');
}

/** @type {(text: string, wording: string[]) => boolean} */
export const hasAnswer = (text, wording) => answerPattern(wording).test(text);

/**
 * The numbers of one answer line, with spaces between.
 * @param {RegExpExecArray} match
 */
export const numbersOf = (match) =>
  match.length > 2 ? match.slice(1).filter(Boolean).join(' ') : match[1];

/**
 * Whether two answers stand on one line.
 * @type {(text: string, wording: string[]) => boolean}
 */
export function lacksBreak(text, wording) {
  const { source } = answerPattern(wording);
  return new RegExp(`${source}[^\\n]*?${source}`, 'i').test(text);
}

/** @type {(text: string, wording: string[]) => Pick<Checked, 'otherText' | 'textAfter'>} */
function findOtherText(text, wording) {
  let [before, end] = ['', 0];
  for (const match of text.matchAll(answerPattern(wording))) {
    before ||= text.slice(end, match.index).trim();
    end = match.index + match[0].length;
  }
  const after = text.slice(end).trim();
  return {
    otherText: before || after,
    // A prompt comes once more before the input ends, and that is no news.
    textAfter: end > 0 && !before.includes(after) ? after : undefined,
  };
}

/** @type {(numbers: number[]) => number} */
const sumOfPositive = (numbers) => numbers.reduce((sum, number) => sum + Math.max(number, 0), 0);

/**
 * Answers are paired with the cases in order, as a judge pairs them.
 * @type {(text: string, right: string, wording: string[]) => Checked}
 */
export function checkAnswers(text, right, wording) {
  const [found, wanted] = [text, right].map((each) =>
    wording.map((line) => Array.from(each.matchAll(answerPattern([line])), numbersOf)),
  );
  const cases = wanted[0].length;
  const spare = found.map((numbers) => numbers.length - cases);

  const inStep = found.map((numbers, part) => {
    let index = 0;
    while (index < cases && numbers[index] === wanted[part][index]) index++;
    return index;
  });

  // With too few answers or too many, it is not known which case one belongs to.
  const paired = found.map((numbers, part) => (spare[part] === 0 ? numbers : undefined));
  const blanks = wanted.map(([numbers]) => numbers.split(' ').map(() => undefined));
  const wrong = [];
  for (let index = 0; index < cases; index++) {
    if (paired.some((numbers, part) => numbers && numbers[index] !== wanted[part][index]))
      wrong.push(index);
  }

  const [given] = found;
  const isAlwaysSame =
    given.length > 1 &&
    given.every((numbers) => numbers === given[0]) &&
    wanted[0].filter((numbers) => numbers !== given[0]).length > 1;
  return {
    spare,
    lacking: sumOfPositive(spare.map((count) => -count)),
    surplus: sumOfPositive(spare),
    ...findOtherText(text, wording),
    onlyAnswer: isAlwaysSame ? given[0] : undefined,
    rightAtFirst: Math.min(...inStep),
    wrong,
    givenAt: (index) => blanks.flatMap((blank, part) => paired[part]?.[index].split(' ') ?? blank),
  };
}
