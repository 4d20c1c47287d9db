// Nothing moves under the finger: after each main control is used, a second tap on the same spot
// destroys nothing and reveals nothing.
import assert from 'node:assert/strict';
import { named, SEED } from '../support/session.js';
import { inBrowsers } from '../support/visitor.js';

const FIVE = named('Ada', 'Bo', 'Cy', 'Dee', 'Eli');
const LONG = named(
  ...[
    'Alexandra Marguerite Varga',
    'Christopher Okoro-Lindqvist',
    'Émilie Dubois',
    'Mohammed Al-Farsi',
  ],
  ...['Priya Raghunathan', 'Wilhelmina van der Berg', 'Bo Li', 'Maria del Carmen Ruiz'],
);
const DEALT = `#mash?deal=fair&seed=${SEED}&game=1${FIVE}`;
const PICKED = '#pick?take=2&picked=1,2&turns=1,2';
const SAMPLE = '#mash?n=10&cards=3,2,5,4,4,3,5,5,4';

/** The button, and not the tab of that name. */
const PICK = { label: 'Pick', among: 'button' };

const pasting = (label, text) => (user) => user.pasteCells(label, text);

const naming = (text) => async (user) => {
  await user.click('Names');
  await user.paste('Names', text);
};

/** Seals some numbers, and leaves one more typed. */
const sealing = (count) => async (user) => {
  await user.page.focus('.sealed input');
  await user.page.keyboard.type(`${'5\n'.repeat(count)}6`);
};

async function picking(user) {
  await user.page.click('#pick [data-part=pick]');
  await user.click('Skip to the end');
}

async function replacing(user) {
  await picking(user);
  await user.click(`${await user.picked()} isn’t here`);
  await user.click('Skip to the end');
}

async function guessing(user) {
  await user.fill('Your guess', '4');
}

/** Where each control is found: a link, the control's label, and what the user does first. */
const USES = [
  ['#leftovers', 'Sample 2'],
  ['#mash', 'Sample 1'],
  ['#mash?hide=1', 'Josephus'],
  ['#leftovers', 'Use these 3', pasting('How many', '120\n250\n300')],
  ['#leftovers', 'Use these 6', pasting('How many', '0\n1\n3\n4\n2\n1')],
  ['#leftovers', 'Use it as an input', pasting('How many', '4\n2 2 2\n3\n1 2\n0')],
  ['#leftovers', 'Use it as names', pasting('How many', 'Ada\nBo\nCy')],
  ['#mash', 'Use these names', naming('Name\tAge\nAda\t9\nBo\t8')],
  ['#mash?n=12', 'Deal'],
  ['#mash?n=12&cards=3', 'Use 3 for every card'],
  [`#mash?${FIVE}`, 'Deal'],
  [`#leftovers?${FIVE}`, 'Take these names'],
  [`#pick?${FIVE}`, PICK],
  [`#pick?turns=1,2,3,4${FIVE}`, PICK],
  [PICKED + LONG, PICK],
  [`#pick?${FIVE}`, { label: '', among: '.absent button' }, picking],
  [`#pick?take=2${LONG}`, 'Undo', picking],
  [`#pick?${FIVE}`, 'Undo', replacing],
  [PICKED + LONG, 'Copy the result'],
  [PICKED + FIVE, 'Clear ticks'],
  [`#pick?${FIVE}&name=Bo`, 'Keep one'],
  [`#mash?every=3&survive=2&hide=1${LONG}`, 'Show the ending'],
  [`#leftovers?c=1,2,3,4,5,6,7,5&hide=1${LONG}`, 'Show the ending'],
  [PICKED + FIVE, 'Someone else', naming('Ada, Bob, Cy, Dee, Eli')],
  [PICKED + FIVE, 'Same person', naming('Ada, Bob, Cy, Dee, Eli')],
  [DEALT, 'Copy the result'],
  [`${PICKED}&out=1${FIVE}`, 'All are back'],
  [`${DEALT}&out=1`, 'Open the whole list'],
  [`${DEALT}&hide=once`, 'Skip to the end'],
  [`#leftovers?c=1,2,3,4,5&sealed=1&revealed=1${FIVE}`, 'New round'],
  [`#leftovers?sealed=1${FIVE}`, 'Seal and pass on', sealing(0)],
  ['#leftovers?p=3&sealed=1', 'Seal and pass on', sealing(0)],
  [`#leftovers?sealed=1${FIVE}`, 'Seal and pass on', sealing(4)],
  [`#leftovers?sealed=1${FIVE}`, 'Start the round again', sealing(2)],
  [`#leftovers?sealed=1${FIVE}`, 'Reveal', sealing(5)],
  ['#leftovers?c=4,2,1&hide=1', 'Show the ending'],
  ['#leftovers?c=4,2,1&hide=1', 'Watch the count'],
  [`${SAMPLE}&guess=1`, 'Play', guessing],
  [`${SAMPLE}&guess=1&present=1`, 'Play', guessing],
  [`${SAMPLE}&guess=1&hide=1&pick=2&step=9`, 'Guess again'],
  [`${SAMPLE}&hide=1`, 'Present'],
];

