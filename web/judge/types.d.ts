import type { Game, TextInput } from '../api/types.js';
import type { App, Mounted } from '../app/types.js';
import type { Draw } from '../games/types.js';
import type { actions } from './state.js';

export type { Ask, Link, Task } from '../app/types.js';
export type { TextInput };

export as namespace Judge;

/** The parameters of a link. */
export type Values = Record<string, string>;

/** A line of the answer, with `{}` for a number. `clue` finds it when it is misworded. */
export type Wording = { text: string; clue: RegExp };

/** A wrong rule that students' programs follow. */
export interface Mistake<Case> {
  /** Links hold this, so it never changes. */
  id: string;
  /** What the program does, and what to change. */
  advice: string;
  /** The numbers that such a program prints, with `undefined` where programs differ. */
  replay(played: Case): (number | bigint | undefined)[];
}

/** All that Judge files knows of a game. Only the game looks inside a `Case`. */
export interface Judging<Case = unknown> {
  name: Game;
  title: string;
  /** The statement's input files. */
  samples: string[];
  wording: Wording[];
  /** Each set makes input files, by name. The archive holds them all. */
  tests: Record<string, (draw: Draw) => Record<string, string>>;
  mistakes: Mistake<Case>[];
  /** A small input that separates any mistakes that can give the same wrong answer. */
  probe: string;
  /** A size of case at which programs lose their place in the file, and what to do about it. */
  trap?: { people: number; advice: string };
  caseAt(input: TextInput, index: number): Case;
  /** Every case, or `undefined` if there are too many to hold. */
  allCases(input: TextInput, sizes: Uint32Array): Case[] | undefined;
  /** Writes cases as an input file. */
  fileOf(cases: Case[]): string;
  /** The link that shows a case. `yours` is the student's pick; it and `mistake` may be empty. */
  linkTo(played: Case, yours: string, mistake: string): Values;
  /** Recognises the start of a text that was meant for something else. */
  nearMiss?(text: string): NearMiss | undefined;
}

export interface NearMiss {
  sentence: string;
  /** A button that opens a link to the game. */
  offer?: { label: string; values: Values };
}

/** One line of an answer, as the program printed it. */
export interface Found {
  /** The index of its line in the output. */
  at: number;
  /** The part of that line which is the answer. */
  text: string;
  numbers: Answer;
}

/** One number for each `{}` of the wording, or `undefined` where none was printed. */
export type Answer = (string | undefined)[];

export interface Problem {
  input: TextInput;
  right: string;
  sizes: Uint32Array;
}

/** The answers given, beside the right ones. Indices count from 0. */
export interface Compared {
  given: Answer[];
  right(at: number): Answer;
  cases: number;
  /** The answers that differ from the right one in the same place. */
  wrong: number[];
  /** The first case without a whole answer. */
  stop?: number;
}

export type Tally = { count: number; first: number[] };
export type Stray = { kind: string; line: number; text: string };
export type Difference = { line: number; right?: string; yours?: string };

/** Lines and cases count from 1. A finding that does not apply is left out. */
export interface Findings {
  /** How many answers were found. */
  answers?: number;
  isEndless?: boolean;
  isUnpaired?: boolean;
  /** Whether the statement's · or <EOLN> was printed. */
  hasMarks?: boolean;
  /** The cases with a wrong number. */
  wrong?: Tally;
  /** The first case without a whole answer. */
  stopsAt?: number;
  /** The lines whose words, spacing or form of number differ from the statement's. */
  misworded?: Tally & { isLenient: boolean };
  /** A line of the wording that some answer lacks. */
  lacking?: string;
  /** The lines with text that is no answer, and the first of each kind. */
  strays?: { count: number; examples: Stray[] };
  /** A line to look at. */
  difference?: Difference;
  /** One for each mistake that explains every answer. */
  advice?: string[];
  /** The case to look at. */
  shown?: { number: number; input: string; right: string; yours?: string; link: Values };
}

export interface Diagnosis extends Findings {
  verdict: 'identical' | 'lenient' | 'rejected';
  cases: number;
}

export interface State {
  notice: string;
  game: string;
  input: string | File;
  /** The student's. */
  output: string | File;
  showsTests: boolean;
  seed: string;
  /** No link holds this, so none can put words into a shell command. */
  program: string;
}

/** A file has become bytes by the time that a task runs. */
export type Source = TextInput | File;

/** Both count from 1, and a column is a code point. */
export type Fault = { message: string; line: number; column: number };

export interface Reading {
  /** The right output, or as much as comes before the fault. */
  right: string;
  notes: string[];
  fault?: Fault;
}

/** A fault's spot in the input. */
export interface Place {
  line: number;
  /** Its offset, as a text area counts. */
  start: number;
  /** What is before it on its line, the word itself, and what follows. */
  excerpt: string[];
}

export interface Solved extends Reading {
  lines?: number;
  /** The start of the right output. */
  preview?: string;
  place?: Place;
  /** The game that the input seems meant for. */
  rival?: string;
  nearMiss?: NearMiss;
}

export interface Outcome {
  judging: Judging;
  solved?: Solved;
  inputError?: string;
  caption: string;
  /** All of the right output, unless the input has a fault. */
  right?: string;
  outputMessage: { hint?: string; error?: string };
  diagnosis?: Diagnosis;
  seed: { value?: bigint; error?: string };
}

export type Mount = (root: HTMLElement, app: App<typeof actions>) => Mounted<State, Outcome>;
