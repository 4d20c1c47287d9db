import type { Ends, Message } from '../../lib/types.js';

export interface Odds extends Ends {
  isOpen: boolean;
}

/** How a game numbers and names its places. */
export interface Numbering {
  firstNumber: number;
  nameOf(seat: number, labels: string[]): string;
}

export interface Verdict {
  /** Left out where there is no answer to give, and the text says why. */
  grade?: 'Fair' | 'Unequal chances' | 'Not fair';
  text: string;
}

/** What “Is it fair?” shows. While it is closed, that is nothing. */
export interface Fairness {
  /** On the game that is shown. */
  verdict?: Verdict;
  /** Only when there is something to mend. */
  advice?: string;
  /** The range that is assumed, if the user may change it here. */
  premise?: { text: string; low: Message; high: Message };
  /** The verdict under a premise that is not this game's. */
  otherwise?: Verdict;
  chances?: Float64Array;
}
