// What becomes of a text that is pasted where a number is asked for.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openCase } from '../../web/games/mash/input.js';
import { countout } from '../../web/lib/core.js';
import { leftoversLines, mashLines } from '../support/naive.js';
import { PASTED } from '../support/samples.js';
import { named, Session } from '../support/session.js';

const FORMS = [
  (text) => text,
  (text) => text.trimEnd(),
  (text) => text.replaceAll('\n', '\r\n'),
  (text) => text.replaceAll('\n', ' '),
  (text) => `Sample input\n${text}`,
  (text) => `\`\`\`\n${text}\`\`\`\n`,
  (text) => `${text.replaceAll(' ', '·').replaceAll('\n', '<EOLN>\n\n')}<EOF>`,
];

const leftovers = (text) => new Session('').paste(text);
const mash = (text) => new Session('#mash').paste(text);
const notesOf = (game) => game.outcome.pasteOffer.notes.join(' ');

test('every sample gives its exact output, in every form, and so does its link', async () => {
  for (const form of FORMS) {
    for (const { link, input: text, output } of PASTED) {
      const game = await new Session(link).paste(form(text));
      assert.deepEqual([game.copied, game.outcome.result.lines], [output, output], form(text));
      assert.equal(new Session(game.link).copied, output);
    }
  }
});

test('with names present, a sample still copies its exact output', async () => {
  for (const { link, input, output } of PASTED) {
    const game = new Session(link).act('typeNames', 'Ada, Bo, Cy');
    assert.equal((await game.paste(input)).copied, output);
    assert.equal(game.reload().copied, output);
  }
});

test('a clean input gets no receipt, and a good column no error', async () => {
  assert.equal((await mash(PASTED.at(-1).input)).outcome.pasteOffer, undefined);
  const sample = await leftovers('2\n4\n2\n');
  assert.deepEqual(
    [notesOf(sample), sample.offers],
    ['', ['Use these 3 numbers as the contributions']],
  );
  assert.equal(notesOf(await leftovers('632\n17\n408\n95\n')), '');
  assert.match(
    notesOf(await mash('10\n3 2 5 4 4 3 5 5\n')),
    /head count, the pasted text has a fault/,
  );
});

test('an example plays while a view is empty, and has no part in its link or its result', () => {
  for (const [view, action] of [
    ['leftovers', 'typeCount'],
    ['mash', 'typeDeck'],
    ['pick', 'typeNames'],
  ]) {
    const page = new Session(`#${view}`);
    const { example, result } = page.outcome;
    const { count, state } = example.at({ hide: 'never' }).scene;
    const picked = Array.from({ length: count }, (_, seat) => state(seat)).filter(
      (each) => each === 'picked',
    );
    assert.deepEqual([picked.length, result, page.link], [1, undefined, `#${view}`]);
    assert.equal(page.act(action, '3').outcome.example, undefined);
  }
});

test('a sample replaces whatever game was there, and Back undoes it', async () => {
  const game = await new Session('#leftovers?c=1,1,1,1').paste('2\n4\n2');
  assert.equal(game.bareLink, '#leftovers?c=4,2');
  assert.equal(game.back().bareLink, '#leftovers?c=1,1,1,1');
  const josephus = await new Session('#mash?n=41&every=3&survive=2').paste('4\n2 2 2');
  assert.equal(josephus.copied, mashLines(1));
});

test('counts below 2 are shown as refused, along with the result', async () => {
  assert.match(
    (await leftovers('0\n1\n3\n4\n2\n1')).told,
    /winner!\n0 and 1 were refused.* asked again/,
  );
});

test('any case of an input can be watched, also after a reload', async () => {
  const text = `${Array.from({ length: 250 }, (_, at) => `3\n${at + 1} 1\n`).join('')}0\n`;
  const game = await mash(text);
  game.act('watchCase', await game.call('run', openCase, { text, index: 201 }));
  for (const shown of [game, new Session(game.link)]) {
    const { result, sequence } = shown.outcome;
    assert.deepEqual([...sequence.cards], [202, 1]);
    assert.equal(result.lines.split(/^/m)[result.ownLine], mashLines(...shown.starred));
    assert.equal(shown.copied, countout.judge('mash', text).output);
  }
  assert.equal(game.act('typeDeck', '2 2').copied, mashLines(3));
  assert.match(game.notice, /Back brings back the other cases/);
  assert.equal(game.back().state.file.index, 201);
  assert.equal((await game.paste('2\n1\n0')).notice, '');
});

test('a column is played as contributions only once that offer is taken', async () => {
  for (const [column, offer, told] of [
    ['120\n250\n300\n', 'these 3', leftoversLines(670, 3, 1)],
    ['Score\n4\n2\n1', 'these 3', leftoversLines(7, 3, 1)],
    ['4 2 1', 'these 3', leftoversLines(7, 3, 1)],
    ['4\n\n2', 'these 2', 'What does player 1 contribute?'],
  ]) {
    const game = await new Session('#leftovers?c=1,1').paste(column);
    assert.equal(game.outcome.result, undefined);
    assert.deepEqual(game.offers, [`Use ${offer} numbers as the contributions`]);
    assert.equal(game.act('usePaste', 'list').told, told.trimEnd());
  }
});

