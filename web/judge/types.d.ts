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
 * - `extra`: those lines are all right, and there is other text.
 * - `breaks`: there are only those lines, but two of them run together.
 * - `wording`: even a lenient judge rejects them for another reason, such as a leading zero.
 * - `spacing`: only a strict judge rejects it.
 */
export type Failure =
  | 'answer'
  | 'missing'
  | 'surplus'
  | 'unread'
  | 'extra'
  | 'breaks'
  | 'wording'
  | 'spacing'
  | 'crashed'
  | 'slow'
  | 'endless';
export type Kind = 'passed' | Failure;

/** The answer lines of an output: those in the statement's words. */
export interface Checked {
  /** For each line of the wording, how many more times it is there than it should be. */
  spare: number[];
  lacking: number;
  surplus: number;
  /** The first text that is no such line, as far as the next that is. */
  otherText?: string;
  /** All that follows the last such line, unless it only repeats the first other text. */
  textAfter?: string;
  /** The number that every answer has, if several should have another. */
  onlyAnswer?: string;
  /** How many answers are right before the first that is not. */
  rightAtFirst: number;
  /** The cases with a wrong number, from the lines that the output has once for each case. */
  wrong: number[];
  givenAt(index: number): Answer;
}

export interface Examined extends Checked {
  run: Run;
  /** As text, also if it came as a file. */
  input: string;
  cases: CaseList;
  text: string;
  right: string;
  kind: Kind;
  hasRightAnswers: boolean;
  /** Of the cases with a wrong number, the first with the fewest people. */
  smallestWrong?: number;
}

/** A run that does not show the fault, to set beside one that does. */
export interface Pair {
  input: string;
  /** If not, it only has the right answers. */
  didPass: boolean;
  /** If the two are neighbours, these complete “It passes with …” and “but fails …”. */
  passes?: string;
  fails?: string;
}

export interface Contrast {
  pair?: Pair;
  /** What all that fail have, and no other. */
  traits: string[];
}

/** A line of an output, or as much of it as holds one answer. */
export interface Line {
  /** Counts from 1. */
  number: number;
  text: string;
  answer?: RegExpExecArray;
  /** Whether the next answer is on the same line. */
  lacksBreak: boolean;
  /** The index of a right line. That of a spare answer is past the last. */
  standsFor?: number;
}

/** A line of each output, counted from 0. */
export type Place = [yours: number, right: number];

/** What is kept of an output for quoting its fault. */
export interface Surroundings {
  /** By their index in the output. */
  nearFault: Map<number, Line>;
  /** By the index of the right line that each stands for. */
  partners: Map<number, Line>;
  linesRead: number;
  /** From this right line on, a partner may lie in the part that was not read. */
  firstUnknown: number;
}

/** The pieces of a line. Those that differ come first, third and so on, and may be empty. */
export type Marked = string[];
export type Quote = { lines: { number: number; marked: Marked }[]; goesOn: boolean };
export type Difference = { yours: Quote; right: Quote };

/** The failing case, worked out. */
export interface Example {
  number: number;
  description: string;
  working: string[];
  link: Values;
}

/**
 * Why a part of an input is worth a run.
 * - `wrong`, `differs`: the output points to this case.
 * - `first`, `last`: it is the first or the last case, and nothing points to another.
 * - `after`, `ends`: a case that passes alone now follows the one before it, or the first.
 * - `start`, `end`: it is what remains when cases are cut from the other side.
 * - `again`: it is the whole, since the program may have been mended after it failed.
 */
export type Reason =
  'wrong' | 'differs' | 'first' | 'last' | 'after' | 'ends' | 'start' | 'end' | 'again';

/** A part of the smallest input that failed. Its first and last case count from 1 in that input. */
export interface NextInput {
  reason: Reason;
  input: string;
  first: number;
  last: number;
  /** Of the last case. */
  description: string;
}

/** What one failed run shows. */
export interface Evidence
  extends Pick<Run, 'ending' | 'milliseconds' | 'errors'>,
    Pick<Checked, 'lacking' | 'surplus' | 'textAfter' | 'onlyAnswer'> {
  kind: Failure;
  hasRightAnswers: boolean;
  cases: number;
  wrongCases: number;
  /** The first line of other text, unless `textAfter` is all of that. */
  otherText?: string;
  rightLines: number;
  firstRightLine: string;
  /** Whether two answers stand on one line. */
  lacksBreak: boolean;
  isBlank: boolean;
  hasByteOrderMark: boolean;
  /** Whether the statement's · or <EOLN> was printed. */
  hasSymbols: boolean;
  difference: Difference;
  example?: Example;
}

/** A test script's runs of one kind, with the evidence of the smallest. */
export interface Finding extends Evidence, Contrast {
  test: { name: string; input: string; output: string };
  count: number;
  withWrongNumbers: number;
  next?: NextInput;
}

/** What both kinds of diagnosis have. They are plain data, since they may come from the worker. */
export interface Summary {
  game: string;
  lacksLastBreak: boolean;
  /** The game whose sentences the program prints. */
  rival?: string;
  mistake?: Omit<Mistake, 'replay'>;
}

/** The diagnosis of a test script's runs. */
export interface Report extends Summary {
  /** How many runs there should have been. */
  tests: number;
  runs: number;
  passed: number;
  findings: Finding[];
}

/** The smallest input that failed, and one that did not. */
export type SearchEnd = { input: string; pair?: Pair };

/** The diagnosis of the runs that were made by hand. If none failed, it ends at `firstInput`. */
export interface Search extends Summary {
  /** Of the latest run. */
  kind: Kind;
  cases: number;
  /** Whether its input showed a fault before, and no longer does. */
  wasMended: boolean;
  /** The largest input, with which to start again. */
  firstInput?: string;
  /** Whether the latest run is free of the fault that another input showed. */
  isGood?: boolean;
  smallest?: { cases: number; isLatest: boolean };
  /** Of the smallest run that failed, if it is the latest. */
  evidence?: Evidence;
  next?: NextInput;
  end?: SearchEnd;
}

export interface Verdict {
  heading: string;
  tally?: { name: string; count: number }[];
  notes: string[];
  /** What the program does, and what the rule is. */
  mistake?: string[];
}

/** An input, and what the student's program printed for it. */
export interface Texts {
  input: string | File;
  output: string | File;
}

export interface State extends Texts {
  notice: string;
  game: string;
  /** Whether the user or a link has chosen it. */
  isGameChosen: boolean;
  /** Whether the output is empty because the program printed nothing. */
  printedNothing: boolean;
  /**
   * The input that was in its box when the output came. It is '' if there was none yet, and `null`
   * if a link says only that it was another one.
   */
  outputFor: string | File | null;
  /** The runs of this search that came before the one in the boxes. */
  earlier: Texts[];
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
  tested: { value?: Report; error?: string };
  solved?: Solved;
  inputError?: string;
  caption: string;
  /** All of the right output, unless the input has a fault. */
  right?: string;
  outputMessage: Message;
  /** Whether the output gets no verdict, because it came for another input. */
  isOutputOld: boolean;
  search?: Search;
  /** Whether the input has yet to be run, so that the search stands at the run before. */
  awaitsRun: boolean;
}

export type JudgeApp = App<typeof actions>;
export type View = Mounted<State, Outcome>;
/** Copies an input, and has `use` start a search with it. `what` completes “Copied …”. */
export type OnTry = (what: string, input: string, use: (input: string) => void) => void;
