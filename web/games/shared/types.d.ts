// What all games have in common. A game describes itself as a `GameDefinition`, and
// `defineGame` adds the rest.
import type {
  Act,
  Action,
  AnyTask,
  App,
  Ask,
  Ends,
  Grammar,
  Link,
  Mounted,
  Reading,
  View,
} from '../../lib/types.js';
import type { Fairness, Numbering, Odds } from '../../panels/odds/types.js';
import type { NameActions, NameBox, NamedState, NameList } from '../../panels/people/types.js';
import type { Scene } from '../../picture/types.js';
import type { Example, Hiding, Motion, Timeline, Told } from '../../stage/types.js';
import type { Judging } from './judging.js';

/** The nth name labels the nth seat. */
export interface People extends NameBox {
  /** The head count, as typed. */
  count: string;
  /** The count came from the names, and changes with them. */
  followsNames: boolean;
}

/** How a game speaks of its people. */
export interface Wording extends Numbering {
  /** The smallest head count. */
  fewest: number;
  /** Asks for the head count. */
  question: string;
  /** Such as “players”. */
  many: string;
}

export interface GameState extends NamedState {
  people: People;
  odds: Odds;
  timeline: Timeline;
  /** How many times faster than usual the count plays. */
  speed: number;
  isPresenting: boolean;
  /** What leaving Present puts back. A link that opens in Present has none. */
  hidingBefore?: Hiding;
  /** The answer of a wrong program, and the id of its mistake, from Judge files. */
  student: { yours: string; mistake: string } | undefined;
  /** Until the game is next edited. No link holds it. */
  paste?: Paste;
}

/** What a pasted text can be used as. */
export type PasteUse = 'input' | 'list' | 'names';

/** How many numbers a list has, and how many people it is for. Both are 0 if it was refused. */
export interface PastedList {
  numbers: number;
  people: number;
  notes: string[];
}

/** A pasted text, and all that it may be. */
export interface Paste<Input = unknown> {
  text: string;
  isOneNumber: boolean;
  /** Its first line may be the head count of an input. */
  looksLikeInput: boolean;
  /** In the order in which they are offered. */
  uses: PasteUse[];
  /** What the core makes of it as the statement's input, and as a plain list of numbers. */
  input?: Input;
  asInput: { notes: string[]; error?: string };
  asList: PastedList & { error?: string; doubt: string };
  otherGame?: { name: string; title: string };
  usedAs?: PasteUse;
  /** Unless on the head count. In a list's own box, its other uses matter only if it gives no game. */
  pastedIn?: 'box' | 'field';
}

/** How a game reads a pasted text. Both readers throw an InputError if they refuse it. */
export interface Pasting<State, Input> {
  /** Completes “Use these numbers as …”. */
  listName: string;
  readInput(text: string): { input: Input | undefined; notes: string[] };
  readList(text: string): PastedList;
  useInput(state: State, input: Input): State;
  useList(state: State, text: string, people: number): State;
}

export interface PasteActions<State> {
  /** For a paste on the head count. The statement's input is played, and all else is offered. */
  takePaste: Action<State, [paste: Paste]>;
  /** For a paste on the list of numbers, which has been given the text already. */
  offerPaste: Action<State, [paste: Paste]>;
  usePaste: Action<State, [use: PasteUse]>;
}

export interface PeopleActions<State> extends NameActions<State> {
  typeCount: Action<State, [text: string]>;
  /** Makes the head count agree with the names. */
  countNames: Action<State>;
}

export interface TimelineActions<State> {
  go: Action<State, [step: bigint]>;
  /** Goes to a round that was chosen in the picture or in a list, unless it is still to be told. */
  revisit: Action<State, [round: bigint]>;
  back: Action<State>;
  forward: Action<State>;
  /** Goes to the end, and so shows the ending. */
  skip: Action<State>;
  togglePlay: Action<State>;
  pause: Action<State>;
  /** The clock's action: it lands the count that is on its way, or starts one `stride` rounds on. */
  tick: Action<State, [stride: number]>;
  chooseHiding: Action<State, [isOn: boolean]>;
}

export interface SharedActions<State>
  extends PeopleActions<State>,
    PasteActions<State>,
    TimelineActions<State> {
  setOdds: Action<State, [change: Partial<Odds>]>;
  chooseSpeed: Action<State, [speed: number]>;
  /** Shows the stage alone, from the beginning and with the ending hidden. */
  present: Action<State>;
  stopPresenting: Action<State>;
}