test('a column that happens to be an input can be either, as often as the user likes', async () => {
  const game = await leftovers('2\n4\n2');
  assert.equal(game.act('usePaste', 'list').copied, leftoversLines(8, 3, 2));
  assert.equal(game.act('usePaste', 'input').copied, leftoversLines(6, 2, 0));
});

test('what cannot be read gives no winner, is quoted, and can be edited', async () => {
  for (const [text, quoted] of [
    ['$5\n3\n4\n', '“$5”'],
    ['1,500\t2,300\t4,100', '“1,500”'],
    ['1 500\t2 300', '“1 500”'],
    ['4,5\t2,5\t1,5', '“4,5”'],
    ['4\n2x\n5', '“2x”'],
  ]) {
    const game = await leftovers(text);
    assert.equal(game.outcome.result, undefined);
    assert.ok(notesOf(game).includes(quoted), notesOf(game));
    assert.equal(game.act('usePaste', 'list').outcome.list.text, text);
  }
});

test('a head count confirms the numbers of a row whose cells it does not fit', async () => {
  assert.equal((await mash('3 100\t77\n0\n')).copied, mashLines(3));
  const deck = new Session('#mash?n=5&cards=3,5,2%094');
  assert.deepEqual([deck.copied, await deck.download('input')], [mashLines(2), '5\n3 5 2 4\n0\n']);
  for (const link of ['#leftovers?c=3,5,2%094', '#leftovers?p=4&c=3,5,2%094']) {
    assert.equal(new Session(link).copied, leftoversLines(14, 4, 2));
  }
  const typed = new Session('#leftovers?p=4').act('typeList', '3,5,2\t4');
  assert.equal(await typed.download('input'), '4\n3\n5\n2\n4\n');
  assert.match(await typed.download('csv'), /2,,2,wins/);
});

test('where the count fits the cells or is missing, the refusal outlasts a reload', () => {
  for (const link of ['#leftovers?p=2', '#leftovers']) {
    const game = new Session(link).act('typeList', '1,500\t2,300');
    for (const shown of [game, new Session(game.link)]) {
      assert.equal(shown.outcome.result, undefined);
      assert.match(shown.outcome.list.error, /“1,500”/);
    }
  }
});

test('one number stays one number, unless it is a whole input as it stands', async () => {
  assert.equal((await leftovers('1,000')).outcome.players, 1000);
  assert.equal((await mash('2,500')).outcome.count.value, 2500n);
  assert.equal((await leftovers('2 100 201')).copied, leftoversLines(301, 2, 1));
});

test('the other game’s input is offered, and opens there', async () => {
  for (const [paste, text, title, view, output] of [
    [leftovers, '4\n2 2 2\n3\n1 2\n0\n', 'M*A*S*H', 'mash', mashLines(1, 2)],
    [mash, '0\n1\n3\n4\n2\n1\n', 'The Leftovers', 'leftovers', leftoversLines(7, 3, 1)],
  ]) {
    const game = await paste(text);
    assert.deepEqual(
      [game.outcome.result, game.offers[0]],
      [undefined, `Use it as an input of ${title}`],
    );
    await game.call('pasteInto', view, text);
    assert.equal(game.copied, output);
  }
});

test('names are offered as names, and a roster’s addresses never reach the link', async () => {
  for (const paste of [leftovers, mash]) {
    const game = await paste('Ada\nBo\nCy\n');
    assert.deepEqual(game.offers, ['Use it as names']);
    assert.ok(game.act('usePaste', 'names').bareLink.endsWith(named('Ada', 'Bo', 'Cy').slice(1)));
    assert.equal(game.state.people.count, '3');

    const roster = await paste('Name,Mail\nAda L,ada@example.test\nBo B,bo@example.test');
    assert.doesNotMatch(roster.link + roster.act('usePaste', 'names').link, /example/);
    assert.ok(roster.state.people.list.table);
  }
});

test('an input in the deck’s box is offered, unless it makes a game as a deck', async () => {
  const inDeck = (query, text) =>
    new Session(query).act('typeDeck', text).paste(text, 'offerPaste');
  const game = await inDeck('#mash', '4\n2 2 2\n0\n');
  assert.deepEqual(game.offers, ['Use it as an input of M*A*S*H']);
  assert.equal(game.act('usePaste', 'input').copied, mashLines(1));
  assert.deepEqual((await inDeck('#mash?n=4', '3 2 5')).offers, []);
});

const fieldsOf = (game) => game.outcome.fields.map(({ text }) => text).join();
const onPlayer = (seat, text, link = '#leftovers?p=5&entry=11&entry=22') =>
  new Session(link).paste(text, 'pasteEntries', seat);

