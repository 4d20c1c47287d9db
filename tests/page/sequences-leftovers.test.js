// Any sequence of moves keeps the rules of The Leftovers. The page is held against a model of what
// its user has said, and against the rules acted out.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { choose, playSequences } from '../support/model.js';
import { naiveLeftovers } from '../support/naive.js';
import { named } from '../support/session.js';

/** Every secret is this plus a number of its own, so a text can be searched for each. */
const SECRET = 7_070_000;
const SECRETS = /7,?070,?\d{3}/g;

function newSecret(run) {
  run.secretsMade = (run.secretsMade ?? 0) + 1;
  return `${SECRET + run.secretsMade}`;
}

function typeEntry({ game, said, wereFixed, wasRevealed }, seat, text) {
  game.act('typeEntry', seat, text);
  if (!wereFixed && !wasRevealed) said.numbers.set(seat, text);
}

const moves = {
  typeEntry(run, at, value) {
    const text = choose(['', 'x', '4 5', '-3', '1,000', '8'], value);
    if (run.game.outcome.fields) typeEntry(run, at % run.game.outcome.fields.length, text);
  },
  fillEntries(run, start) {
    for (const seat of run.game.outcome.fields?.keys() ?? []) {
      typeEntry(run, seat, `${start - seat * seat}`);
    }
  },
  chooseList: ({ game }, at) => game.act('chooseList', at % 3 === 0),
  chooseSealing: ({ game }, at) => game.act('chooseSealing', at % 3 > 0),
  typeHalf: (run) => run.game.act('typeSecret', newSecret(run)),
  seal(run, times) {
    for (let turns = 1 + (times % 4); turns > 0; turns--) {
      const code = `code ${run.secretsMade}`;
      run.game.act('typeSecret', newSecret(run)).act('seal', code).act('seal', code);
    }
  },
  reveal({ game, said }) {
    const { secrets } = game.state;
    const isDue = secrets.length > 0 && secrets.length === game.outcome.players;
    game.act('reveal');
    assert.equal(game.state.secrets.length, isDue ? 0 : secrets.length);
    if (isDue) said.numbers = new Map(secrets.entries());
  },
  dropSeals({ game, said, wereFixed }) {
    if (!wereFixed) return;
    game.act('dropSeals');
    said.numbers = new Map();
  },
  playAgain({ game, said, wasRevealed }) {
    if (!wasRevealed) return;
    game.act('playAgain');
    said.numbers = new Map();
  },
};

/** All that can be seen of the page, but for the number that its holder is typing. */
function everythingShown({ link, outcome }) {
  const { count = 0, caption } = outcome.scene ?? {};
  const captions = Array.from({ length: count }, (_, seat) => caption?.(seat));
  const written = (_key, value) => (typeof value === 'bigint' ? `${value}` : value);
  return JSON.stringify([link, outcome, captions], written);
}

/** No move shows a sealed number and then lets anyone enter another in that round. */
function checkSealing(run) {
  const { game } = run;
  // The first seal of a round ends any that was set aside.
  const isNewRound = run.move === 'seal' && run.before?.isSetAside && !game.state.setAside;
  const before = run.before && !isNewRound ? run.before : { secrets: [] };
  const { draft } = game.state;
  const { secrets, people } = game.state.setAside ?? game.state;
  run.everShown ??= new Set();
  for (const number of everythingShown(game).match(SECRETS) ?? []) {
    run.everShown.add(number.replaceAll(',', ''));
  }
  const live = [...secrets, draft].filter(Boolean);
  assert.deepEqual(
    live.filter((secret) => run.everShown.has(secret)),
    [],
    'a number that was shown is in a round that goes on',
  );

  // A round only grows, at its end and among the same people. Nothing brings an old one back.
  const kept = secrets.slice(0, before.secrets.length);
  if (kept.length > 0) assert.deepEqual(kept, before.secrets);
  if (kept.length > 0) assert.deepEqual([people.list.labels, people.count], before.people);
  if (secrets.length > before.secrets.length) assert.equal(run.move, 'seal');
  if (run.move === 'visitJudgeFiles') assert.deepEqual(secrets, before.secrets);
  if (secrets.length < before.secrets.length) assert.match(run.move, /reveal|dropSeals|reload/);
  const isSameHolder = String([people.list.labels, people.count]) === String(before.people);
  if (draft && !game.state.setAside && run.move !== 'typeHalf')
    assert.ok(isSameHolder && draft === before.draft);
  if (/history|visit/.test(run.move) && game.history.entry !== before.entry)
    assert.equal(draft, '');
  run.before = {
    isSetAside: Boolean(game.state.setAside),
    secrets,
    draft,
    people: [people.list.labels, people.count],
    entry: game.history.entry,
  };

  if (game.state.sealing === 'revealed') {
    const { entries } = game.state;
    assert.equal(game.act('typeEntry', 0, '1').state.entries, entries);
  }
}

function checkResult({ game, said }) {
  const { state, outcome } = game;
  const playing = said.names;
  for (const [seat, text] of said.numbers) assert.equal(state.entries[seat] ?? '', text);

  if (!outcome.result) return assert.deepEqual([game.starred, outcome.csv], [[], undefined]);
  const texts = outcome.fields?.map(({ text }) => text) ?? outcome.list.text.split(/[\n,]/);
  const { winner, text } = naiveLeftovers(texts.map((given) => BigInt(given.replace(',', ''))));
  assert.equal(game.copied, text);
  if (playing[winner]) assert.ok(game.told.startsWith(`${playing[winner]} is picked.`));
  assert.equal(outcome.csv.input.winner, winner);
  assert.match(outcome.sentence, new RegExp(`ends on .*player ${winner}\\b`));
  if (!state.timeline.isPlaying && !state.timeline.isCounting) {
    assert.deepEqual([game.starred, outcome.scene.trail.to], [[winner], winner]);
  }
}

test('any sequence of moves keeps the rules of The Leftovers', () => {
  const three = named('Ada', 'Bo', 'Cy');
  playSequences({
    view: 'leftovers',
    fewest: 2,
    starts: ['', 'c=4,2,1', `c=4,2,1${three}`, `sealed=1${three}`, 'p=3&sealed=1'],
    moves,
    gameOf: ({ entries, people }) => String([entries, people.count, people.list.labels]),
    check: checkSealing,
    checkResult,
  });
});
