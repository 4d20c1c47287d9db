import assert from 'node:assert/strict';
import { mashLines } from '../support/naive.js';
import { inBrowsers } from '../support/visitor.js';

const [INPUT, OUTPUT] = [0, 1];

/** Sends a field a paste or a drop. Firefox ignores the data that such an event is built with. */
async function deliver(user, label, type, text, copies = 1) {
  const send = (box, kind, piece, times) => {
    const data = new DataTransfer();
    if (kind === 'drop') data.items.add(new File([piece.repeat(times)], 'dropped.txt'));
    else data.setData('text/plain', piece.repeat(times));
    const event = new Event(kind, { bubbles: true, cancelable: true });
    box.dispatchEvent(Object.assign(event, { dataTransfer: data, clipboardData: data }));
  };
  await (await user.field(label)).evaluate(send, type, text, copies);
}

inBrowsers((test) => {
  test('the output is exact when shown, copied and downloaded', async (user) => {
    await user.open('#judge');
    await user.click('Sample 1');
    await user.sees(mashLines(4, 1));
    await user.upload(INPUT, 'in.txt', Buffer.from('\ufeffSet 1\r\n5\r\n2 2 2 2\r\n', 'utf16le'));
    await user.sees('skipped as a title', 'final 0 is missing');
    assert.deepEqual(await user.all('.output'), [mashLines(3)]);
    assert.equal(await user.copied('Copy'), mashLines(3));
    assert.equal(String(await user.download('Download', 'mash.ans')), mashLines(3));
  });

  test('a fault is placed, and the text stays', async (user) => {
    await user.open('#judge');
    await user.fill('Input', '3\n3 3\n3\n1 x');
    await user.sees('Line 4, column 3', mashLines(2).trim(), 'answers before the fault');
    assert.equal(await user.valueIn('Input'), '3\n3 3\n3\n1 x');
    await user.upload(INPUT, 'latin.txt', Buffer.from('3\n1\xb71\n0', 'latin1'));
    await user.sees('save the file as UTF-8');
  });

  test('a wrong output leads to its smallest failing case, and back', async (user) => {
    await user.open('#judge');
    await deliver(user, 'Input', 'drop', '5\n2 2 2 2\n3\n3 3\n0\n');
    await user.upload(OUTPUT, 'out.txt', mashLines(3, 2).replaceAll('\n', '\r\n'));
    await user.sees('Identical');
    await user.fill('Check my output', mashLines(3, 2).toLowerCase());
    await user.sees('Differs only in white space or letter case');
    await user.fill('Check my output', mashLines(2, 1));
    await user.sees('Wrong', '2 of 2 cases differ', 'counted from 0');
    assert.deepEqual(await user.all(':is(ins, del)'), ['3', '2']);
    await user.click('Watch case 2');
    await user.isAt('#mash?n=3&cards=3,3&step=2');
    await user.page.evaluate(() => history.back());
    await user.sees('counted from 0');
  });

  test('generated tests can be used and downloaded', async (user) => {
    await user.open('#judge?game=leftovers');
    await user.click('Generate test inputs');
    await user.click('Use as input: leftovers-minus-one');
    await user.sees('Player 1 is the winner!');
    const archive = await user.download('Download all', 'leftovers-edge-1.zip');
    assert.ok(archive.includes('leftovers-minus-one.ans'));
  });

  test('a huge text or file never goes into the box', async (user) => {
    await user.open('#judge');
    await deliver(user, 'Input', 'paste', '2 1\n', 50_000);
    await user.sees('200,000 characters, too long to show', 'first 500 of 50,000 lines');
    assert.equal(await user.valueIn('Input'), '');
    await deliver(user, 'Input', 'drop', `100\n${'50 '.repeat(99)}\n`, 100_000);
    await user.sees('dropped.txt, 30,200,000 bytes', 'first 500 of 100,000 lines');
    assert.equal(
      (await user.download('Download', 'mash.ans')).toString().split('\n').length,
      100_001,
    );
  });
});