export interface GameDefinition<State extends GameState, Outcome extends GameOutcome, Actions>
  extends Partial<
    Pick<
      View<State, Outcome, Actions>,
      'isCostly' | 'onLeave' | 'forHistory' | 'carryOver' | 'holdsSecrets' | 'tasks'
    >
  > {
  /** In links, and as the id of its section in the markup. */
  name: string;
  title: string;
  wording: Wording;
  /** The range that “Is it fair?” starts with. */
  usualRange: Ends;
  /** The number of rounds in its count. */
  lastRound(state: State): bigint;
  /** Takes a change of the people into the rest of the state. */
  withPeople(state: State, people: People): State;

  /** These three deal with the game's own parameters. The shared ones are read and written for it. */
  parameters: Grammar;
  fromLink(link: Link, shared: GameState): State;
  toLink(state: State): Link;
  /** Its own actions, which may replace shared ones. */
  actions: Partial<Actions>;
  undoable: (keyof Actions)[];
  outcome(state: State, ask: Ask): Outcome;
  mount(root: HTMLElement, app: App<Actions>): Mounted<State, Outcome>;
  // biome-ignore lint/suspicious/noExplicitAny: only the game looks inside its input
  pasting?: Pasting<State, any>;
  /** A small game that plays while the view is empty: its link, and a sentence that says what it is. */
  example?: { values: Link['values']; caption: string };
  /** Without this, the game is not in Judge files. */
  // biome-ignore lint/suspicious/noExplicitAny: only the game looks inside its cases
  judging?: Judging<any>;
}

// biome-ignore lint/suspicious/noExplicitAny: shared code treats every game's state alike
export type AnyGame = GameDefinition<any, GameOutcome, unknown>;

/** A worksheet leaves this blank, and its key fills it in. */
export type Blank = { answer: string };

export type SheetPart =
  | { sentence: (string | Blank)[] }
  | { heading: string; rowLabels: string[]; columns: (string | Blank)[][] }
  /** The sizes of circles to play on. The key has no need of them. */
  | { circles: number[] }
  | { question: string; explanation: string[] };

export type SheetKind = 'worksheet' | 'key';

/** A game on paper. The worksheet and the answer key are both made from it. */
export interface Sheet {
  title: string;
  rule: string;
  /** The people before and after the game, each with a line that explains the picture. */
  before?: { scene: Scene; caption: string };
  after?: { scene: Scene; caption: string };
  /** The parts need some of the picture's room. */
  isPictureSmall?: boolean;
  parts: SheetPart[];
}

export interface PasteOffer {
  notes: string[];
  /** Without a `use`, a choice opens the other game. */
  choices: { use?: PasteUse; label: string }[];
}

export interface Export {
  task: AnyTask;
  input: object;
  rows?: number;
}

/**
 * The only account of who is picked. The headline, the picture, the odds and the exports all read
 * it, and what must stay hidden is left out of it.
 */
export interface GameOutcome extends Told {
  count: Reading;
  /** The result is known, but is kept for the end of the count. */
  isHidden: boolean;
  remarks: string[];
  /** The result has, or will have, a headline. Room is kept for it, so that the picture stays still. */
  hasHeadline?: boolean;
  /** Neither the people nor their numbers can be edited. */
  isLocked?: boolean;

  scene?: Scene;
  /** Explains the small marks in the picture. */
  legend?: string;
  /** Says what the picture shows at this moment. */
  sentence: string;
  /** If there is a count to watch. */
  motion?: Motion;
  /** Why the ending cannot be hidden, if it cannot. */
  cannotHide?: string;
  fairness?: Fairness;

  /** The result to be copied, in the statement's words. */
  text?: string;
  /** The picture to save, and the words under it. */
  snapshot?: { scene: Scene; text: string };
  /** The same at every moment of the count. */
  sheet?(): Sheet;
  /** Why the sheet makes no worksheet, if it makes none. */
  noWorksheet?: string;
  csv?: Export;
  input?: Export;

  // `defineGame` adds the rest.
  /** What the browser's own Print gives. */
  usualSheet?: SheetKind;
  example?: Example;
  pasteOffer?: PasteOffer;
  /** The worker's reading of a long list of names, which the state has yet to take. */
  namesRead?: NameList;
}

export type SharedAct = Act<SharedActions<never>>;
