// Draws the ring and the grid: one SVG group for each person, whose classes say how they look. Over
// the seats go the count's cursor and, in a ring, the middle with its headline and its arrow.
import { isolated } from '../lib/words.js';
import { setText, svg } from '../ui/dom.js';
import { placeCaptions } from './captions.js';
import { clamped, middleOf } from './geometry.js';
import { shortText } from './shorten.js';
import { haloFor, LINE_HEIGHT } from './sizes.js';
import { boldLength, card, cardLength, label, regularLength, within } from './text.js';
import { trailPath } from './trail.js';

/** @import { Caption, PlacedCaption, Ring, Scene, Seating } from './types.js' */

const TEXT_ANCHORS = { [-1]: 'end', 0: 'middle', 1: 'start' };
/** Pixels between a seat and the cursor round it. */
const CURSOR_GAP = 3;

// The middle's width and fonts, as shares of the track's radius.
const MIDDLE_WIDTH = 1.6;
const LARGEST_HEADLINE = 0.55;
const SUBLINE = 1 / 8;
// In pixels. A headline is cut rather than drawn smaller.
const SMALLEST_MIDDLE_FONT = 11;
const LARGEST_SUBLINE = 20;

/**
 * A value goes on a card, so that it looks like no seat's number.
 * @param {PlacedCaption} caption
 */
function drawCaption({ area, name, value }) {
  const group = svg('g', {
    transform: `translate(${area.x} ${area.y}) rotate(${area.turn})`,
    'text-anchor': TEXT_ANCHORS[area.way],
  });
  if (value.text) {
    const { width, size, y } = value;
    const box = { x: value.x + (area.way * width) / 2, y, width, height: size * LINE_HEIGHT };
    group.append(card('value', value.text, size, box));
  }
  if (name.text) group.append(label('caption', isolated(name.text), name.size, name));
  return group;
}

/**
 * The headline and the line under it, together centred on the origin.
 * @param {Scene['middle']} texts
 * @param {number} trackRadius
 */
function drawMiddleTexts([wholeHeadline, subline], trackRadius) {
  const width = trackRadius * MIDDLE_WIDTH;
  const headline = shortText(wholeHeadline, within(width / SMALLEST_MIDDLE_FONT));
  /** @type {(text: string, size: number) => number} */
  const sizeThatFits = (text, size) => Math.min(size, width / boldLength(text));
  const headlineSize = sizeThatFits(headline, trackRadius * LARGEST_HEADLINE);
  const wantedSubline = clamped(trackRadius * SUBLINE, SMALLEST_MIDDLE_FONT, LARGEST_SUBLINE);
  const sublineSize = sizeThatFits(subline, wantedSubline);
  // Each line moves aside by half the height of the other.
  const headlineAt = { x: 0, y: (-sublineSize * LINE_HEIGHT) / 2 };
  const sublineAt = { x: 0, y: (headlineSize * LINE_HEIGHT) / 2 };
  return [
    label('headline', isolated(headline), headlineSize, headlineAt),
    label('subline', subline, sublineSize, sublineAt),
  ];
}

/**
 * @param {Ring} ring
 * @param {Scene} scene
 */
function drawMiddle({ seats, reach, trackRadius }, { middle, trail, count }) {
  const parts = [];
  // Captions above and below the seats would be struck through by the ring's line.
  if (!seats.some(({ area }) => area)) parts.push(svg('circle', { class: 'orbit', r: reach }));
  if (trail?.hasLapped) parts.push(svg('circle', { class: 'lap', r: trackRadius }));
  if (trail) parts.push(svg('path', { class: 'trail', d: trailPath(trail, count, trackRadius) }));
  return [...parts, ...drawMiddleTexts(middle, trackRadius)];
}

/**
 * A circle round the seat that the count has reached, and the count in the place of its note.
 * @param {Seating} layout
 * @param {Scene} scene
 */
function drawCursor({ seats, radius, noteSize, width: pictureWidth }, { cursor }) {
  if (!cursor) return [];
  const { centre, note } = seats[cursor.index];
  const circle = svg('circle', { cx: centre.x, cy: centre.y, r: radius + CURSOR_GAP });
  if (!cursor.text) return [circle];
  const width = cardLength(cursor.text) * noteSize;
  const x = clamped(note.x, width / 2, pictureWidth - width / 2);
  const box = { x, y: note.y, width, height: noteSize * LINE_HEIGHT };
  return [circle, card('count', cursor.text, noteSize, box)];
}

export class Seats {
  #layout;
  #seats;
  #middle;
  #cursor = svg('g', { class: 'cursor' });
  /** What the middle and the cursor show, as one text to compare. */
  #overlaid = '';

  /**
   * @param {Seating} layout
   * @param {Scene} scene
   * @param {Required<Caption>[]} captions
   */
  constructor(layout, scene, captions) {
    this.#layout = layout;
    const placed = placeCaptions(layout, captions, regularLength);
    this.#seats = layout.seats.map(({ centre, note: noteAt }, index) => {
      const disc = svg(
        'g',
        { transform: `translate(${centre.x} ${centre.y})` },
        svg('circle', { class: 'halo', r: haloFor(layout.radius) }),
        svg('circle', { class: 'body', r: layout.radius }),
        label('number', `${index + scene.firstNumber}`, layout.numberSize),
      );
      const note = label('note', '', layout.noteSize, noteAt);
      const group = svg('g', {}, disc, note);
      // A tooltip gives in full what the caption had to cut or leave out.
      const { name = '', value = '' } = captions[index] ?? {};
      if (name || value) group.prepend(svg('title', {}, `${name} ${value}`.trim()));
      if (placed[index]) group.append(drawCaption(placed[index]));
      return { group, note };
    });
    const { x, y } = middleOf(layout);
    this.#middle = svg('g', { transform: `translate(${x} ${y})` });
    this.elements = [this.#middle, ...this.#seats.map(({ group }) => group), this.#cursor];
  }

  /**
   * Touches only what has changed, since a count calls this on every frame.
   * @param {Scene} scene
   */
  update(scene) {
    for (const [index, { group, note }] of this.#seats.entries()) {
      const marks = scene.marks.filter((mark) => mark.index === index).map(({ kind }) => kind);
      const classes = ['seat', scene.state(index), ...marks].join(' ');
      if (group.getAttribute('class') !== classes) group.setAttribute('class', classes);
      setText(note, scene.note(index));
    }
    const overlaid = JSON.stringify([scene.middle, scene.trail, scene.cursor]);
    if (overlaid === this.#overlaid) return;
    this.#overlaid = overlaid;
    const layout = this.#layout;
    this.#cursor.replaceChildren(...drawCursor(layout, scene));
    if (layout.kind === 'ring') this.#middle.replaceChildren(...drawMiddle(layout, scene));
  }

  /**
   * The person clicked, or -1.
   * @param {MouseEvent} event
   */
  indexAt({ target }) {
    return this.#seats.findIndex(({ group }) => group.contains(/** @type {Node} */ (target)));
  }
}
