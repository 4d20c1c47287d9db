export type { Integer } from '../api/types.js';

export as namespace Ui;

export type Child = Node | string;

/** What a field says under its control. */
export interface Message {
  hint?: string;
  /** Takes the hint's place once the typing has paused. */
  error?: string;
  /** The error is only one after the user has moved on. */
  isUnfinished?: boolean;
}

/** A field's number, or what is wrong with it. An empty field has neither. */
export interface Reading {
  value?: bigint;
  error?: string;
}

/** The two ends of a range, as typed. */
export interface Ends {
  low: string;
  high: string;
}

/** A count along a line of `size` people, which takes `ms` in all. */
export interface Count {
  size: number;
  hasLaps: boolean;
  hops: number;
  ms: number;
}
