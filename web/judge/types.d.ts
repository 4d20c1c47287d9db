// The values of Judge files, in the order in which they are made: a run is examined, the runs are
// diagnosed, and the diagnosis is put into words.
import type { Excerpt, TextInput } from '../api/types.js';
import type {
  Answer,
  CaseList,
  Judging,
  Mistake,
  NearMiss,
  Values,
} from '../games/shared/judging.js';
import type { App, Message, Mounted } from '../lib/types.js';
import type { PROGRAMS } from './scripts.js';
import type { actions } from './state.js';

/** A program's exit status, or why the script stopped it. */
export type Ending = number | 'slow' | 'endless';

/** What a program did with one input. Only a test script knows more than the two texts. */
export interface Run {
  input: TextInput;
  output: TextInput;
  name?: string;
  ending?: Ending;
  /** How long a slow program was given. */
  milliseconds?: number;
  errors?: string;
}

export interface Results {
  game: string;
  /** How many the script had to run. */
  tests: number;
  runs: Run[];
}

/**
 * - `answer`, `missing`, `surplus`: a line in the statement's words is wrong, absent or spare.
 * - `unread`: such a line is absent, and there is other text, which may or may not be meant for it.
 * - `wording`: those lines are all right, but even a lenient judge rejects the output.
 * - `spacing`: only a strict judge rejects it.
 */
export type Failure =
  | 'answer'
  | 'missing'
  | 'surplus'
  | 'unread'
  | 'wording'
  | 'spacing'
  | 'crashed'
  | 'slow'
  | 'endless';
export type Kind = 'passed' | Failure;

/** The first answer line that is wrong, missing or one too many. Both count from 0. */
export interface WrongLine {
  rightLine: number;
  /** Where it starts in the output, unless it is missing. */
  offset?: number;
}

/** The answer lines of an output: those in the statement's words. */
export interface Checked {
  lacking: number;
  surplus: number;
  /** The first text that is no such line. */
  otherText?: string;
  fault?: WrongLine;
  /** How many answers are right before the first that is not. */
  rightAtFirst: number;
  /** The cases with a wrong number, from the lines that the output has once for each case. */
  wrong: number[];
  givenAt(index: number): Answer;
}

export interface Examined extends Checked {
  run: Run;
  cases: CaseList;
  text: string;
  right: string;
  kind: Kind;
  hasRightAnswers: boolean;
}

/** A test, as it is compared with others. */
export type Trial = { cases: unknown[]; input: string; didPass: boolean };

export interface Pair {
  /** Completes “It passes with …”. */
  passes: string;
  /** Completes “but fails …”. */
  fails: string;
  /** The test that passes. */
  input: string;
  /** If not, it only has the right answers. */
  didPass: boolean;
}

export interface Contrast {
  pair?: Pair;
  /** What all that fail have, and no other. */
  traits: string[];
}

export type Marked = [before: string, unlike: string, after: string];
export type Quote = { firstLine: number; lines: Marked[]; goesOn: boolean };
export type Difference = { yours: Quote; right: Quote };

/** The failing case, worked out. */
export interface Example {
  number: number;
  description: string;
  working: string[];
  link: Values;
}

/** One case of several, as an input of its own. */
export type Retry = { number: number; description: string; input: string };

/** What one failed run shows. */
export interface Evidence
  extends Pick<Run, 'ending' | 'milliseconds' | 'errors'>,
    Pick<Examined, 'lacking' | 'surplus' | 'otherText' | 'hasRightAnswers'> {
  test?: { name: string; input: string };
  cases: number;
  wrongCases: number;
  rightLines: number;
  isBlank: boolean;
  hasByteOrderMark: boolean;
  /** Whether the statement's · or <EOLN> was printed. */
  hasSymbols: boolean;
  difference: Difference;
  example?: Example;
}

/** The runs of one kind, with the evidence of the smallest. */
export interface Finding extends Evidence, Contrast {
  kind: Failure;
  count: number;
  withWrongNumbers: number;
  retry?: Retry;
}

/** Plain data, since it comes from the worker. */
export interface Diagnosis {
  game: string;
  /** How many runs there should have been, if a test script made them. */
  tests?: number;
  runs: number;
  passed: number;
  cases: number;
  lacksLastBreak: boolean;
  /** The game whose sentences the program prints. */
  rival?: string;
  mistake?: Omit<Mistake, 'replay'>;
  findings: Finding[];
}

export interface Verdict {
  heading: string;
  tally: { name: string; count: number }[];
  notes: string[];
  /** What the program does, and what the rule is. */
  mistake?: string[];
}

export interface State {
  notice: string;
  game: string;
  /** Whether the user or a link has chosen it. */
  isGameChosen: boolean;
  input: string | File;
  /** The student's. */
  output: string | File;
  showsSteps: boolean;
  seed: string;
  language: keyof typeof PROGRAMS;
  /** What a test script wrote. */
  results?: File;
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

export interface Solved extends Reading {
  lines?: number;
  /** The start of the right output. */
  preview?: string;
  /** The text at the fault. */
  excerpt?: Excerpt;
  /** The game that the input seems meant for. */
  rival?: string;
  nearMiss?: NearMiss;
}

export interface Outcome {
  judging: Judging;
  seed: { value?: bigint; error?: string };
  commands: { posix: string; windows: string };
  /** What the results of the tests show, or why they cannot be read. */
  tested: { value?: Diagnosis; error?: string };
  solved?: Solved;
  inputError?: string;
  caption: string;
  /** All of the right output, unless the input has a fault. */
  right?: string;
  outputMessage: Message;
  diagnosis?: Diagnosis;
}

export type JudgeApp = App<typeof actions>;
export type View = Mounted<State, Outcome>;
/** Copies an input, and makes it the one to check. `what` completes “Copied …”. */
export type OnTry = (what: string, input: string) => void;
