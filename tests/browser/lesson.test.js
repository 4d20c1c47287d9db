// A teacher's job: the guess and the projector.
import assert from 'node:assert/strict';
import { pupils, SEED } from '../support/session.js';
import { eventually, inBrowsers } from '../support/visitor.js';

const SAMPLE = '#mash?n=10&cards=3,2,5,4,4,3,5,5,4';

async function assertHidden(user) {
  await user.doesNotSee('should be');
  assert.deepEqual(await user.all(':is(mark, .picked, .survivor:not(.untold))'), []);
}

const clickSeat = async (user, position) =>
  (await user.page.$$('#mash .scene .seat .body'))[position - 1].click();

/** The first match is whole and on the screen, in text of at least so many pixels. */
async function assertReadable(user, selector, least) {
  const [{ size, isCut }] = await user.all(selector, (text) => {
    const box = text.closest('.told, .answer, .guessing, .cards, .sentence');
    const size = Number.parseFloat(getComputedStyle(text).fontSize);
    return { size, isCut: box.scrollHeight > box.clientHeight + 1 };
  });
  const isInView = await user.hasInView(selector);
  const found = JSON.stringify({ selector, size, isCut, isInView });
  assert.ok(size >= least && !isCut && isInView, `${found} at ${await user.link()}`);
}

