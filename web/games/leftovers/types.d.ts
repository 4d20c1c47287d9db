import type { Countout } from '../../api/types.js';
import type { Action, Message, Place } from '../../lib/types.js';
import type { GameOutcome, GameState, Paste, SharedActions } from '../shared/types.js';

export interface State extends GameState {
  /** As typed, by seat. A number outlasts its seat, in case the head count goes up again. */
  entries: string[];
  /** As typed. While there is one, it stands for the entries. */
  list: string | undefined;
  wantsList: boolean;
  sealing: 'off' | 'on' | 'revealed';
  /** The sealed numbers, by seat. No link, history entry or element holds them. */
  secrets: readonly string[];
  /** How many seals this round had when a link or a history entry was made of it. */
  lostSeals: number;
  /** A round with seals, while the page shows something else. */
  setAside?: State;
  /** Drawn at the first seal and kept in no link, so that a round entered again looks different. */
  roundCode?: string;
  /** The number about to be sealed. */
  draft: string;
  isDraftRefused: boolean;
}

export interface Actions extends SharedActions<State> {
  typeEntry: Action<State, [seat: number, text: string]>;
  typeList: Action<State, [list: string]>;
  /** Fills the fields from a player's on, as a spreadsheet does. */
  pasteEntries: Action<State, [seat: number, paste: Paste]>;
  chooseList: Action<State, [wantsList: boolean]>;
  chooseSealing: Action<State, [isOn: boolean]>;
  typeSecret: Action<State, [draft: string]>;
  /** The code is used only by the first seal of a round. */
  seal: Action<State, [newCode: string]>;
  reveal: Action<State>;
  /** After a reveal, starts a new round among the same people. */
  playAgain: Action<State>;
  dropSeals: Action<State>;
  resumeRound: Action<State>;
}

/** The statement's input, read. */
export interface Input {
  players: number;
  list: string;
}

export type Played = ReturnType<Countout['leftovers']>;

export interface Solved {
  numbers: BigInt64Array;
  notes: string[];
  /** The one that a note names. */
  place?: Place;
  /** The first player whose cell is empty, or -1. */
  gap: number;
  /** If there is a number for each player. */
  game?: Played;
}

export interface Outcome extends GameOutcome {
  /** 0 while there is no good number. */
  players: number;
  /** When each player has a field. */
  fields?: ({ text: string } & Message)[];
  /** When the contributions are a list. */
  list?: { text: string } & Message;
  /** During a sealed round. Once all have sealed, it is nobody's turn. */
  round?: { turn: number | undefined; sealed: number };
  /** Says how far the round that was set aside has come. */
  setAside?: string;
}
