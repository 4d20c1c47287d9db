// Lays out people with names and values, and checks what would be drawn. Shapes are compared as
// polygons, so that the check shares no geometry with the layout and holds for turned captions too.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { lengthsOf, placeCaptions } from '../../web/picture/captions.js';
import { chooseLayout } from '../../web/picture/layout.js';
import { LINE_HEIGHT, NOTE, WORD_GAP } from '../../web/picture/sizes.js';
import { forAll } from '../support/property.js';

const RUNS = 400;
const ROUNDING = 1e-6;
const PHONE = { width: 358, height: 358 };
const LAPTOP = { width: 895, height: 376 };
const PROJECTOR = { width: 861, height: 704 };
const SHORT = 'Ada Bo Cy Di Ed Flo Gus Hal Ivy Jo Kai Lu Mo Ned Oz Pia Quy Ro Sy Ty'.split(' ');
const ORDINARY = ['Ilse Varga', 'Christopher', 'Émilie Dubois'];

/** Widths in ems, much as a wide system font has them. */
function widthOf(character) {
  if (/[\p{M}\p{Cf}]/u.test(character)) return 0;
  if (/[\p{Script=Han}…MWmw]/u.test(character)) return 1;
  return /[ .,Iijlrt]/.test(character) ? 0.33 : 0.63;
}
const measure = (text) => [...text].reduce((sum, character) => sum + widthOf(character), 0);

function draw(room, captions) {
  const lengths = lengthsOf(captions, measure);
  const layout = chooseLayout({ ...room, count: captions.length, lengths });
  const placed = layout.kind === 'map' ? [] : placeCaptions(layout, captions, measure);
  return { layout, placed };
}

const named = (names) => names.map((name) => ({ name, value: '' }));
const repeated = (names, length) => Array.from({ length }, (_, at) => names[at % names.length]);

/** The corners of a text that is placed from an area's point. */
function outlineOf(area, { x, y, width, size }, height = size * LINE_HEIGHT) {
  const left = x + ((area.way - 1) * width) / 2;
  const turn = (area.turn * Math.PI) / 180;
  return [
    [left, y - height / 2],
    [left + width, y - height / 2],
    [left + width, y + height / 2],
    [left, y + height / 2],
  ].map(([along, down]) => ({
    x: area.x + along * Math.cos(turn) - down * Math.sin(turn),
    y: area.y + along * Math.sin(turn) + down * Math.cos(turn),
  }));
}

const noteOutline = (point, size) =>
  outlineOf({ ...point, way: 0, turn: 0 }, { x: 0, y: 0, width: NOTE.width * size, size }, size);

const circleOutline = ({ x, y }, radius) =>
  Array.from({ length: 16 }, (_, at) => ({
    x: x + radius * Math.cos((at * Math.PI) / 8),
    y: y + radius * Math.sin((at * Math.PI) / 8),
  }));

