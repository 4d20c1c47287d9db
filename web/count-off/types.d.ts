// People count off round a circle, and cards say who leaves. This folder deals and shows such a count.
import type { Scene } from '../picture/types.js';

export interface CardRange {
  low: number;
  high: number;
}

export interface Played {
  cards: Uint32Array;
  /** Positions, from 1, in the order they leave. */
  order: Uint32Array;
  /** By position - 1. The survivor has the round after the last. */
  roundOf: Uint32Array;
  /** If all the cards are the same. */
  repeatedCard?: number;
}

/** A count that has been played, and all that it takes to draw it or to put it into words. */
export interface CountOff {
  played: Played;
  survivors: number;
  labels: string[];
  /** The user's own, such as a guess. */
  marks: Scene['marks'];
  /** What stands under the card in the middle of the ring, and under one survivor or several. */
  words: { card: string; one: string; several: string };
  /** What stands beside the seats: the survivors' stars, also their ranks, or also everyone's round. */
  notes: 'stars' | 'ranks' | 'rounds';
}
