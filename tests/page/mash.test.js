import assert from 'node:assert/strict';
import { test } from 'node:test';
import { grouped } from '../../web/api/grouped.js';
import { explainCardTwo } from '../../web/games/mash/lesson.js';
import { SAMPLES } from '../../web/games/mash/rules.js';
import { unmarked } from '../../web/lib/words.js';
import { mashLines, naiveOrder } from '../support/naive.js';
import { named, SEED, Session, spoken } from '../support/session.js';

const line = (position) => mashLines(position).trim();
const open = (query) => new Session(`#mash?game=1&${query}`);
const SAMPLE = 'n=10&cards=3,2,5,4,4,3,5,5,4';
const FIVE = named('Ada', 'Bo', 'Cy', 'Di', 'Ed');

test('the result leads with everyone who is picked', () => {
  assert.equal(
    open(`every=2&survive=3${FIVE}`).told,
    `Cy, Ed and Ada are picked, in order.\n${line(3)}`,
  );
  assert.equal(open(`${SAMPLE}&survive=3`).told, `#2, #4 and #9 survive.\n${line(4)}`);
  assert.equal(open(SAMPLE).told, line(4));
  assert.equal(open('').act('useSample', SAMPLES[2]).told, `#16 and #31 survive.\n${line(31)}`);
});

test('names are labels, so the copied result keeps the statement’s line', () => {
  assert.equal(open(`every=2${FIVE}`).copied, mashLines(3));
  const raffle = open(`every=2&survive=2${FIVE}`);
  assert.equal(raffle.copied, `Cy and Ed are picked, in order.\n${mashLines(3)}`);
  assert.deepEqual([2, 4].map(raffle.outcome.scene.note), ['★1', '★2']);
  assert.deepEqual(raffle.outcome.scene.middle, ['2 people', 'survive']);
  assert.equal(open(SAMPLE).copied, mashLines(4));
});

test('the CSV file ranks several survivors as the headline does', async () => {
  const raffle = open(`deal=fair&seed=${SEED}&survive=2${FIVE}`);
  const [, first, second] = /^(\w+) and (\w+) are picked/.exec(raffle.told);
  const csv = await raffle.download('csv');
  assert.match(csv, /^Round,.*,Rank\r\n1,.*,leaves,\r\n/);
  assert.match(csv, new RegExp(`"${second}",,survives,2\r\n.*"${first}",,survives,1\r\n$`));
});

test('a long list of names opens, and is read back, as a short one is', () => {
  const names = Array.from({ length: 5000 }, (_, at) => `Varga, I${at % 4999}`);
  const { people } = open(named(...names)).state;
  assert.deepEqual(
    [people.count, ...people.list.labels.slice(0, 2)],
    ['5000', 'Varga, I0 [1]', names[1]],
  );
  assert.deepEqual(open('').act('typeNames', people.list.text).state.people.list.names, names);
});

test('names that are read late neither undo Back nor change the tab', () => {
  const long = Array.from({ length: 3000 }, (_, at) => `Pupil ${at}`).join('\n');
  const dealt = `#mash?deal=fair&seed=${SEED}${FIVE}`;
  const game = Object.assign(open(dealt.slice('#mash?'.length)), { holdsAnswers: true });
  game.act('typeNames', long);
  assert.match(game.act('deal', SEED).notice, /still being read/);
  assert.equal(game.back().answerOne().answerOne().act('setOdds', {}).bareLink, dealt);
  game.act('typeNames', long).chooseTab('judge');
  assert.equal(game.answerOne().link, '#judge');
  assert.equal(game.chooseTab('mash').answerOne().answerOne().state.people.count, '3000');
});

test('a late answer to an old question is never shown', () => {
  const game = Object.assign(open('every=3'), { holdsAnswers: true });
  game.act('typeCount', '30000').act('typeCount', '100000');
  assert.equal(game.outcome.result, undefined);
  assert.deepEqual([game.answerOne().told, game.isWaiting], [line(92620), false]);
});

test('Deal is among the head count, which by default is the names’, or else ten', () => {
  for (const [count, dealt] of [
    ['', 5],
    ['3', 3],
    ['9', 9],
  ]) {
    const game = open('').act('typeCount', count).act('typeNames', 'Ada, Bo, Cy, Di, Ed');
    assert.equal(game.act('deal', SEED).act('skip').outcome.sequence.length, dealt);
  }
  assert.equal(open('').act('deal', SEED).act('skip').outcome.sequence.length, 10);
  assert.equal(open(FIVE).act('typeCount', '').act('deal', SEED).state.people.count, '5');
});

