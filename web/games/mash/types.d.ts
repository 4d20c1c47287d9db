import type { Act, Action, Ends, Message, Reading } from '../../lib/types.js';
import type { People } from '../../panels/people/types.js';
import type { Scene } from '../../picture/types.js';
import type { GameOutcome, GameState, SharedActions } from '../shared/types.js';

/** Each way keeps its own text, so that trying another loses nothing. */
export interface Deck {
  way: 'typed' | 'repeated' | 'dealt';
  cards: string;
  card: string;
  deal?: Deal;
}

export interface Deal {
  /** `fair`, or such as `1-13`. */
  range: string;
  seed: string;
  /** For whom it was dealt. */
  people: People;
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
  survive: string;
  find: string;
  /** While “Guess first” is on. */
  guess: Guess | undefined;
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
  typeDealRange: Action<State, [change: Partial<Ends>]>;
  typeSurvivors: Action<State, [survive: string]>;
  useSample: Action<State, [sample: Sample]>;
  deal: Action<State, [seed: string]>;
  /** With some seats sitting out, one repeated card stays. Any other deck is dealt afresh. */
  goAgain: Action<State, [seats: number[], seed: string]>;

  typeRound: Action<State, [round: string]>;
  typeFind: Action<State, [find: string]>;
  chooseGuessing: Action<State, [isOn: boolean]>;
  typeGuess: Action<State, [text: string]>;
  pickTyped: Action<State>;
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

/** What the core needs to make the cards: one of `cards`, `every`, or `deal` with `seed`. */
export interface Recipe {
  cards?: string;
  every?: number;
  deal?: string;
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

export interface Played {
  cards: Uint32Array;
  /** Positions, from 1, in the order they leave. */
  order: Uint32Array;
  /** By position - 1. The survivor has the round after the last. */
  roundOf: Uint32Array;
  /** If all the cards are the same. */
  repeatedCard?: number;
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

/** A count that has been played, and all that it takes to draw it or to put it into words. */
export interface CountOff {
  played: Played;
  survivors: number;
  labels: string[];
  /** The user's own, such as a guess. */
  marks: Scene['marks'];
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
  /** The one card of a typed deck, which may have been meant for every round. */
  loneCard?: number;
  /** The range of a “?”, if the deck has one. */
  unseenRange?: { low: Message; high: Message };
  /** While a place can be guessed before the count. */
  guess?: Message;
  /** If there are rounds to go through. */
  step?: bigint;
  /** If they can also be listed. */
  sequence?: Sequence;
  printedSequence?: Sequence;
  /** The cards to show: all at once, or as a strip that follows the count. */
  cards?: { values: Uint32Array; areAllShown: boolean };
  found?: Message & { round?: bigint };
  lesson?: Lesson;
}

export type Render = (state: State, outcome: Outcome) => void;

/** Mounts a part of the view, beside the parts that all games have. */
export type MountPart = (
  frame: ReturnType<typeof import('../shared/view/index.js').mountGame>,
  act: Act<Actions>,
) => Render;
