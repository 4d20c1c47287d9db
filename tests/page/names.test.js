import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { InputError } from '../../web/api/checks.js';
import { unmarked } from '../../web/lib/words.js';
import { labelsOf } from '../../web/panels/name-reader/labels.js';
import { readNames } from '../../web/panels/name-reader/read.js';
import { remarksOn } from '../../web/panels/name-reader/remarks.js';
import { tidyName } from '../../web/panels/name-reader/tidy.js';
import { writeNames } from '../../web/panels/name-reader/write.js';
import { forAll } from '../support/property.js';

const CASES = JSON.parse(readFileSync(new URL('../data/names.json', import.meta.url), 'utf8'));

const namesIn = (text, choice) => readNames(text, choice).names;
const choiceFor = (text, changes) => ({ ...readNames(text).table.proposal, ...changes });
const proposedIn = (text) => namesIn(text, choiceFor(text));
const splitsIn = (text) => remarksOn(readNames(text)).map((remark) => remark.replacements[0].names);

function afterPressing({ replacements }, names) {
  const replaced = new Map(replacements.map((change) => [change.index, change.names]));
  return names.flatMap((name, index) => replaced.get(index) ?? [name]);
}

/** The names after taking what the page offers first, with these taps on a table. */
function afterTaps(text, taps) {
  const list = readNames(text);
  if (list.table) return namesIn(text, { ...list.table.proposal, ...taps });
  const [remark] = remarksOn(list);
  return remark ? afterPressing(remark, list.names) : list.names;
}

test('the pasted lists give their names, at once or after a few taps', () => {
  for (const { name, input, names, offers, taps } of CASES) {
    if (names) assert.deepEqual([readNames(input), remarksOn({ names })], [{ names }, []], name);
    else assert.deepEqual(afterTaps(input, taps), offers, name);
  }
});

test('the proposed column is one that every row fills, and a choice says what it leaves out', () => {
  const rows = Array.from({ length: 40 }, (_, at) => {
    const name = `Pupil ${String.fromCharCode(97 + (at % 26))}${at < 26 ? 'a' : 'b'}`;
    return `${name} L,${at < 35 ? name : ''},${at}`;
  });
  const text = ['identifier,name,id', ...rows].join('\n');
  assert.equal(proposedIn(text).length, 40);
  const chosen = readNames(text, choiceFor(text, { columns: [1] }));
  assert.equal(chosen.names.length, 35);
  assert.equal(
    remarksOn(chosen)[0].text,
    '5 rows of the table have no name in the ticked columns.',
  );
});

test('reads lines, commas, marks and mentions alike', () => {
  for (const text of [
    'Ada\nBo B\nZoë',
    '\ufeffAda\r\n\r\n  Bo\u00a0 B \r\rZoe\u0308\n\x1a',
    'Ada\vBo B\x85Zoë\u2029',
    '\u200eA\u00adda\n\u3164\n\u200d\ufe0f\nBo B\u2060\nZoë',
    'Ada, Bo B,Zoë,\n',
    'Ada、Bo B，Zoë',
    'Ada; Bo B; Zoë',
    'Ada\tBo B\tZoë',
    '\tAda\t\n\tBo B\t\n\t\t\n\tZoë\t',
    'Ada,,\n,Bo B,\nZoë;;',
    'Ada\n-----\nBo B\nZoë',
    '\ufeff"Ada",\n"Bo\nB"\n"Zoë"',
    '"Ada", "Bo B","Zoë"',
    '“Ada”, “Bo B” and “Zoë”',
    'Ada, Bo B, and Zoë',
    'Ada, Bo B & Zoë',
    '"Ada" <a@example.test>, Bo B<b@example.test>, Zoë',
    '•\tAda\n•\tBo B\n•\tZoë',
    ' 9) Ada\n10) Bo B\n11) Zoë\n12)',
    '- [x] Ada\n- [ ] Bo B\n- [ ] Zoë\n- [ ]',
    '1、Ada\n2、Bo B\n3、Zoë',
    '1. Ada, 2. Bo B, 3. Zoë',
    '1. Ada\n2.Bo B\n3 Zoë\n4\n5️⃣',
    '1 Ada\n2\n4 Bo B\n5 Zoë\n6',
    '01 Ada\n02 Bo B\n03 Zoë',
    '१ Ada\n२ Bo B\n३ Zoë\n४',
    '① Ada\n② Bo B\n③ Zoë\n④',
    '9️⃣ Ada\n🔟 Bo B\n1️⃣1️⃣ Zoë',
    '@Ada @Bo B and @Zoë',
    '@\u2068Ada\u2069, @Bo B\n@Zoë',
    '1. @Ada\n2. @Bo B\n3. @Zoë',
  ]) {
    assert.deepEqual(readNames(text), { names: ['Ada', 'Bo B', 'Zoë'] }, text);
  }
});

