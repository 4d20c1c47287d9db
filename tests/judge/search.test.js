// The search that narrows a failure down, played through the real controller.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { describeNext } from '../../web/judge/verdict.js';
import { fileOf, report, searchesThatMend, searchWith, wordsOf } from '../support/diagnosis.js';
import { mashLines } from '../support/naive.js';
import { forAll } from '../support/property.js';
import { Session } from '../support/session.js';
import { decksIn, mashInput, RIGHT } from '../support/wrong.js';

/** An input in which each case has two people and one of these cards, which is its name here. */
const inputOf = (cards) => mashInput(cards.map((card) => [card]));
const cardsIn = (input) => decksIn(input).flat();
const upTo = (last) => Array.from({ length: last }, (_, at) => at + 1);
const tried = ({ steps }) => steps.slice(1).map(({ input }) => cardsIn(input).join(' '));

/** A program that goes wrong at each case for which `isFaulty` holds, given the cards before it. */
const faultyAt = (isFaulty, effect) => (input) => {
  const cards = cardsIn(input);
  const faults = cards.map((card, at) => isFaulty(card, cards.slice(0, at)));
  const lines = RIGHT.mash(input).split(/^/m);
  if (!faults.includes(true)) return lines.join('');
  if (effect === 'stops') return lines.slice(0, faults.indexOf(true)).join('');
  if (effect === 'loses all') return '';
  return lines.map((line, at) => (faults[at] ? mashLines(9) : line)).join('');
};
const after = (earlier, later) => (card, before) => card === later && before.includes(earlier);
const CARRIES = faultyAt(after(2, 3), 'errs');

