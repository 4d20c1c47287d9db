// No statement is false. Each output here is built from a known list of faults, so every sentence of
// its verdict can be held against what really happened. A sentence that no check knows fails too.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { judging as leftovers } from '../../web/games/leftovers/judging/index.js';
import { judging as mash } from '../../web/games/mash/judging/index.js';
import { ON_OLD_OUTPUT } from '../../web/judge/verdict.js';
import { check, openJudge, report, sentencesOf } from '../support/diagnosis.js';
import { forAll } from '../support/property.js';
import { decksIn, mashInput, RIGHT, WRONG } from '../support/wrong.js';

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

const CLOSINGS = ['Traceback (most recent call last):\nEOFError', 'Segmentation fault'];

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
    closing: sometimes(fc.constantFrom(...CLOSINGS)),
    isJoined: sometimes(sometimes(fc.constant(true))),
    mark: sometimes(sometimes(fc.constant('\ufeff'))),
  });

/** Plays a faulty program, and keeps a record of each answer line. */
function perform(game, input, faults) {
  const { mistake, stub, slips, stopsAfter, repeats, closing, isJoined, mark = '' } = faults;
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
      isRight: plain === right[index],
      isWorded: tokensOf(text) === tokensOf(plain),
      hasOtherText: Boolean(prompt || tail || stray),
    };
  });
  // Only exact answers are joined: next to a misworded one, where an answer ends is anyone's guess.
  const joins =
    isJoined && answers.every(({ isWorded, hasOtherText }) => isWorded && !hasOtherText);
  const printed = [...(joins && lines.length > 0 ? [lines.join('')] : lines), closing ?? []].flat();
  const output = mark + printed.map((line) => `${line}\n`).join('');
  return { right, lines: printed, answers, closing, joins, mark, output };
}

/** Each sentence that the page may say, and whether it is true. */
function claimsAbout({ right, lines, answers, closing, joins, mark, output }, decks) {
  const isLenient = tokensOf(output) === tokensOf(right.join('\n'));
  const worded = answers.filter(({ isWorded }) => isWorded);
  const spare = answers.length - right.length;
  const fails = (at) => !answers[at]?.isRight;
  const areRight = spare === 0 && answers.every(({ isRight }) => isRight);
  const hasOtherText =
    Boolean(closing) || answers.some((answer) => answer.hasOtherText || !answer.isWorded);
  const lacksBreak = joins && answers.length > 1;
  /** Whether this is the whole end of the output, from just after an answer or a try at one. */
  const isAfterAnswers = (text) =>
    worded.length > 0 &&
    output.trimEnd().endsWith(text) &&
    !worded.some(({ plain }) => tokensOf(text).includes(`${tokensOf(plain)} `)) &&
    text.endsWith(closing ?? '');
  const deckIs = (description) => (cards) =>
    mash.describe(Uint32Array.from(cards)).replaceAll('\xa0', ' ') === description;

  return [
    [/^✓ Identical|^Your output is right/, () => output === `${right.join('\n')}\n`],
    [/^≈|^A lenient judge/, () => isLenient],
    [/^Even a lenient judge/, () => !isLenient],
    [/^✗ Wrong answer$/, () => worded.some(({ isRight }) => !isRight) && (!decks || spare === 0)],
    [/^✗ Wrong wording/, () => areRight && !hasOtherText && mark !== ''],
    [/^✗ Extra text/, () => areRight && hasOtherText],
    [/^✗ Missing line breaks/, () => areRight && lacksBreak && !hasOtherText],
    [/^Line breaks are missing/, () => lacksBreak],
    [/^After the last answer, it prints this: (.*)/s, isAfterAnswers],
    [/^If that is an error message/, () => hasOtherText],
    [/^This input has (\d+) cases, each a game/, (count) => decks.length === Number(count)],
    [/^✗ Wrong output/, () => worded.length < right.length],
    [/^✗ Missing answers/, () => spare < 0],
    [/^✗ Too many answers/, () => spare > 0],
    [/^The output is blank|^✗ No output/, () => lines.length === 0],
    [/^The output lacks (\d+) of/, (count) => right.length - worded.length === Number(count)],
    [/^The output has (\d+) answer lines? too many/, (count) => spare >= count],
    [
      /^The output has no line like “(.*?)”/,
      (line) => worded.length === 0 && right[0].startsWith(line),
    ],
    [/^(\d+) of the \d+ expected lines /, (count) => right.length - worded.length <= count],
    [/^Your program |^The rule/, () => true], // which mistake it is, is checked apart
    [/^The output starts with a byte order mark/, () => mark !== ''],
    [
      /^It also prints “(.*)”/,
      (text) => hasOtherText && text.split('…').every((piece) => output.includes(piece)),
    ],
    [/^The numbers in the answers are right/, () => areRight],
    [
      /^(\d+) of the \d+ answers (?:is|are) wrong/,
      (count) => decks.filter((_, at) => fails(at)).length === Number(count),
    ],
    [
      /^Your answers first differ from the right ones at case (\d+), which has (.*)\.$/,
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
      /^The output does not show which case is to blame/,
      () => worded.length === 0 || decks.every((_, at) => worded[at]?.plain === right[at]),
    ],
    [
      /^Every answer has the same number, (.*)\./,
      (number) => worded.length > 1 && worded.every(({ plain }) => plain.endsWith(`#${number}.`)),
    ],
  ];
}

