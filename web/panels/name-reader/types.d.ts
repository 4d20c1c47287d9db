/** Which cells of a table are people. */
export interface TableChoice {
  /** The columns that make a name, counted from 0. */
  columns: number[];
  /** The first row that is a person, counted from 0. */
  firstRow: number;
  /** Whether each cell in those columns is a person of its own, as in a seating plan. */
  isOnePerCell?: boolean;
  /** Whether the columns are read from right to left, so that a first name comes first. */
  isReversed?: boolean;
  /** The first rows of the table that the choice was made for, by which it is known again. */
  madeFor: string[];
}

export interface Table {
  /** The first rows, as tidy cells. A row may be shorter than the others. */
  rows: string[][];
  /** How many rows there are in all. Blank lines are not rows. */
  rowCount: number;
  proposal: TableChoice;
  /** How many rows of people give no name, under the choice or else under the proposal. */
  emptyRows: number;
}

export interface NamesRead {
  /** Empty while a table waits for a choice. Lines such as “Varga, Ilse” do not wait. */
  names: string[];
  /** If most lines have a number or a bullet, the indexes of the names from those without. */
  unmarked?: number[];
  table?: Table;
  /** The choice that was given, brought up to date, if it was made for this table. */
  choice?: TableChoice;
}

/** Something about a list that the user may want to change, and the change. */
export interface Remark {
  text: string;
  /** The label of the button, if there is one. */
  offer: string;
  /** Each entry at `index` gives way to `names`. The indexes rise. */
  replacements: { index: number; names: string[] }[];
}
