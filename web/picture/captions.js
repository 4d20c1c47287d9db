// Fits each person's name and value into the area that the layout left for them. A text that is too
// long is first drawn a little smaller, and only then cut. The caller says how long a text is, so
// nothing here needs a page.
import { shortNames, shortText } from './shorten.js';
import { CARD_PADDING, LINE_HEIGHT, SHORTEST_NAME, VALUE_SCALE, WORD_GAP } from './sizes.js';

/** @import { Caption, CaptionLength, Fitted, Measure } from './types.js' */
/** @import { PlacedCaption, Seating, CaptionArea } from './types.js' */

// The shares of their font to which a name and a value shrink before they are cut.
const SMALLEST_NAME = 0.85;
const SMALLEST_VALUE = 0.93;

/** @type {(measure: Measure) => Measure} */
const onCard = (measure) => (text) => (text ? measure(text) + CARD_PADDING : 0);

/**
 * What the layout needs to know of the captions. It is empty if nobody has one.
 * @param {Required<Caption>[]} captions
 * @param {Measure} measure
 * @returns {CaptionLength[]}
 */
export function lengthsOf(captions, measure) {
  if (!captions.some(({ name, value }) => name || value)) return [];
  return captions.map(({ name, value }) => ({
    name: measure(name),
    value: onCard(measure)(value) * VALUE_SCALE,
  }));
}

/**
 * A text in the font `size`, or in as much of it as `room` pixels allow.
 * @param {string} text
 * @param {Measure} measure
 * @param {number} size
 * @param {number} room
 * @returns {Fitted}
 */
function fitted(text, measure, size, room) {
  const length = measure(text);
  if (length * size <= room) return { text, size, width: length * size };
  return { text, size: room / length, width: room };
}

/**
 * A value has first call on its area, but leaves enough of a shared line for the start of the name.
 * @param {Seating} layout
 * @param {Required<Caption>} caption
 * @param {number} areaWidth
 * @param {Measure} measure
 */
function fitValue({ captionSize, isOneLine }, { name, value }, areaWidth, measure) {
  const nameLength = isOneLine ? Math.min(measure(name), SHORTEST_NAME) : 0;
  const room = areaWidth - (nameLength > 0 ? (nameLength + WORD_GAP) * captionSize : 0);
  const size = captionSize * VALUE_SCALE;
  const measureCard = onCard(measure);
  const text = value && shortText(value, (cut) => measureCard(cut) * size * SMALLEST_VALUE <= room);
  return fitted(text, measureCard, size, Math.max(0, room));
}

/**
 * Puts a name and a value in their area: the value under the name, or on its line.
 * @param {Seating} layout
 * @param {CaptionArea} area
 * @param {Fitted} name
 * @param {Fitted} value
 * @returns {PlacedCaption}
 */
function arrange({ captionSize, isOneLine }, area, name, value) {
  /** @type {(text: Fitted, x: number, y: number) => Fitted & { x: number, y: number }} */
  const at = (text, x, y) => ({ ...text, x, y });
  if (name.width === 0 || value.width === 0) {
    return { area, name: at(name, 0, 0), value: at(value, 0, 0) };
  }
  if (!isOneLine) {
    const halfLine = (LINE_HEIGHT * captionSize) / 2;
    return { area, name: at(name, 0, -halfLine), value: at(value, 0, halfLine) };
  }
  const gap = WORD_GAP * captionSize;
  if (area.way === 0) {
    const [nameX, valueX] = [-(value.width + gap) / 2, (name.width + gap) / 2];
    return { area, name: at(name, nameX, 0), value: at(value, valueX, 0) };
  }
  // The value stands next to the seat, where it lines up with the others.
  return { area, name: at(name, area.way * (value.width + gap), 0), value: at(value, 0, 0) };
}

/**
 * The caption of each seat that has an area.
 * @param {Seating} layout
 * @param {Required<Caption>[]} captions
 * @param {Measure} measure
 * @returns {(PlacedCaption | undefined)[]}
 */
export function placeCaptions(layout, captions, measure) {
  const { seats, captionSize, isOneLine } = layout;
  if (!seats.some(({ area }) => area)) return [];
  const areaWidths = seats.map(({ area }) => area?.width ?? 0);
  const values = captions.map((caption, index) =>
    fitValue(layout, caption, areaWidths[index], measure),
  );
  const nameRooms = values.map(({ width }, index) => {
    const taken = isOneLine && width > 0 ? width + WORD_GAP * captionSize : 0;
    return Math.max(0, areaWidths[index] - taken);
  });
  const names = shortNames(
    captions.map(({ name }) => name),
    (text, index) => measure(text) * captionSize * SMALLEST_NAME <= nameRooms[index],
  );
  return seats.map(({ area }, index) => {
    const name = fitted(names[index], measure, captionSize, nameRooms[index]);
    return area && arrange(layout, area, name, values[index]);
  });
}