const SHAPED = ['علی\u200cرضا', '👩‍👩‍👧', '❤️', '🏴󠁧󠁢󠁳󠁣󠁴󠁿', '葛\u{e0100}城', 'അവന്\u200d', '5️⃣'];

test('keeps what belongs to a name', () => {
  for (const names of [
    ['Dwayne "Rock" J', '"Ace" Lee', 'محمد', '<b>=1</b>', "O'Neil", 'Ada <x>', 'Ada @ home'],
    SHAPED,
    ['1. Ada', 'Bo', 'Cy'],
    ['A. Varga', 'B. Okoro'],
    ['-1', '-2', '1.5', '2.5'],
    ['1', '2', '3'],
    ['50 Cent', '21 Savage', '7'],
    ['"Ada', 'Bo "B"'],
    ['Pupils', 'Ada', 'Bo'],
  ]) {
    assert.deepEqual(namesIn(names.join('\n')), names);
  }
  assert.deepEqual(namesIn('"Lovelace, Ada", "Bo and Cy"'), ['Lovelace, Ada', 'Bo and Cy']);
  assert.deepEqual(namesIn('Varga, Ilse\tOkoro; Bem'), ['Varga, Ilse', 'Okoro; Bem']);
  assert.deepEqual(namesIn('1. 204\n2. 50 Cent'), ['204', '50 Cent']);
});

test('tidying keeps all that shows, and nothing that does not', () => {
  for (const name of [...SHAPED, '1. Ada', '@ada', '---', ',', '\u0301']) {
    assert.equal(tidyName(name), name);
  }
  assert.equal(tidyName('\u202eAda\u2069 \u200d \u2060L'), 'Ada L');
  assert.equal(tidyName('\u2060 \u200c\u3164'), '');
  // Marks that are out of order stay so, since sorting this many would take seconds.
  const endless = `a${'\u0301\u0323'.repeat(50_000)}`;
  assert.ok(tidyName(endless) === endless);
});

test('a table gives no names until a choice is made', () => {
  const rows = ['No,,Given,Family', '1,,Ilse,"Varga, Jr"', '2,,Bem,', '3,,Tova,Quill', '4,,,'];
  for (const separator of ',;\t|') {
    const text = rows.join('\r\n').replace(/,(?! )/g, separator);
    const { names, table, choice } = readNames(text);
    assert.deepEqual([names, choice, table.rowCount], [[], undefined, 5]);
    assert.deepEqual(table.rows[1], ['1', '', 'Ilse', 'Varga, Jr']);
    assert.deepEqual(proposedIn(text), ['Ilse Varga, Jr', 'Bem', 'Tova Quill']);
    const chosen = (columns, firstRow) => namesIn(text, choiceFor(text, { columns, firstRow }));
    assert.deepEqual(chosen([3], 0), ['Family', 'Varga, Jr', 'Quill']);
    assert.deepEqual(chosen([2, 0], 3), ['3 Tova', '4']);
    assert.deepEqual(chosen([], 0), []);
  }
});