/** All that a tap could destroy or reveal. How far the count has run is neither. */
const stakesOf = (user) =>
  user.page.evaluate(() => {
    const view = document.querySelector('main > section:not([hidden], .start-up)');
    return {
      game: location.hash.replace(/&step=\d+/, ''),
      typed: [...view.querySelectorAll('.setup :is(input, textarea)')].map(({ value }) => value),
      result: view.querySelector('.lines')?.textContent,
    };
  });

/** A count must not end by itself between two looks. */
function stopTheClock() {
  const { setTimeout: real } = window;
  window.setTimeout = (run, ms = 0) => real(run, ms > 50 ? 1e6 : ms);
  window.requestAnimationFrame = () => 0;
}

async function tapTwice(user, [link, control, prepare], height) {
  await user.open(link);
  await prepare?.(user);
  const [x, y] = await user.spotOf(control.label ?? control, control.among);
  // The control may be anywhere on the screen, as far as the page scrolls.
  const moved = await user.page.evaluate((by) => {
    const before = scrollY;
    scrollBy(0, by);
    return scrollY - before;
  }, y - height);
  await user.page.evaluate(stopTheClock);
  await user.page.mouse.click(x, y - moved);
  const afterOne = await stakesOf(user);
  await user.page.mouse.click(x, y - moved);
  assert.deepEqual(
    await stakesOf(user),
    afterOne,
    `${control.label ?? control} at ${link}, ${height} px down`,
  );
}

inBrowsers((test) => {
  for (const [width, heights] of [
    [390, [90, 400, 700]],
    [1366, [700]],
  ]) {
    test(`at ${width} px, a second tap destroys and reveals nothing`, async (user) => {
      await user.resize(width, 760);
      for (const use of USES) {
        for (const height of heights) await tapTwice(user, use, height);
      }
    });

    test(`at ${width} px, a second tap on a switch puts it back`, async (user) => {
      await user.resize(width, 760);
      for (const [link, control] of [
        [PICKED + FIVE, 'Away: Bo'],
        [PICKED + LONG, 'Has had a turn: Émilie'],
        ['#mash?n=10&every=2&hide=1&step=9', 'Guess first'],
      ]) {
        await user.open(link);
        const { typed } = await stakesOf(user);
        const spot = await user.spotOf(control);
        await user.page.mouse.click(...spot);
        assert.deepEqual((await user.spotOf(control)).map(Math.round), spot.map(Math.round));
        await user.page.mouse.click(...spot);
        assert.deepEqual((await stakesOf(user)).typed, typed);
      }
    });

    test(`at ${width} px, no control moves as long names are counted off`, async (user) => {
      await user.resize(width, 800);
      for (const options of ['', '&present=1', '&guess=1&pick=2', '&guess=1&pick=2&present=1']) {
        await user.open(`#mash?every=10&survive=2&hide=1&step=1${options}${LONG}`);
        const spots = new Set();
        for (let round = 1; round <= 6; round++) {
          await user.paste('Round', `${round}`);
          spots.add(
            String(
              await user.all(
                '.transport',
                (buttons) => buttons.getBoundingClientRect().top + scrollY,
              ),
            ),
          );
        }
        await user.picked();
        assert.equal(spots.size, 1, `${options}: ${[...spots]}`);
      }
    });

    test(`at ${width} px, the form stays still while a game is typed`, async (user) => {
      await user.resize(width, 760);
      await user.open('#leftovers?p=2');
      const tops = () =>
        user.all('.setup input', (field) => field.getBoundingClientRect().top + scrollY);
      const before = await tops();
      await user.fill('Player 0', '4\n2');
      await user.sees('is the winner');
      assert.deepEqual(await tops(), before);
    });
  }
});
