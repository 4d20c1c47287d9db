import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { inBrowsers } from '../support/visitor.js';

const LINKS = JSON.parse(readFileSync(new URL('../data/links-v1.json', import.meta.url)));
const MARKUP = '<img src=x>';

inBrowsers((test) => {
  test.both('every version 1 link opens with its result', async (user) => {
    for (const { link, shows, fields } of LINKS) {
      await user.follow(link);
      await user.sees(...shows);
      await user.doesNotSee('damaged');
      for (const [label, value] of Object.entries(fields))
        assert.equal(await user.valueIn(label), value);
    }
  });

  test('a damaged link shows a message and a usable form', async (user) => {
    const messages = {
      '#mash?n=1e99': 'found “1e99”',
      '#mash?n=1000000000000000001&every=2': '1,000,000,000,000,000,000',
      '#mash?n=10000001&cards=1': 'up to 10,000,000 people',
      '#mash?n=10000001&every=1000001': 'from 1 to 1,000,000',
      [`#mash?n=4&deal=9-2&seed=${'1'.repeat(32)}`]: 'high end of the range',
      '#mash?n=4&every=2&step=99': 'the last is 3',
      '#mash?n=4&cards=%': '“cards” could not be read',
      '#leftovers?p=10000001': 'from 2 to 10,000,000',
      '#leftovers?c=1,x': 'Line 1, column 3',
      '#leftovers?p=2&c=1,2,3': '3 contributions given, 2 needed',
      '#nowhere': 'damaged',
    };
    await user.open('#mash');
    await user.click('Sample 1');
    await user.click('The Leftovers');
    await user.click('Sample 1');
    for (const [link, message] of Object.entries(messages)) {
      await user.follow(link);
      await user.sees(message);
      await user.click('Sample 1');
      await user.sees(link.startsWith('#mash') ? 'position #4.' : 'Player 0 is the winner!');
    }
  });

  test('names set the size, and stay text', async (user) => {
    await user.open('#leftovers');
    await user.click('Names');
    await user.fill('Names', `Ada, ${MARKUP}, Ada`);
    await user.sees('Ada [1] (player 0)', `${MARKUP} (player 1)`, 'Ada [2] (player 2)');
    await user.click('M*A*S*H');
    await user.click('Names');
    await user.paste('Names', `Ada, ${MARKUP}, Ada`);
    await user.fill('Deck', '1 2');
    await user.sees('position #2.');
    assert.deepEqual(await user.all('.picked-people mark'), [`\u2068${MARKUP}\u2069`]);
    assert.deepEqual(await user.all('.sequence bdi'), ['Ada [1]', 'Ada [2]', MARKUP]);
    assert.deepEqual(await user.all('img'), []);
    await user.follow(`#pick?picked=1&out=1&name=${encodeURIComponent(MARKUP)}`);
    await user.sees(`${MARKUP} is picked`, `${MARKUP} is away`);
    assert.deepEqual(await user.all('img'), []);
  });

  test.both('a game can be taken away as a link, text, CSV or judge input', async (user) => {
    const link = '#mash?whole=1&n=3&cards=2,2&step=1&name=%3DAda&name=Bo&name=Cy&end=1';
    await user.open(link);
    await user.sees('Round 1:');
    await user.click('Links and files');
    assert.equal(await user.copied('Copy the result'), 'Klinger should be in position #3.\n');
    assert.equal(await user.copied('Copy the link'), user.site.url + link);
    assert.match(String(await user.download('Download CSV', 'mash.csv')), /\r\n2,2,1,"'=Ada",1,/);
    assert.equal(String(await user.download('Download the input', 'mash.in')), '3\n2 2\n0\n');

    await user.follow('#leftovers?c=4,-2');
    await user.sees('Player 0 is the winner!');
    await user.click('Links and files');
    assert.equal(String(await user.download('Download the input', 'leftovers.in')), '2\n4\n-2\n');
    assert.match(String(await user.download('Download CSV', 'leftovers.csv')), /0,,4,wins/);
  });

  test.both('a link too long to share is downloaded, and opens again', async (user) => {
    await user.open(`#mash?n=3000&cards=${'1,'.repeat(2998)}1&step=7`);
    await user.sees('Round 7:');
    await user.click('Links and files');
    await user.click('Copy the link');
    await user.sees('too long to share');
    const file = await user.download('Save the link as a file', 'mash-link.txt');
    await user.follow('#leftovers');
    await user.upload(0, 'sent.txt', file);
    await user.sees('position #3000.', 'Round 7:');
  });

  test('a downloaded link is checked like any other input', async (user) => {
    await user.open('#leftovers');
    await user.doesNotSee('Open a link file');
    await user.click('Links and files');
    await user.upload(0, 'notes.txt', 'Hello');
    await user.sees('notes.txt does not hold a Countout link.');
    await user.upload(0, 'short.txt', `#leftovers?p=3001&c=${'1,'.repeat(3000)}`);
    await user.sees('3,000 contributions given, 3,001 needed');
    const savedAsUnicode = Buffer.from(
      `\ufeff#leftovers?p=3000&c=${'1,'.repeat(2999)}8`,
      'utf16le',
    );
    await user.upload(0, 'whole.txt', savedAsUnicode);
    await user.sees('Player 7 is the winner!');
  });

  test('a game too large for the address bar says so, and Back still finds it', async (user) => {
    await user.open('#mash');
    await user.upload(0, 'large.txt', `#mash?n=60001&cards=${'1,'.repeat(60_000)}`);
    await user.sees('position #60001.', 'a reload would lose it');
    await user.click('Sample 1');
    await user.sees('position #4.');
    await user.back();
    await user.sees('position #60001.');
  });

  test('a download finishes while the count plays on, and says when it is too long for a sheet', async (user) => {
    await user.open('#mash?n=1048576&every=2&step=0');
    await user.sees('position #1.');
    await user.click('Links and files');
    await user.click('Play');
    const file = await user.download('Download CSV', 'mash.csv');
    assert.ok(String(file.subarray(-30)).endsWith('\r\n,,1,,,survives\r\n'));
    await user.sees('1,048,576');
  });

  test('a hidden ending is not offered, and a refused copy shows its text', async (user) => {
    await user.open('#mash?n=3&every=2&hide=1');
    await user.click('Links and files');
    for (const giveaway of ['Download CSV', 'Copy the result']) await user.doesNotSee(giveaway);
    await user.click('Show the ending');
    await user.page.evaluate(() => {
      navigator.clipboard.writeText = () => Promise.reject(new Error('refused'));
    });
    await user.click('Copy the result');
    await user.sees('did not allow copying');
    assert.equal((await user.focused()).selected, 'Klinger should be in position #3.\n');
  });
});
