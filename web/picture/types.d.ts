/** All that the picture knows of a game. People go by index, from 0. */
export interface Scene {
  count: number;
  firstNumber: number;
  caption?(index: number): Caption;
  state(index: number): 'vacant' | 'standing' | 'gone' | 'leaving' | 'picked';
  /** Up to three characters beside the seat, such as a round or ★12. */
  note(index: number): string;
  /** The map shows them as pins. */
  marks: { index: number; kind: string; label: string }[];
  /** The large and the small text in the middle of the ring. */
  middle: [string, string];
  pickedWord: string;
  description: string;
  shades?: Shades;
  trail?: Trail;
  /** The seat that a travelling count has reached, and the number called there. */
  cursor?: { index: number; text: string };
}

/** The way that a count took round the ring, from seat to seat. */
export interface Trail {
  from: number;
  to: number;
  /** Whether it went right round first. */
  hasLapped: boolean;
  isBackwards?: boolean;
}

export interface Caption {
  name?: string;
  /** Exact, such as +12,345,678. */
  value?: string;
}

/** The shades of the map's squares. */
export interface Shades {
  /** From 0 to 1, for people `from` to `to` - 1. A new function has the map painted afresh. */
  of(from: number, to: number): number;
  /** What 0 to 1 means. */
  label: string;
}

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** A box is placed by its centre. */
export type Box = Point & Size;

/** Gives the width of a text in ems. */
export type Measure = (text: string) => number;
export type Fits = (text: string) => boolean;

/** The widths of a name and of a value's card, in ems of the name's font, or 0 for none. */
export interface CaptionLength {
  name: number;
  value: number;
}

/** The space for a picture, and what must go in it. A grid may take a little more height. */
export interface Room extends Size {
  count: number;
  /** One for each person, or none at all. */
  lengths: CaptionLength[];
}

/** The place kept for a caption. Its point is at half its height. */
export interface CaptionArea extends Point, Size {
  /** From its point it runs right (1), left (-1) or both ways (0). */
  way: -1 | 0 | 1;
  /** Degrees clockwise round its point. */
  turn: number;
}

export interface Seat {
  centre: Point;
  note: Point;
  area?: CaptionArea;
}

interface Seated extends Size {
  seats: Seat[];
  /** Of a seat. */
  radius: number;
  /** Fonts, in pixels. */
  numberSize: number;
  noteSize: number;
  captionSize: number;
  /** Whether a value stands beside its name, and not under it. */
  isOneLine: boolean;
}

export interface Ring extends Seated {
  kind: 'ring';
  /** From the middle to the centre of a seat. */
  reach: number;
  /** From the middle to the count's arrow. */
  trackRadius: number;
}

export interface Grid extends Seated {
  kind: 'grid';
}

export type Seating = Ring | Grid;

export interface Tiling extends Size {
  kind: 'map';
  columns: number;
  rows: number;
  /** A square's side in pixels, and its number of people. */
  cell: number;
  perCell: number;
}

/** How a ring places level captions. */
export interface LevelStyle {
  /** Above and below the seats, which suits a narrow screen, and not beside them. */
  isStacked: boolean;
  isOneLine: boolean;
}

/** A text as it is drawn: perhaps cut, with its font and its width in pixels. */
export interface Fitted {
  text: string;
  size: number;
  width: number;
}

/** The name and the value are placed from the area's point, and run the same way as the area. */
export interface PlacedCaption {
  area: CaptionArea;
  name: Fitted & Point;
  value: Fitted & Point;
}
