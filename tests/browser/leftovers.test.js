import assert from 'node:assert/strict';
import { leftoversLines } from '../support/naive.js';
import { inBrowsers } from '../support/visitor.js';

const lines = (...numbers) => leftoversLines(...numbers).trim();

inBrowsers((test) => {
  test.both('the second sample plays by keyboard alone, and can be corrected', async (user) => {
    await user.open('');
    for (const tooFew of ['0', '1']) {
      await user.enter(tooFew);
      await user.sees('at least 2 players');
      const asked = { label: 'How many players are there?', selected: tooFew, isInvalid: true };
      assert.deepEqual(await user.focused(), asked);
    }
    await user.enter('3');
    assert.equal((await user.focused()).label, 'Player 0');
    await user.enter('4', '2', '1');
    await user.sees(lines(7, 3, 1));
    await user.isAt('#leftovers?c=4,2,1');

    await user.fill('Player 1', '-6');
    await user.sees(lines(-1, 3, 2), '−1 = −1 × 3 + 2');
    assert.deepEqual(await user.all('.seat.picked .number'), ['2']);
    assert.deepEqual(await user.all('.value text'), ['+4', '−6', '+1']);
  });

  test('each sample loads in one click, and Back undoes it', async (user) => {
    await user.open('#leftovers');
    const results = [lines(6, 2, 0), lines(7, 3, 1), lines(126977, 5, 2), lines(0, 2, 0)];
    for (const [index, result] of results.entries()) {
      await user.click(`Sample ${index + 1}`);
      await user.sees(result);
    }
    await user.back();
    await user.sees(results[2]);
  });

  test('a bad entry is explained and kept, and takes the result away', async (user) => {
    await user.open('#leftovers?c=4,2');
    await user.sees('Player 0 is the winner!');
    await user.fill('Player 1', '2.5');
    await user.doesNotSee('winner!');
    await user.sees('Expected one whole number, but found “2.5”.');
    await user.fill('How many players are there?', '1');
    await user.fill('How many players are there?', '2');
    assert.equal(await user.valueIn('Player 1'), '2.5');
    await user.isAt('#leftovers?entry=4&entry=2%2E5');
    await user.page.reload();
    assert.equal(await user.valueIn('Player 1'), '2.5');
  });

  test('contributions can be a list, and above 100 players must be', async (user) => {
    await user.open('#leftovers?c=4,2');
    await user.click('Paste a list instead');
    await user.fill('Contributions, one', '4\n2x');
    await user.sees('Line 2, column 1');
    await user.follow('#leftovers?p=101');
    await user.doesNotSee('one by one');
    await user.paste('Contributions, one', `${'1 '.repeat(100)}3`);
    await user.isAt(`#leftovers?c=${'1%20'.repeat(100)}3`);
    await user.page.reload();
    await user.sees(lines(103, 101, 2));
  });

  test('the count walks backwards for a negative total', async (user) => {
    await user.open('#leftovers?c=-2,0,0,0');
    await user.page.evaluate(() => {
      window.counts = new Set();
      const note = () =>
        window.counts.add(document.querySelector('#leftovers .headline')?.textContent);
      new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
    });
    await user.click('Watch the count');
    await user.until(() => window.counts.has('−1') && !document.querySelector('.cursor *'));
    assert.deepEqual(await user.all('.seat.picked .number'), ['2']);
  });

  test.both('sealed numbers are nowhere until they are revealed together', async (user) => {
    await user.open('#leftovers?name=Ada&name=Bo');
    await user.click('Names');
    await user.fill('Names', 'Ada, Bo');
    await user.click('Take turns');
    async function assertUnseen() {
      const everything = await user.page.evaluate(() => {
        const values = [...document.querySelectorAll('input, textarea')].map(({ value }) => value);
        return [document.documentElement.outerHTML, location.href, history.state, values].join();
      });
      assert.doesNotMatch(everything, /707071|909092/);
    }
    const [mask] = await user.all(
      '.sealed input',
      (input) => getComputedStyle(input).webkitTextSecurity,
    );
    assert.equal(mask, 'disc');
    await user.enter('707071x');
    await user.sees('Enter one whole number');
    await user.doesNotSee('707071');
    await user.enter('707071');
    await user.sees('Bo (player 1), enter your number unseen');
    await assertUnseen();
    await user.page.keyboard.down('Control');
    await user.press('z', 'z', 'z');
    await user.page.keyboard.up('Control');
    await user.page.keyboard.type('909092');
    const { x, y } = await (await user.page.$('#leftovers [data-part=seal]')).boundingBox();
    await user.page.mouse.click(x + 30, y + 10, { count: 2 });
    await user.sees('2 of 2 sealed');
    await assertUnseen();
    const isLocked = (control) => control.matches(':disabled');
    assert.ok((await user.all('.people :is(input, textarea)', isLocked)).every(Boolean));

    await user.click('Reveal');
    await user.sees('Bo is picked', lines(1616163, 2, 1));
    assert.ok(
      (await user.all(':is(.entries, .people) :is(input, textarea)', isLocked)).every(Boolean),
    );
    await user.click('New round');
    await user.sees('0 of 2 sealed', 'Ada (player 0), enter your number unseen');
    await user.back();
    await user.sees('Bo is picked');
  });

  test('a sealed round outlives a visit to another tab, and can start again', async (user) => {
    await user.open('#leftovers?p=3&sealed=1');
    await user.fill('Player 0, enter', '5\n');
    await user.click('M*A*S*H');
    await user.click('The Leftovers');
    await user.sees('1 of 3 sealed');
    await user.back();
    await user.sees('Pick someone by counting off');
    await user.page.evaluate(() => history.forward());
    await user.sees('1 of 3 sealed');
    await user.click('Start the round again');
    await user.sees('1 of 3 sealed');
    await user.click('Drop the seals');
    await user.sees('0 of 3 sealed');
    await user.fill('How many players are there?', '2');
    await user.sees('0 of 2 sealed');
  });

  test('the browser asks before a reload drops seals, and the page then says so', async (user) => {
    await user.open('#leftovers?p=3&sealed=1');
    await user.fill('Player 0, enter', '5\n6\n');
    await user.isAt('#leftovers?p=3&sealed=1&seals=2');
    await user.page.reload();
    await user.sees('0 of 3 sealed. The 2 seals from before');
    await user.page.reload();
    assert.deepEqual(user.dialogs, ['beforeunload']);
  });

  test('a player’s field fills the fields from a column, and one number as its own', async (user) => {
    await user.open('#leftovers?c=1,1,1');
    await user.pasteCells('Player 0', '120\r\n250\r\n300\r\n');
    await user.sees(lines(670, 3, 1));
    await user.pasteCells('Player 1', '1,500');
    await user.sees(lines(1920, 3, 0));
    await user.fill('Player 2', '33');
    await user.page.keyboard.sendCharacter('7\n');
    await user.sees(lines(1627, 3, 1));
    await user.pasteCells('Player 0', '4<EOLN><EOLN>2');
    await user.sees('What does player 1 contribute?');
    assert.equal(await user.valueIn('Player 2'), '2');
    await user.pasteCells('Player 0', 'ada@example.test\nbo@example.test');
    await user.sees('Use it as names');
    assert.doesNotMatch(await user.link(), /example/);
  });

  test.both('the caret goes to the blank or bad cell that the page asks about', async (user) => {
    const cells = Array.from({ length: 150 }, (_, at) => (at === 76 ? '' : 1));
    await user.open('#leftovers?p=150');
    await user.pasteCells('Contributions, one', cells.join('\n'));
    await user.sees('What does player 76 contribute?', 'blank cell on line 77');
    await user.press('9');
    await user.sees(lines(158, 150, 8));
    assert.equal(
      await user.valueIn('Contributions, one'),
      cells.map((cell) => cell || 9).join('\n'),
    );

    await user.open('');
    await user.pasteCells('How many', cells.join('\n'));
    await user.click('Use these 149 numbers');
    await user.press('9');
    assert.equal((await user.valueIn('Contributions, one')).split('\n')[76], '9');

    await user.open('#leftovers?p=5');
    await user.pasteCells('Player 0', '1\n\n3\n4\n5\n');
    await user.sees('What does player 1');
    await user.press('9');
    await user.isAt('#leftovers?c=1,9,3,4,5');

    await user.open('#mash?n=4');
    await user.fill('Deck', '1\n2x\n3');
    await user.click('Go to line 2');
    assert.equal((await user.focused()).selected, '2x');
  });

  test('the odds come with a chart, a verdict and a way to be fair', async (user) => {
    await user.open('#leftovers?p=30');
    await user.click('Is it fair?');
    await user.sees('from 1.60% to 5.13%', 'share: 3.33%', 'picks a number at random', '0 to 29');
    const bar = await (await user.page.$('#leftovers .chart > svg')).boundingBox();
    await user.page.$eval(
      '#leftovers .chart > svg',
      (chart, clientX) => chart.dispatchEvent(new PointerEvent('pointerdown', { clientX })),
      bar.x + 1,
    );
    await user.sees('Player 0: 5.13%');
    await user.fill('Highest number', '30');
    await user.sees('Fair: everyone has the same chance, 3.33%.');
    await user.doesNotSee('0 to 29');
  });

  test('numbers typed as the head count are offered as the contributions', async (user) => {
    await user.open('#leftovers?name=Varga&name=Okoro');
    await user.fill('How many players are there?', '4 2 1');
    await user.press('Enter');
    await user.click('Use these 3 numbers');
    await user.sees('Okoro is picked', '2 of 3 players are named.');
    await user.click('Make it 2');
    await user.sees('Varga is picked', lines(6, 2, 0));
  });
});
