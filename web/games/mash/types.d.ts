import type { CardRange, Played } from '../../count-off/types.js';
import type { Action, App, Ends, Message, Place, Reading } from '../../lib/types.js';
import type { GameOutcome, GameState, SharedActions } from '../shared/types.js';

/** Each way keeps its own text, so that trying another loses nothing. */
export interface Deck {
  way: 'typed' | 'repeated' | 'dealt';
  cards: string;
  card: string;
  deal?: Deal;
}

export interface Deal {
  /** Without one, the deal is fair. */
  range?: CardRange;
  seed: string;
  /** For how many it was dealt. */
  people: bigint | undefined;
}

export interface Guess {
  /** As it is being typed. */
  text: string;
  /** The position that was guessed. */
  pick?: bigint;
}

export interface State extends GameState {
  deck: Deck;
  dealRange: Ends;
  /** While the game is one of several cases of a pasted input. */
  file?: InputFile;
  survive: string;
  /** The user typed that number, and it did not come with a sample or a link. */
  isSurviveTyped: boolean;
  find: string;
  /** While “Guess first” is on. */
  guess: Guess | undefined;
  /**
   * The moment at which the table of survivors took the picture's place in Present. It stays for
   * that moment only, so it never covers a count. No link holds it.
   */
  showsPattern: State['timeline'] | false;
}

/** One case of the statement's input. */
export interface Input {
  count: string;
  cards: string;
  /** If there are others. */
  file?: InputFile;
}

export interface InputFile {
  text: string;
  cases: number;
  /** Of the case that is on show, from 0. */
  index: number;
  output: string;
  /** The part of the output that is shown, each line's sequence, and which line is that case's. */
  lines: string;
  sequences: string[];
  ownLine: number;
}

/** A sample without a title goes by its number. */
export interface Sample {
  title?: string;
  count: string;
  cards?: string;
  card?: string;
  survive?: string;
}

export interface Actions extends SharedActions<State> {
  typeDeck: Action<State, [cards: string]>;
  typeCard: Action<State, [card: string]>;
  chooseWay: Action<State, [way: 'typed' | 'repeated', card?: string]>;
  deal: Action<State, [seed: string]>;
  typeDealRange: Action<State, [change: Partial<Ends>]>;
  typeSurvivors: Action<State, [survive: string]>;
  useSample: Action<State, [sample: Sample]>;
  watchCase: Action<State, [input: Input]>;
  /** Goes on with a lesson: the same repeated card among other people, with the ending hidden. */
  teachWith: Action<State, [count: number, card: number]>;
  showPattern: Action<State, [isOn: boolean]>;

  typeRound: Action<State, [round: string]>;
  typeFind: Action<State, [find: string]>;
  chooseGuessing: Action<State, [isOn: boolean]>;
  typeGuess: Action<State, [text: string]>;
  /** A click on a person, with the round in which they leave if that has been told. */
  choosePerson: Action<State, [position: bigint, round: bigint | undefined]>;
}

export interface Size {
  count: Reading;
  /** There are too many people for a deck. */
  isHuge: boolean;
  survivors: number;
  survivorsError: string | undefined;
  /** The number of rounds. */
  last: bigint;
}

/** What the core needs to make the cards: one of `cards`, `every`, or `seed` with any range. */
export interface Recipe extends Partial<CardRange> {
  cards?: string;
  every?: number;
  seed?: string;
}

/** The recipe, or else what is still needed. */
export interface ReadRecipe {
  recipe?: Recipe;
  need?: string;
  error?: string;
}

/** With 0 people, a typed deck is only read. */
export interface Setup extends Recipe {
  people: bigint;
}

/**
 * With `size` people left and this card up, the survivor stands at `place`, counted from whoever
 * starts. With one person fewer it was `before`.
 */
export interface Undoing {
  size: bigint;
  card: number;
  before: bigint;
  place: bigint;
}

export interface Lesson {
  people: bigint;
  /** Of the last survivor. */
  position: bigint;
  /** Of a long game, only the opening and the end. */
  recurrence: Undoing[];
  /** With one repeated card, the survivors of 1, 2, 3 … people. */
  pattern?: { card: number; survivors: bigint[] };
}

export interface Solved {
  /** Unless the game is huge. */
  cards?: Uint32Array;
  notes: string[];
  /** For a deck that is a row or a column: its notes with one on blank cells, and the first of those. */
  blanks?: { notes: string[]; place?: Place };
  /** If the deck is whole and every card is known. */
  lesson?: Lesson;
  /** The same, unless the game is huge. */
  played?: Played;
}

/** Without `cards`, every card is unknown. */
export interface OddsQuestion {
  people: number;
  cards?: Uint32Array;
  low: bigint;
  high: bigint;
  survivors: number;
}

/** Asks about `count` rounds or positions of a huge game, from `first` on. */
export interface Query {
  people: bigint;
  card: number;
  first: bigint;
  count: number;
}

/** A row of the sequence: a round, or after the last of those a survivor. */
export interface Row {
  round?: number;
  card?: number;
  remain?: number;
  /** Of a survivor, from 1, if there are several. */
  rank?: number;
  /** Unless it is still to be told. */
  position?: number;
}

export interface Sequence {
  /** The same array for as long as the game stays the same. */
  cards: Uint32Array;
  labels: string[];
  /** How many rows there are, how many of them are rounds, and how many of those are told. */
  length: number;
  rounds: number;
  told: number;
  rowAt(index: number): Row;
  /** The round in which a position leaves, if that has been told. */
  roundOf(position: number): bigint | undefined;
}

export interface Outcome extends GameOutcome {
  size: Size;
  /** As its box shows it. */
  deck: Message & { text: string; summary?: string };
  /** There is no deck yet, so Deal is the next step. */
  needsDeck: boolean;
  /** If every card of a count is the same. */
  repeatedCard?: number;
  /** The one card of a typed deck, which may have been meant for every round. */
  loneCard?: number;
  /** The range of a “?”, if the deck has one. */
  unseenRange?: { low: Message; high: Message };
  /** While “Guess first” is on. A place can be typed only before the count. */
  guess?: Message & { isOpen: boolean; fate: string };
  /** If there are rounds to go through. */
  step?: bigint;
  /** If they can also be listed. */
  sequence?: Sequence;
  /** It stands under an answer that is alone. `room` is a text that is at least as long. */
  sequenceLine?: { text: string; room: string };
  /** The cards to show: all at once, or as a strip that follows the count. */
  cards?: { values: Uint32Array; areAllShown: boolean };
  found?: Message & { round?: bigint };
  lesson?: Lesson;
  isPatternShown?: boolean;
}

export type Render = (state: State, outcome: Outcome) => void;

/** Mounts a part of the view, beside the parts that all games have. */
export type MountPart = (
  frame: ReturnType<typeof import('../shared/view/index.js').mountGame>,
  app: App<Actions>,
) => Render;
