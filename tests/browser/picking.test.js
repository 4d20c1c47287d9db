// A team lead's job: from a list of names to a result in the chat, and on to the next day.
import assert from 'node:assert/strict';
import { eventually, inBrowsers } from '../support/visitor.js';

const TEN = 'Ada Bo Cy Émilie Ed Flo Gus Hal Ivy Jo'.split(' ');
const withNames = (names) => names.map((name) => `&name=${encodeURIComponent(name)}`).join('');
const away = (user) => user.all('.chips .away[aria-pressed=true]');
const ticked = (user) =>
  user.all('.chips .turns[aria-pressed=true]', (box) => box.parentElement.textContent);
/** The tab has the same name. */
const pressPick = (user) => user.page.click('#pick [data-part=pick]');

inBrowsers((test) => {
  test.both('on a phone, the job is the tab, paste, Pick and Copy', async (user) => {
    await user.resize(360, 640);
    await user.open('');
    await user.click('Pick');
    assert.equal((await user.focused()).label, 'Names');
    await user.pasteCells('Names', 'Ada\nBo\nCy\nDi\nEd');
    assert.ok(await user.hasInView('[data-part=pick]'));
    await user.page.evaluate(() => {
      window.leaks = 0;
      const view = document.querySelector('#pick');
      new MutationObserver(() => {
        const isCounting = view.querySelector('.prompt')?.textContent === 'Counting off…';
        const tellsEnding = view.querySelector('mark, .picked, .turns[aria-pressed=true]');
        if (isCounting && tellsEnding) window.leaks++;
        window.hasCounted ||= isCounting;
      }).observe(view, { childList: true, subtree: true });
    });
    await pressPick(user);
    const picked = await user.picked();
    assert.deepEqual(await user.page.evaluate(() => [window.hasCounted, window.leaks]), [true, 0]);
    for (const part of ['[data-part=pick]', '.answer', '.picture']) {
      assert.ok(await user.hasInView(part), part);
    }
    assert.doesNotMatch(await user.text(), /deck|surviv|card|Klinger|fair/i);
    assert.deepEqual(await ticked(user), [picked]);
    const link = user.site.url + (await user.link());
    const [headline, account, day, address] = (await user.copied('Copy the result')).split('\n');
    assert.deepEqual(
      [headline, account, address],
      [`${picked} is picked.`, 'Drawn at random from 5 people.', link],
    );
    assert.match(day, /^Picked on \w+day,? \d+ \w+ \d{4}\.$/);
    const [copied, picture] = await user.boxesOf(':is(.copied, .picture)');
    assert.ok(copied.bottom <= picture.top);
  });

  test('an old link shows its day and goes on, and a replacement can be undone', async (user) => {
    await user.resize(360, 640);
    await user.open(`#pick?day=2020-03-02&picked=1&turns=1&out=4${withNames(TEN.slice(0, 4))}`);
    await user.sees('Ada is picked', '2 March 2020', 'Émilie is away.');
    assert.ok(await user.hasInView('.lines'));
    await user.doesNotSee('isn’t here');
    await pressPick(user);
    await user.click('Skip to the end');
    const absent = await user.picked();
    const other = absent === 'Bo' ? 'Cy' : 'Bo';
    await user.click(`${absent} isn’t here`);
    await user.sees(`${other} is picked`, `${absent} was not here`);
    assert.deepEqual(
      [await ticked(user), await away(user)],
      [
        ['Ada', other],
        [absent, 'Émilie'],
      ],
    );
    await user.click('Undo');
    await user.sees(`${absent} is picked`);
    await user.page.reload();
    await user.click('Has had a turn: Ada');
    assert.deepEqual([await ticked(user), await user.picked()], [[absent], absent]);
    await user.click('Clear ticks');
    assert.deepEqual([await ticked(user), await user.picked()], [[], absent]);
  });

  test('a game has no marks, and takes its names or an old link’s list to Pick', async (user) => {
    await user.open(`#leftovers?c=1,2,3&turns=4${withNames(TEN.slice(0, 4))}`);
    await user.sees('Ada is picked', 'Émilie sat out.');
    await user.doesNotSee('Ticked');
    await user.click('Open the whole list in Pick');
    await user.sees('Émilie is picked');
    assert.deepEqual(await ticked(user), ['Émilie']);
    await user.follow(`#mash?every=2${withNames(TEN.slice(0, 3))}`);
    await user.click('Take these names to Pick');
    await user.sees('Nobody is picked yet.', 'Names (3)');
  });

  test.both(
    'a winner’s name that is corrected keeps its tick, after one question',
    async (user) => {
      await user.open(`#pick?picked=3&turns=3&missed=1${withNames(['Ada', 'Bo', 'Cy'])}`);
      await user.sees('Ada missed a round');
      await user.click('Names');
      await user.page.keyboard.down('Control');
      await user.press('End');
      await user.page.keyboard.up('Control');
      await user.press('d');
      await user.click('Same person');
      assert.deepEqual([await ticked(user), await user.picked()], [['Cyd'], 'Cyd']);
    },
  );

  test('a heading over one column is asked about, and cannot win', async (user) => {
    await user.open('#pick');
    await user.pasteCells('Names', 'Class 4B:\nIlse Varga\nBem Okoro');
    await user.sees('Where do the names start?');
    await user.click('Use these names');
    assert.deepEqual(await user.all('.chips bdi'), ['Ilse Varga', 'Bem Okoro']);
  });

  test.both('on a phone, a link opens with its result and picture in view', async (user) => {
    await user.resize(390, 720);
    const released = `#mash?deal=fair&seed=${'1'.repeat(32)}`;
    for (const link of ['#leftovers?c=1,2,3,4,5,6,7,8,9,-10', '#mash?every=3', released]) {
      await user.open(link + withNames(TEN));
      await user.picked();
      for (const part of ['.picked-people', '.picture']) {
        await eventually(async () => assert.ok(await user.hasInView(part), `${part} of ${link}`));
      }
    }
    assert.ok(await user.hasInView('[data-part=pick]'));
  });

  test('a tap marks a person as away, another brings them back, and the link remembers', async (user) => {
    await user.open(`#pick?${withNames(['Sam', 'Sam', 'Sam', 'Bo'])}`);
    await user.click('Away: Sam [2]');
    await user.page.reload();
    assert.deepEqual(await user.all('.picture .caption'), ['Sam [1]', 'Sam [3]', 'Bo']);
    await user.click('Away: Sam [2]');
    assert.deepEqual(await away(user), []);
    await user.click('Away: Bo');
    await user.click('Away: Sam [1]');
    await user.click('All are back');
    assert.equal((await user.all('.picture .caption')).length, 4);
  });

  test.both('sixty names are one tab stop, and the arrow keys move among them', async (user) => {
    const names = Array.from({ length: 60 }, (_, at) => `Pupil ${at}`);
    await user.open(`#pick?${withNames(names)}`);
    await user.page.focus('#pick [data-part=open-names]');
    await user.press('Tab', 'ArrowDown', 'ArrowRight', ' ');
    assert.deepEqual(await away(user), ['Pupil 1']);
    await user.press('Tab', 'Tab');
    assert.equal((await user.focused()).label, 'How many to pick');
  });

  test('the order and the result reach the chat with their link, and say who is away', async (user) => {
    await user.open('#pick');
    await user.page.evaluate(() => {
      navigator.share = async ({ text }) => {
        window.shared = text;
      };
    });
    await user.follow(`#pick?out=2&turns=1${withNames(['Ada', 'Bo', 'Cy'])}`);
    await pressPick(user);
    await user.picked();
    const [, ending] = (await user.copied('Copy the order')).split(':\n1. Cy\n2. Ada\n');
    assert.ok(ending.startsWith('Bo was away.\n') && ending.endsWith(await user.link()));
    await user.click('Share');
    assert.equal(
      await user.page.evaluate(() => window.shared),
      `Cy is picked.\nCy was next in turn.\n${ending}`,
    );
  });

  test.both('one wrong key over all the names, and Undo, costs nothing', async (user) => {
    await user.open(`#pick?out=2&turns=3${withNames(TEN)}`);
    await user.click('Names');
    await user.fill('Names', 'x');
    await user.sees('Bo and Cy left the list');
    await user.page.evaluate(() => document.execCommand('undo'));
    assert.deepEqual([await away(user), await ticked(user)], [['Bo'], ['Cy']]);
  });

  test.both(
    'a file dropped on Names is read as UTF-8 or UTF-16, or the page says why not',
    async (user) => {
      const drop = (name, bytes) =>
        user.page.evaluate(
          (fileName, content) => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([Uint8Array.from(content)], fileName));
            const target = document.querySelector('#pick [data-part=open-names]');
            target.dispatchEvent(
              new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
            );
          },
          name,
          [...bytes],
        );
      await user.open('#pick');
      await drop('report.csv', Buffer.from('\ufeffИльза\r\nBo\r\nCy', 'utf16le'));
      await user.sees('Names (3)', 'Ильза');
      await drop('class.txt', Buffer.from('\ufeffZoë\r\nBo\r\n'));
      await user.sees('Names (2)');
      await drop('old.csv', Buffer.from('Zoë\nCy\nDi', 'latin1'));
      await user.sees('old.csv could not be read as UTF-8 text');
      assert.deepEqual(await user.all('.chips bdi'), ['Zoë', 'Bo']);
    },
  );

  test.both('a table is shown as one, and its choice can be changed', async (user) => {
    const people = () => user.all('.chips bdi');
    await user.open('#pick');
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
    await user.page.click('#pick [aria-label^="Column 1"]');
    assert.deepEqual(await people(), ['Varga', 'Okoro']);
    await user.page.click('#pick [aria-label$="row 1"]');
    assert.deepEqual(await people(), ['Family', 'Varga', 'Okoro']);

    await user.paste('Names', 'Grade\tPupil\nB\tAda\nB\tBo');
    await user.sees('Use these names');
    await user.paste('Names', 'Ada Varga, '.repeat(3000));
    await user.click('and 2,800 more');
    await user.click('Away: Ada Varga [1200]');
    assert.deepEqual(await away(user), ['Ada Varga [1200]']);
  });
});
