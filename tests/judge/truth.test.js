// No statement is false. Each output here is built from a known list of faults, so every sentence of
// its verdict can be held against what really happened. A sentence that no check knows fails too.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { judging as leftovers } from '../../web/games/leftovers/judging/index.js';
import { judging as mash } from '../../web/games/mash/judging/index.js';
import { verdictOf } from '../../web/judge/verdict.js';
import { forAll } from '../support/property.js';
import { check, likelyIn, RIGHT, WRONG } from '../support/wrong.js';

const between = (min, max) => fc.integer({ min, max });
const sometimes = (arbitrary) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: 2 }, arbitrary);
const linesOf = (text) => text.split('\n').slice(0, -1);
const numbersIn = (line) => line.match(/-?\d+/g) ?? [];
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

const slip = fc.record({
  offBy: sometimes(between(1, 3)),
  reword: sometimes(fc.constantFrom(...REWORDINGS)),
  prompt: sometimes(fc.constantFrom(...PROMPTS)),
  stray: sometimes(fc.constantFrom(...STRAYS)),
});

const faultsFor = (game) =>
  fc.record({
    mistake: sometimes(fc.constantFrom(...Object.keys(WRONG[game]))),
    stub: sometimes(sometimes(between(0, 2))),
    slips: fc.array(slip, { maxLength: 12 }),
    stopsAfter: sometimes(between(0, 8)),
    mark: sometimes(sometimes(fc.constant('\ufeff'))),
  });

/** Plays a faulty program, and keeps a record of what it printed where. */
function perform(game, input, { mistake, stub, slips, stopsAfter, mark = '' }) {
  const right = linesOf(RIGHT[game](input));
  const lines = [];
  const answers = [];
  const strays = [];
  const meant = linesOf((WRONG[game][mistake] ?? RIGHT[game])(input)).slice(0, stopsAfter);
  for (const [index, line] of meant.entries()) {
    const { offBy = 0, reword = String, prompt = '', stray } = slips[index] ?? {};
    const plain = line.replace(/-?\d+(?=\D*$)/, (number) => (stub ?? Number(number)) + offBy);
    const text = reword(plain);
    if (stray) strays.push(lines.push(stray));
    const at = lines.push(prompt + text);
    if (prompt) strays.push(at);
    const isBlank = text.includes('{t}');
    const isRight = !isBlank && plain === right[index];
    answers.push({
      at,
      numbers: numbersIn(text),
      isBlank,
      isRight,
      isWrong: !isBlank && !isRight,
      isReworded: text !== plain,
    });
  }
  const output = mark + lines.map((line) => `${line}\n`).join('');
  return { right, lines, answers, strays, mark, output };
}

/** The traits of M*A*S*H, found by acting the count out. */
function traitsOf(cards, previous) {
  let [at, wraps, endsOnLast] = [0, false, false];
  for (const [round, card] of cards.entries()) {
    const size = cards.length + 1 - round;
    for (let shout = 1; shout <= card; shout++, at++) {
      if (at === size) [at, wraps] = [0, true];
    }
    endsOnLast ||= at === size;
    at--; // the next in line moves into the gap
  }
  return {
    'with one person': cards.length === 0,
    'just after a case of one person': previous?.length === 0,
    'with one or two people': cards.length < 2,
    'with a first card larger than the line': cards[0] > cards.length + 1,
    'with a card of 1': cards.includes(1),
    'with 100 people or more': cards.length >= 99,
    'with a card of 10 or more': Math.max(...cards) > 9,
    'with more than 20 people': cards.length >= 20,
    'after another case': previous !== undefined,
    'with a card larger than the line': cards.some(
      (card, round) => card + round > cards.length + 1,
    ),
    'with a count that ends on the last person': endsOnLast,
    'with a count that goes past the end of the line': wraps,
    'with more than one round': cards.length > 1,
  };
}

