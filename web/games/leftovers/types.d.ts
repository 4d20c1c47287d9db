import type { Countout } from '../../api/types.js';
import type { Action, Message } from '../../lib/types.js';
import type { GameOutcome, GameState, SharedActions } from '../shared/types.js';

export interface State extends GameState {
  /**
   * The contributions as typed, by their player's slot. A number outlasts its seat, in case the
   * player comes back or the head count goes up again.
   */
  entries: string[];
  /** As typed, by seat. While there is one, it stands for the entries. */
  list: string | undefined;
  wantsList: boolean;
  sealing: 'off' | 'on' | 'revealed';
  /** The sealed numbers, by seat. No link, history entry or element holds them. */
  secrets: readonly string[];
  /** Drawn at the first seal and kept in no link, so that a round entered again looks different. */
  roundCode?: string;
  /** The number about to be sealed. */
  draft: string;
  isDraftRefused: boolean;
}

export interface Actions extends SharedActions<State> {
  typeEntry: Action<State, [seat: number, text: string]>;
  typeList: Action<State, [list: string]>;
  /** Takes cells that were pasted into any one-line field as the list. */
  pasteList: Action<State, [list: string]>;
  /** Takes a list, from a sample or from the head count's field, as the whole game. */
  useList: Action<State, [list: string]>;
  chooseList: Action<State, [wantsList: boolean]>;
  chooseSealing: Action<State, [isOn: boolean]>;
  typeSecret: Action<State, [draft: string]>;
  /** The code is used only by the first seal of a round. */
  seal: Action<State, [newCode: string]>;
  reveal: Action<State>;
  /** Starts a new round, with those seats sitting out. It is the only way to end a sealed one. */
  goAgain: Action<State, [seats: number[]]>;
}

export type Played = ReturnType<Countout['leftovers']>;

export interface Solved {
  numbers: BigInt64Array;
  notes: string[];
  /** The first player whose cell is empty, or -1. */
  gap: number;
  /** If there is a number for each player. */
  game?: Played;
}

export interface Outcome extends GameOutcome {
  /** 0 while there is no good number. */
  players: number;
  /** If a list was typed into the head count's field, how many places it has. Otherwise 0. */
  placesInCount: number;
  /** When each player has a field. */
  fields?: ({ text: string } & Message)[];
  /** When the contributions are a list. */
  list?: { text: string } & Message;
  /** During a sealed round. Once all have sealed, it is nobody's turn. */
  round?: { turn: number | undefined; sealed: number };
  /** Whether to offer a random draw among the names, and whether that is the likely next step. */
  offersDraw?: { isNextStep: boolean };
}
