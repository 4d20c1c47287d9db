// The statements' own job: their input goes in, typed or pasted, and their exact output comes out.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { mashLines } from '../support/naive.js';
import { PASTED, TYPED } from '../support/samples.js';
import { inBrowsers } from '../support/visitor.js';

const PASTES = JSON.parse(readFileSync(new URL('../data/pastes.json', import.meta.url)));
const FIELDS = { 'head count': 'How many', deck: 'Deck', contributions: 'Player 0' };
const SCREENS = [
  [1280, 900],
  [360, 640],
];

async function assertOutput(user, output) {
  await user.sees(...output.trimEnd().split('\n'));
  assert.equal(await user.copied('Copy the result'), output);
}

inBrowsers((test) => {
  test.both('every sample, typed on the bare site, gives its exact output', async (user) => {
    for (const size of SCREENS) {
      await user.resize(...size);
      for (const { link, input, output } of TYPED) {
        await user.open(link);
        await user.page.keyboard.type(input);
        await assertOutput(user, output);
      }
    }
  });

  test.both('a sample that is typed over the game of Josephus gives its output', async (user) => {
    await user.open('#mash');
    await user.click('Josephus');
    await user.fill('How many', '10\n3 2 5 4 4 3 5 5 4\n');
    await assertOutput(user, mashLines(4));
    await user.click('Josephus');
    await user.fill('How many', '10\n3 2 5 4 4 3 5 5 4\n10\n10 9 8 7 6 5 4 3 2\n0\n');
    await assertOutput(user, mashLines(4, 1));
  });

  test.both('every sample, pasted on the bare site, gives its exact output', async (user) => {
    for (const size of SCREENS) {
      await user.resize(...size);
      for (const { link, input, output } of PASTED) {
        await user.open(link);
        await user.pasteCells((await user.focused()).label, input);
        await assertOutput(user, output);
      }
    }
  });

  test('every case is shown and copied after a visit to Present', async (user) => {
    await user.open('#mash');
    await user.pasteCells('How many', PASTED.at(-1).input);
    await user.click('Present and print');
    await user.click('Present');
    await user.press('Escape');
    await assertOutput(user, mashLines(4, 1));
  });

  test('on a phone, the three lines are full size, with the re-prompt and clear seats', async (user) => {
    await user.resize(360, 640);
    await user.open('');
    await user.click('Sample 2');
    await user.sees('0 and 1 were refused');
    for (const part of ['.lines', '.result-remarks']) assert.ok(await user.hasInView(part), part);
    const sizes = await user.all('.lines > *', (line) => getComputedStyle(line).fontSize);
    assert.deepEqual(sizes, ['16px', '16px', '16px']);
    await user.copied('Copy the result');
    const [copied, lines] = await user.boxesOf(':is(.copied, .lines)');
    assert.ok(copied.bottom <= lines.top);
  });

  test.both('any other paste is played as an input, or offered for what it is', async (user) => {
    for (const { game, on, people, typed = [], input, output, shows } of PASTES) {
      await user.follow(`#${game}${people ? `?${game === 'mash' ? 'n' : 'p'}=${people}` : ''}`);
      for (const [player, text] of typed.entries()) await user.fill(`Player ${player}`, text);
      await user.pasteCells(FIELDS[on] ?? on, input);
      await user.sees(...(output?.trimEnd().split('\n') ?? []), shows ?? '');
      if (!output) assert.deepEqual(await user.all('.lines'), [], input);
    }
  });

  test.both(
    'a roster that is pasted as the numbers is offered, and stays out of the link',
    async (user) => {
      for (const [link, box] of [
        ['#mash?n=3&cards=1,2', 'Deck'],
        ['#leftovers?p=101&c=1,2', 'Contributions, one'],
      ]) {
        await user.open(link);
        await user.pasteCells(box, 'Ann\ta@example.test\nBo\tb@example.test');
        await user.sees('Use it as names');
        assert.equal(await user.valueIn(box), '1,2');
        await user.isAt(link);
      }
    },
  );

  test('a phone’s keyboard pastes as well, and the answer comes into view', async (user) => {
    await user.resize(390, 600);
    await user.open('#mash');
    await user.page.keyboard.sendCharacter(PASTED.at(-1).input);
    await user.sees('Elimination sequence: 3, 5, 10, 6, 1, 7, 8, 2, 9');
    for (const part of ['.lines', '.footnote']) assert.ok(await user.hasInView(part), part);
  });

  test('a phone’s keyboard that types an input into the deck has it offered', async (user) => {
    await user.open('#mash');
    await (await user.field('Deck')).focus();
    await user.page.keyboard.sendCharacter('3\n2 1\n0\n');
    await user.click('Use it as an input of M*A*S*H');
    await assertOutput(user, mashLines(1));
  });

  test('an example plays on the first screen, and goes with the first input', async (user) => {
    await user.open('');
    await user.sees('Five players', 'paste a whole game here.');
    await user.until(() => document.querySelector('#leftovers .seat.picked') !== null);
    assert.deepEqual(await user.all('.lines'), []);
    assert.deepEqual(
      [await user.link(), await user.focused()],
      ['', { label: 'How many players are there?', selected: '', isInvalid: false }],
    );
    await user.press('3', 'Backspace');
    await user.doesNotSee('Five players');
    assert.deepEqual(await user.all('.seat.picked'), []);
  });

  test.chromium('for reduced motion, the example stands still at its end', async (user) => {
    await user.page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    await user.open('#mash');
    assert.deepEqual(await user.all('.seat.picked .number'), ['2']);
  });

  test('on a phone, the picture, its cards and Play are on the screen together', async (user) => {
    await user.resize(360, 700);
    await user.open('#mash');
    await user.click('Sample 1');
    for (const part of ['.lines', '.picture', '.cards', '.transport'])
      assert.ok(await user.hasInView(part), part);
  });

  test('any case can be watched, by its number or by its answer', async (user) => {
    await user.open('#mash');
    await user.pasteCells('How many', PASTED.at(-1).input);
    await user.fill('Watch case', '2');
    await user.sees(
      '#4.\n\nElimination sequence: 3, 5, 10',
      '#1.\n\nElimination sequence: 10, 9, 8',
    );
    await user.page.reload();
    assert.equal(await user.valueIn('Deck'), '10 9 8 7 6 5 4 3 2');
    await user.page.click('#mash .lines .other');
    await user.sees('so #4 survives');
    await assertOutput(user, mashLines(4, 1));
  });

  test('a long input is read by the worker', async (user) => {
    await user.open('');
    await user.pasteCells('How many', `6000 ${'300000000000000000 '.repeat(5999)}7`);
    await user.sees('Player 7 is the winner!');
  });

  test.both('the Round field keeps its own keys', async (user) => {
    await user.open('#mash?n=2000000&every=2');
    await user.sees('Klinger should be');
    await user.fill('Round', '1 000 000');
    await user.sees('Round 1,000,000:');
  });
});
