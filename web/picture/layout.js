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
 * @property {number} reach from the middle of the ring to a seat; 0 in a grid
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
const MOST_STACKED = 10;
const SMALLEST_CELL = 5;
const LEGEND = 48;
const EDGE = 8; // for the halo round a seat

/** @type {(radius: number, count: number) => number} */
const fontFor = (radius, count) => radius * (count > 99 ? 0.82 : 1.02);

/**
 * Where a ring's captions go: level beside the seats; above and below them, which suits a narrow
 * screen; or pointing outwards, which suits a crowd.
 * @typedef {'beside' | 'stacked' | 'radial'} CaptionStyle
 */

/**
 * @param {CaptionStyle} style
 * @param {number} turn of the ring, from 0 to 1
 * @param {number} gap from the seat's centre
 * @param {number} line height
 * @returns {Seat['caption']}
 */
function placeCaption(style, turn, gap, line) {
  const [dx, dy] = [Math.sin(turn * 2 * Math.PI), -Math.cos(turn * 2 * Math.PI)];
  const isLeft = dx < -0.01;
  const anchor = isLeft ? 'end' : 'start';
  if (style === 'radial') {
    return { x: dx * gap, y: dy * gap, anchor, turn: turn * 360 + (isLeft ? 90 : -90) };
  }
  if (style === 'stacked' || Math.abs(dx) < 0.01) {
    return { x: 0, y: (dy > -0.01 ? 1 : -1) * (gap + line / 3), anchor: 'middle', turn: 0 };
  }
  return { x: dx * gap, y: dy * (gap + line / 3), anchor, turn: 0 };
}

/**
 * @param {Room} room
 * @param {CaptionStyle} style
 * @returns {Seating | undefined}
 */
function ring({ count, width, height, captionLength }, style) {
  const side = Math.min(width, height);
  const captionSize = Math.max(12, side / (style === 'radial' ? 42 : 31));
  const line = captionSize * 1.2;
  const sine = Math.sin(Math.PI / Math.max(count, 2));
  const widest = {
    beside: width * 0.22,
    stacked: side * Math.min(0.3, sine * 0.66),
    radial: side * 0.2,
  };
  const captionWidth = Math.min(captionLength * captionSize, widest[style]);

  const sideways =
    style === 'stacked' ? Math.max(0, captionWidth / 2 - side / 14) : captionWidth + EDGE;
  const across = width / 2 - EDGE - (captionWidth && sideways);
  const down = height / 2 - EDGE - (captionWidth && (style === 'radial' ? sideways : line + EDGE));
  const outer = Math.min(across, down);
  const radius = Math.min(outer / 7, (outer * sine * 0.94) / (1 + sine * 0.94));
  const reach = outer - radius;
  const fontSize = fontFor(radius, count);
  const noteDistance = radius + Math.max(11, radius * 0.5);
  const trackRadius = reach - noteDistance - Math.max(14, radius * 0.6);

  const drop = reach * (1 - Math.cos((2 * Math.PI) / Math.max(count, 4))) + radius / 2;
  const captionsFit = {
    beside: drop >= line * 1.3 && across >= down * 0.8,
    stacked: count <= MOST_STACKED,
    radial: trackRadius >= 60,
  };
  if (fontSize < SMALLEST_FONT || (captionWidth && !captionsFit[style])) return undefined;

  return {
    kind: 'ring',
    height,
    radius,
    fontSize,
    captionSize,
    captionWidth,
    reach,
    trackRadius,
    seat(index) {
      const angle = (index / count) * 2 * Math.PI;
      const [dx, dy] = [Math.sin(angle), -Math.cos(angle)];
      return {
        centre: { x: width / 2 + dx * reach, y: height / 2 + dy * reach },
        note: { x: -dx * noteDistance, y: -dy * noteDistance },
        caption: placeCaption(style, index / count, radius + EDGE, line),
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
    const cellHeight = 2 * radius + 18;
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
      reach: 0,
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
  const capacity = (side) => Math.floor(width / side) * Math.floor((height - LEGEND) / side);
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
  const seated =
    ring(room, 'beside') ?? ring(room, 'stacked') ?? ring(room, 'radial') ?? grid(room);
  return seated ?? ring(bare, 'beside') ?? grid(bare) ?? map(room);
}
