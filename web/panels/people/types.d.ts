import type { Action, Reading } from '../../lib/types.js';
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

/** Each mark is a slot, and a person can have both. */
export interface Marks {
  /** In ascending order. */
  away: number[];
  /** Those who have had a turn, in the order in which they had it. */
  turns: number[];
}

/** What the games share of their people. */
export interface Group extends Marks {
  list: NameList;
  /** The names box is open. */
  isOpen: boolean;
}

/**
 * Everyone has a slot: first the names in the order of the list, and then the nameless. Those who
 * do not sit out take the seats, in that order, as far as the head count goes.
 */
export interface People extends Group {
  /** The slots of those who sit out, because of either mark, in ascending order. */
  out: number[];
  /** The labels of the others, by seat. It is the same array for as long as they stay the same. */
  labels: string[];
  /** The head count, as typed. */
  count: string;
  /** The count came from the names, and changes with them. */
  followsNames: boolean;
  /** Without this, an empty list says nothing about the group, which the other game may hold. */
  hasHadNames: boolean;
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
  /** Says that the one name which an edit brought in is the one that it took out, respelled. */
  confirmRespelling: Action<State>;
  /** Says that the pick which an edit undid was a turn. */
  confirmTurn: Action<State>;
  toggleAway: Action<State, [slot: number]>;
  bringAllBack: Action<State>;
  toggleNames: Action<State>;
  /** Shows a notice. */
  tell: Action<State, [notice: string]>;
}

/** What an edit of the names has cost so far. */
export interface EditCost {
  loss?: Loss;
  /** Those who were picked when it began, and have not been given a turn for that. */
  undonePick?: string[];
}

export interface Loss {
  /** Those who left the list with a mark or a number. */
  labels: string[];
  /** If one of them left and one name came, the slot of the first, and the second. */
  respelling?: { slot: number; name: string };
}

/** What the panel shows besides the people. */
export interface Standing {
  count: Reading;
  /** The seats of those who have just been picked, if that counts as their turn. */
  picked: number[];
  /** A draw is being counted out. */
  isDrawing: boolean;
  /** Dealing is the likely next step. */
  isDealNext: boolean;
  edit?: EditCost;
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