test('a name that is there twice can be kept once, and Back undoes that', () => {
  const game = open(named('Sam', 'Bo', 'Sam'));
  game.act('followRemark', game.state.people.list.remarks[0]);
  assert.equal(game.bareLink, '#mash?name=Sam&name=Bo');
  assert.equal(game.back().state.people.count, '3');
});

test('a released link keeps the seat of a name that cannot be seen', () => {
  assert.equal(open(`every=2${named('Ada', '\u2060', 'Cy')}`).told, `Cy is picked.\n${line(3)}`);
});

test('a name changes neither the head count nor the round', () => {
  const query = 'n=41&every=3&step=5';
  assert.equal(open(query).act('typeNames', 'Ada').bareLink, `#mash?${query}&name=Ada`);
});

test('the deck is counted as it is typed, and one card is offered for all', () => {
  const game = open('n=7').act('typeDeck', '3');
  assert.deepEqual([game.told, game.outcome.loneCard], ['Add 5 cards to the deck.', 3]);
  assert.equal(game.outcome.deck.hint, '1 card given, 6 needed.');
  assert.equal(game.act('chooseWay', 'repeated', '3').told, line(4));
  assert.equal(game.act('chooseWay', 'typed').outcome.deck.text, '3');
  assert.equal(open('n=10^18&cards=3').outcome.loneCard, 3);
  assert.equal(open('n=2&cards=1,2').told, 'Take 1 card out of the deck.');
});

test('the odds are those of the game shown', () => {
  const fairness = (query) => open(`${query}&odds=1`).outcome.fairness;
  assert.deepEqual(fairness(`n=10&deal=fair&seed=${SEED}&survive=3`), {
    verdict: { grade: 'Fair', text: 'everyone has the same chance, 30%.' },
  });
  assert.match(spoken(fairness(`n=2&deal=1-3&seed=${SEED}`).verdict), /from 33.33% to 66.67%/);
  assert.match(spoken(fairness(SAMPLE).verdict), /^Not fair: these cards are fixed/);
  assert.match(spoken(fairness(SAMPLE).otherwise), /from 9.34% to 10.36%/);
  const unseen = open('n=4&cards=2,?,?&survive=2');
  assert.match(
    unseen.told,
    /^Klinger's best chance to be among the 2 survivors is 69.23%, at #1 and #4\./,
  );
  assert.deepEqual(unseen.starred, [1, 4]);
});

test('an option that cannot apply says why', () => {
  assert.match(open('n=3&cards=?,1&guess=1').outcome.cannotHide, /deck with “\?”/);
  assert.match(open('n=1e9&every=2&guess=1').outcome.cannotHide, /too long/);
  assert.match(open('n=1e9&every=2&survive=101').outcome.size.survivorsError, /from 1 to 100,/);
  assert.match(open('n=3&every=2&survive=9').told, /Only one survives here/);
  assert.match(
    open('n=2').act('typeNames', 'A\t1\nB\t2').act('deal', SEED).state.notice,
    /question under the names/,
  );
  assert.match(open('n=x').act('deal', SEED).state.notice, /number of people/);
  assert.match(
    open('n=3').act('typeDealRange', { low: '2' }).act('deal', SEED).state.notice,
    /range/,
  );
});

test('the Round field has the same reader as the others', () => {
  const game = open('n=20&every=3').act('typeRound', '2').act('typeRound', '2.6');
  assert.equal(game.outcome.step, 2n);
  assert.equal(game.act('typeRound', '1e1').outcome.step, 10n);
});

test('a deal plays with its ending hidden, and its link then shows the answer', () => {
  const game = open(FIVE).act('deal', SEED);
  assert.deepEqual([game.told, game.outcome.csv], ['Counting off…', undefined]);
  assert.equal(game.playOut().bareLink, `#mash?deal=fair&seed=${SEED}${FIVE}`);
  assert.match(game.told, /^\w+ is picked/);
  assert.equal(open(FIVE).act('deal', SEED).act('skip').told, game.told);
});

test('a reload in mid-count keeps that ending hidden, and no later one', () => {
  const game = new Session(open(FIVE).act('deal', SEED).act('tick', 1).link);
  assert.equal(game.told, 'The ending is hidden.');
  assert.equal(game.act('skip').act('deal', SEED).told, 'Counting off…');
});

