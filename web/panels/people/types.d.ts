import type { Action, AnyState } from '../../lib/types.js';
import type { Remark, Table, TableChoice } from '../name-reader/types.js';

/** The text in the names box, and how to read it if it is a table. */
export interface TypedList {
  text: string;
  choice?: TableChoice;
}

/** That text, read. A person's index in it is their slot. */
export interface NameList extends TypedList {
  names: string[];
  /** The names as shown, with repeated ones numbered. */
  labels: string[];
  remarks: Remark[];
  /** How many names at the end the latest key cannot have touched. */
  namesAfterCaret?: number;
  table?: Table;
  error?: string;
}

/** Each mark is a list of slots. A person can have both, and neither changes the other. */
export interface Marks {
  away: number[];
  /** Those who are ticked as having had a turn, in the order in which they were ticked. */
  turns: number[];
}

/** All that the panel shows and changes. */
export interface Group extends Marks {
  list: NameList;
  /** The names box is open. */
  isOpen: boolean;
  /** A long text that the worker is still reading. */
  unread?: TypedList;
}

/** The state of a view that has the panel. */
export interface GroupState extends AnyState {
  people: Group;
  /** While the names or the marks are being edited. */
  edit?: Edit;
}

export interface Edit {
  of: 'names' | 'marks';
  /** The state in which it began. */
  before: GroupState;
  /** Where its latest key changed the list. */
  slot?: number;
  loss?: Loss;
}

/** What the panel's actions need from such a view. */
export interface GroupOwner<State> {
  /** Brings a running count to rest, before the people change under it. */
  atRest(state: State): State;
  /** Takes a changed list or changed marks into the rest of the state. */
  withGroup(state: State, group: Group): State;
  /** Whether the view keeps something of its own for the person in a slot, such as their number. */
  holdsFor?(state: State, slot: number): boolean;
}

export interface GroupActions<State> {
  typeNames: Action<State, [text: string, afterCaret?: string]>;
  chooseColumns: Action<State, [choice: TableChoice]>;
  /** Takes the worker's reading of `unread`. */
  takeNames: Action<State, [list: NameList]>;
  /** Does what a remark on the list offers. */
  followRemark: Action<State, [remark: Remark]>;
  /** Says that the one name which an edit brought in is the one that it took out, respelled. */
  confirmRespelling: Action<State>;
  toggleMark: Action<State, [mark: keyof Marks, slot: number]>;
  clearMarks: Action<State, [mark: keyof Marks]>;
  toggleNames: Action<State>;
  /** Shows a notice. */
  tell: Action<State, [notice: string]>;
}

export interface Loss {
  /** Those who left the list with a mark, or with something that the view held for them. */
  labels: string[];
  /** If the view held something for the one who left, and one name came: that slot, and that name. */
  respelling?: { slot: number; name: string };
}

/** A line under the people. Its button is left out if `offer` is empty. */
export interface Offer {
  text: string;
  offer: string;
  take(): void;
}
