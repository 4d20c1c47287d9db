import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { chooseLayout } from '../../web/picture/layout.js';
import { forAll } from '../support/property.js';

/** The layout for people whose names are all `name` ems long. */
function layoutOf(count, width, height, name = 0) {
  const lengths = name ? Array.from({ length: count }, () => ({ name, value: 0 })) : [];
  return chooseLayout({ count, width, height, lengths });
}

test('41 people make a ring that a class can read', () => {
  for (const nameLength of [0, 2, 4.5, 12]) {
    const ring = layoutOf(41, 860, 680, nameLength);
    assert.equal(ring.kind, 'ring');
    assert.ok(2 * (ring.reach + ring.radius) >= 560);
    assert.ok(Math.min(ring.numberSize, ring.noteSize, ring.captionSize) >= 16);
    for (const { area } of ring.seats) {
      assert.ok((area?.width ?? 0) >= Math.min(nameLength, 6) * ring.captionSize);
    }
    assert.equal(layoutOf(41, 500, 480, nameLength).kind, 'ring');
  }
});

test('a growing crowd gets a ring, then a grid, then a map', () => {
  const kinds = [10, 300, 5000].map((count) => layoutOf(count, 860, 680).kind);
  assert.deepEqual(kinds, ['ring', 'grid', 'map']);
});

test('on a phone, names get a grid where a ring would cut them too short', () => {
  assert.equal(layoutOf(14, 358, 358, 2).kind, 'ring');
  const { kind, seats, captionSize } = layoutOf(14, 358, 358, 10);
  assert.deepEqual([kind, seats[0].area.width], ['grid', 10 * captionSize]);
});

test('a grid grows down a phone to keep names whole, but not off a projector', () => {
  const phone = layoutOf(36, 358, 358, 7);
  assert.ok(phone.height > 358 && phone.seats[0].area.width >= 7 * phone.captionSize);
  assert.equal(layoutOf(60, 500, 486, 7).height, 486);
});

/** One letter for the form that each longer start of a list gets: r, g or m. */
const formsAsItGrows = (width, height, lengths) =>
  lengths
    .map((_, last) => lengths.slice(0, last + 1))
    .map((start) => chooseLayout({ count: start.length, width, height, lengths: start }).kind[0])
    .join('');

const NEVER_BACK = /^r*[^r]*$/;

test('with names of one length, one more person never brings the ring back', () => {
  for (const [width, height, most] of [
    [288, 288, 36],
    [328, 260, 22],
    [328, 328, 22],
    [358, 358, 26],
    [398, 398, 28],
    [500, 480, 54],
    [861, 704, 32],
  ]) {
    for (const name of [3, 4, 5.5, 6.5, 10]) {
      for (const value of [0, 2, 6]) {
        const forms = formsAsItGrows(width, height, Array(most).fill({ name, value }));
        assert.match(forms, NEVER_BACK, `${[width, height, name, value]}: ${forms}`);
      }
    }
  }
});

test('nor does a name that is added to any list', () => {
  const side = fc.integer({ min: 260, max: 520 });
  const length = fc.record({ name: fc.integer({ min: 2, max: 8 }), value: fc.constantFrom(0, 2) });
  const lengths = fc.array(length, { minLength: 24, maxLength: 24 });
  forAll([side, side, lengths], (...room) => assert.match(formsAsItGrows(...room), NEVER_BACK), 40);
});

test('a phone has a ring for up to twelve long names, odd counts included', () => {
  for (const name of [6, 7, 14]) {
    assert.equal(formsAsItGrows(358, 358, Array(12).fill({ name, value: 0 })), 'r'.repeat(12));
  }
});

const rooms = [fc.integer({ min: 280, max: 1600 }), fc.integer({ min: 280, max: 1100 })];

test('the map has a square for everyone, within its room', () => {
  forAll([fc.integer({ min: 10_000, max: 10_000_000 }), ...rooms], (count, width, height) => {
    const map = layoutOf(count, width, height);
    assert.ok(map.columns * map.rows * map.perCell >= count);
    assert.ok(map.width <= width && map.height < height);
  });
});
