import type { Action, AnyState } from '../../lib/types.js';
import type { Remark, Table, TableChoice } from '../name-reader/types.js';

/** The text in the names box, and how to read it if it is a table. */
export interface TypedList {
  text: string;
  choice?: TableChoice;
}

/** That text, read. */
export interface NameList extends TypedList {
  names: string[];
  /** The names as shown, with repeated ones numbered. */
  labels: string[];
  remarks: Remark[];
  table?: Table;
  error?: string;
}

/** All that the panel shows and changes. */
export interface NameBox {
  list: NameList;
  isOpen: boolean;
  /** The latest choice of columns. It outlasts a text that is no table, which a slip may leave. */
  choice?: TableChoice;
  /** A long text that the worker is still reading. */
  unread?: TypedList;
}

/** The state of a view that has the panel. */
export interface NamedState extends AnyState {
  people: NameBox;
}

export interface NameActions<State> {
  typeNames: Action<State, [text: string]>;
  chooseColumns: Action<State, [choice: TableChoice]>;
  /** Takes the worker's reading of `unread`. */
  takeNames: Action<State, [list: NameList]>;
  /** Does what a remark on the list offers. */
  followRemark: Action<State, [remark: Remark]>;
  toggleNames: Action<State>;
  /** Shows a notice. */
  tell: Action<State, [notice: string]>;
}

/** A line under the names, with any buttons. */
export interface Offer {
  text: string;
  choices: { label: string; take(): void }[];
}