test('proposes the people of the usual rosters', () => {
  for (const text of [
    'Ilse\tVarga\nBem\tOkoro',
    'Ilse Varga\tRed\nBem Okoro\tBlue',
    'Name,Age,Note\nIlse Varga,12,a\tb\nBem Okoro,11,',
    'Ilse Varga,7\nBem Okoro,9',
    'Who,E-mail\nIlse Varga,\nBem Okoro,',
    'Details,Details\nName,Age\nIlse Varga,7\nBem Okoro,9',
    'First name,Last name\nIlse,Varga\nBem,Okoro',
    '"Ilse","Varga"\n"Bem","Okoro"',
    'ID;E-mail;Name;Grade\nS01;i@x.test;Ilse Varga;B+\nS02;b@x.test;Bem Okoro;A',
    'Team\tStudent\nRed\tIlse Varga\nBlue\tBem Okoro',
    'Class 7B\t\t\n\t\t\nNr\tEtunimi\tSukunimi\n1\tIlse\tVarga\n2\tBem\tOkoro',
    'Class 7B, spring\nWho,9/1,9/2,Total\nIlse Varga,x,,1\nBem Okoro,x,x,2',
    '\t9/1\t9/2\nIlse Varga\tx\t\nBem Okoro\tx\tx',
    'Class 7B\nTerm 2\nRoom 4\nName,Age,Team\nIlse Varga,12,Red\nBem Okoro,11,Red',
    'No\tName\n1.\tIlse Varga\n2.\tBem Okoro\n3.\t',
    '1\tIlse Varga\n2\tBem Okoro\n3',
    'Oak\tIlse\tVarga\tyes\nOak\tBem\tOkoro\tyes',
    'Who | Team\n:-- | --:\nIlse Varga | Red\nBem Okoro | Blue',
    'Our teams\n\n| Who | Team |\n|-|-|\n| Ilse Varga | Red |\n| Bem Okoro | Blue |',
  ]) {
    assert.deepEqual([namesIn(text), proposedIn(text)], [[], ['Ilse Varga', 'Bem Okoro']], text);
  }
});

test('one tab in a plain list is cause to ask, and costs nobody their place', () => {
  const text = 'Ada\nBo\tlate\nCy';
  assert.deepEqual([namesIn(text), proposedIn(text)], [[], ['Ada', 'Bo', 'Cy']]);
});

test('a heading over one column is asked about, and may be kept as a person', () => {
  for (const [heading, people] of [
    ...['Name', 'Pupil’s name', 'Class 4B:', '四年级：', '*Team:*'].map((top) => [
      top,
      ['Ada', 'Bo'],
    ]),
    ['Team:', ['Ada']],
    ['Team:', ['Player 1', 'Last']],
    ['Name', ['Varga, Ilse', 'Okoro, Bem']],
    ['Team:', ['Cy', 'Di', 'Varga, Ilse', 'Okoro, Bem']],
    ['Ticket', ['204', '311']],
  ]) {
    const text = [heading, ...people].join('\n');
    assert.deepEqual([namesIn(text), proposedIn(text)], [[], people], text);
    assert.deepEqual(namesIn(text, choiceFor(text, { firstRow: 0 })), [heading, ...people]);
  }
});

test('under a heading, a list is read as it is without one', () => {
  for (const text of [
    'Class 4B:\nStudent\nAda\nBo',
    'Class 4B\nSpring term\n\nFull name\nAda\nBo',
    'Team:\n1. Ada\n2. Bo\n3.',
    'Team:\n@Ada @Bo',
    'Team:\nAda\nBo\tlate',
    'Name,,\nAda,,\n,Bo,',
    '"Name"\n"Ada"\n"Bo"',
    'Name\n"Ada"\nBo <b@example.test>',
    '| Who |\n| --- |\n| Ada |\n| Bo |',
  ]) {
    assert.deepEqual([namesIn(text), proposedIn(text)], [[], ['Ada', 'Bo']], text);
    assert.deepEqual(remarksOn(readNames(text, choiceFor(text))), [], text);
  }
  const signUp = 'Football:\n1. Ada\n2. Bo\nBring boots\n3. Cy';
  const list = readNames(signUp, choiceFor(signUp));
  assert.deepEqual(afterPressing(remarksOn(list)[0], list.names), ['Ada', 'Bo', 'Cy']);
});

test('a heading with nobody under it asks nothing', () => {
  assert.deepEqual(readNames('Team:\n'), { names: ['Team:'] });
  assert.deepEqual(readNames('Who\n|--|\n""'), { names: ['Who'] });
  assert.deepEqual(readNames('""\n|--|\n""'), { names: [] });
});

test('typing a list asks nothing, and under a heading it asks once', () => {
  const beginningsOf = (text) => [...text].map((_, at) => text.slice(0, at + 1));
  for (const text of ['Nomsa\nBo\nJ\nCy', 'Ada\nJ\nBo', 'Player 1\nPlayer\nNameer\nTeam:\nBo']) {
    for (const typed of beginningsOf(text)) {
      if (typed !== 'Ada\nJ\nB') assert.equal(readNames(typed).table, undefined, typed);
    }
  }
  let choice = choiceFor('Team:\nA');
  for (const typed of beginningsOf('Ada\nBo\nCy')) {
    const list = readNames(`Team:\n${typed}`, choice);
    assert.deepEqual(list.names, typed.trim().split('\n'));
    choice = list.choice;
  }
});