function assertClaims(sentences, claims, output) {
  for (const sentence of sentences) {
    const [pattern, isTrue] = claims.find(([form]) => form.test(sentence)) ?? assert.fail(sentence);
    assert.ok(isTrue(...pattern.exec(sentence).slice(1)), `“${sentence}” of:\n${output}`);
  }
}

function assertAllTrue(judging, input, faults, decks) {
  const truth = perform(judging.name, input, faults);
  // A spare answer and a misworded one look just like an answer and a line of debugging.
  fc.pre(!faults.repeats || truth.answers.every(({ isWorded }) => isWorded));
  const diagnosis = check(judging, input, truth.output);
  const claims = claimsAbout(truth, decks);
  assertClaims(sentencesOf(diagnosis), claims, truth.output);
  if (diagnosis.evidence) {
    const { difference } = diagnosis.evidence;
    assertQuotes(difference.yours, linesOf(truth.output), truth.joins);
    assertQuotes(difference.right, truth.right, truth.joins);
  }
  if (diagnosis.mistake) assert.equal(diagnosis.mistake.id, faults.mistake);
}

/** Every line is quoted whole, under its own number. Each answer on it gets a row. */
function assertQuotes({ lines }, source, isJoined) {
  for (const { number, marked } of lines) {
    const text = marked.join('').replaceAll('␣', ' ').replace('⟨U+FEFF⟩', '\ufeff');
    const line = source[number - 1] ?? '\ufeff';
    if (isJoined) assert.ok(line.includes(text.replace('↵', '')));
    else assert.equal(text, line);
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

/** What the page may say of where a search stands, given the runs so far and what each showed. */
function claimsAboutSearch(runs) {
  const latest = runs.at(-1);
  const before = runs.findLast((run) => run !== latest && run.input === latest.input);
  const failures = runs.filter(({ isRight }) => !isRight);
  const fewest = Math.min(...failures.map(({ cases }) => cases));
  const isMended = latest.isRight && before?.isRight === false;
  return [
    [/^✓ The input that failed passes now/, () => isMended && !latest.hasPrompt],
    [/^The answers to the input that failed are right now/, () => isMended],
    [/^✓ This run passes, but an/, () => latest.isRight && !latest.hasPrompt && !isMended],
    [/^≈ These numbers are right|^The rest of the text/, () => latest.isRight && latest.hasPrompt],
    [
      /^Your output is right on (\d+) cases?\. (The search ends)?/,
      (count, ends) =>
        latest.cases === Number(count) && Boolean(ends) === latest.cases < runs[0].cases,
    ],
    [/^The smallest input that failed has (\d+)/, (count) => fewest === Number(count)],
    [
      /^This input has (\d+) cases, (numbered from 1 again)?/,
      (count, again) => latest.cases === Number(count) && Boolean(again) === runs.length > 1,
    ],
    [/^Run it once more/, () => latest.isRight && failures.length > 0],
  ];
}

const smallDeck = fc.array(between(1, 4), { minLength: 1, maxLength: 3 });

test('no statement about a search is false, whenever the program is mended', () => {
  const property = (decks, mistake, mendedAt, hasPrompt) => {
    let input = mashInput(decks);
    fc.pre(WRONG.mash[mistake](input) !== RIGHT.mash(input));
    const page = openJudge().act('setInput', input);
    const runs = [];
    while (input) {
      const answers = (runs.length < mendedAt ? WRONG.mash[mistake] : RIGHT.mash)(input);
      const isRight = answers === RIGHT.mash(input);
      runs.push({ input, cases: decksIn(input).length, isRight, hasPrompt });
      const search = report(page, (hasPrompt ? 'N? ' : '') + answers);
      // The tests above hold what is said of a single output.
      const claims = [...claimsAboutSearch(runs), [/^/, () => true]];
      assertClaims(sentencesOf(search), claims, answers);
      if (/^✗ Wrong answer/.test(sentencesOf(search)[0]) || search.end) assert.ok(!isRight);
      input = search.next?.input;
      if (input) page.act('useNextInput', input);
    }
  };
  const decks = fc.array(smallDeck, { minLength: 2, maxLength: 8 });
  const mistake = fc.constantFrom(...Object.keys(WRONG.mash));
  forAll([decks, mistake, between(1, 4), fc.boolean()], property, 300);
});

test('an output is called old only if it was given for another input, and is not right', () => {
  const property = (first, second) => {
    const [earlier, input] = [first, second].map((cards) => mashInput([cards]));
    const page = openJudge().act('setInput', earlier).act('setOutput', RIGHT.mash(earlier));
    const { isOutputOld, search } = page.act('setInput', input).outcome;
    const isRight = RIGHT.mash(earlier) === RIGHT.mash(input);
    const said = isOutputOld ? ON_OLD_OUTPUT.notes[0] : sentencesOf(search)[0];
    assert.match(said, isRight ? /^✓ Identical/ : /^This output was pasted for the earlier input/);
  };
  forAll([smallDeck, smallDeck], property, 200);
});