test('a paste on a field fills from that field on, and Back undoes it', async () => {
  const rest = await onPlayer(2, '7\n8\n9\n');
  assert.deepEqual([rest.copied, rest.notice], [leftoversLines(57, 5, 2), '']);
  assert.equal(fieldsOf(rest.back()), '11,22,,,');
  for (const [seat, text, fields] of [
    [1, '7\t8', '1,7,8,4,5'],
    [0, '7\n\n9', '7,,9,4,5'],
    [3, 'Score\n7\n8', '1,2,3,7,8'],
  ]) {
    assert.equal(fieldsOf(await onPlayer(seat, text, '#leftovers?c=1,2,3,4,5')), fields);
  }
});

test('a paste that a field refuses changes nothing, and says why', async () => {
  for (const [text, why, offers] of [
    ['1,500.00', /“1,500\.00”|“500\.00”/, []],
    ['7\n8x\n9', /Line 2.*“8x”/, []],
    [
      '7\n8\n9\n10',
      /player 2 on, there is room for 3 numbers, and the paste has 4/,
      ['Use these 4 numbers as the contributions'],
    ],
  ]) {
    const game = await onPlayer(2, text);
    assert.deepEqual([fieldsOf(game), game.offers], ['11,22,,,', offers]);
    assert.match(game.notice, why);
  }
});

test('a whole input that is pasted on a field is offered as one', async () => {
  for (const seat of [0, 2]) {
    const game = await onPlayer(seat, '2\n4\n2\n', '#leftovers?c=1,1,1');
    assert.equal(game.offers[0], 'Use it as an input of The Leftovers');
    assert.equal(game.act('usePaste', 'input').copied, leftoversLines(6, 2, 0));
  }
});

test('a blank cell is named by its line, whether it keeps its place or is skipped', async () => {
  const column = Array.from({ length: 150 }, (_, at) => (at === 76 ? '' : at)).join('\n');
  for (const [text, line] of [
    [column, 77],
    [`Score\n${column}`, 78],
  ]) {
    const { list, prompt } = new Session('#leftovers?p=150').act('typeList', text).outcome;
    assert.deepEqual(
      [prompt, list.place],
      ['What does player 76 contribute?', { line, column: 1, isEmpty: true }],
    );
    assert.match(list.error, new RegExp(`There is a blank cell on line ${line}\\.$`));
  }
  const withTotal = '6\n\n2\n5\n13\n';
  const inList = new Session('#leftovers?p=4').act('typeList', withTotal);
  assert.match(inList.outcome.list.hint, /Skipped a blank cell on line 2\.$/);
  const inFields = await onPlayer(0, withTotal, '#leftovers?p=4');
  assert.deepEqual(
    [fieldsOf(inFields), inFields.notice],
    ['6,2,5,13', 'Skipped a blank cell on line 2.'],
  );
  assert.match((await onPlayer(0, '6\n\n2\n\n5', '#leftovers?p=3')).notice, /line 2, and 1 more/);
});

test('a blank cell is named in a deck and in an offer too', async () => {
  for (const [cards, note] of [
    ['3\n\n2\n4', 'There is a blank cell on line 2.'],
    ['3\n\n2\n4\n5', 'Skipped a blank cell on line 2.'],
  ]) {
    const { deck } = new Session('#mash?n=5').act('typeDeck', cards).outcome;
    assert.deepEqual(
      [deck.hint.endsWith(note), deck.place],
      [true, { line: 2, column: 1, isEmpty: true }],
    );
  }
  assert.match(notesOf(await leftovers('400\n\n2\n9')), /^There is a blank cell on line 2\.$/);
});

test('a bad cell in a box is reported once, by the box, with its place', async () => {
  const text = '4\n2 2x';
  for (const [link, action, box] of [
    ['#leftovers?p=3', 'typeList', 'list'],
    ['#mash?n=4', 'typeDeck', 'deck'],
  ]) {
    const { outcome } = await new Session(link).act(action, text).paste(text, 'offerPaste');
    assert.deepEqual([outcome.pasteOffer, outcome[box].place], [undefined, { line: 2, column: 3 }]);
  }
  const edited = (await leftovers('4\n2x\n5')).act('usePaste', 'list');
  assert.doesNotMatch(notesOf(edited), /2x/);
});

test('an offer says how it reads what may be a number with thousands', async () => {
  for (const paste of [leftovers, mash]) {
    assert.equal(notesOf(await paste('1,500, 2,300, 4,100')), '“1,500” is read as 1 and 500.');
    assert.equal(notesOf(await paste('7, 12 500, 30')), '“12 500” is read as 12 and 500.');
    assert.equal(notesOf(await paste('7 120 500 30, 4,10')), '');
  }
  assert.match((await onPlayer(2, '1,500, 7')).notice, /“1,500” is read as 1 and 500/);
});

test('a column that is one short of an input is offered, and says what it lacks', async () => {
  const game = await leftovers('5\n98435\n346\n986\n23946\n');
  assert.deepEqual(game.offers, ['Use these 5 numbers as the contributions']);
  assert.match(notesOf(game), /expected 5 contributions, one for each player, but found 4/);
});