inBrowsers((test) => {
  test('a guess waits for Play, and the ending for the count', async (user) => {
    await user.open(SAMPLE);
    await user.click('Present and print');
    await user.click('Guess first');
    await user.sees('Pick a place');
    await assertHidden(user);
    await user.fill('Your guess', '10\n');
    await user.sees('You picked #10');
    assert.deepEqual(await user.all('[data-part=play]', (play) => play.ariaLabel), ['Play']);
    await user.click('Step forward');
    await user.sees('#3 leaves');
    await clickSeat(user, 3);
    await user.page.click('#mash .sequence .survivor');
    await assertHidden(user);

    await user.click('Show the ending');
    await user.sees('position #4.');
    await user.click('Guess again');
    await user.sees('Pick a place');
    await assertHidden(user);
  });

  test('a tap on a seat guesses before the count, and not once it has started', async (user) => {
    await user.open(`${SAMPLE}&guess=1&hide=1&pick=10`);
    await clickSeat(user, 3);
    await user.click('Step forward');
    await user.sees('You picked #3, who leaves in round 1.');
    await clickSeat(user, 6);
    await user.sees('You picked #3, who leaves in round 1.', 'The ending is hidden.', 'Round 1:');
  });

  test.chromium(
    'with reduced motion a round lands at once, and a guess shows nothing',
    async (user) => {
      await user.page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
      await user.open('#mash?n=10&every=9&guess=1');
      await clickSeat(user, 2);
      await user.sees('You picked #2');
      await user.page.evaluate(() => {
        const picture = document.querySelector('#mash .scene .picture');
        const note = () => {
          window.hasMoved ||= picture.querySelector('.cursor *') !== null;
        };
        new MutationObserver(note).observe(picture, { childList: true, subtree: true });
      });
      await user.press('ArrowRight');
      await user.sees('#9 leaves');
      assert.equal(await user.page.evaluate(() => window.hasMoved), false);
      await assertHidden(user);
    },
  );

  test('Present starts at the beginning, and Back leaves it for good', async (user) => {
    await user.open('#mash');
    await user.click('Josephus');
    await user.click('Present and print');
    await user.click('Present');
    await user.sees('41 people stand in line', 'The ending is hidden.');
    await user.click('Guess first');
    await user.back();
    await user.sees('How many people', '#16 and #31 survive');

    await user.click('Present');
    await user.press('Escape');
    await user.sees('How many people');
    await user.back();
    await user.sees('How many people');
    assert.doesNotMatch(await user.link(), /present/);
  });

  test.both('the keys and a remote still move the count after Speed and Round', async (user) => {
    await user.open(`${SAMPLE}&hide=1&step=2&present=1`);
    const speed = await user.field('Speed');
    await speed.focus();
    await speed.select('4');
    await user.press('ArrowRight');
    await user.sees('#10 leaves');
    await user.press('PageUp');
    await user.sees('#5 leaves');
    await user.fill('Round', '5');
    await user.press('PageDown');
    await user.sees('#7 leaves');
    assert.equal(await user.valueIn('Speed'), '4');
  });

  test.both('after Enter in the Round field, the arrows move the count again', async (user) => {
    await user.open(`${SAMPLE}&hide=1&present=1`);
    await user.fill('Round', '2\n');
    await user.press('ArrowRight');
    await user.sees('#10 leaves');
  });

  test('after Enter in “Watch case”, the arrows move the count too', async (user) => {
    await user.open(`#mash?input=${encodeURIComponent('2\n1\n3\n2 2\n0\n')}&hide=1&present=1`);
    await user.fill('Watch case', '2\n');
    await user.press('ArrowRight');
    await user.sees('#2 leaves');
  });

  test.chromium('Back leaves full screen along with Present', async (user) => {
    await user.open(`${SAMPLE}&hide=1`);
    await user.click('Present');
    await user.click('Full screen');
    await user.until(() => document.fullscreenElement !== null);
    await user.back();
    await user.until(() => document.fullscreenElement === null);
  });

  test('the pattern is taught without leaving Present, and never before the ending', async (user) => {
    await user.resize(1280, 720);
    await user.open('#mash?n=12&every=2&hide=1&present=1');
    assert.deepEqual(await user.all('[data-part=show-pattern]', (button) => button.disabled), [
      true,
    ]);
    await user.press('End');
    await user.click('The pattern');
    await user.click('Why this position?');
    await user.sees('position #9.', 'The survivor for 1, 2, 3', '12 = 8 + 4');
    assert.ok(await user.hasInView('.pattern'));
    const sizes = await user.all('.projected :is(button, p)', (text) =>
      Number.parseFloat(getComputedStyle(text).fontSize),
    );
    assert.ok(Math.min(...sizes) >= 22, `${sizes}`);
    await user.click('One person more');
    await user.sees('13 people stand in line');
    await user.doesNotSee('The survivor for');
    await assertHidden(user);
    await user.click('One person fewer');
    await user.isAt('#mash?n=12&every=2&hide=1&present=1');
  });

  test.both('on a phone, the pattern opens on the screen with each cell whole', async (user) => {
    for (const size of [
      [360, 640],
      [740, 360],
    ]) {
      await user.resize(...size);
      for (const game of ['n=9&every=2', 'n=9&every=3&guess=1&pick=2', `every=2${pupils(41)}`]) {
        await user.open(`#mash?${game}&present=1`);
        const spot = await user.spotOf('The pattern');
        const [{ top }] = await user.boxesOf('.pattern-tools');
        await user.page.mouse.click(...spot);
        const [after] = await user.boxesOf('.pattern-tools');
        assert.ok(Math.abs(after.top - top) <= 1, `its button moved from ${top} to ${after.top}`);
        assert.ok(await user.hasInView('.pattern'), `${size}: ${game}`);
        const isCut = (cell) => cell.scrollWidth > cell.clientWidth;
        assert.ok(!(await user.all('.pattern button', isCut)).includes(true), `${size}: ${game}`);
        await user.press('Home', 'End');
        await user.doesNotSee('The survivor for');
      }
    }
  });

  test('card 2 has a row for each power of two, and no sum breaks', async (user) => {
    for (const width of [360, 500, 1280]) {
      await user.resize(width, 720);
      await user.open('#mash?n=41&every=2&present=1');
      await user.click('The pattern');
      await user.click('Why this position?');
      const tops = (await user.boxesOf('.pattern button')).map(({ top }) => top);
      const rows = [...new Set(tops)];
      assert.deepEqual(
        tops.map((top) => rows.indexOf(top)),
        tops.map((_, index) => Math.floor(Math.log2(index + 1))),
      );
      const lines = await user.all('.lesson :is(.unbroken, th, td)', (sum) => {
        const range = new Range();
        range.selectNodeContents(sum);
        return new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size;
      });
      assert.deepEqual(new Set(lines), new Set([1]), `${width} px`);
    }
  });

  test('with a guess, every card and button keeps its place through the count', async (user) => {
    for (const [width, options] of [
      [360, ''],
      [360, '&present=1'],
      [1280, '&present=1'],
    ]) {
      await user.resize(width, 720);
      await user.open(`#mash?n=30&deal=fair&seed=${SEED}&guess=1&pick=2&hide=1${options}`);
      const places = () =>
        user.all(':is(.cards span, .transport)', (part) => {
          const { x, y } = part.getBoundingClientRect();
          return [x, y + scrollY].map(Math.round);
        });
      const before = await places();
      assert.equal(before.length, 29 + 1);
      for (let round = 1; round <= 29; round++) {
        await user.paste('Round', `${round}`);
        assert.deepEqual(await places(), before, `round ${round} at ${width} px${options}`);
      }
    }
  });

  test.both('the back row can read the sequence, the cards and the verdict', async (user) => {
    await user.resize(1280, 720);
    for (const people of [13, 30, 41, 100]) {
      for (const who of [`n=${people}`, `game=1${pupils(people)}`]) {
        for (const deck of ['every=3', `deal=fair&seed=${SEED}`]) {
          for (const options of ['', '&guess=1&pick=2', '&survive=3&guess=1&pick=2']) {
            await user.follow(`#mash?${deck}${options}&present=1&${who}`);
            await eventually(async () => {
              await assertReadable(user, '.sequence-line', 22);
              await assertReadable(user, '.lines', 17);
              await assertReadable(user, '.sentence', 17);
              if (options) await assertReadable(user, '[data-part=fate]', 20);
              if (deck !== 'every=3') {
                await assertReadable(user, '.cards .raised', people > 41 ? 17 : 22);
                const [picture, cards] = await user.boxesOf(':is(.picture > svg, .cards)');
                assert.ok(picture.bottom <= cards.top + 1, 'the picture covers the cards');
              }
              assert.ok(await user.hasInView('.stage-tools'));
            });
          }
        }
      }
      for (const who of ['', `&game=1${pupils(people)}`]) {
        await user.follow(`#leftovers?c=${Array(people).fill(123)}&present=1${who}`);
        await eventually(() => assertReadable(user, '.lines', 22));
      }
    }
  });

  test('30 long names with three survivors and a guess fit a projector', async (user) => {
    await user.resize(1280, 720);
    const names = Array.from(
      { length: 30 },
      (_, at) => `&name=Alexandra+Marguerite+Varga+${at}`,
    ).join('');
    for (const deck of ['every=3', `deal=fair&seed=${'1'.repeat(32)}`]) {
      for (const step of [0, 13, 27]) {
        await user.follow(
          `#mash?${deck}&survive=3&guess=1&pick=2&hide=1&step=${step}&present=1${names}`,
        );
        await eventually(async () => {
          assert.equal(await user.page.evaluate(() => document.documentElement.scrollHeight), 720);
          const isCut = (box) => box.scrollHeight > box.clientHeight + 1;
          assert.deepEqual(await user.all(':is(.told, .sentence)', isCut), [false, false]);
        });
      }
    }
  });

  test('before a guess, a projector shows every card', async (user) => {
    await user.resize(1280, 720);
    await user.open(`#mash?n=101&deal=fair&seed=${'1'.repeat(32)}&guess=1&present=1`);
    await user.sees('Pick a place');
    assert.equal(await user.countVisible('.cards span'), 100);
    assert.ok(await user.hasInView('.cards :first-child'));
    assert.ok(await user.hasInView('.cards :last-child'));
  });

  test('The Leftovers hides its ending in the same way', async (user) => {
    await user.open('#leftovers?c=4,2,1');
    await user.click('Present and print');
    await user.click('Present');
    await user.sees('The ending is hidden.');
    await assertHidden(user);
    await user.click('Watch the count');
    await user.sees('Player 1 is the winner!');
  });

  test.both(
    'Present fits the stage to a projector and an iframe, and Esc leaves it',
    async (user) => {
      await user.resize(1280, 720);
      await user.open('#mash?n=41&every=3&step=12');
      await user.click('Present and print');
      await user.click('Present');
      await user.doesNotSee('How many people');
      await eventually(async () => {
        const boxes = await user.boxesOf('.seat .body');
        const across =
          Math.max(...boxes.map(({ right }) => right)) - Math.min(...boxes.map(({ left }) => left));
        const [size] = await user.all('.seat .number', (label) => getComputedStyle(label).fontSize);
        assert.ok(
          across >= 560 && Number.parseFloat(size) >= 16,
          `${across} px, labels of ${size}`,
        );
      });
      const fits = () =>
        eventually(async () => {
          for (const part of ['.answer', '.picture > svg', '.sentence', '.stage-tools']) {
            assert.ok(await user.hasInView(part), part);
          }
        });
      await fits();
      await user.resize(800, 500);
      await fits();
      await user.follow('#leftovers?c=4,2,1&present=1&name=Ada&name=Bo&name=Cy');
      await fits();
      await user.press('Escape');
      await user.sees('How many players');
    },
  );

  test('a class with long names fits the iframe that the manual shows', async (user) => {
    const names = pupils(41);
    const link = `${user.site.url}#mash?every=3&present=1${names}`;
    await user.page.setContent(`<iframe src="${link}" width="800" height="500"></iframe>`);
    await eventually(async () => {
      const frame = await (await user.page.$('iframe')).contentFrame();
      const found = await frame.evaluate(() => ({
        names: document.querySelectorAll('.presenting .ring .caption').length,
        size: [document.documentElement.scrollWidth <= 800, document.documentElement.scrollHeight],
      }));
      assert.deepEqual(found, { names: 41, size: [true, 500] });
    });
  });

  test('a typed guess counts when Play is pressed', async (user) => {
    await user.open(`${SAMPLE}&guess=1`);
    await user.fill('Your guess', '3');
    await user.click('Play');
    await user.sees('You picked #3, who leaves in round 1.');
  });
});
