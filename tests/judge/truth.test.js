// No statement is false. Each output here is built from a known list of faults, so every sentence of
// its verdict can be held against what really happened. A sentence that no check knows fails too.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { judging as leftovers } from '../../web/games/leftovers/judging/index.js';
import { judging as mash } from '../../web/games/mash/judging/index.js';
import { check, sentencesOf } from '../support/diagnosis.js';
import { forAll } from '../support/property.js';
import { mashInput, RIGHT, WRONG } from '../support/wrong.js';

const between = (min, max) => fc.integer({ min, max });
const sometimes = (arbitrary) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: 2 }, arbitrary);
const linesOf = (text) => text.split('\n').slice(0, -1);
const tokensOf = (text) =>
  text
    .toLowerCase()
    .split(/[ \n]+/)
    .filter(Boolean)
    .join(' ');

/** What may happen to one line of an answer. */
const REWORDINGS = [
  (line) => line.toUpperCase(),
  (line) => `${line} `,
  (line) => line.replace(/\d+/, '$&e+07'),
  (line) => line.replace(/ (be|all|the)\b/, ''),
  (line) => line.replace(/#|,|!| of/, ''),
  (line) => line.replace(/-?\d+/g, '{t}'),
];
const PROMPTS = ['Enter the total number of players: ', 'Enter contribution for player 9: ', 'N? '];
const STRAYS = [
  'Enter the total number of players: 3',
  '[1, 2, 4]',
  'Traceback (most recent call last):',
];

const TAILS = ['Enter N: ', ' Press any key'];

const slip = fc.record({
  offBy: sometimes(between(1, 3)),
  reword: sometimes(fc.constantFrom(...REWORDINGS)),
  prompt: sometimes(fc.constantFrom(...PROMPTS)),
  tail: sometimes(sometimes(fc.constantFrom(...TAILS))),
  stray: sometimes(fc.constantFrom(...STRAYS)),
});

const faultsFor = (game) =>
  fc.record({
    mistake: sometimes(fc.constantFrom(...Object.keys(WRONG[game]))),
    stub: sometimes(sometimes(between(0, 2))),
    slips: fc.array(slip, { maxLength: 12 }),
    stopsAfter: sometimes(between(0, 8)),
    repeats: sometimes(between(1, 3)),
    mark: sometimes(sometimes(fc.constant('\ufeff'))),
  });

/** Plays a faulty program, and keeps a record of each answer line. */
function perform(game, input, { mistake, stub, slips, stopsAfter, repeats, mark = '' }) {
  const right = linesOf(RIGHT[game](input));
  const whole = linesOf((WRONG[game][mistake] ?? RIGHT[game])(input));
  const meant = [...whole, ...whole.slice(0, repeats ?? 0)].slice(0, stopsAfter);
  const lines = [];
  const answers = meant.map((line, index) => {
    const { offBy = 0, reword = String, prompt = '', tail = '', stray } = slips[index] ?? {};
    const plain = line.replace(/-?\d+(?=\D*$)/, (number) => (stub ?? Number(number)) + offBy);
    const text = reword(plain);
    lines.push(...(stray ? [stray] : []), prompt + text + tail);
    return {
      plain,
      hasTail: tail !== '',
      isRight: plain === right[index],
      isWorded: tokensOf(text) === tokensOf(plain),
      isClean: !prompt && !tail && !stray && text === plain,
    };
  });
  return { right, lines, answers, mark, output: mark + lines.map((line) => `${line}\n`).join('') };
}

/** Each sentence that the page may say, and whether it is true. */
function claimsAbout({ right, lines, answers, mark, output }, decks) {
  const isLenient = tokensOf(output) === tokensOf(right.join('\n'));
  const worded = answers.filter(({ isWorded }) => isWorded);
  const spare = answers.length - right.length;
  const fails = (at) => !answers[at]?.isRight;
  const deckIs = (description) => (cards) =>
    mash.describe(Uint32Array.from(cards)).replaceAll('\xa0', ' ') === description;

  return [
    [/^✓ Identical|^Your output is right/, () => output === `${right.join('\n')}\n`],
    [/^≈|^A lenient judge/, () => isLenient],
    [/^Even a lenient judge/, () => !isLenient],
    [/^✗ Wrong answer$/, () => worded.some(({ isRight }) => !isRight) && (!decks || spare === 0)],
    [/^✗ Wrong wording/, () => mark !== '' || answers.some(({ isClean }) => !isClean)],
    [/^✗ Wrong output/, () => worded.length < right.length],
    [/^✗ Missing answers/, () => spare < 0],
    [/^✗ Too many answers/, () => spare > 0],
    [/^The output is blank|^✗ No output/, () => lines.length === 0],
    [/^The output lacks (\d+) of/, (count) => spare === -count],
    [/^The output has (\d+) answer lines? too many/, (count) => spare >= count],
    [/^No line is an answer/, () => worded.length === 0],
    [/^(\d+) of the \d+ answer lines w/, (count) => right.length - worded.length <= count],
    [/^Your program |^The rule/, () => true], // which mistake it is, is checked apart
    [/^The output starts with a byte order mark/, () => mark !== ''],
    [
      /^It also prints other text, such as “(.*)”/,
      (text) => text.split('…').every((piece) => output.includes(piece)),
    ],
    [
      /^The numbers in the answer lines of this output are right/,
      () => spare === 0 && answers.every(({ isRight }) => isRight),
    ],
    [
      /^Taken in order, (\d+) of the \d+ answers (?:is|are) wrong/,
      (count) => decks.filter((_, at) => fails(at)).length === Number(count),
    ],
    [
      /^Taken in order, the answer lines first differ at case (\d+), which has (.*)\.$/,
      // Past a misworded line, the answers that can be read are not those of the same cases.
      (number, description) =>
        deckIs(description)(decks[number - 1]) &&
        (worded.length < answers.length || decks.findIndex((_, at) => fails(at)) === number - 1),
    ],
    [
      /^The smallest case with a wrong answer is case (\d+), which has (.*)\.$/,
      (number, description) =>
        deckIs(description)(decks[number - 1]) &&
        fails(number - 1) &&
        decks.every((cards, at) => !fails(at) || cards.length >= decks[number - 1].length),
    ],
    [
      /^The output points to no single case/,
      () => worded.length === 0 || decks.every((_, at) => worded[at]?.plain === right[at]),
    ],
    [
      /^Every answer has the same number, (.*)\./,
      (number) => worded.length > 1 && worded.every(({ plain }) => plain.endsWith(`#${number}.`)),
    ],
    [/^Text follows an answer/, () => worded.some(({ hasTail }) => hasTail)],
  ];
}

function assertAllTrue(judging, input, faults, decks) {
  const truth = perform(judging.name, input, faults);
  // A spare answer and a misworded one look just like an answer and a line of debugging.
  fc.pre(!faults.repeats || truth.answers.every(({ isWorded }) => isWorded));
  const diagnosis = check(judging, input, truth.output);
  const claims = claimsAbout(truth, decks);
  for (const sentence of sentencesOf(diagnosis)) {
    const [pattern, isTrue] = claims.find(([form]) => form.test(sentence)) ?? assert.fail(sentence);
    assert.ok(isTrue(...pattern.exec(sentence).slice(1)), `“${sentence}” of:\n${truth.output}`);
  }
  if (diagnosis.evidence) {
    const { difference } = diagnosis.evidence;
    assertQuotes(difference.yours, linesOf(truth.output));
    assertQuotes(difference.right, truth.right);
  }
  if (diagnosis.mistake) assert.equal(diagnosis.mistake.id, faults.mistake);
}

/** Every line is quoted whole, under its own number. */
function assertQuotes({ lines }, source) {
  for (const { number, marked } of lines) {
    const text = marked.join('').replaceAll('␣', ' ').replace('⟨U+FEFF⟩', '\ufeff');
    assert.equal(text, source[number - 1] ?? '\ufeff');
  }
}

test('no statement about an output of M*A*S*H is false', () => {
  const deck = fc.array(between(1, 12), { maxLength: 24, size: 'medium' });
  const tinyDeck = fc.array(between(1, 3), { maxLength: 2 });
  const property = (decks, faults) => {
    assertAllTrue(mash, mashInput(decks), faults, decks);
  };
  const decks = fc.array(fc.oneof(deck, tinyDeck), { minLength: 1, maxLength: 12 });
  forAll([decks, faultsFor('mash')], property, 2000);
});

test('no statement about an output of The Leftovers is false', () => {
  const refused = fc.array(between(-1, 1), { maxLength: 2 });
  const contributions = fc.array(between(-20_000, 20_000), { minLength: 2, maxLength: 8 });
  const property = (before, numbers, faults) =>
    assertAllTrue(leftovers, `${[...before, numbers.length, ...numbers].join('\n')}\n`, faults);
  forAll([refused, contributions, faultsFor('leftovers')], property, 2000);
});
