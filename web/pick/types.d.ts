import type { Action, Message } from '../lib/types.js';
import type { GroupActions, GroupState, NameList } from '../panels/people/types.js';
import type { Scene } from '../picture/types.js';
import type { Example, Headline, Motion, Timeline } from '../stage/types.js';

/** A fair deal, and the slots of the people whom it counted off, in the order of their seats. */
export interface Draw {
  seed: string;
  among: number[];
}

/** The record of a pick. People go by slot. */
export interface Pick {
  /** In order. */
  winners: number[];
  /** The winners of the pick before, who are taken only after all who are equally due. */
  previous: number[];
  opensRound: boolean;
  /** What settled the last of the winners. It is gone once anyone in it has left the list. */
  draw?: Draw;
}

/** A pick and the marks that it leaves behind. */
export interface Settled {
  pick: Pick;
  away: number[];
  turns: number[];
}

export interface State extends GroupState {
  /** As typed. */
  howMany: string;
  /** Before the first pick, it has no winners. */
  latest: Pick;
  /** A pick whose count is still on its way. Until that lands, it is in no link and no mark. */
  underWay?: Settled & { timeline: Timeline };
}

export interface Actions extends GroupActions<State> {
  typeHowMany: Action<State, [text: string]>;
  pick: Action<State, [seed: string]>;
  /** Gives a winner's turn back, marks them away, and draws someone in their place. */
  replace: Action<State, [slot: number, seed: string]>;
  /** The clock's action. The last of them lands the pick. */
  tick: Action<State, [stride: number]>;
  /** Lands it at once. */
  skip: Action<State>;
}

export interface Outcome {
  howMany: Message;
  /** Names whoever is away, if anyone is. */
  away: string;
  result?: {
    headline: Headline;
    /** How it came about. */
    lines: string;
    winners: { slot: number; label: string }[];
    text: string;
    /** Everyone who is here, as a numbered list. */
    order?(): string;
  };
  /** Stands in the place of a missing result. */
  prompt: string;
  scene?: Scene;
  motion?: Motion;
  example?: Example;
  /** The worker's reading of a long list of names, which the state has yet to take. */
  namesRead?: NameList;
}
