// A group's job: from a list of names to a result in the chat.
import assert from 'node:assert/strict';
import { eventually, inBrowsers } from '../support/visitor.js';

const TEN = 'Ada Bo Cy Émilie Ed Flo Gus Hal Ivy Jo'.split(' ');
const withNames = (names) => names.map((name) => `&name=${encodeURIComponent(name)}`).join('');
const sittingOut = (user) => user.all('.chips [aria-pressed=true]');

inBrowsers((test) => {
  test('on a phone, names on the opening tab are one tap from a pick in view', async (user) => {
    await user.resize(390, 720);
    await user.open('');
    await user.click('Names');
    await user.paste('Names', 'Ada, Bo, Cy, Di and Ed');
    assert.ok(await user.hasInView('[data-part=draw]'));
    await user.page.evaluate(() => {
      window.leaks = 0;
      const view = document.querySelector('#mash');
      new MutationObserver(() => {
        const isCounting = view.querySelector('.prompt')?.textContent === 'Counting off…';
        const tellsEnding = view.querySelector('mark, .picked, .survivor:not(.untold)');
        if (isCounting && tellsEnding) window.leaks++;
        window.hasCounted ||= isCounting;
      }).observe(view, { childList: true, subtree: true });
    });
    await user.click('Deal');
    const picked = await user.picked();
    assert.deepEqual(await user.page.evaluate(() => [window.hasCounted, window.leaks]), [true, 0]);
    for (const part of ['.answer', '[data-part=copy-result]', '.picture']) {
      assert.ok(await user.hasInView(part), part);
    }
    await user.doesNotSee('Sample 1');
    assert.deepEqual(await user.all('.deck .primary'), []);

    await user.click('Again without');
    await user.press('End');
    assert.notEqual(await user.picked(), picked);
    assert.ok((await user.all('.chips .had-turn')).includes(picked));
    await user.back();
    await eventually(async () => assert.equal(await user.picked(), picked));
    await user.page.reload();
    assert.equal(await user.picked(), picked);
  });

  test.both('on a phone, a link opens with its result, picture and rule in view', async (user) => {
    await user.resize(390, 720);
    for (const game of ['#leftovers?c=1,2,3,4,5,6,7,8,9,-10', '#mash?every=3']) {
      await user.open(game + withNames(TEN));
      await user.picked();
      for (const part of ['.picked-people', '.picture', '.rules']) {
        await eventually(async () => assert.ok(await user.hasInView(part), `${part} of ${game}`));
      }
    }
  });

  test('a tap marks a person as away, another brings them back, and the link remembers', async (user) => {
    await user.open(`#mash?${withNames(['Sam', 'Sam', 'Sam', 'Bo'])}`);
    await user.click('Away: Sam [2]');
    await user.page.reload();
    await user.sees('1 away');
    assert.deepEqual(await user.all('.picture .caption'), ['Sam [1]', 'Sam [3]', 'Bo']);
    await user.click('Away: Sam [2]');
    assert.deepEqual(await sittingOut(user), []);
    await user.click('Away: Bo');
    await user.click('Away: Sam [1]');
    await user.click('Bring all back');
    assert.equal(await user.valueIn('Number of people'), '4');
  });

  test.both('sixty names are one tab stop, and the arrow keys move among them', async (user) => {
    const names = Array.from({ length: 60 }, (_, at) => `Pupil ${at}`);
    await user.open(`#mash?n=60${withNames(names)}`);
    await (await user.field('Number of people')).focus();
    await user.press('Tab', 'Tab', 'ArrowRight', ' ');
    assert.deepEqual(await sittingOut(user), ['Pupil 1']);
    await user.press('Tab', 'Tab', 'Tab');
    assert.match((await user.focused()).label, /^Deck/);
  });

  test('the result and the order reach the chat with their link', async (user) => {
    const link = `#mash?whole=1&n=3&every=2${withNames(['Ada', 'Bo', 'Cy'])}&end=1`;
    await user.open(link);
    const url = user.site.url + link;
    assert.equal(await user.copied('Copy the order'), `1. Cy\n2. Ada\n3. Bo\n${url}`);

    await user.page.evaluate(() => {
      navigator.share = async ({ text }) => {
        window.shared = text;
      };
    });
    await user.follow(link);
    assert.equal(await user.copied('Copy the result'), `Cy is picked.\n${url}`);
    await user.sees('tomorrow’s rota');
    await user.click('Share');
    assert.equal(await user.page.evaluate(() => window.shared), `Cy is picked.\n${url}`);
  });

  test('yesterday’s link is today’s rota, and its two marks look different', async (user) => {
    await user.open(`#mash?deal=fair&seed=${'1'.repeat(32)}${withNames(TEN.slice(0, 3))}`);
    const first = await user.picked();
    const [away, last] = TEN.slice(0, 3).filter((name) => name !== first);
    await user.click(`Away: ${away}`);
    await user.sees(`${first} is the latest pick`);
    const looks = await user.all('.chips button', (chip) => getComputedStyle(chip).backgroundColor);
    assert.equal(new Set(looks).size, 3);
    await user.page.reload();
    await user.click('Pick the next');
    await user.sees(`${last} is picked`, 'Everyone who is here has had a turn.');
    await user.click('Start over with everyone here');
    assert.deepEqual(
      [await sittingOut(user), await user.valueIn('Number of people')],
      [[away], '2'],
    );
  });

  test.both('one wrong key over all the names, and Undo, costs nothing', async (user) => {
    await user.open(`#mash?out=2&turns=3${withNames(TEN)}`);
    await user.click('Names');
    await user.fill('Names', 'x');
    await user.sees('Bo and Cy left the list');
    await user.page.evaluate(() => document.execCommand('undo'));
    assert.deepEqual([await sittingOut(user), await user.all('.had-turn')], [['Bo'], ['Cy']]);
  });

  test('a file that is dropped on Names is read as UTF-8, or the page says why not', async (user) => {
    const drop = (name, bytes) =>
      user.page.evaluate(
        (fileName, content) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([Uint8Array.from(content)], fileName));
          const target = document.querySelector('#mash [data-part=open-names]');
          target.dispatchEvent(
            new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
          );
        },
        name,
        [...bytes],
      );
    await user.open('#mash');
    await drop('class.txt', Buffer.from('\ufeffZoë\r\nBo\r\n'));
    await user.sees('2 names');
    await drop('old.csv', Buffer.from('Zoë\nCy\nDi', 'latin1'));
    await user.sees('old.csv could not be read as UTF-8 text');
    assert.deepEqual(await user.all('.chips bdi'), ['Zoë', 'Bo']);
  });

  test.both('a table is shown as one, and its choice can be changed', async (user) => {
    const people = () => user.all('.chips bdi');
    await user.open('#mash');
    await user.click('Names');
    await user.paste(
      'Names',
      'Given,Family,Mail\nIlse,Varga,i@example.test\nBem,Okoro,b@example.test',
    );
    await user.sees('Which columns are the name?');
    assert.deepEqual(await people(), []);
    await user.click('Use these names');
    assert.deepEqual(await people(), ['Ilse Varga', 'Bem Okoro']);
    await user.click('Put the last column first');
    assert.deepEqual(await people(), ['Varga Ilse', 'Okoro Bem']);
    await user.page.click('#mash [aria-label^="Column 1"]');
    assert.deepEqual(await people(), ['Varga', 'Okoro']);
    await user.page.click('#mash [aria-label$="row 1"]');
    assert.deepEqual(await people(), ['Family', 'Varga', 'Okoro']);

    await user.paste('Names', 'Grade\tPupil\nB\tAda\nB\tBo');
    await user.sees('Use these names');
    await user.paste('Names', 'Ada Varga, '.repeat(3000));
    await user.sees('and 2,800 more');
  });
});