test('the smallest wrong case is offered alone, and the search ends if that fails', () => {
  const decks = [[5, 5, 5], [1], [4, 4], [6, 6], [7, 7, 7, 7]];
  const program = (input) => RIGHT.mash(input).replace(/#(?!2\.)\d/g, '#9');
  const wrong = decks.filter((cards) => program(mashInput([cards])).includes('#9'));
  const [smallest] = wrong.sort((a, b) => a.length - b.length);
  assert.notEqual(smallest, decks[0]);
  const { steps, search } = searchWith(program, mashInput(decks));
  assert.deepEqual(
    [steps.length, search.end],
    [2, { input: mashInput([smallest]), pair: undefined }],
  );
});

test('a case that passes alone is offered after the case before it', () => {
  const found = searchWith(CARRIES, inputOf(upTo(6)));
  assert.deepEqual(tried(found), ['3', '2 3', '2', '2 3']);
  assert.match(
    wordsOf(found.steps[1].search),
    /^✓ This run passes, but an earlier one failed\n.*has 6 cases.*Case 3 is fine on its own/s,
  );
  assert.deepEqual(
    [found.search.end.input, found.search.end.pair.input],
    [inputOf([2, 3]), inputOf([3])],
  );
  assert.match(wordsOf(found.search), /the card 3 alone, but fails after another case/);
  assert.equal(found.search.evidence.wrongCases, 1);
});

test('if nothing is printed, the first case is offered, and then the input is halved', () => {
  const found = searchWith(
    faultyAt((card) => card === 6, 'loses all'),
    inputOf(upTo(8)),
  );
  assert.deepEqual(tried(found), ['1', '1 2 3 4', '1 2 3 4 5 6', '1 2 3 4 5', '6']);
  assert.match(wordsOf(found.steps[0].search), /^✗ No output/);
  assert.match(wordsOf(found.search), /passes with 2 people and the card 1, but/);
});

test('a fault that an early case leaves to a late one ends at those two', () => {
  const found = searchWith(faultyAt(after(1, 7), 'errs'), inputOf(upTo(9)));
  assert.deepEqual(tried(found), ['7', '6 7', '1 2 3 4 5 6 7', '1 2 3 4 5 6', '1 7', '1', '1 7']);
  assert.deepEqual(
    found.steps.slice(0, -1).map(({ search }) => describeNext(search.next).name),
    [
      'case 7 alone',
      'cases 6 and 7',
      'cases 1 to 7',
      'cases 1 to 6',
      'cases 1 and 7',
      'case 1 alone',
      'that input again',
    ],
  );
});

test('the second case is also tried after the one before it', () => {
  const { steps } = searchWith(faultyAt(after(1, 2), 'errs'), inputOf(upTo(4)));
  assert.match(wordsOf(steps[1].search), /Case 2 is fine on its own\..* after the case before it/);
});

test('an output that points to an innocent case is checked once, and then halved', () => {
  const program = (input) => RIGHT.mash(cardsIn(input).includes(8) ? inputOf([1, 2]) : input);
  const found = searchWith(program, inputOf(upTo(9)));
  assert.deepEqual(tried(found).slice(0, 5), ['3', '2 3', '1 2 3', '1 2 3 4 5 6', '1 2 3 4 5 6 7']);
});

const PASSES_NOW = /^✓ The input that failed passes now\n/;

test('after a pass, the input that failed is run once more before it is named', () => {
  const { steps } = searchWith(CARRIES, inputOf(upTo(6)));
  const { search } = steps.at(-2);
  assert.deepEqual([search.end, search.evidence], [undefined, undefined]);
  assert.match(wordsOf(search), /failed has 2 cases\.\nRun it once more/);
});

test('the input is asked for again as it was written, also if it came as a file', () => {
  const first = ` ${inputOf(upTo(3))}\r\n`;
  const needsAll = faultyAt((_, before) => before.length === 2, 'errs');
  for (const asFile of [false, true]) {
    const { steps, search } = searchWith(needsAll, first, { asFile });
    assert.deepEqual([steps.at(-1).input, search.end.input], [first, first]);
  }
});

test('a mended program is told to run the larger input that the search began with', () => {
  const first = inputOf(upTo(6));
  const ends = searchesThatMend(CARRIES, RIGHT.mash, first).map(({ steps, search }) => [
    cardsIn(steps.at(-1).input).length,
    search.firstInput,
    /run the larger input/.test(wordsOf(search)),
  ]);
  const [whole, part] = [
    [6, undefined, false],
    [2, first, true],
  ];
  assert.deepEqual(ends, [whole, whole, part, part]);
});

test('if the numbers are mended and a prompt stays, the prompt is what is left to tell', () => {
  const prompting = (program) => (input) => `N? ${program(input)}`;
  const first = inputOf(upTo(6));
  for (const { search } of searchesThatMend(prompting(CARRIES), prompting(RIGHT.mash), first)) {
    assert.match(wordsOf(search), /input that failed are right now.*“N\?”/s);
    assert.deepEqual([search.next, search.end], [undefined, undefined]);
  }
});

/** A page whose search has ended at case 3 alone, with no pass on the way. */
function ended() {
  const program = faultyAt((card) => card === 3, 'errs');
  return searchWith(program, inputOf(upTo(6))).page;
}

test('however the input that failed comes to be run again, its pass ends the search', () => {
  const failing = inputOf([3]);
  for (const prepare of [
    (page) => page,
    (page) => page.reload(),
    (page) => page.act('setOutput', ''),
    (page) => page.act('setNoOutput'),
    (page) => page.act('useNextInput', failing),
    (page) => page.act('useNextInput', inputOf([4])).act('setInput', failing),
  ]) {
    const page = prepare(ended());
    assert.match(wordsOf(report(page, RIGHT.mash(failing))), PASSES_NOW, `${prepare}`);
    assert.match(wordsOf(page.reload().outcome.search), PASSES_NOW, `${prepare}`);
  }
});

test('a search that has ended asks again if another input has passed since', () => {
  const { end, next } = report(ended().act('useNextInput', inputOf([4])), mashLines(1));
  assert.deepEqual([end, next.reason, next.input], [undefined, 'again', inputOf([3])]);
});

test('a part that passes twice, even after a prompt, has not been mended', () => {
  const page = awaitingRun().act('setOutput', `N? ${mashLines(2)}`);
  assert.equal(report(page, mashLines(2)).next.input, inputOf([2, 3]));
});

test('a file that is chosen again stays in its search, and another file does not', () => {
  const first = inputOf(upTo(6));
  const choose = (file) => {
    const { page } = searchWith(CARRIES, first, { asFile: true });
    return wordsOf(report(page.act('setInput', file), RIGHT.mash(first)));
  };
  assert.match(choose(fileOf(first)), PASSES_NOW);
  assert.match(choose(fileOf(first, { name: 'other.in' })), /^✓ Identical/);
  assert.match(choose(fileOf(first, { lastModified: 2 })), /^✓ Identical/);
  assert.match(choose(fileOf(`${first}\n`)), /^✓ Identical/);
});

test('typing an output, or pasting the input by mistake, is no run that failed', () => {
  const right = RIGHT.mash(inputOf([3]));
  const typed = awaitingRun();
  for (const at of upTo(right.length)) typed.act('editOutput', right.slice(0, at));
  const pasted = awaitingRun()
    .act('setOutput', inputOf([3]))
    .act('setOutput', right);
  for (const { outcome } of [typed, pasted])
    assert.equal(outcome.search.next.input, inputOf([2, 3]));
});

test('a part that the other game can read too still gets its verdict', () => {
  const { search } = searchWith(
    faultyAt((card) => card === 300, 'errs'),
    inputOf([1, 300]),
  );
  assert.equal(search.end.input, inputOf([300]));
});

test('a case with no neighbour ends beside the smallest input that passed', () => {
  const program = (input) => (input.includes('5 6') ? '' : RIGHT.mash(input));
  const { search } = searchWith(program, mashInput([[1], [2], [3], [5, 6], [4]]));
  assert.deepEqual([search.end.input, search.end.pair.input], [mashInput([[5, 6]]), inputOf([1])]);
});

test('the cases before the one that starts a fault are halved away', () => {
  const found = searchWith(faultyAt(after(4, 9), 'errs'), inputOf(upTo(9)));
  const fromEnd = found.steps.filter((_, at) => found.steps[at - 1]?.search.next.reason === 'end');
  assert.deepEqual(cardsIn(fromEnd[0].input), [5, 6, 7, 8, 9], 'halfway between 2 cases and 9');
  assert.equal(found.search.end.input, inputOf([4, 9]));
  assert.equal(found.search.firstInput, inputOf(upTo(9)));
});

test('a fault that needs many cases ends beside the longest start that passes', () => {
  const { search } = searchWith(
    faultyAt((_, before) => before.length >= 5, 'stops'),
    inputOf(upTo(20)),
  );
  assert.match(wordsOf(search), /passes with the first 5 cases, but .* with all 6/);
});

test('a prompt does not end a search for wrong numbers, and needs none if it is all', () => {
  const prompting = (program) => (input) => `N? ${program(input)}`;
  const found = searchWith(prompting(CARRIES), inputOf(upTo(6)));
  assert.deepEqual(tried(found), ['3', '2 3', '2', '2 3']);
  assert.match(wordsOf(found.steps[1].search), /^≈ These numbers are right\nThe rest of the text/);
  assert.match(wordsOf(found.search), /answers correctly with/);
  assert.deepEqual(tried(searchWith(prompting(RIGHT.mash), inputOf(upTo(6)))), []);
});

const card = fc.integer({ min: 1, max: 6 });
const fault = fc.oneof(
  card.map((bad) => (each) => each === bad),
  fc.tuple(card, card).map((cards) => after(...cards)),
  fc.tuple(card, card).map(
    ([a, b]) =>
      (each, before) =>
        each === b && before.at(-1) === a,
  ),
  card.map((most) => (_, before) => before.length > most),
);
const effects = fc.constantFrom('errs', 'stops', 'loses all');
const anySearch = [fc.array(card, { minLength: 2, maxLength: 30, size: 'medium' }), fault, effects];

test('a program that is mended at any point of any search is cleared, and never blamed', () => {
  const property = (cards, isFaulty, effect, asFile) => {
    fc.pre(cards.some((each, at) => isFaulty(each, cards.slice(0, at))));
    const program = faultyAt(isFaulty, effect);
    for (const { search } of searchesThatMend(program, RIGHT.mash, inputOf(cards), { asFile })) {
      assert.match(wordsOf(search), PASSES_NOW);
      assert.deepEqual([search.end, search.evidence], [undefined, undefined]);
    }
  };
  forAll([...anySearch, fc.boolean()], property, 150);
});

test('any search ends at an input from which neither end can go, beside one that passed', () => {
  const property = (cards, isFaulty, effect) => {
    const fails = (some) => some.some((each, at) => isFaulty(each, some.slice(0, at)));
    fc.pre(fails(cards));
    const { search, steps } = searchWith(faultyAt(isFaulty, effect), inputOf(cards));
    assert.equal(search.end.input, steps.at(-1).input, 'only the latest run is named');
    const least = cardsIn(search.end.input);
    assert.deepEqual([least, least.slice(1), least.slice(0, -1)].map(fails), [true, false, false]);
    const passed = steps.map(({ input }) => input).filter((input) => !fails(cardsIn(input)));
    assert.ok(passed.length > 0 ? passed.includes(search.end.pair.input) : !search.end.pair);

    // What is said to be free of the fault is so.
    let smallest;
    for (const {
      input,
      search: { next },
    } of steps) {
      if (fails(cardsIn(input))) smallest = cardsIn(input);
      if (next?.reason === 'last') assert.ok(!fails(smallest.slice(0, -1)));
      if (/after|ends/.test(next?.reason)) assert.ok(!fails([smallest[next.last - 1]]));
    }
  };
  forAll(anySearch, property, 300);
});

/** A page that has just offered case 3 alone. */
const awaitingRun = () =>
  new Session('#judge')
    .act('useHardInput', inputOf(upTo(6)))
    .act('setOutput', CARRIES(inputOf(upTo(6))))
    .act('useNextInput', inputOf([3]));

/** The same, once that has passed. */
const midway = () => awaitingRun().act('setOutput', CARRIES(inputOf([3])));

test('a search outlives a reload, also while it waits for a run', () => {
  const page = midway().reload();
  assert.equal(page.outcome.search.next.input, inputOf([2, 3]));
  page
    .act('useNextInput', inputOf([2, 3]))
    .reload()
    .act('setNoOutput')
    .reload();
  assert.deepEqual([page.state.earlier.length, page.outcome.search.smallest.cases], [2, 2]);
});

test('while a run is awaited the verdict stays, and a second tap changes nothing', () => {
  const page = midway();
  const { search } = page.outcome;
  assert.ok(!page.outcome.awaitsRun);
  page.act('useNextInput', search.next.input).act('useNextInput', search.next.input);
  assert.ok(page.outcome.search === search && page.outcome.awaitsRun);
  assert.equal(page.back().state.output, mashLines(2));
});

test('a hard input or an input of one’s own starts anew, and Back undoes that', () => {
  for (const [action, value, isSaid] of [
    ['useHardInput', inputOf([3]), false],
    ['setInput', inputOf([5]), true],
    ['setInput', inputOf([5]), true],
    ['editInput', inputOf([5]), true],
  ]) {
    const page = midway().act(action, value);
    assert.deepEqual([page.state.earlier, /new search/.test(page.notice)], [[], isSaid]);
    assert.equal(page.back().outcome.search.next.input, inputOf([2, 3]));
  }
});

test('a search outlives a look at the other game', () => {
  const page = midway().act('setGame', 'leftovers').reload();
  assert.equal(page.act('setGame', 'mash').outcome.search.next.input, inputOf([2, 3]));
});

test('a later run of an input replaces the earlier one', () => {
  const first = midway().outcome.search.firstInput;
  assert.equal(first, inputOf(upTo(6)));
  const page = midway().act('useNextInput', first).act('setOutput', RIGHT.mash(first));
  assert.match(wordsOf(page.outcome.search), /passes now\nYour output is right on 6 cases/);
  const failing = midway().act('setOutput', mashLines(9)).outcome.search;
  assert.deepEqual(failing.end, { input: inputOf([3]), pair: undefined });
});

test('“It printed nothing” holds for one input, and Back restores the output that it cleared', () => {
  const silent = () => new Session('#judge?input=2%0A1%0A0&output=mine').act('setNoOutput');
  assert.equal(silent().outcome.search.kind, 'missing');
  assert.equal(silent().back().state.output, 'mine');
  assert.equal(silent().act('setInput', inputOf([2])).outcome.search, undefined);
  assert.equal(silent().act('setOutput', 'x').act('setOutput', '').outcome.search, undefined);
});

test('a search can start from a run of the test script', () => {
  const run = { name: 'a.in', input: inputOf(upTo(6)), output: CARRIES(inputOf(upTo(6))) };
  const page = new Session('#judge?game=leftovers').act('usePartOfTest', inputOf([3]), 'mash', run);
  assert.equal(page.act('setOutput', mashLines(2)).outcome.search.next.input, inputOf([2, 3]));
});

test('an earlier run in a link is left out if it has no output, or its input cannot be read', () => {
  const link = `#judge?input=2%0A1%0A0&output=${encodeURIComponent(mashLines(2))}`;
  for (const runs of ['&ran=2%0A2%0A0', '&ran=2+x&printed=', '&ran=&printed=x']) {
    assert.match(wordsOf(new Session(link + runs).outcome.search), /^✓ Identical/);
  }
  assert.equal(new Session('#judge?ran=0&printed=x').outcome.search, undefined);
});

test('a mended program that is run on the input before the offered one is cleared', () => {
  const input = inputOf(upTo(6));
  const page = new Session('#judge').act('setInput', input).act('setOutput', CARRIES(input));
  page.act('useNextInput', page.outcome.search.next.input).act('setOutput', RIGHT.mash(input));
  assert.match(wordsOf(page.outcome.search), /^✓ The input that failed passes now/);
});

test('a program that answers the final 0 is not cleared by the chance of that answer', () => {
  const program = (text) => RIGHT.mash(text) + mashLines(1);
  const [both, first] = [inputOf([1, 2]), inputOf([1])];
  assert.equal(program(first), RIGHT.mash(both));
  const page = new Session('#judge').act('setInput', both).act('setOutput', program(both));
  page.act('useNextInput', first).act('setOutput', program(first));
  assert.match(wordsOf(page.outcome.search), /^✗ Too many answers/);
});

test('Back undoes a paste over the input or the output', () => {
  const page = new Session('#judge').act('setInput', inputOf([1])).act('setOutput', 'first');
  page.act('setOutput', 'second').act('setInput', inputOf([2]));
  assert.deepEqual([page.back().state.input, page.back().state.output], [inputOf([1]), 'first']);
});