test('tabs on most lines divide them, however many cells each has', () => {
  const rows = [
    ['Ada', '1/4, 9:02'],
    ['Bo', '1/4, 9:03', 'late'],
    ['Cy', '1/4, 9:04', 'late', 'again'],
  ];
  for (const mark of ',;|') {
    const marked = rows.map((row) => row.map((cell) => cell.replace(',', mark)));
    assert.deepEqual(readNames(marked.map((row) => row.join('\t')).join('\n')).table.rows, marked);
  }
  assert.deepEqual(readNames('Ada,7,a\tb\nBo,9,c').table.rows[1], ['Bo', '9', 'c']);
});

test('stray commas after some names make no table', () => {
  assert.deepEqual(readNames('Lund, Ada\nBo,,\nCy,,'), { names: ['Lund, Ada', 'Bo', 'Cy'] });
});

test('lines with one comma stay whole, with their table on offer', () => {
  const text = 'Varga, Ilse\nVarga, B.\nOkoro, Bem, Jr';
  assert.deepEqual(namesIn(text), text.split('\n'));
  assert.deepEqual(namesIn(text, choiceFor(text, { columns: [1] })), ['Ilse', 'B.', 'Bem']);
});

test('each cell may be a person, as in a list that runs over several lines', () => {
  const text = 'Ada, Bo, Cy\nDee, , Eve';
  const choice = choiceFor(text, { columns: [0, 1, 2], firstRow: 0, isOnePerCell: true });
  assert.deepEqual(namesIn(text, choice), ['Ada', 'Bo', 'Cy', 'Dee', 'Eve']);
});

const ROSTER = 'Name\tGrade\nAda\tB\nBo\tA\nCy\tB';

test('a choice lasts through edits of its table', () => {
  const choice = choiceFor(ROSTER);
  assert.deepEqual(readNames(ROSTER, choice).choice, choice);
  for (const [edited, names] of [
    [ROSTER.replace('Ada', 'Ida'), 'Ida Bo Cy'],
    [ROSTER.replace('Name', 'Who'), 'Ada Bo Cy'],
    [ROSTER.replace('Ada', 'Dee\tC\nAda'), 'Dee Ada Bo Cy'],
    [ROSTER.replace('Name\tGrade\n', ''), 'Ada Bo Cy'],
    [`Class 7B\n${ROSTER}`, 'Ada Bo Cy'],
    [`${ROSTER}\tlate\nDee`, 'Ada Bo Cy Dee'],
  ]) {
    assert.deepEqual(namesIn(edited, choice), names.split(' '), edited);
  }
  let [text, latest] = [ROSTER, choice];
  for (const name of ['Ada', 'Bo', 'Cy']) {
    text = text.replace(name, `${name} L`);
    latest = readNames(text, latest).choice;
  }
  assert.deepEqual(namesIn(text, latest), ['Ada L', 'Bo L', 'Cy L']);
});

test('another table does not take the choice', () => {
  const choice = choiceFor(ROSTER);
  for (const text of [
    'Grade\tName\nB\tAda\nA\tBo\nB\tCy',
    'Name\tGrade\nDee\tB\nEve\tA\nFlo\tB',
    'Dee\nEve',
  ]) {
    assert.deepEqual(readNames(text, choice), readNames(text), text);
  }
});

test('offers to split what may be several people', () => {
  assert.deepEqual(splitsIn('Bo\nLovelace, Ada'), [['Lovelace', 'Ada']]);
  assert.deepEqual(splitsIn('Ada and Bo'), [['Ada', 'Bo']]);
  assert.deepEqual(splitsIn('Ada Bo Cy'), [['Ada', 'Bo', 'Cy']]);
  assert.deepEqual(splitsIn('Cy\na@x.test b@x.test'), [['a@x.test', 'b@x.test']]);
  assert.deepEqual(splitsIn('Ada L <a@x.test> Bo <b@x.test>'), [['Ada L', 'Bo']]);
  assert.deepEqual(splitsIn('Ada, Bo, Cy\nDee, Eve'), [['Ada', 'Bo', 'Cy']]);
  assert.deepEqual(splitsIn('Ada Lovelace'), []);
  assert.equal(remarksOn({ names: [...'abcdefgh'].map((name) => `${name}, x, y`) }).length, 3);
});

