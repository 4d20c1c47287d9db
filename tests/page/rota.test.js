// What a team can hold a rota to, over hundreds of days. Each day is opened from the link of the day
// before, and the tests take nothing from the page but the names that it announces.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  NAMES,
  newSeeds,
  nextPick,
  notHere,
  openPick,
  orderOf,
  picking,
  reopened,
  roll,
  starsOf,
} from '../support/rota.js';

const groupOf = (winners) => [...winners].sort().join();
const choose = (people, taken) =>
  taken === 0 ? 1 : (choose(people - 1, taken - 1) * people) / taken;
const spreadOf = (counts) => Math.max(...counts) - Math.min(...counts);

/** Every team of 2 to 9 people, of whom 1 to 4 are taken. */
const TEAMS = [2, 3, 4, 5, 6, 7, 8, 9].flatMap((people) =>
  [1, 2, 3, 4].filter((taken) => taken < people).map((taken) => [people, taken]),
);

/** The page after each day's pick. `awayOn` gives those who are away on a day. */
function* days(count, people, taken, awayOn = () => []) {
  let page = openPick(`take=${taken}`, people);
  for (let day = 0; day < count; day++) {
    const away = awayOn(day);
    page = nextPick(page, away);
    yield { page, away, winners: page.winners };
  }
}

