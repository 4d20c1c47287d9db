import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { leftoversLines, mashLines } from '../support/naive.js';
import { inBrowsers } from '../support/visitor.js';
import { WRONG } from '../support/wrong.js';

const [RESULTS, INPUT, OUTPUT] = [0, 1, 2];

/** Prints the remainder as C does, with the total's sign. */
const WRONG_PROGRAM = `
  !p { if ($1 >= 2) p = $1; next }
  { t += $1 }
  END {
    print "The sum of all contributions is " t
    print "When " t " is divided by " p ", the remainder is " int(t % p)
    print "Player " int(t % p) " is the winner!"
  }`;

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
  test.both('the output is exact when shown, copied and downloaded', async (user) => {
    await user.open('#judge');
    await user.click('Sample 1');
    await user.sees(mashLines(4, 1));
    await user.upload(INPUT, 'in.txt', Buffer.from('\ufeffSet 1\r\n5\r\n2 2 2 2\r\n', 'utf16le'));
    await user.sees('title', 'final 0 is missing');
    assert.deepEqual(await user.all('.output'), [mashLines(3)]);
    assert.equal(await user.copied('Copy the right'), mashLines(3));
    assert.equal(String(await user.download('Download the right', 'mash.ans')), mashLines(3));
  });

  test('a fault leads to its place, and the other game is offered', async (user) => {
    await user.open('#judge');
    await user.fill('Input', '3\n3 3\n3\n1 x');
    await user.sees('Line 4, column 3', mashLines(2).trim(), 'the input before its error');
    await user.click('Go to line 4');
    assert.equal((await user.focused()).selected, 'x');
    await user.upload(INPUT, 'latin.txt', Buffer.from('3\n1\xb71\n0', 'latin1'));
    await user.sees('as UTF-8', '1\ufffd1', 'choose latin.txt again');
    await user.upload(INPUT, 'other.txt', '2\n1\n-1\n');
    await user.click('Read it as The Leftovers');
    await user.sees('Player 0 is the winner!');
  });

  test('a student with only a browser finds the mistake, and watches it', async (user) => {
    await user.resize(1366, 768);
    await user.open('#mash');
    await user.click('Judge files');
    assert.ok(await user.hasInView('.hard-inputs'));
    assert.ok(await user.hasInView('[data-part=output] textarea'));
    await user.doesNotSee('DOMjudge');

    const input = await user.copied('Copy “Small games”');
    assert.equal(await user.valueIn('Input'), input);
    await user.paste('Check my output', WRONG.mash['from-the-front'](input));
    await user.sees('Likely mistake', 'starts each count at the front');
    assert.deepEqual([(await user.all('del'))[0], (await user.all('ins'))[0]], ['3', '1']);
    assert.ok(await user.hasInView('del'));
    await user.click('Watch case');
    await user.sees('so it sends away #');
    await user.back();
    await user.sees('Likely mistake');
    await user.copied('Copy “One person”');
    await user.sees('Run your program on it', 'The browser’s Back restores');
    await user.doesNotSee('Likely mistake');
  });

  test('a case that passes alone is tried after the one before it', async (user) => {
    await user.resize(390, 720);
    await user.open('#judge');
    await user.paste('Input', '2\n1\n2\n2\n2\n3\n0\n');
    await user.paste('Check my output', mashLines(2, 1, 1));
    for (const [name, input, output] of [
      ['case 3 alone', '2\n3\n0\n', mashLines(2)],
      ['cases 2 and 3', '2\n2\n2\n3\n0\n', mashLines(1, 1)],
      ['case 1 alone', '2\n2\n0\n', mashLines(1)],
      ['that input again', '2\n2\n2\n3\n0\n', mashLines(1, 1)],
    ]) {
      const spot = await user.spotOf(`Copy ${name}`);
      assert.equal(await user.copied(`Copy ${name}`), input);
      assert.equal(await user.valueIn('Input'), input);
      assert.deepEqual(await user.spotOf(`Copy ${name}`), spot, 'a second tap would miss');
      await user.paste('Check my output', output);
    }
    await user.sees('The search ends here', 'card 3 alone, but fails after another case');
    assert.equal(await user.copied('Copy the input that fails'), '2\n2\n2\n3\n0\n');
    await user.paste('Check my output', mashLines(1, 2));
    await user.sees('The input that failed passes now');
    assert.equal(await user.copied('Copy the first input'), '2\n1\n2\n2\n2\n3\n0\n');
    await user.paste('Check my output', mashLines(2, 1, 2));
    await user.sees('Identical');
  });

  test.both('an output is not judged against an input that came after it', async (user) => {
    await user.open('#judge');
    await user.pasteCells('Check my output', mashLines(1));
    await user.fill('Input', '2\n1\n0\n');
    await user.sees('Wrong answer');
    await user.pasteCells('Input', '2\n3\n0\n');
    await user.sees('pasted for the earlier input');
    await user.doesNotSee('Wrong answer');
    assert.equal(await user.valueIn('Check my output'), mashLines(1));
    await user.click('Check it anyway');
    await user.sees('Wrong answer');
    await user.pasteCells('Input', '2\n2\n0\n');
    await user.sees('Identical');
  });

  test.both('a paste over an output is a new run, and typing is not', async (user) => {
    await user.open('#judge');
    await user.paste('Input', '2\n1\n2\n2\n0\n');
    await user.paste('Check my output', mashLines(2, 2));
    await user.copied('Copy case 2 alone');
    await user.fill('Check my output', mashLines(1));
    await user.sees('This run passes, but an earlier one failed');
    await user.pasteCells('Check my output', mashLines(2));
    await user.sees('The search ends here', 'Wrong answer');
    await user.pasteCells('Check my output', mashLines(1));
    await user.sees('The input that failed passes now');
  });

  test('a program that is mended is cleared when its file is chosen again', async (user) => {
    await user.open('#judge');
    const cases = 6000;
    await user.upload(INPUT, 'big.in', `${'2\n1\n'.repeat(cases)}0\n`);
    await user.paste('Check my output', mashLines(1));
    await user.copied('Copy case 1 alone');
    await user.paste('Check my output', mashLines(2));
    await user.sees('This run passes');
    const choosers = await user.page.$$('#judge [type=file]');
    await choosers[INPUT].uploadFile(join(user.folder, 'big.in'));
    await user.sees('big.in, 24,002 bytes');
    await user.upload(OUTPUT, 'big.out', mashLines(2).repeat(cases));
    await user.sees('The input that failed passes now');
  });

  test('a traceback after right answers is the first thing shown', async (user) => {
    await user.open('#judge?input=2%0A1%0A0');
    const traceback = 'Traceback (most recent call last):\n  File "a.py"\nEOFError';
    await user.paste('Check my output', mashLines(2) + traceback);
    await user.sees('Extra text');
    assert.deepEqual(await user.all('.verdict h2 + * pre'), [traceback]);
    await user.doesNotSee('Your lines');
  });

  test('nothing scrolls sideways on a phone with large text', async (user) => {
    await user.resize(360, 720);
    await user.open('#judge?seed=2');
    await user.click('For teachers');
    const fields = ['game mash\n', 'tests 1\n', 'input a.in\n2\n1\n0\n', 'output\nx', 'end 1\n'];
    await user.upload(RESULTS, 'r.txt', fields.map((field) => `@countout ${field}\n`).join(''));
    await user.sees('Crashed');
    const decks = '2\n1\n2\n2\n0\n';
    for (const size of ['24px', '32px']) {
      await user.page.evaluate((fontSize) => {
        Object.assign(document.documentElement.style, { fontSize });
      }, size);
      for (const act of [
        () => user.paste('Input', decks),
        () => user.paste('Check my output', `${mashLines(1, 1)}Traceback (most recent call last):`),
        () => user.copied('Copy case 1 alone'),
        () => user.paste('Check my output', mashLines(1)),
        () => user.paste('Input', '2\n3\n0\n'),
        () => user.paste('Input', '3\n400000\n2\n1\n'),
        () => user.upload(INPUT, 'a-file-with-a-rather-long-name.in', decks.repeat(3000)),
        () => user.click('Remove'),
      ]) {
        await act();
        const [excess] = await user.all('.panes', () => {
          const view = document.getElementById('judge');
          return view.scrollWidth - view.clientWidth;
        });
        assert.equal(excess, 0, `${size}: ${act}`);
      }
    }
  });

  test('a case of a failed test starts a search', async (user) => {
    await user.open('#judge?seed=1');
    const fields = [
      'game mash\n',
      'tests 1\n',
      'input a.in\n2\n1\n2\n3\n0\n',
      `output\n${mashLines(2, 1)}`,
      'end 0\n',
    ];
    await user.upload(
      RESULTS,
      'results.txt',
      fields.map((field) => `@countout ${field}\n`).join(''),
    );
    assert.equal(await user.copied('Copy case 2 alone'), '2\n3\n0\n');
    assert.ok(await user.hasInView('.hard-inputs'));
    await user.paste('Check my output', mashLines(2));
    await user.sees('This run passes', 'The smallest input that failed has 2 cases');
  });

  test('a program that prints nothing gets a verdict, and a smaller input', async (user) => {
    await user.open('#judge');
    await user.copied('Copy “Small games”');
    await user.click('It printed nothing');
    await user.sees('No output');
    assert.equal(await user.copied('Copy case 1 alone'), '2\n1\n0\n');
    assert.equal((await user.all('.previous h2')).length, 1);
    await user.click('It printed nothing');
    await user.sees('The search ends here', 'The right steps for this case');
  });

  test('a long input is shown in whole numbers, and a changed program starts again', async (user) => {
    await user.open('#judge');
    const single = `30\n${'12345 '.repeat(29).trim()}\n`;
    await user.paste('Input', `${single}2\n1\n0\n`);
    await user.click('It printed nothing');
    await user.copied('Copy case 1 alone');
    await user.click('It printed nothing');
    const [shown] = await user.all('.verdict .inputs pre');
    assert.match(shown, /^30\n(12345 )+…( 12345)+\n0$/);
    assert.equal(await user.copied('Changed the program?'), `${single}2\n1\n0\n`);
    await user.doesNotSee('The search ends here');
  });

  test.both('the way to a fault scrolls sideways to its word', async (user) => {
    await user.resize(390, 720);
    await user.open('#judge');
    const cards = (count) => '10 '.repeat(count);
    await user.paste('Input', `2\n1\n100\n${cards(60)}x ${cards(38)}\n0\n`);
    await user.click('Go to line 4');
    const [left, width, whole] = await (await user.field('Input')).evaluate((box) => [
      box.scrollLeft,
      box.clientWidth,
      box.scrollWidth,
    ]);
    const word = (whole * cards(60).length) / `${cards(98)}x `.length;
    assert.ok(word > left + 20 && word < left + width - 20, `${word} is not in ${left}+${width}`);
  });

  test('an output is checked as a file, and the other game’s is recognised', async (user) => {
    await user.open('#judge');
    await deliver(user, 'Input', 'drop', '2\n1\n0\n');
    await user.upload(OUTPUT, 'out.txt', mashLines(2).replaceAll('\n', '\r\n'));
    await user.sees('Identical');
    await user.upload(OUTPUT, 'marked.txt', `\ufeff${mashLines(2)}`);
    await user.sees('byte order mark');
    await user.paste('Check my output', leftoversLines(1, 2, 1));
    await user.click('Switch to The Leftovers');
    await user.sees('Identical');
  });

  test('following the three steps once names the mistake', async (user) => {
    await user.open('#leftovers');
    await user.click('Judge files');
    await user.click('Test your program');
    await user.click('For teachers');
    await user.sees('Download the tests for The Leftovers', 'problem.yaml');
    await user.fill('Seed', '7');
    await user.isAt('#judge?game=leftovers&seed=7');
    const inFolder = { cwd: user.folder };
    writeFileSync(
      join(user.folder, 'tests.zip'),
      await user.download('Download the tests', 'leftovers-tests-7.zip'),
    );
    execFileSync('python3', ['-m', 'zipfile', '--extract', 'tests.zip', '.'], inFolder);

    await user.click('Java');
    const command = await user.copied('Copy the command for Linux');
    writeFileSync(join(user.folder, 'main.awk'), WRONG_PROGRAM);
    spawnSync('sh', ['-c', command.replace('java Main', 'awk -f main.awk')], inFolder);

    await user.resize(390, 720);
    await user.follow('#judge?seed=1');
    await user.upload(RESULTS, 'notes.txt', 'Hello');
    await user.sees('This is not the results.txt');
    await user.upload(RESULTS, 'results.txt', readFileSync(join(user.folder, 'results.txt')));
    await user.sees('tests for The Leftovers failed', 'Likely mistake', 'a negative remainder');
    await user.sees('Download the tests for The Leftovers');
    assert.ok(await user.hasInView('.verdict h2'));
    assert.equal(await user.copied('Copy the input that fails'), '2\n-1\n0\n');
    assert.equal(await user.copied('Copy the nearest input'), '2\n0\n0\n');
    await user.click('Watch this case');
    await user.sees('so it picks player -1');
  });

  test('a huge text or file never goes into the box', async (user) => {
    await user.open('#judge');
    await deliver(user, 'Input', 'paste', '2 1\n', 50_000);
    await user.sees(
      '200,000 characters, too long',
      'first 500 of 50,000 lines',
      'reload would lose',
    );
    assert.equal(await user.valueIn('Input'), '');
    await deliver(user, 'Input', 'drop', `100\n${'50 '.repeat(99)}\n`, 100_000);
    await user.sees('dropped.txt, 30,200,000 bytes', 'first 500 of 100,000 lines');
    const lines = String(await user.download('Download the right', 'mash.ans')).split('\n');
    assert.equal(lines.length, 100_001);
    await deliver(user, 'Check my output', 'drop', '10\n', 10_000_000);
    await user.sees('Too much output');
  });
});