/** Each sentence that the page may say, and whether it is true. */
function claimsAbout({ right, lines, answers, strays, mark, output }, cases, decks) {
  const perCase = right.length / cases;
  const begun = Math.ceil(answers.length / perCase);
  const wrongCases = [
    ...new Set(answers.flatMap(({ isWrong }, at) => (isWrong ? Math.floor(at / perCase) + 1 : []))),
  ];
  const isAllRight = answers.length === right.length && answers.every(({ isRight }) => isRight);
  const isLenient = tokensOf(output) === tokensOf(right.join('\n'));
  const answerOn = (line) => answers.find(({ at }) => at === Number(line));

  // The cases that can be checked: with an answer lacking, those up to the first that fails.
  const fates = decks?.map((cards, at) => ({
    traits: traitsOf(cards, decks[at - 1]),
    fails: answers[at]?.isWrong ?? true,
    isBlank: answers[at]?.isBlank,
  }));
  const reach = begun < cases ? fates?.findIndex(({ fails }) => fails) + 1 : cases;
  const checked = fates?.slice(0, reach).filter(({ isBlank }) => !isBlank);
  const splits = (total, phrase, failing, having) =>
    checked.length === Number(total) &&
    checked.every(({ fails, traits }) => !fails || traits[phrase]) &&
    checked.filter(({ fails }) => fails).length === Number(failing) &&
    checked.filter(({ traits }) => traits[phrase]).length === Number(having);

  const SLOTS = { sum: [0, 1], divisor: [2], remainder: [3], winner: [4] };
  const wanted = right.flatMap(numbersIn);
  const given = answers.flatMap(({ numbers, isBlank }, at) =>
    isBlank ? numbersIn(right[at]).fill(undefined) : numbers,
  );

  return [
    [/^✓ Identical|^Your output is right/, () => output === `${right.join('\n')}\n`],
    [/^≈|^A lenient judge/, () => isLenient],
    [/^✗ Wrong answers?$/, () => wrongCases.length > 0],
    [/^✗ Right numbers/, () => isAllRight && !isLenient],
    [/^✗ Wrong wording/, () => answers.some(({ isReworded }) => isReworded)],
    [/^✗ Nothing was printed|^The output is empty/, () => lines.length === 0],
    [/^✗ Your answers stop early/, () => answers.length < right.length],
    [/^The answers stop at case (\d+) of/, (at) => answers.length === (at - 1) * perCase],
    [
      /^The output stops after (\d+) answers? for/,
      (count) => begun === Number(count) && begun < cases,
    ],
    [/^The first wrong answer comes at case (\d+)/, (at) => wrongCases[0] === Number(at)],
    [
      /^(\d+) of \d+ cases differs?: cases? (\d+)/,
      (count, first) => wrongCases.length === Number(count) && wrongCases[0] === Number(first),
    ],
    [
      /^No line was found like “(\w+)/,
      (word) => right.slice(answers.length).some((line) => line.startsWith(word)),
    ],
    [/^The output starts with a byte order mark/, () => mark !== ''],
    [
      /^(\d+) lines? holds? extra text.*? on line (\d+)/,
      (count, line) => strays.length === Number(count) && strays[0] === Number(line),
    ],
    [/lacks a number/, () => answers.some(({ isBlank }) => isBlank)],
    [
      /^The (?:wording|spacing or letter case) differs on lines? (\d+)/,
      (line) => answerOn(line).isReworded,
    ],
    [
      /^Every answer picks (\S+), although the right pick varies/,
      (pick) =>
        answers.every(({ numbers }) => numbers[0] === pick) &&
        new Set(right.slice(0, answers.length)).size > 1,
    ],
    [
      /^Case (\d+) is the first (.*)\.$/,
      (at, phrase) =>
        checked.findIndex(({ traits }) => traits[phrase]) === checked.length - 1 &&
        fates.findIndex(({ traits }) => traits[phrase]) === at - 1,
    ],
    [/^Of the (\d+) cases[a-z ]*, only those (.*) fail: (\d+) of the (\d+)/, splits],
    [
      /^Of the (\d+) cases[a-z ]*, the one (.*) fails/,
      (total, phrase) => splits(total, phrase, 1, 1),
    ],
    [/^Of the (\d+) cases[a-z ]*, both (.*) fail/, (total, phrase) => splits(total, phrase, 2, 2)],
    [
      /^Of the (\d+) cases[a-z ]*, all (\d+) (.*) fail/,
      (total, count, phrase) => splits(total, phrase, count, count),
    ],
    [/^With \d+ people|^There is one person/, () => decks !== undefined],
    [
      /^The first step that goes wrong is the (\w+): it is (\S+), and you print (\S+)\./,
      (step, is, printed) => {
        const slot = given.findIndex((number, at) => number !== undefined && number !== wanted[at]);
        return SLOTS[step].includes(slot) && wanted[slot] === is && given[slot] === printed;
      },
    ],
    [
      /^(The .*) (?:is|are) right\.$/,
      (steps) =>
        steps
          .match(/sum|divisor|remainder|winner/g)
          .flatMap((step) => SLOTS[step])
          .every((slot) => given[slot] === wanted[slot]),
    ],
  ];
}

function assertAllTrue(judging, input, faults, decks) {
  const game = judging.name;
  const truth = perform(game, input, faults);
  const diagnosis = check(judging, input, truth.output);
  const { heading, findings, patterns, difference, todos } = verdictOf(diagnosis);
  const claims = claimsAbout(truth, decks?.length ?? 1, decks);
  for (const sentence of [
    heading,
    ...findings,
    ...patterns,
    ...(diagnosis.example?.trace.facts ?? []),
  ]) {
    const [pattern, isTrue] = claims.find(([form]) => form.test(sentence)) ?? assert.fail(sentence);
    assert.ok(isTrue(...pattern.exec(sentence).slice(1)), `“${sentence}” of:\n${truth.output}`);
  }
  for (const line of [difference?.right ?? [], diagnosis.example?.right ?? []].flat()) {
    assert.ok(truth.right.includes(line), `${line} is shown as right`);
  }
  if (diagnosis.isLikely) assert.equal(likelyIn(diagnosis), faults.mistake);
  if (diagnosis.example && !diagnosis.isLikely) assert.equal(diagnosis.example.input, input);
  assert.notEqual(todos.length, 0);
}

test('no statement about an output of M*A*S*H is false', () => {
  const deck = fc.array(between(1, 12), { maxLength: 24, size: 'medium' });
  const property = (decks, faults) => {
    const input = `${decks.map((cards) => `${cards.length + 1}\n${cards.join(' ')}\n`).join('')}0\n`;
    assertAllTrue(mash, input, faults, decks);
  };
  forAll([fc.array(deck, { minLength: 1, maxLength: 12 }), faultsFor('mash')], property, 2000);
});

test('no statement about an output of The Leftovers is false', () => {
  const refused = fc.array(between(-1, 1), { maxLength: 2 });
  const contributions = fc.array(between(-20_000, 20_000), { minLength: 2, maxLength: 8 });
  const property = (before, numbers, faults) =>
    assertAllTrue(leftovers, `${[...before, numbers.length, ...numbers].join('\n')}\n`, faults);
  forAll([refused, contributions, faultsFor('leftovers')], property, 2000);
});
