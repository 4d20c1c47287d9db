// Where people stand: in a ring while their labels are legible, then in a grid, then on a map.

/**
 * @typedef {object} Room
 * @property {number} count of people
 * @property {number} width
 * @property {number} height a grid may take a little more
 * @property {number} captionLength of the widest caption in ems, or 0
 *
 * @typedef {{ x: number, y: number }} Point
 *
 * @typedef {object} Seat
 * @property {Point} centre
 * @property {Point} note from the centre
 * @property {Point & { anchor: string, turn: number }} caption from the centre
 *
 * @typedef {object} Seating
 * @property {'ring' | 'grid'} kind
 * @property {number} height
 * @property {number} radius of a seat
 * @property {number} fontSize
 * @property {number} captionSize
 * @property {number} captionWidth that there is room for
 * @property {number} trackRadius of the ring's inner track; 0 in a grid
 * @property {(index: number) => Seat} seat
 *
 * @typedef {object} Tiling
 * @property {'map'} kind
 * @property {number} height
 * @property {number} left
 * @property {number} columns
 * @property {number} rows
 * @property {number} cell its side in pixels
 * @property {number} perCell people
 */

const SMALLEST_FONT = 10;
const SMALLEST_CELL = 4;
const EDGE = 8; // for the halo round a seat

/** @type {(radius: number, count: number) => number} */
const fontFor = (radius, count) => radius * (count > 99 ? 0.82 : 0.98);

/**
 * @param {Room} room
 * @param {boolean} isRadial whether captions point outwards, where level ones would collide
 * @returns {Seating | undefined}
 */
function ring({ count, width, height, captionLength }, isRadial) {
  const side = Math.min(width, height);
  const captionSize = Math.max(12, side / (isRadial ? 42 : 31));
  const line = captionSize * 1.2;
  const wanted = captionLength * captionSize;
  const captionWidth = Math.min(wanted, (isRadial ? side : width) * 0.22);
  const across = width / 2 - captionWidth - (wanted ? 2 : 1) * EDGE;
  const down = height / 2 - EDGE - (wanted && (isRadial ? captionWidth + EDGE : line + EDGE));
  const outer = Math.min(across, down);
  const spacing = Math.sin(Math.PI / Math.max(count, 2)) * 0.9;
  const radius = Math.min(outer / 6.5, (outer * spacing) / (1 + spacing));
  const reach = outer - radius;
  const fontSize = fontFor(radius, count);
  const drop = reach * (1 - Math.cos((2 * Math.PI) / Math.max(count, 4))) + radius / 2;
  if (fontSize < SMALLEST_FONT || (wanted && !isRadial && drop < line * 1.3)) return undefined;

  const noteDistance = radius + Math.max(11, radius * 0.5);
  return {
    kind: 'ring',
    height,
    radius,
    fontSize,
    captionSize,
    captionWidth,
    trackRadius: reach - noteDistance - Math.max(14, radius * 0.6),
    seat(index) {
      const angle = (index / count) * 2 * Math.PI;
      const [dx, dy] = [Math.sin(angle), -Math.cos(angle)];
      const isUpright = !isRadial && Math.abs(dx) < 0.01;
      const isLeft = dx < -0.01;
      const gap = radius + EDGE + (isUpright ? line / 2 : 2);
      return {
        centre: { x: width / 2 + dx * reach, y: height / 2 + dy * reach },
        note: { x: -dx * noteDistance, y: -dy * noteDistance },
        caption: {
          x: dx * gap,
          y: dy * (gap + (isRadial || isUpright ? 0 : line / 3)),
          anchor: isUpright ? 'middle' : isLeft ? 'end' : 'start',
          turn: isRadial ? (index / count) * 360 + (isLeft ? 90 : -90) : 0,
        },
      };
    },
  };
}

/**
 * @param {Room} room
 * @returns {Seating | undefined}
 */
function grid({ count, width, height, captionLength }) {
  const captionSize = 12;
  const captionWidth = Math.min(captionLength, 7) * captionSize;
  for (let radius = 24; fontFor(radius, count) >= SMALLEST_FONT; radius -= 0.5) {
    const isLastTry = fontFor(radius - 0.5, count) < SMALLEST_FONT;
    const cellWidth = 2 * radius + 5 + (captionWidth && captionWidth + 6);
    const cellHeight = 2 * radius + 16;
    const most = Math.floor((width - EDGE) / cellWidth);
    const columns = most >= 10 ? most - (most % 5) : most; // fives are easy to count along
    const rows = Math.ceil(count / columns);
    if (rows * cellHeight + EDGE > height * (isLastTry ? 1.6 : 1)) continue;

    const pitch = Math.min((width - EDGE) / columns, cellWidth * 1.4);
    const left = (width - pitch * (columns - 1) - cellWidth + 5) / 2 + radius;
    const total = Math.max(height, rows * cellHeight + EDGE);
    const rowPitch = Math.min((total - EDGE) / rows, cellHeight * 1.25);
    const top = (total - (rows - 1) * rowPitch - cellHeight + EDGE) / 2 + radius;
    return {
      kind: 'grid',
      height: total,
      radius,
      fontSize: fontFor(radius, count),
      captionSize,
      captionWidth,
      trackRadius: 0,
      seat: (index) => ({
        centre: {
          x: left + (index % columns) * pitch,
          y: top + Math.floor(index / columns) * rowPitch,
        },
        note: { x: 0, y: radius + 8 },
        caption: { x: radius + 5, y: 0, anchor: 'start', turn: 0 },
      }),
    };
  }
  return undefined;
}

/**
 * @param {Room} room
 * @returns {Tiling}
 */
function map({ count, width, height }) {
  /** @param {number} side */
  const capacity = (side) => Math.floor(width / side) * Math.floor(height / side);
  let cell = 40;
  while (cell > SMALLEST_CELL && capacity(cell) < count) cell--;
  const perCell = Math.ceil(count / capacity(cell));
  const columns = Math.floor(width / cell);
  const rows = Math.ceil(count / perCell / columns);
  const left = Math.floor((width - columns * cell) / 2);
  return { kind: 'map', height: rows * cell, left, columns, rows, cell, perCell };
}

/** @param {Room} room */
export function chooseLayout(room) {
  const bare = { ...room, captionLength: 0 };
  const seated = ring(room, false) ?? ring(room, true) ?? grid(room);
  return seated ?? ring(bare, false) ?? grid(bare) ?? map(room);
}
