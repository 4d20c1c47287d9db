// What the games and Pick show a count with.
import type { Scene } from '../picture/types.js';
import type { Count } from '../ui/types.js';

/**
 * When the ending is hidden before the count has arrived at it: in a lesson always, and in a draw
 * only on the way there for the first time.
 */
export type Hiding = 'never' | 'once' | 'always';

export interface Timeline {
  /** The round on show. Without one, it is the last. */
  step?: bigint;
  /** That round's count has not landed yet. */
  isCounting?: boolean;
  isPlaying?: boolean;
  hide: Hiding;
  /** The count has left its start, even if it has been moved back there. */
  hasStarted?: boolean;
  /** The round as it was typed, until the timeline next moves. */
  typed?: string;
}

/** What the clock needs to play a count. Times are for the usual speed. */
export interface Motion {
  /** How many rounds go at a time, and the rest before each count. */
  stride: number;
  restMs: number;
  /** The count on its way from seat to seat. Without it, a round lands at once. */
  count?(): Count & { sceneAt(place: number, isLap: boolean): Scene };
}

export interface Headline {
  who: string;
  verb: string;
}

export interface Result {
  /** Leads, when the lines do not name everyone who is picked. */
  headline?: Headline;
  /** In a game, exactly as a judge wants them. */
  lines: string;
  /** The part of the lines that tells who is picked. */
  highlight?: string;
  /** If the lines answer several cases, the index of the one in the picture. */
  ownLine?: number;
  /** What stands under each of the lines. */
  footnotes?: string[];
}

export interface Told {
  result?: Result;
  /** Stands in the place of a missing result. */
  prompt: string;
}

/** A small count that plays by itself on a view that is still empty. */
export interface Example {
  caption: string;
  lastRound: bigint;
  at(timeline: Timeline): { scene?: Scene; motion?: Motion };
}
