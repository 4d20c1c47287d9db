import assert from 'node:assert/strict';
import { fenwickOrder } from '../support/baselines.js';
import { sameCards } from '../support/naive.js';
import { eventually, inBrowsers } from '../support/visitor.js';

const SAMPLE = '#mash?n=10&cards=3,2,5,4,4,3,5,5,4';
const ORDER = ['3', '5', '10', '6', '1', '7', '8', '2', '9', '4'];

/** The picture, the cards, the sentence, the list, the slider and the link of the first sample. */
const allAgreeOn = (user, step) =>
  eventually(async () => {
    const gone = await user.all('.seat:is(.gone, .leaving) .number');
    assert.deepEqual(new Set(gone), new Set(ORDER.slice(0, step)));
    assert.deepEqual(await user.all('[aria-selected=true] b'), step ? [ORDER[step - 1]] : []);
    assert.equal((await user.all('.cards .played')).length, Math.max(0, step - 1));
    assert.deepEqual(await user.all('[type=range]', (slider) => slider.valueAsNumber), [step]);
    const [sentence] = await user.all('.sentence');
    assert.match(
      sentence,
      step ? new RegExp(`^Round ${step}:.* #${ORDER[step - 1]} leaves`) : /start/,
    );
    assert.equal(await user.bareLink(), step === 9 ? SAMPLE : `${SAMPLE}&step=${step}`);
  });

