// What the controller and a view know of each other. All of a view is pure but `mount`.

/**
 * A link's parameters. Values stay text, as typed, so that a link restores a mistake too and the
 * field can explain it. An empty value is the same as none.
 */
export interface Link {
  values: Record<string, string>;
  /** The parameters that repeat. */
  lists: Record<string, string[]>;
}

/** What each parameter may hold, in the order in which a link writes them. */
export type Grammar = Record<string, RegExp | 'list'>;

export interface Decoded {
  name: string;
  link: Link;
  /** Names whatever could not be read. */
  problem: string;
  referral?: Referral;
}

/** Tells of a part of a link that its view has no place for, and leads to the view that has. */
export interface Referral {
  text: string;
  /** Of the button. */
  label: string;
  view: string;
  link: Link;
  /** That part as it was written. It stays in the view's own link, so that nothing is lost. */
  kept: Link;
}

export type Progress = (fraction: number) => void;

/**
 * Work for the core that may be too large for the page's thread. The input is a flat record, and
 * the same values get the remembered answer. A `File` among them reaches `run` as a `Uint8Array`,
 * and always in the worker.
 */
export interface Task<Input, Result> {
  /** Unlike any other task's. */
  name: string;
  /** Small work is done at once, on the page's thread. */
  isSmall(input: Input): boolean;
  run(input: Input, progress: Progress): Result;
}

/** Holds the result, or what is wrong with the input, or neither while the worker is at it. */
export interface Answer<Result> {
  value?: Result;
  error?: string;
  place?: Place;
}

/** The place in a text that a message names, counted from 1. */
export interface Place {
  line: number;
  column: number;
  /** Something is missing there, and what follows is not at fault. */
  isEmpty?: boolean;
}

export type Ask = <Input extends object, Result>(
  task: Task<Input, Result>,
  input: Input,
) => Answer<Result>;

/** A state is never changed in place. Its `notice` is shown until the next action. */
export interface AnyState {
  notice: string;
  /** From the link that opened it. */
  referral?: Referral;
}

export type Action<State, Args extends unknown[] = []> = (state: State, ...args: Args) => State;

/** A table of actions as a mounted view calls them. Each renders before it returns. */
export type Act<Table> = {
  [Name in keyof Table]: Table[Name] extends (state: never, ...args: infer Args) => unknown
    ? (...args: Args) => void
    : never;
};

/** What a mounted view may ask of the controller. */
export interface App<Table> {
  act: Act<Table>;
  /** Opens a link as a new entry in the history. */
  open(view: string, values: Link['values'], lists?: Link['lists']): void;
  /** Does work that no later action cancels, such as making a download. */
  run<Input extends object, Result>(task: Task<Input, Result>, input: Input): Promise<Result>;
  /** Has this view read a pasted text, and adds the `otherGame` whose input it is, if any. */
  readPaste(text: string): Promise<Paste>;
  pasteInto(view: string, text: string): Promise<void>;
  /** The page's address, or why it cannot be shared. */
  link(): { address?: string; obstacle?: 'long' | 'local' };
  linkFile(): Promise<Blob>;
  openLinkFile(name: string, text: string): Promise<void>;
}

export interface Mounted<State, Outcome> {
  render(state: State, outcome: Outcome): void;
  /** Takes the focus, if the view has a question to ask. */
  askFirstQuestion?(): void;
  /** Brings the result into view, if there is one. */
  showResult?(): void;
}

export interface View<State extends AnyState, Outcome, Table> {
  /** In links, and as the id of its section in the markup. */
  name: string;
  title: string;
  parameters: Grammar;
  fromLink(link: Link): State;
  toLink(state: State): Link;
  actions: Table;
  /** The actions that make a new entry in the history, so that Back undoes them. */
  undoable: (keyof Table)[];
  /** So does the first of a run of one of these, such as the first key of an edit. */
  undoableAsRun?: (keyof Table)[];
  /** So does any other action that gives up something which retyping cannot easily bring back. */
  isCostly?(before: State, after: State): boolean;
  /** All that it asks for or runs. */
  tasks: AnyTask[];
  outcome(state: State, ask: Ask): Outcome;
  mount(root: HTMLElement, app: App<Table>): Mounted<State, Outcome>;
  /** Says what a reload would lose, if anything. `fits` is whether the address bar holds the link. */
  unsaved(state: State, fits: boolean): string;
  /** Ends what must not go on while the user is away, such as a count that is playing. */
  onLeave?(state: State): State;
  /** The state as a history entry may keep it. */
  forHistory?(state: State): State;
  /** Carries what no history entry or link holds into a state that comes from one. */
  carryOver?(state: State, replaced: State): State;
  /** Whether leaving the site would lose something that nobody could type again. */
  holdsSecrets?(state: State): boolean;
  /** When its tab is chosen, a view is told the name of the one that was left. */
  cameFrom?(state: State, view: string): State;
  /** Reads a pasted text, which has an `input` if the view can take it, and takes it. */
  pasting?: {
    read: Task<{ text: string }, Paste>;
    take(state: State, paste: Paste): State;
  };
}

// biome-ignore-start lint/suspicious/noExplicitAny: the controller never looks inside these
export type AnyView = View<any, any, any>;
export type AnyTask = Task<any, any>;
export type AnyApp = App<any>;
type Paste = any;
// biome-ignore-end lint/suspicious/noExplicitAny: see above

/** Draws a whole number from `low` to `high`, inclusive. */
export type Draw = (low: number, high: number) => number;

/** What a field says under its control. */
export interface Message {
  hint?: string;
  /** Takes the hint's place once the typing has paused. */
  error?: string;
  /** The error is only one after the user has moved on. */
  isUnfinished?: boolean;
  place?: Place;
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