test('a guess is made in sight of the cards', () => {
  assert.match(open('n=41&every=3&guess=1').outcome.sentence, /every card is 3\./);
  assert.deepEqual([...open('n=4&cards=3,1,2&guess=1').outcome.cards.values], [3, 1, 2]);
  const { cards, sentence } = open(`n=200&deal=fair&seed=${SEED}&guess=1`).outcome;
  assert.deepEqual([cards.areAllShown, /these are the cards/.test(sentence)], [false, false]);
});

test('a deal outlasts any edit of the names, and holds for its own head count', () => {
  const game = open(`deal=fair&seed=${SEED}${FIVE}`);
  const { starred, outcome } = game;
  assert.equal(
    game.act('typeNames', 'Ada,Bo,Cy,Di').told,
    'The number of people has changed, so deal again.',
  );
  const names = ['Ed', 'Zed', 'Bo', 'Ada', 'Cy'];
  game.act('typeNames', names.join()).reload();
  assert.deepEqual(
    [game.view.name, game.starred, game.outcome.deck.text, game.winners],
    ['mash', starred, outcome.deck.text, [names[starred[0] - 1]]],
  );
});

test('Back undoes a run of keys in the names as one edit', () => {
  const game = open(`every=2${named('Ada', 'Bo')}`);
  for (const name of ['Bob', 'Bobb', 'Bobby']) game.act('typeNames', `Ada\n${name}`);
  game.act('typeCard', '3').act('typeNames', 'Ida\nBobby');
  assert.deepEqual(
    [game.back().labels, game.back().labels],
    [
      ['Ada', 'Bobby'],
      ['Ada', 'Bo'],
    ],
  );
});

test('an edit after Back is an edit of its own', () => {
  const game = open(`every=2${named('Ada', 'Bo')}`)
    .act('typeNames', 'Ada, Bob')
    .back();
  assert.deepEqual(game.act('typeNames', 'Ida, Bo').back().labels, ['Ada', 'Bo']);
});

test('a choice of columns outlasts a slip that wipes the table', () => {
  const table = 'Name\tAge\nAda\t9\nBo\t8';
  const game = open('').act('typeNames', table);
  game.act('chooseColumns', game.state.people.list.table.proposal);
  assert.deepEqual(game.act('typeNames', 'x').act('typeNames', table).labels, ['Ada', 'Bo']);
});

test('the survivors of Josephus go with his card, and a number that was typed stays', () => {
  const typeSample = (game) =>
    game.act('typeCount', '10').act('chooseWay', 'typed').act('typeDeck', '3 2 5 4 4 3 5 5 4')
      .copied;
  const josephus = () => open('').act('useSample', SAMPLES[2]);
  assert.equal(typeSample(josephus()), mashLines(4));
  assert.equal(typeSample(josephus().reload()), mashLines(4));
  assert.equal(josephus().act('deal', SEED).outcome.size.survivors, 1);
  assert.equal(josephus().act('typeCount', '40').outcome.size.survivors, 2);
  assert.equal(
    typeSample(josephus().act('typeSurvivors', '3')),
    `#2, #4 and #9 survive.\n${mashLines(4)}`,
  );
});

test('no seat has a number beside it, but on the answer key, which explains them', () => {
  const { scene, snapshot, sheet } = open(SAMPLE).outcome;
  const notesIn = ({ note }) => Array.from({ length: 10 }, (_, seat) => note(seat)).join();
  assert.deepEqual([scene, snapshot.scene].map(notesIn), [',,,★,,,,,,', ',,,★,,,,,,']);
  assert.equal(notesIn(sheet().after.scene), '5,8,1,★,2,4,6,7,9,3');
  assert.match(sheet().after.caption, /A small number is the round/);
});