/** Whether all of `other` lies beyond one edge of a convex, clockwise polygon. */
const isBeyondAnEdge = (polygon, other) =>
  polygon.some((from, at) => {
    const to = polygon[(at + 1) % polygon.length];
    const depthOf = ({ x, y }) => (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
    return other.every((point) => depthOf(point) <= ROUNDING);
  });

const overlap = (one, other) => !isBeyondAnEdge(one, other) && !isBeyondAnEdge(other, one);

const isWithin = (outline, { width, height }, margin = 0) =>
  outline.every(({ x, y }) => Math.min(x, y, width - x, height - y) >= margin - ROUNDING);

/** The outlines of everything in the picture. */
function shapesOf({ layout, placed }) {
  const middle = { x: layout.width / 2, y: layout.height / 2 };
  return {
    texts: placed
      .filter(Boolean)
      .flatMap(({ area, name, value }) =>
        [name, value].filter(({ width }) => width > 0).map((text) => outlineOf(area, text)),
      ),
    seats: layout.seats.map(({ centre }) => circleOutline(centre, layout.radius)),
    notes: layout.seats.map(({ note }) => noteOutline(note, layout.noteSize)),
    track: layout.kind === 'ring' ? [circleOutline(middle, layout.trackRadius)] : [],
  };
}

function numbersIn(value) {
  if (typeof value === 'number') return [value];
  return value && typeof value === 'object' ? Object.values(value).flatMap(numbersIn) : [];
}

const anyRoom = fc.record({
  width: fc.integer({ min: 240, max: 1600 }),
  height: fc.integer({ min: 240, max: 1100 }),
});
const letter = fc.constantFrom(...'AMWaeilmnorst É林', '\u0301', '\u200b');
const valueUpTo = (digits) =>
  fc
    .bigInt({ min: 1n - 10n ** digits, max: 10n ** digits - 1n })
    .map((value) => `${value < 0n ? '' : '+'}${value.toLocaleString('en')}`);
/** Lists differ in their longest name and value, and in how many people they hold. */
const anyCaptions = fc
  .tuple(
    fc.constantFrom(0, 2, 4, 8, 14, 40),
    fc.constantFrom(fc.constant(''), valueUpTo(2n), valueUpTo(8n), valueUpTo(19n)),
    fc.oneof(fc.integer({ min: 1, max: 24 }), fc.integer({ min: 1, max: 90 })),
  )
  .chain(([maxLength, value, count]) => {
    const name = fc.string({ unit: letter, maxLength, size: 'max' });
    return fc.array(fc.record({ name, value }), { minLength: count, maxLength: count });
  });

/** Checks every picture that has seats. */
function forAllPictures(check) {
  function checkSeated(room, captions) {
    const picture = draw(room, captions);
    fc.pre(picture.layout.kind !== 'map');
    check(picture, captions);
  }
  forAll([anyRoom, anyCaptions], checkSeated, RUNS);
}

test('every number is finite, however small the room', () => {
  const tinyRoom = fc.record({ width: fc.nat(240), height: fc.nat(240) });
  function check(room, captions) {
    assert.ok(numbersIn(draw(room, captions)).every(Number.isFinite));
  }
  forAll([fc.oneof(anyRoom, tinyRoom), anyCaptions], check, RUNS);
});

test('everything is inside the picture, and no caption or seat touches anything', () => {
  forAllPictures((picture) => {
    const { texts, seats, notes, track } = shapesOf(picture);
    assert.ok([...texts, ...seats, ...notes].every((shape) => isWithin(shape, picture.layout)));
    const solid = [...texts, ...seats];
    for (const [index, shape] of solid.entries()) {
      const others = [...solid.slice(index + 1), ...track, ...(index < texts.length ? notes : [])];
      assert.ok(!others.some((other) => overlap(shape, other)));
    }
  });
});

test('a name is cut only if it overflows its area even in a smaller font', () => {
  forAllPictures(({ layout, placed }, captions) => {
    for (const [index, caption] of placed.entries()) {
      const whole = captions[index].name;
      if (!caption || caption.name.text === whole) continue;
      const { area, value } = caption;
      const taken =
        layout.isOneLine && value.text ? value.width + WORD_GAP * layout.captionSize : 0;
      assert.ok(measure(whole) * layout.captionSize * 0.85 > area.width - taken, whole);
      assert.ok(measure(whole) > 4, `${whole} is short`);
    }
  });
});

test('a level name in a ring is cut only if the whole would run into something', () => {
  // Room to breathe, and room that a neighbour was given but did not fill.
  const margin = 12;
  let cutNames = 0;
  forAllPictures((picture, captions) => {
    const { layout, placed } = picture;
    if (layout.kind !== 'ring' || placed.some((caption) => caption?.area.turn)) return;
    const { seats, notes, track } = shapesOf(picture);
    const areaOutline = (area, width = area.width, height = area.height) =>
      outlineOf(area, { x: 0, y: 0, width }, height);
    for (const [index, caption] of placed.entries()) {
      if (!caption || caption.name.text === captions[index].name) continue;
      cutNames++;
      const { area } = caption;
      const wider = areaOutline(area, area.width + 2 * margin, area.height + 2 * margin);
      const others = [
        ...seats.filter((_, other) => other !== index),
        ...placed.filter((other) => other && other !== caption).map((it) => areaOutline(it.area)),
        ...notes,
        ...track,
      ];
      assert.ok(!isWithin(wider, layout) || others.some((other) => overlap(wider, other)));
    }
  });
  assert.ok(cutNames > 0);
});

test('a value of up to eight digits is exact, and every value is legible', () => {
  forAllPictures(({ placed }, captions) => {
    for (const [index, caption] of placed.entries()) {
      const exact = captions[index].value;
      if (!exact) continue;
      if (exact.length <= '+12,345,678'.length) assert.equal(caption.value.text, exact);
      assert.ok(caption.value.size >= 10);
    }
  });
});

/** Asserts that the names stand in a ring, whole and level. */
function assertPlain(room, captions, smallestFont) {
  const { layout, placed } = draw(room, captions);
  assert.equal(layout.kind, 'ring');
  assert.deepEqual(
    placed.map(({ area, name }) => [name.text, area.turn, name.size >= smallestFont]),
    captions.map(({ name }) => [name, 0, true]),
  );
}

test('twenty short names on a phone are whole and level', () => {
  assertPlain(PHONE, named(SHORT), 12);
  assertPlain(PHONE, named(repeated(['李明', '王芳', '张伟'], 20)), 12);
});

test('a few ordinary names on a phone keep their ring', () => {
  for (const count of [3, 4, 6]) assertPlain(PHONE, named(repeated(ORDINARY, count)), 12);
});

test('twenty names with values on a laptop are whole and level', () => {
  const withValues = repeated([...SHORT.slice(0, 2), 'Charlotte'], 20).map((name) => ({
    name,
    value: '+7',
  }));
  assertPlain(LAPTOP, withValues, 12);
});

test('twelve ordinary names on a projector are whole and level, with values too', () => {
  const names = repeated(ORDINARY, 12);
  assertPlain(PROJECTOR, named(names), 16);
  const withValues = names.map((name) => ({ name, value: '+318' }));
  assertPlain(PROJECTOR, withValues, 16);
});

test('up to thirty ordinary names are whole in any room from a phone upwards', () => {
  const room = fc.record({
    width: fc.integer({ min: PHONE.width, max: 1600 }),
    height: fc.integer({ min: PHONE.height, max: 1100 }),
  });
  const names = fc.array(fc.constantFrom(...ORDINARY, ...SHORT.slice(0, 3)), {
    minLength: 1,
    maxLength: 30,
    size: 'max',
  });
  function check(size, wanted) {
    const { placed } = draw(size, named(wanted));
    assert.deepEqual(
      placed.map(({ name }) => name.text),
      wanted,
    );
  }
  forAll([room, names], check, RUNS);
});
