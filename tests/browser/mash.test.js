import assert from 'node:assert/strict';
import { fenwickOrder } from '../support/baselines.js';
import { sameCards } from '../support/naive.js';
import { eventually, inBrowsers } from '../support/visitor.js';

const SAMPLE = '#mash?n=10&cards=3,2,5,4,4,3,5,5,4';
const ORDER = ['3', '5', '10', '6', '1', '7', '8', '2', '9', '4'];

/** The picture, the cards, the sentence, the list, the slider and the link of the first sample. */
const allAgreeOn = (user, step) =>
  eventually(async () => {
    const gone = await user.all('.seat:is(.gone, .leaving)', (seat) =>
      [...seat.querySelectorAll('text')].map((text) => text.textContent).join(' in '),
    );
    const expected = ORDER.slice(0, step).map((position, index) => `${position} in ${index + 1}`);
    assert.deepEqual(new Set(gone), new Set(expected));
    assert.deepEqual(await user.all('[aria-selected=true] b'), step ? [ORDER[step - 1]] : []);
    assert.equal((await user.all('.cards .played')).length, Math.max(0, step - 1));
    assert.deepEqual(await user.all('[type=range]', (slider) => slider.valueAsNumber), [step]);
    const [sentence] = await user.all('.sentence');
    assert.match(
      sentence,
      step ? new RegExp(`^Round ${step}:.* #${ORDER[step - 1]} leaves`) : /start/,
    );
    assert.equal(await user.link(), `${SAMPLE}&step=${step}`);
  });

inBrowsers((test) => {
  test('a typed game gets a live count, its answer and its sequence', async (user) => {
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
    for (const [name, step] of Object.entries({
      Last: 9,
      'Step back': 8,
      First: 0,
      'Step forward': 1,
    })) {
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
    await (await user.field('Number of people')).focus();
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
        const place = picture.querySelector('.cursor:has(*)')?.getAttribute('transform');
        if (place)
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
    await user.until(() => location.hash.includes('cards=13,') && location.hash.includes('step'));
    assert.equal(await user.page.evaluate(() => window.tops.size), 1);
  });

  test('Guess first hides the answer until a place is picked', async (user) => {
    await user.open(SAMPLE);
    await user.sees('position #4.');
    await user.click('Options');
    await user.click('Guess first');
    await user.sees('Pick a place');
    for (const giveaway of ['#4', 'Survives', 'Why this']) await user.doesNotSee(giveaway);
    await user.fill('Your guess', '10');
    await user.press('Enter');
    await user.sees('position #4.', 'You picked #10, who leaves in round 3.', 'Round 2:');
  });

  test('the last k survive, and the recurrence is worked out', async (user) => {
    await user.open(SAMPLE);
    await user.sees('position #4.');
    await user.click('Options');
    await user.fill('How many survive', '3');
    await user.sees('position #4.', 'Round 7:', '#2, #9 and #4 survive.', 'of 7');
    assert.deepEqual(await user.all('.seat.picked .number'), ['2', '4', '9']);
    await user.click('Why this position?');
    await user.sees('(1 + 4 − 1) mod 2 + 1', '(1 + 3 − 1) mod 10 + 1');
  });

  test('a ring gives way to a grid and a map, and any position can be found', async (user) => {
    const forms = { 1: 'ring', 41: 'ring', 100: 'grid', 1000: 'map', 1000000: 'map' };
    for (const [people, form] of Object.entries(forms)) {
      const order = fenwickOrder(Number(people), sameCards(Number(people), 3));
      await user.open(`#mash?n=${people}&every=3`);
      await user.sees(`position #${order.at(-1)}.`);
      assert.deepEqual(await user.all('.picture > svg', (svg) => svg.classList.value), [form]);
      await user.fill('Find a position', '1');
      const round = (order.indexOf(1) + 1).toLocaleString('en-US');
      await user.sees(people === '1' ? '#1 survives.' : `#1 leaves in round ${round}.`);
      assert.ok((await user.page.$$eval('*', (all) => all.length)) < 1500);
    }
  });

  test('every round of ten million is in reach', async (user) => {
    await user.open('#mash?n=10000000&every=2');
    await user.sees('position #3222785.', 'Survives');
    await user.fill('Round', '4999999');
    await user.sees('#9,999,998 leaves');
    assert.deepEqual(await user.all('[aria-selected=true] b'), ['9999998']);
    await user.page.$eval('.sequence', (list) => list.scrollTo(0, 0));
    await eventually(async () => assert.deepEqual(await user.all('#round-1 b'), ['2']));
    assert.ok((await user.all('[role=option]')).length < 40);
  });

  test('a repeated card fills the deck, and goes beyond ten million', async (user) => {
    await user.open('#mash?n=5');
    await user.sees('Add 4 cards');
    await user.click('Fill or deal');
    await user.fill('Repeated card', '2');
    await user.click('Fill the deck');
    await user.sees('position #3.');
    assert.equal(await user.valueIn('Deck'), '2 2 2 2');
    await user.fill('Number of people', '10000001');
    await user.sees('position #3222787.', 'too long to list');
  });

  test('a dealt deck travels as its seed', async (user) => {
    await user.open('#mash?n=20');
    await user.sees('Add 19 cards');
    await user.click('Fill or deal');
    await user.sees('does not prove that it was the only one made');
    for (const [button, deal] of Object.entries({ 'Deal a deck': '1-13', 'Fair deal': 'fair' })) {
      await user.click(button);
      await user.sees('Klinger should be');
      const [link, deck] = [await user.link(), await user.valueIn('Deck')];
      assert.match(link, new RegExp(`^#mash\\?n=20&deal=${deal}&seed=[\\da-f]{32}(&|$)`));
      await user.open(link);
      await user.sees('Klinger should be');
      assert.equal(await user.valueIn('Deck'), deck);
      await user.click('Fill or deal');
    }
  });

  test('unseen cards turn the answer into the best places', async (user) => {
    await user.open('#mash?n=10&cards=?,?,?,?,?,?,?,?,?');
    await user.sees("Klinger's best chance is 10.36%", 'from 9.34% to 10.36%');
    await user.doesNotSee('should be in position');
  });
});
