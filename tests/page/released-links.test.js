// The links that released pages wrote open with the people, the marks and the winners that they had.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { unmarked } from '../../web/lib/words.js';
import { NAMES, nextPick, orderOf, reopened } from '../support/rota.js';
import { named, SEED, Session } from '../support/session.js';

const RELEASED = JSON.parse(readFileSync(new URL('../data/released-links.json', import.meta.url)));
const FOUR = named(...NAMES.slice(0, 4));
const FAIR = `deal=fair&seed=${SEED}`;

const headlineOf = ({ outcome }) =>
  outcome.result?.headline && unmarked(outcome.result.headline.who);
const starsOf = ({ starred, outcome: { scene } }) =>
  starred.map((number) => scene.caption?.(number - scene.firstNumber)?.name ?? number);

/** Pick, either as the link opens it or through the line that a game shows. */
function listOf(link) {
  const page = new Session(link);
  const { referral } = page.state;
  if (referral) page.call('open', referral.view, referral.link.values, referral.link.lists);
  return page;
}

function checkList({ link: written, names, away, turns, picked, latest }, link = written) {
  const list = listOf(link);
  assert.deepEqual([list.labels, list.notice], [names, '']);
  if (list.view.name !== 'pick') return assert.deepEqual([...away, ...turns], []);
  // A game's fair deal opens in Pick as a pick that has been made, so its winners have their ticks.
  const dealt =
    written.includes('deal=fair') && picked && list.state.latest?.draw ? list.winners : [];
  const ticked = names.filter((name) => turns.includes(name) || dealt.includes(name));
  for (const shown of [list, reopened(list.act('tell', ''))]) {
    assert.deepEqual(shown.marks, { away, turns: ticked, missed: [] });
    if (latest) assert.deepEqual(shown.winners, [latest]);
  }
}

function checkResult({ link, names, away, turns, picked, latest, stars, found, order }) {
  const opened = new Session(link);
  for (const page of [opened, reopened(new Session(link).act('tell', ''))]) {
    assert.equal(page.problem, '');
    // Between two picks a release named the latest, and a game now leaves that to Pick.
    if (!latest && (picked || page.view.name !== 'pick')) assert.equal(headlineOf(page), picked);
    if (page.outcome.scene && !latest) assert.deepEqual(starsOf(page), stars);
    if (page.view.name === 'pick') {
      if (order)
        assert.deepEqual(
          orderOf(page).filter((name) => !away.includes(name)),
          order,
        );
    } else {
      assert.deepEqual(
        page.labels,
        names.filter((name) => ![...away, ...turns].includes(name)),
      );
      if (found) assert.equal(unmarked(page.outcome.found.hint), found);
    }
  }
}

test('links that two releases wrote in random use open as they did there', () => {
  for (const released of RELEASED) {
    try {
      checkResult(released);
      checkList(released);
      checkList(released, new Session(released.link).act('tell', '').link);
    } catch (cause) {
      throw new Error(`${released.link} of ${released.release}`, { cause });
    }
  }
});

test('a game says who sat out, also after a reload, until its names are edited', () => {
  const game = new Session(`#leftovers?c=4,3&out=2&turns=4${FOUR}`).reload();
  assert.deepEqual(
    [game.winners, unmarked(game.state.referral.text)],
    [['Cy'], 'Bo and Di sat out.'],
  );
  assert.deepEqual(listOf(game.act('typeEntry', 0, '5').link).marks, {
    away: ['Bo'],
    turns: ['Di'],
    missed: [],
  });
  assert.equal(game.act('typeNames', 'Ada, Zed').state.referral, undefined);
  assert.equal(new Session(`#leftovers?c=4,3${FOUR}`).state.referral, undefined);
  assert.match(new Session(`#mash?every=2&out=5${FOUR}`).problem, /“out”/);
});

test('if more were to survive than played, all who played survive', () => {
  const survivors = (wanted) => new Session(`#mash?every=1&survive=${wanted}&out=1,2${FOUR}`);
  assert.deepEqual(
    [3, 4].map((wanted) => survivors(wanted).winners),
    [
      ['Di', 'Cy'],
      ['Di', 'Cy'],
    ],
  );
  assert.match(survivors(5).told, /Only one survives/);
});

test('a link of M*A*S*H with turns and no deck is a rota, whatever else it holds', () => {
  for (const more of ['', 'odds=1', 'hide=1', 'find=Cy', 'n=7&present=1', 'guess=1', 'survive=x']) {
    const page = new Session(`#mash?${more}&turns=1,2${named('Ada', 'Bo', 'Cy')}`);
    assert.deepEqual(
      [page.view.name, page.winners, page.marks.turns],
      ['pick', ['Bo'], ['Ada', 'Bo']],
    );
  }
  assert.deepEqual(nextPick(new Session(`#mash?odds=1&turns=3,1,2${FOUR}`)).winners, ['Di']);
});

test('with everyone else away, the last person of The Leftovers is still picked', () => {
  assert.deepEqual(new Session(`#leftovers?out=1,2,4${FOUR}`).winners, ['Cy']);
  assert.equal(new Session(`#leftovers?p=2&out=1,2,4${FOUR}`).view.name, 'leftovers');
});

test('a fair deal opens in Pick, unless it asks for what only the game has', () => {
  for (const query of [FAIR, `n=4&${FAIR}&step=3`, `${FAIR}&survive=2&out=2`]) {
    assert.equal(new Session(`#mash?${query}${FOUR}`).view.name, 'pick', query);
  }
  const asked = [
    'odds=1',
    'hide=1',
    'step=1',
    'present=1',
    'find=Bo',
    'n=3',
    'survive=x',
    'game=1',
  ];
  const others = [
    'out=1',
    'game=1&turns=1',
    'every=2&turns=1',
    'input=3+1+1+0&turns=1',
    `deal=1-13&seed=${SEED}`,
  ];
  for (const query of [...others, ...asked.map((more) => `${FAIR}&${more}`)]) {
    assert.equal(new Session(`#mash?${query}${FOUR}`).view.name, 'mash', query);
  }
  assert.equal(new Session(`#mash?n=4&${FAIR}`).view.name, 'mash');
  assert.equal(new Session(`#mash?${FOUR}`).act('deal', SEED).playOut().reload().view.name, 'mash');
});