function tallied(keys) {
  const counts = new Map();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

test('with nobody away, turns stay equal, every group occurs, and none goes twice running', () => {
  for (const [people, taken] of TEAMS) {
    const possible = choose(people, taken);
    const turns = Object.fromEntries(NAMES.slice(0, people).map((name) => [name, 0]));
    const groups = [];
    for (const { winners } of days(30 * possible, people, taken)) {
      for (const name of winners) turns[name]++;
      assert.ok(spreadOf(Object.values(turns)) <= 1, `${taken} of ${people}`);
      assert.notEqual(groupOf(winners), groups.at(-1));
      groups.push(groupOf(winners));
      if (groups.length >= 100 && new Set(groups).size === possible) break;
    }
    assert.equal(new Set(groups).size, possible, `${taken} of ${people}`);
  }
});

test('nobody goes twice running if enough others are here, unless exactly half are taken', () => {
  for (const [people, taken] of TEAMS.filter(([all, some]) => all > 2 * some || some === 1)) {
    let before = [];
    for (const { winners } of days(60, people, taken)) {
      assert.deepEqual(
        winners.filter((name) => before.includes(name)),
        [],
      );
      before = winners;
    }
  }
});

test('if more than half are taken, all who were not picked last time are picked now', () => {
  for (const [people, taken] of TEAMS.filter(([all, some]) => all < 2 * some)) {
    for (let trial = 0; trial < 10; trial++) {
      const places = NAMES.slice(0, people).map((_, at) => at + 1);
      const page = openPick(
        `take=${taken}&picked=${places.slice(0, taken)}&turns=${places}`,
        people,
      );
      const { winners } = picking(page);
      assert.ok(NAMES.slice(taken, people).every((name) => winners.includes(name)));
    }
  }
});

test('a missed round is made up by the turn that ends one, and by nothing else', () => {
  assert.deepEqual(picking(openPick('take=2&turns=1,2,3&missed=4')).marks.missed, []);
  const cameLate = picking(openPick('turns=1,2&out=4&missed=4')).act('clearAway');
  assert.deepEqual(notHere(cameLate, 'Cy').marks.missed, ['Cy', 'Di']);
});

test('whoever stood in is the latest pick, and so goes last', () => {
  for (let trial = 0; trial < 10; trial++) {
    const page = picking(openPick('', 3));
    const { winners } = notHere(page, page.winners[0]);
    assert.equal(orderOf(nextPick(page.act('clearTicks'))).at(-1), winners[0]);
  }
});

test('whoever is always here stays within one turn of the others who are', () => {
  for (const [people, taken] of TEAMS.filter(([all]) => all > 2)) {
    const always = NAMES.slice(0, Math.ceil(people / 2));
    const awayOn = () => NAMES.slice(always.length, people).filter(() => roll(3) === 0);
    const turns = Object.fromEntries(always.map((name) => [name, 0]));
    for (const { page, away, winners } of days(150, people, taken, awayOn)) {
      const here = NAMES.slice(0, people).filter((name) => !away.includes(name));
      assert.equal(new Set(winners).size, Math.min(taken, here.length));
      assert.deepEqual(
        [groupOf(orderOf(page)), orderOf(page).slice(0, winners.length)],
        [groupOf(here), winners],
      );
      for (const name of winners.filter((each) => always.includes(each))) turns[name]++;
      assert.ok(spreadOf(Object.values(turns)) <= 1, `${taken} of ${people}`);
    }
  }
});

test('whoever missed one round or three goes first on their return, and only once', () => {
  for (const daysAway of [4, 10]) {
    for (let trial = 0; trial < 20; trial++) {
      const month = [...days(daysAway + 3, 4, 1, (day) => (day < daysAway ? ['Di'] : []))];
      assert.deepEqual(month[daysAway - 1].page.marks.missed, ['Di']);
      // The day before her return opened a round, so she and two more complete it.
      const round = month.slice(daysAway - 1).flatMap(({ winners }) => winners);
      assert.deepEqual([round[1], groupOf(round)], ['Di', 'Ada,Bo,Cy,Di']);
      assert.deepEqual(month.at(-1).page.marks.missed, []);
      const next = nextPick(month.at(-1).page);
      assert.match(next.told, /from 3 people/);
      assert.deepEqual(next.marks.missed, []);
    }
  }
});

test('someone who is here one day in four is not passed over for ever', () => {
  const visits = [...days(200, 4, 1, (day) => (day % 4 === 3 ? [] : ['Di']))];
  let waited = 0;
  for (const { winners } of visits.filter(({ away }) => away.length === 0)) {
    waited = winners.includes('Di') ? 0 : waited + 1;
    assert.ok(waited <= 1);
  }
});

test('whoever had their turn before they went away has missed nothing', () => {
  const page = nextPick(openPick('turns=1,2,3,4'), ['Di']);
  assert.deepEqual(page.marks, { away: ['Di'], turns: page.winners, missed: [] });
});

test('a newcomer waits with the others', () => {
  const first = Array.from({ length: 150 }, () => {
    const page = openPick('picked=2&turns=1,2').act('typeNames', NAMES.slice(0, 5).join());
    return nextPick(page).winners[0];
  });
  const counts = tallied(first);
  assert.equal(groupOf(counts.keys()), 'Cy,Di,Eli');
  assert.ok(Math.min(...counts.values()) > 30);
});

test('when everyone is taken, each comes first as often, though one was once away', () => {
  const month = [...days(401, 4, 4, (day) => (day === 0 ? ['Bo'] : []))].slice(1);
  const counts = [...tallied(month.map(({ winners }) => winners[0])).values()];
  assert.ok(counts.length === 4 && Math.min(...counts) > 70, `${counts}`);
});

test('winners are listed by lot, and the picture shows no rank that the list contradicts', () => {
  const listed = [];
  const joined = starsOf(picking(openPick('take=3&turns=1,2,3,4', 5)));
  assert.deepEqual(Object.values(joined), ['★', '★']);
  for (const { page, winners } of days(200, 5, 3)) {
    for (const [name, star] of Object.entries(starsOf(page))) {
      assert.ok(winners.includes(name) && ['★', `★${winners.indexOf(name) + 1}`].includes(star));
    }
    listed.push(picking(openPick('take=2&turns=1,2,3')).winners.indexOf('Di'));
  }
  assert.ok(Math.min(tallied(listed).get(0), tallied(listed).get(1)) > 70);
});

test('every order can occur, among those who wait and those who do not', () => {
  const orders = Array.from({ length: 400 }, () => orderOf(picking(openPick('turns=1,2,3', 6))));
  assert.ok(orders.every((order) => groupOf(order.slice(0, 3)) === 'Di,Eli,Flo'));
  assert.equal(new Set(orders.map(String)).size, 36);
  const { draw } = newSeeds();
  const withOneDraw = orders
    .slice(0, 60)
    .map(() => picking(openPick('turns=1,2,3', 6), { ...newSeeds(), draw }));
  assert.equal(new Set(withOneDraw.map(orderOf).map(String)).size, 6);
});

test('whoever is sometimes replaced takes no turn from those who are always here', () => {
  for (const taken of [1, 2, 3]) {
    const turns = { Ada: 0, Bo: 0, Cy: 0, Di: 0 };
    let replacements = 0;
    for (const { page } of days(200, 6, taken)) {
      for (const name of ['Eli', 'Flo']) {
        if (!page.winners.includes(name) || roll(2)) continue;
        const next = orderOf(page)[taken];
        const expected = page.winners.map((winner) => (winner === name ? next : winner));
        assert.deepEqual(reopened(notHere(page, name)).winners, expected);
        assert.deepEqual(groupOf(Object.keys(starsOf(page))), groupOf(expected));
        replacements++;
      }
      for (const name of page.winners.filter((each) => each in turns)) turns[name]++;
      assert.ok(spreadOf(Object.values(turns)) <= 1, JSON.stringify(turns));
    }
    assert.ok(replacements > 20);
  }
});