test('a lesson tells one case at a time, and Copy gives them all', () => {
  const game = open('input=4+2+2+2%0A3+1+2%0A0');
  assert.equal(game.copied, mashLines(1, 2));
  game.present().act('skip');
  assert.deepEqual([game.told, game.copied], [line(1), mashLines(1, 2)]);
  assert.doesNotMatch(game.outcome.snapshot.text, /position #2/);
  assert.equal(game.outcome.sequenceLine.text, 'Elimination sequence: 2, 4, 3');
  assert.equal(game.act('stopPresenting').told, mashLines(1, 2).trim());
});

test('Present does not ring what was left in Find', () => {
  const game = open(`${SAMPLE}&step=0&find=4`);
  assert.deepEqual(
    game.outcome.scene.marks.map(({ index }) => index),
    [3],
  );
  assert.deepEqual(game.present().outcome.scene.marks, []);
});

test('a lesson goes on with one person more, and hides its ending and its table again', () => {
  const game = open('n=4&cards=2,2,2&present=1').act('showPattern', true);
  game.act('teachWith', 5, game.outcome.repeatedCard);
  assert.deepEqual(
    [game.bareLink, game.outcome.lesson],
    ['#mash?n=5&every=2&hide=1&present=1', undefined],
  );
  assert.deepEqual([game.act('skip').told, game.state.showsPattern], [line(3), false]);
});

test('a guess waits for Play, and learns its fate only as the count reaches it', () => {
  const game = open(`${SAMPLE}&guess=1`).act('typeGuess', '#10');
  assert.equal(game.told, 'Press Play to count off.\nYou picked #10, who is still in line.');
  assert.equal(
    game.act('go', 3n).told,
    'The ending is hidden.\nYou picked #10, who leaves in round 3.',
  );
  assert.equal(game.act('skip').told, `${line(4)}\nYou picked #10, who leaves in round 3.`);
  assert.match(game.act('chooseGuessing', true).told, /Pick a place/);
});

test('Present starts at the beginning, and however it is left, the hiding is as it was', () => {
  for (const leave of [
    (game) => game.act('stopPresenting'),
    (game) => game.back(),
    (game) => game.chooseTab('pick').chooseTab('mash'),
  ]) {
    const game = open(SAMPLE).present();
    assert.equal(game.bareLink, `#mash?${SAMPLE}&hide=1&present=1`);
    leave(game.act('chooseGuessing', true).act('go', 2n));
    assert.deepEqual(
      [game.bareLink, game.told, game.state.guess],
      [`#mash?${SAMPLE}`, line(4), undefined],
    );

    const lesson = leave(open(`${SAMPLE}&hide=1`).present().act('chooseHiding', false));
    assert.deepEqual([lesson.told, lesson.state.isPresenting], ['The ending is hidden.', false]);
  }
  assert.match(open(`${SAMPLE}&hide=once`).present().act('stopPresenting').link, /hide=once/);
  const fromLink = open(`${SAMPLE}&hide=1&step=3&present=1`).act('stopPresenting');
  assert.equal(fromLink.bareLink, `#mash?${SAMPLE}&hide=1&step=3`);
  assert.equal(
    open(`${SAMPLE}&hide=1`).present().act('go', 4n).act('stopPresenting').outcome.step,
    4n,
  );
});

test('pausing the last count, or leaving it, keeps the ending hidden', () => {
  const lastCount = () => open(`${SAMPLE}&hide=1&step=8`).act('togglePlay');
  assert.ok(lastCount().act('togglePlay').outcome.isHidden);
  assert.ok(lastCount().chooseTab('judge').back().outcome.isHidden);
});

test('a teacher can keep the ending hidden up to the last round', () => {
  const game = open(`${SAMPLE}&find=4`).act('chooseHiding', true);
  for (let round = 0; round < 9; round++) {
    assert.equal(game.outcome.found.hint, '#4 is still in line.');
    assert.equal(game.act('forward').told, 'The ending is hidden.');
    game.act('tick', 1);
  }
  assert.deepEqual([game.told, game.outcome.found.hint], [line(4), '#4 survives.']);
  assert.equal(game.act('back').told, 'The ending is hidden.');
});

test('a picture saved in mid-count shows the last round that landed', () => {
  const { snapshot } = open(`${SAMPLE}&step=1`).act('forward').outcome;
  assert.match(snapshot.text, /Round 1: .* #3 leaves\.$/);
  assert.deepEqual([snapshot.scene.state(2), snapshot.scene.state(4)], ['leaving', 'standing']);
});

test('Find takes a position, a name or a part of one', () => {
  const game = open(`every=1${named('Ann', 'Anna', 'Zoë')}`);
  const find = (text) => {
    const { hint, error } = game.act('typeFind', text).outcome.found;
    return unmarked(hint ?? error);
  };
  assert.deepEqual(['#2', 'ann', 'zoe', 'An', 'Bo'].map(find), [
    'Anna (#2) leaves in round 2.',
    'Ann (#1) leaves in round 1.',
    'Zoë (#3) survives.',
    '2 names match. Type more of it.',
    'Nobody in the line has that name.',
  ]);
});

test('10¹⁸ people have every round, every position and several survivors', () => {
  const game = open('n=10^18&every=2&survive=2&find=1&step=500000000000000000');
  const last = 2n * (10n ** 18n - 2n ** 59n) + 1n;
  assert.equal(
    game.outcome.result.headline.who,
    `#${grouped(last - 2n ** 59n)} and #${grouped(last)}`,
  );
  assert.match(game.outcome.sentence, /: #1,000,000,000,000,000,000 leaves\.$/);
  assert.equal(game.outcome.found.hint.startsWith('#1 leaves in round '), true);
  game.act('go', game.outcome.found.round);
  assert.match(new Session(game.link).outcome.sentence, /: #1 leaves\.$/);
});

test('one repeated card has its table, and card 2 its short cuts', () => {
  const { lesson } = open('n=41&every=2').outcome;
  assert.deepEqual(lesson.pattern.survivors.slice(0, 8).join(), '1,1,3,1,3,5,7,1');
  assert.match(
    explainCardTwo(lesson).join(),
    /41 = 32 \+ 9.*2 × 9 \+ 1 = 19.*101001 becomes 010011/,
  );
  assert.equal(open('n=4&cards=3,3,3').outcome.lesson.pattern.card, 3);
  assert.equal(open(SAMPLE).outcome.lesson.pattern, undefined);
  const undone = { size: 10n, card: 3, before: 1n, place: 4n };
  assert.deepEqual(open(SAMPLE).outcome.lesson.recurrence.at(-1), undone);
});

test('the whole sequence stands with the answer, for every size that the statement has', () => {
  for (let people = 2; people <= 100; people++) {
    const leavers = naiveOrder(people, Array(people - 1).fill(3)).slice(0, -1);
    const { text, room } = open(`n=${people}&every=3${FIVE}`).outcome.sequenceLine;
    assert.equal(text, `Elimination sequence: ${leavers.join(', ')}`);
    assert.ok(room.length >= text.length);
  }
  assert.match(
    open('n=101&every=1').outcome.sequenceLine.text,
    /: 1, 2, 3, 4, 5 … 99, 100\. “Who leaves when” lists the rest/,
  );
  assert.equal(open('n=1').outcome.sequenceLine.text, '');
  const hidden = (card) => open(`n=12&every=${card}&hide=1`).outcome.sequenceLine;
  assert.deepEqual([hidden(2).text, hidden(2)], ['', hidden(5)]);
});

test('each answer of an input has its own sequence, on every page of answers', () => {
  const decks = Array.from({ length: 130 }, (_, at) => Array(at % 7).fill(1 + (at % 5)));
  const input = `${decks.map((deck) => `${deck.length + 1}\n${deck.join(' ')}\n`).join('')}0`;
  const sequences = decks.map((deck) =>
    naiveOrder(deck.length + 1, deck)
      .slice(0, -1)
      .join(', '),
  );
  for (const [watched, listed] of [
    [2, sequences.slice(0, 100)],
    [115, sequences.slice(100)],
  ]) {
    const { result, sequenceLine } = open(
      `input=${encodeURIComponent(input)}&case=${watched}`,
    ).outcome;
    const shown = result.footnotes.map((text) => text.replace('Elimination sequence: ', ''));
    assert.deepEqual([shown, sequenceLine], [listed, undefined]);
  }
});

test('a case that is too long to list says where its rest is', () => {
  const { footnotes } = open(`input=${`101+${'1+'.repeat(100)}%0A`.repeat(2)}0`).outcome.result;
  assert.match(
    footnotes.join(),
    /“Who leaves when” lists the rest\.,.*Watch this case for the rest\.$/,
  );
});

test('every best place is named, however many are tied', () => {
  const { told, starred } = open(`n=20&cards=?${',1'.repeat(18)}&low=1&high=6`);
  assert.deepEqual(starred, [1, 2, 3, 4, 5, 20]);
  assert.match(told, /at #1, #2, #3, #4, #5 and #20\./);
});

test('a draw of any length takes whole strides, and so comes to its end', () => {
  for (const people of [2, 31, 32, 41, 46, 47, 1000]) {
    const game = open(`n=${people}`).act('deal', SEED);
    let ticks = 0;
    for (; game.outcome.isHidden && ticks <= 90; ticks++)
      game.act('tick', game.outcome.motion.stride);
    assert.ok(game.outcome.result, `${people} people are still counting after ${ticks} ticks`);
  }
});
