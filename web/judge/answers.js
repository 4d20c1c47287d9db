// Reads the answers in an output, and checks them. A number is taken only from a line that ends in
// the statement's own words, so a prompt may stand before them. Nothing is made of any other line.
import { times } from '../lib/lists.js';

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
 * For each line of the wording, where the text has it, and its numbers there with spaces between.
 * @param {string} text
 * @param {string[]} wording
 */
const findAnswers = (text, wording) =>
  wording.map((line) => {
    const [offsets, numbers] = /** @type {[number[], string[]]} */ ([[], []]);
    for (const match of text.matchAll(patternOf([line], wording))) {
      offsets.push(match.index);
      numbers.push(match.length > 2 ? match.slice(1).join(' ') : match[1]);
    }
    return { offsets, numbers };
  });

/** @type {(numbers: number[]) => number} */
const sumOfPositive = (numbers) => numbers.reduce((sum, number) => sum + Math.max(number, 0), 0);

/**
 * Answers are paired with the cases in order, as a judge pairs them.
 * @type {(text: string, right: string, wording: string[]) => Checked}
 */
export function checkAnswers(text, right, wording) {
  const [found, wanted] = [text, right].map((each) => findAnswers(each, wording));
  const cases = wanted[0].numbers.length;
  const otherText = /\S.*/.exec(text.replace(patternOf(wording, wording), '\n'))?.[0].trim();
  const spare = found.map(({ numbers }) => numbers.length - cases);

  /** @type {WrongLine[]} */
  const faults = found.flatMap(({ numbers, offsets }, part) => {
    // Where answers are lacking, other text may be those answers in other words.
    if (spare[part] < 0 && otherText) return [];
    let index = 0;
    while (index < cases && numbers[index] === wanted[part].numbers[index]) index++;
    if (index === cases && spare[part] === 0) return [];
    return { index, rightLine: index * wording.length + part, offset: offsets[index] };
  });

  // With too few answers or too many, it is not known which case a later one belongs to.
  /** @type {(part: number, index: number) => string | undefined} */
  const pairedAt = (part, index) => (spare[part] === 0 ? found[part].numbers[index] : undefined);
  const blanks = wanted.map(({ numbers }) => numbers[0].split(' ').map(() => undefined));
  const isWrongAt = (/** @type {number} */ index) =>
    wanted.some(
      ({ numbers }, part) => (pairedAt(part, index) ?? numbers[index]) !== numbers[index],
    );

  return {
    lacking: sumOfPositive(spare.map((count) => -count)),
    surplus: sumOfPositive(spare),
    otherText,
    fault: faults.sort((a, b) => a.rightLine - b.rightLine)[0],
    wrong: times(cases, (index) => index).filter(isWrongAt),
    givenAt: (index) => blanks.flatMap((blank, part) => pairedAt(part, index)?.split(' ') ?? blank),
  };
}