test('offers to leave out a last row of totals', () => {
  const text = 'Name,Score\nAda,4\nBo,2\nTotal,6';
  const list = readNames(text, choiceFor(text));
  assert.deepEqual(list.names, ['Ada', 'Bo', 'Total']);
  assert.deepEqual(afterPressing(remarksOn(list)[0], list.names), ['Ada', 'Bo']);
  assert.deepEqual(remarksOn({ names: ['Sum', 'Ada', 'Summer'] }), []);
});

test('repeated names get one remark, which keeps the first of each', () => {
  for (const [given, text, kept] of [
    ['ABA', 'A is in the list twice.', 'AB'],
    ['AABA', 'A is in the list 3 times.', 'AB'],
    ['ABCDEABCDE', 'A, B, C and 2 more are in the list more than once.', 'ABCDE'],
  ]) {
    const [remark, ...others] = remarksOn({ names: [...given] });
    assert.deepEqual([unmarked(remark.text), others], [text, []]);
    assert.deepEqual(afterPressing(remark, [...given]), [...kept]);
  }
});

test('takes 100,000 names and no more', () => {
  const isRefusal = (error) => error instanceof InputError && /100,000 names/.test(error.message);
  for (const entry of ['A\n', 'A,', '@A ']) {
    assert.equal(namesIn(entry.repeat(100_000)).length, 100_000);
    assert.throws(() => readNames(entry.repeat(100_001)), isRefusal);
  }
  for (const [heading, row] of [
    ['Name\tAge\n', 'Ada\t9\n'],
    ['Name\n', 'Ada\n'],
  ]) {
    assert.equal(proposedIn(heading + row.repeat(100_000)).length, 100_000);
    assert.throws(() => proposedIn(heading + row.repeat(100_001)), isRefusal);
  }
  assert.deepEqual(namesIn(`a${','.repeat(100_000)}b`), ['a', 'b']);
});

const PIECES = [...'",;|\t\n\r ，ab12-@“”<>\0\u200b\u200d\u0301\u037e', ' and ', '1. ', '<a@b>'];
const awkwardText = fc
  .array(fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: 'binary', maxLength: 2 })), {
    maxLength: 30,
    size: 'max',
  })
  .map((pieces) => pieces.join(''));

test('any text gives tidy names, and a table takes its own proposal', () => {
  function check(text) {
    const list = readNames(text);
    const chosen = readNames(text, list.table?.proposal);
    assert.deepEqual(chosen.choice, list.table?.proposal);
    assert.deepEqual(structuredClone(chosen), chosen);
    const split = remarksOn({ names: list.names }).flatMap((remark) =>
      afterPressing(remark, list.names),
    );
    for (const name of [...list.names, ...chosen.names, ...split]) {
      assert.ok(name !== '' && name === tidyName(name), JSON.stringify(name));
    }
  }
  forAll([awkwardText], check, 5000);
});

test('any names are read back as they were written, with no question', () => {
  const layouts = ['1. Ada', '1 Ada', '1', '2', 'Ada and Bo', 'Ada <a@b>', '- Bo', '@a @b', '---'];
  function check(given) {
    const names = given.map(tidyName).filter(Boolean);
    assert.deepEqual(readNames(writeNames(names)), { names });
  }
  const headings = ['Name', 'Team:', 'Team “A”:', 'Ada', 'Varga, Ilse', '204'];
  const name = fc.oneof(awkwardText, fc.constantFrom(...layouts), fc.constantFrom(...headings));
  forAll([fc.array(name, { maxLength: 4 })], check, 3000);
});

test('repeated names get labels that no other name has', () => {
  const different = ['Ada', 'Bo'];
  assert.equal(labelsOf(different), different);
  assert.deepEqual(labelsOf(['Ada', 'Bo', 'Ada']), ['Ada [1]', 'Bo', 'Ada [2]']);
  forAll([fc.array(fc.constantFrom('A', 'A [1]', 'A [2]', 'A [1] [1]', 'B'))], (names) => {
    assert.equal(new Set(labelsOf(names)).size, names.length);
  });
});

test('a code fence is nobody', () => {
  assert.deepEqual(namesIn('```\nAda\nBo\n```'), ['Ada', 'Bo']);
  assert.deepEqual(
    proposedIn('```md\n| Who | Team |\n|-|-|\n| Ada Lund | 1 |\n| Bo Varga | 2 |\n```'),
    ['Ada Lund', 'Bo Varga'],
  );
});

test('a chat’s bold line keeps both its stars', () => {
  assert.deepEqual(namesIn('*Football*\n1. Ada\n2. Bo'), ['*Football*', 'Ada', 'Bo']);
});
