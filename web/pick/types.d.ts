import type { Action, Message } from '../lib/types.js';
import type { NameActions, NamedState, NameList } from '../panels/people/types.js';
import type { Scene } from '../picture/types.js';
import type { Example, Motion, Result, Timeline, Told } from '../stage/types.js';

/** Somebody, known by name. people.js says how namesakes are told apart. */
export type Person = string;

/** Gives the name to show, which tells namesakes apart. */
export type LabelOf = (person: Person) => string;

/** A mark may belong to a name that is not in the list just now. It then waits for that name. */
export interface Marks {
  away: Person[];
  /** Those who are ticked, having had their turn in this round. */
  turns: Person[];
  /** Those who missed a round. A tick covers this mark, so taking the tick back uncovers it. */
  missed: Person[];
}

/** A fair deal, and the people whom it counted off, in the order of their seats. */
export interface Draw {
  seed: string;
  among: Person[];
}

/** The record of a pick. Nothing changes it afterwards, but a replacement or a respelling. */
export interface Pick {
  /** Such as 2027-01-31. A released link has none. */
  day?: string;
  /** In the order in which they are listed, before any replacement. */
  winners: Person[];
  /** The count-off that settled the pick. Whoever it did not make a winner comes next, in its order. */
  draw?: Draw;
  /** The others who were here, in their order. */
  later: Person[];
  /** Those who were marked as away. */
  absent: Person[];
  opensRound: boolean;
  /** Those who turned out not to be here, and for each of them, who took the turn. */
  replaced: Person[];
  standIns: Person[];
}

export interface Rota {
  marks: Marks;
  latest?: Pick;
}

/** Each lot has a seed of its own, since two from one seed would depend on each other. */
export interface Seeds {
  draw: string;
  lot: string;
}

export interface State extends NamedState, Rota {
  /** As typed. */
  howMany: string;
  /** The names as they were when nobody was missing who has a mark or is in the record. */
  known: string[];
  /** While this plays, the latest pick is recorded but not told. */
  timeline: Timeline;
  /** What Undo puts back, until a name or a mark is next changed. */
  undo?: Rota & { known: string[] };
}

export interface Actions extends NameActions<State> {
  typeHowMany: Action<State, [text: string]>;
  toggleMark: Action<State, [mark: 'away' | 'turns', person: Person]>;
  clearTicks: Action<State>;
  clearAway: Action<State>;
  /** Says whether the one name which has come is the one that has gone, respelled. */
  answerRespelling: Action<State, [isSame: boolean]>;
  pick: Action<State, [seeds: Seeds]>;
  /** Marks a winner as away, and gives their turn to the next in the order. */
  replace: Action<State, [winner: Person]>;
  undo: Action<State>;
  /** The clock's action. The last of them tells the pick. */
  tick: Action<State, [stride: number]>;
  /** Tells it at once. */
  skip: Action<State>;
}

export interface Outcome extends Told {
  howMany: Message;
  /** As they are shown, which during a count is as they were before it. */
  marks: Marks;
  /** Names whoever is away, and whoever has missed a round. */
  attendance: string;
  /** On what an edit of the names did to the marks. A question is about a respelling. */
  edits: { text: string; isQuestion: boolean }[];
  result?: Result;
  /** What goes into a chat. */
  copies?: { result: string; order?(): string };
  /** The winners who can be replaced. */
  replaceable: { person: Person; label: string }[];
  canUndo: boolean;
  scene?: Scene;
  motion?: Motion;
  example?: Example;
  /** The worker's reading of a long list of names, which the state has yet to take. */
  namesRead?: NameList;
}
