import type { Action } from '../../lib/types.js';
import type { Remark, Table, TableChoice } from '../name-reader/types.js';

/** The text in the names box, and how to read it if it is a table. */
export interface TypedList {
  text: string;
  choice?: TableChoice;
}

/** That text, read. It holds everyone, whether they take part or sit out. */
export interface NameList extends TypedList {
  names: string[];
  /** The names as shown, with repeated ones numbered. */
  labels: string[];
  remarks: Remark[];
  table?: Table;
  error?: string;
}

/**
 * Everyone has a slot: first the names in the order of the list, and then the nameless. Those who
 * do not sit out take the seats, in that order, as far as the head count goes.
 */
export interface People {
  list: NameList;
  /** The slots of those who sit out, in ascending order. */
  out: number[];
  /** The labels of the others, by seat. It is the same array for as long as they stay the same. */
  labels: string[];
  /** The head count, as typed. */
  count: string;
  /** The count came from the names, and changes with them. */
  followsNames: boolean;
  /** The people were settled in this game, so another game's names do not replace them. */
  isOwn: boolean;
  /** The names box is open. */
  isOpen: boolean;
  /** A long text that the worker is still reading. */
  unread?: TypedList;
}

export interface PeopleActions<State> {
  typeCount: Action<State, [text: string]>;
  /** Makes the head count agree with the names. */
  countNames: Action<State>;
  typeNames: Action<State, [text: string]>;
  chooseColumns: Action<State, [choice: TableChoice]>;
  /** Takes the worker's reading of `unread`. */
  takeNames: Action<State, [list: NameList]>;
  /** Does what a remark on the list offers. */
  followRemark: Action<State, [remark: Remark]>;
  /** Sits a person out, or brings them back. */
  toggleOut: Action<State, [slot: number]>;
  bringAllBack: Action<State>;
  toggleNames: Action<State>;
}

/** How a game speaks of its people. */
export interface Wording {
  /** The smallest head count. */
  fewest: number;
  /** Such as “players”. */
  many: string;
  firstNumber: number;
  nameOf(seat: number, labels: string[]): string;
}
