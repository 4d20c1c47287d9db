// The worksheet and its answer key, on paper.
import assert from 'node:assert/strict';
import { pupils, SEED } from '../support/session.js';
import { inBrowsers } from '../support/visitor.js';

const SAMPLE = '#mash?n=10&cards=3,2,5,4,4,3,5,5,4';

/** Prints with a button, or else as the browser does, and leaves the page as it is on paper. */
async function preview(user, button) {
  await user.page.emulateMediaType('screen');
  await user.page.evaluate(() => {
    dispatchEvent(new Event('afterprint'));
    window.print = () => undefined; // its dialogue would hold up the test
  });
  if (button) await user.click(button);
  await user.page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await user.page.emulateMediaType('print');
}

/** The same, to a PDF. It returns the number of pages. */
async function printPages(user, button, format) {
  await preview(user, button);
  const pdf = Buffer.from(await user.page.pdf({ format })).toString('latin1');
  return pdf.match(/\/Type \/Page\b/g).length;
}

const answersOnPaper = async (user) => (await user.all('.sheet .blank')).filter(Boolean);

inBrowsers((test) => {
  test.chromium('the browser prints the worksheet if the ending is to be hidden', async (user) => {
    for (const step of [0, 4, 9]) {
      await user.follow(`${SAMPLE}&hide=1&step=${step}`);
      await preview(user);
      await user.sees('Name', '10 people stand in a circle', 'Klinger should be in position');
      assert.deepEqual(await answersOnPaper(user), []);
      assert.equal(await user.countVisible('.seat:not(.gone, .picked)'), 10);
    }
    await user.follow(`${SAMPLE}&step=2`);
    await preview(user);
    await user.sees('Answer key', 'A small number is the round');
    assert.equal((await answersOnPaper(user)).join(), '3,5,10,6,1,7,8,2,9,#4');
    assert.equal(await user.countVisible(':is(button, input, textarea, select)'), 0);
  });

  test.chromium(
    'each sheet is asked for by name, and changes nothing on the screen',
    async (user) => {
      const link = `${SAMPLE}&hide=1&step=4`;
      await user.page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
      await user.open(link);
      const boxes = () => user.all('.sheet :is(figure, table)', (part) => part.offsetTop);
      await preview(user, 'Print the answer key');
      assert.equal((await answersOnPaper(user)).at(-1), '#4');
      assert.deepEqual(await user.all('.sheet', (sheet) => getComputedStyle(sheet).color), [
        'rgb(31, 36, 51)',
      ]);
      const onKey = await boxes();
      await preview(user, 'Print a worksheet');
      assert.deepEqual([await answersOnPaper(user), await boxes()], [[], onKey]);
      assert.equal(await user.bareLink(), link);
    },
  );

  test.chromium('41 people fit on one page of A4 or Letter', async (user) => {
    const names = pupils(41);
    for (const game of [
      'n=41&every=3&survive=2',
      'n=41&every=2',
      `every=2${names}`,
      `n=41&deal=fair&seed=${'1'.repeat(32)}`,
    ]) {
      await user.follow(`#mash?${game}&hide=1`);
      for (const button of ['Print a worksheet', 'Print the answer key']) {
        for (const format of ['a4', 'letter']) {
          assert.equal(await printPages(user, button, format), 1, `${button}, ${format}, ${game}`);
        }
      }
    }
  });

  test.chromium('a class fits WebKit’s Letter too, at 90 px to the inch', async (user) => {
    const [width, height] = [8.5, 11].map((inches) => Math.floor((inches - 24 / 25.4) * 90));
    await user.resize(width, height);
    for (const people of [21, 22, 40, 41, 42, 61]) {
      for (const who of [`n=${people}`, `game=1${pupils(people)}`]) {
        for (const deck of ['every=2', 'every=3&survive=2', `deal=fair&seed=${SEED}`]) {
          for (const kind of ['', '&hide=1']) {
            await user.follow(`#mash?${deck}${kind}&${who}`);
            await preview(user);
            const [{ height: used }] = await user.boxesOf('.sheet');
            if (who === 'n=41') assert.equal(await user.countVisible('.sheet .ring'), 1);
            // One line is to spare, for other fonts.
            assert.ok(used + 16 <= height, `${used} px for ${people}, ${deck}${kind}`);
          }
        }
      }
    }
  });

  test.chromium('every seat of the largest worksheet has its number', async (user) => {
    await user.open('#mash?n=100&every=7&hide=1');
    await preview(user);
    assert.equal(await user.countVisible('.sheet .seat .number'), 100);
  });

  test.chromium('without a worksheet, paper says why and gives nothing away', async (user) => {
    for (const game of ['n=600&every=3', 'n=4&cards=2,?,1']) {
      await user.follow(`#mash?${game}&hide=1`);
      assert.deepEqual(await user.all('[data-part=print-worksheet]', (button) => button.disabled), [
        true,
      ]);
      await preview(user);
      assert.match(await user.text(), /^There is no worksheet for [^\n]*$/);
    }
    await user.follow('#mash?n=1001&every=3');
    await preview(user);
    assert.equal((await answersOnPaper(user)).length, 1000 + 1 + 16);
  });

  test.chromium(
    'a sheet that was asked for is still drawn after `afterprint`, as on Android',
    async (user) => {
      await user.open(SAMPLE);
      await user.click('Present and print');
      await user.page.evaluate(() => {
        window.print = () =>
          ['beforeprint', 'afterprint'].map((type) => dispatchEvent(new Event(type)));
      });
      await user.click('Print a worksheet');
      for (let drawing = 0; drawing < 2; drawing++) {
        await preview(user);
        await user.sees('Name', '10 people stand in a circle');
        assert.deepEqual(await answersOnPaper(user), []);
      }
      await user.press('Shift');
      await preview(user);
      await user.sees('Answer key');
    },
  );
});
