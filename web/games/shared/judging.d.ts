// What a game tells Judge files about itself.
import type { Game, TextInput } from '../../api/types.js';
import type { Draw } from '../../lib/types.js';

/** The parameters of a link. */
export type Values = Record<string, string>;

/** One number for each `{}` of the wording, or `undefined` where it is not known. */
export type Numbers = (number | bigint | undefined)[];

/** The same, as a program printed them, in plain digits. */
export type Answer = (string | undefined)[];

/** The cases of an input file, counted from 0. */
export interface CaseList<Case = unknown> {
  count: number;
  at(index: number): Case;
}

/** Makes input files, by name. */
export type TestSet = (draw: Draw) => Record<string, string>;

/** A wrong rule that students' programs follow. */
export interface Mistake<Case = unknown> {
  /** Links hold this, so it never changes. */
  id: string;
  /** Completes “Your program …”. */
  does: string;
  /** What the statement asks for instead. It never speaks of code, which the page cannot see. */
  rule: string;
  /** What such a program prints. The list is short if the program ends early. */
  replay(played: Case): Numbers;
}

/** Something that a case may have. */
export interface Trait<Case = unknown> {
  /** Completes “This test has …”. */
  phrase: string;
  has(played: Case): boolean;
}

/** All that Judge files knows of a game. Only the game looks inside a `Case`. */
export interface Judging<Case = unknown> {
  name: Game;
  title: string;
  /** The statement's input files. */
  samples: string[];
  /** Input files for a student who cannot run the tests, and whose program passes the samples. */
  hardInputs: { title: string; input: string }[];
  /** The lines of one answer, with `{}` for a number. Each starts with a word. */
  wording: string[];
  /** A seed's files never change, so a new test goes into a new set. */
  tests: TestSet[];
  mistakes: Mistake<Case>[];
  /** Of two that part the cases alike, the earlier is told first. */
  traits: Trait<Case>[];
  casesIn(input: TextInput): CaseList<Case>;
  answerTo(played: Case): Numbers;
  peopleIn(played: Case): number;
  /** The numbers that make up a case. Two cases are neighbours if they differ in just one. */
  listsIn(played: Case): (Uint32Array | BigInt64Array)[];
  /** The input file of these cases, if a file can hold several. */
  inputOf?(cases: Case[]): string;
  /** Completes “It passes with …”. */
  describe(played: Case): string;
  /** The steps that lead to the right answer, a sentence for each. */
  workingOf(played: Case): string[];
  /** The link that shows a case. `yours` is the student's pick; it and `mistake` may be empty. */
  linkTo(played: Case, yours: string, mistake: string): Values;
  /** Recognises a short text that was meant for something else. */
  nearMiss?(text: string): NearMiss | undefined;
}

export interface NearMiss {
  sentence: string;
  /** A button that opens a link to the game. */
  offer?: { label: string; values: Values };
}