inBrowsers((test) => {
  test.both('a typed game gets a live count, its answer and its sequence', async (user) => {
    await user.open('#mash');
    await user.enter('10');
    await user.page.keyboard.type('3 2 5');
    await user.sees('3 cards given, 9 needed.', 'Add 6 cards');
    await user.page.keyboard.type(' 4 4 3 5 5 4');
    await user.sees('Klinger should be in position #4.');
    assert.deepEqual(await user.all('.sequence b'), ORDER);
    assert.deepEqual(await user.all('#round-3 > span'), ['3', '5', '10', '7']);
    assert.deepEqual(await user.all('.seat.picked .number'), ['4']);

    await user.page.keyboard.type('x');
    await user.doesNotSee('should be');
    await user.sees('Line 1, column 17');
    await user.click('Sample 1');
    await user.click('Sample 2');
    await user.sees('Klinger should be in position #1.');
  });

  test('keys, buttons, rows, people and the slider all move the same timeline', async (user) => {
    await user.open(`${SAMPLE}&step=4`);
    await allAgreeOn(user, 4);
    for (const [key, step] of Object.entries({ ArrowRight: 5, ArrowLeft: 4, End: 9, Home: 0 })) {
      await user.press(key);
      await allAgreeOn(user, step);
    }
    for (const [name, step] of Object.entries({ 'Step forward': 1, 'Step back': 0 })) {
      await user.click(name);
      await allAgreeOn(user, step);
    }
    await user.page.click('#round-6');
    await allAgreeOn(user, 6);
    await user.press('ArrowDown');
    await allAgreeOn(user, 7);
    await (await user.page.$$('#mash .seat .body'))[9].click();
    await allAgreeOn(user, 3);
    await user.page.click('#mash .cards :nth-child(5)');
    await allAgreeOn(user, 5);
    await user.page.click('#round-3');
    await user.page.focus('#mash [type=range]');
    await user.press('ArrowLeft');
    await allAgreeOn(user, 2);
    await (await user.field('How many people')).focus();
    await user.press('End');
    await allAgreeOn(user, 2);
  });

  test('Space plays to the end, and the count skips those who have left', async (user) => {
    await user.open(`${SAMPLE}&step=7`);
    await allAgreeOn(user, 7);
    await user.page.evaluate(() => {
      window.visits = new Set();
      const picture = document.querySelector('#mash .picture');
      new MutationObserver(() => {
        const cursor = picture.querySelector('.cursor > circle');
        if (!cursor) return;
        const place = `translate(${cursor.getAttribute('cx')} ${cursor.getAttribute('cy')})`;
        window.visits.add(picture.querySelector(`[transform="${place}"] .number`).textContent);
      }).observe(picture, { childList: true, subtree: true });
    });
    await user.press(' ');
    await allAgreeOn(user, 9);
    assert.deepEqual(await user.page.evaluate(() => [...window.visits].sort()), ['2', '4', '9']);
  });

  test('what is below the deck stays still while a card is typed', async (user) => {
    await user.open(SAMPLE);
    await user.sees('position #4.');
    await (await user.field('Deck')).evaluate((box) => {
      const below = document.querySelector('#mash .extras');
      window.tops = new Set([below.offsetTop]);
      const note = () => window.tops.add(below.offsetTop);
      new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
      box.focus();
      box.setSelectionRange(0, 0);
    });
    await user.press('1');
    await user.until(() => location.hash.includes('cards=13,'));
    assert.equal(await user.page.evaluate(() => window.tops.size), 1);
  });

  test('Josephus is among the samples, and his fair chance counts both survivors', async (user) => {
    await user.open('#mash');
    await user.click('Josephus');
    await user.sees('#16 and #31 survive');
    await user.click('Is it fair?');
    await user.sees('share: 4.88%');
  });

  test('the last k survive, and the recurrence is worked out', async (user) => {
    await user.open(SAMPLE);
    await user.sees('position #4.');
    await user.click('Options');
    await user.fill('How many survive', '3');
    await user.sees('position #4.', 'Round 7:', '#2, #4 and #9 survive\n', 'of 7');
    assert.deepEqual(await user.all('.seat.picked .number'), ['2', '4', '9']);
    await user.click('Why this position?');
    await user.sees('(1 + 4 − 1) mod 2 + 1', '(1 + 3 − 1) mod 10 + 1');
  });

  test('a ring gives way to a grid and a map, and any position can be found', async (user) => {
    const forms = { 1: 'ring', 41: 'ring', 100: 'grid', 1000: 'map', 1000000: 'map' };
    for (const [people, form] of Object.entries(forms)) {
      const order = fenwickOrder(Number(people), sameCards(Number(people), 3));
      await user.follow(`#mash?n=${people}&every=3`);
      await user.sees(`position #${order.at(-1)}.`);
      assert.deepEqual(await user.all('.picture > svg', (svg) => svg.classList[0]), [form]);
      if (people === '1') {
        await user.doesNotSee('Find');
        continue;
      }
      await user.fill('Find a position', '1');
      await user.sees(`#1 leaves in round ${(order.indexOf(1) + 1).toLocaleString('en-US')}.`);
      assert.ok((await user.all('*', () => 1)).length < 1500);
    }
  });

  test.both('every round of ten million is in reach', async (user) => {
    await user.open('#mash?n=10000000&every=2');
    await user.sees('position #3222785.', 'Survives');
    await user.fill('Round', '4,999,999');
    await user.sees('#9,999,998 leaves');
    assert.deepEqual(await user.all('[aria-selected=true] b'), ['9999998']);
    await user.page.$eval('.sequence', (list) => list.scrollTo(0, 0));
    await eventually(async () => assert.deepEqual(await user.all('#round-1 b'), ['2']));
    assert.ok((await user.all('[role=option]')).length < 40);
  });

  test('one card fills the deck, opens its table, and goes beyond ten million', async (user) => {
    await user.open('#mash?n=5');
    await user.fill('Deck', '2');
    await user.click('Use 2 for every card');
    await user.sees('position #3.', 'The survivor for 1, 2, 3');
    assert.deepEqual(await user.all('.cards span'), []);
    await user.doesNotSee('2L + 1');
    await user.click('In a line of 13,');
    await user.click('Why this position?');
    await user.sees('position #11.', '13 = 8 + 5', '1101 becomes 1011');
    await user.fill('How many people', '10000001');
    await user.sees('position #3222787.', 'too long to list');
    await user.follow('#mash?n=10^18&every=30000&survive=2&step=2');
    await user.fill('Find', '90,000');
    await user.sees(' survive\n', 'Round 2: #60,000 leaves.', '#90,000 leaves in round 3.');
  });

  test.both('Space plays after a click, and presses a button that was tabbed to', async (user) => {
    await user.open('#mash?n=40&hide=1');
    await user.click('Deal');
    const deck = await user.valueIn('Deck');
    await user.press(' ');
    await user.sees('Round 1:');
    await user.press(' ');
    await user.sees('The ending is hidden.');
    assert.equal(await user.valueIn('Deck'), deck);
    await (await user.field('Deck')).focus();
    await user.press('Tab', 'Tab', ' ');
    await user.sees('Which card repeats?');
  });
});
