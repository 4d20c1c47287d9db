/** A number must be a safe integer; pass a bigint beyond 2^53. Nothing is rounded or wrapped. */
export type Integer = number | bigint;

/** An array or a typed array. */
export type IntegerList = ArrayLike<Integer>;

/** Both ends are included. */
export type IntegerRange = { low: Integer; high: Integer };

export type Game = 'leftovers' | 'mash';

/** A string, or the bytes of UTF-8 or of UTF-16 with a byte order mark. */
export type TextInput = string | Uint8Array;

/**
 * How many numbers the caller expects in a list. It only settles a cell such as `4,5` or `1 500` in
 * a row that tabs or semicolons divide, which is read as several numbers if the count fits the
 * numbers and not the cells, and is refused otherwise. A list of another length is no fault.
 * With 0 or none, such a cell is always refused. With `'any'`, it is always several numbers.
 */
export type ExpectedCount = Integer | 'any';

export interface Cases {
  /** The number of people in each case. */
  sizes: Uint32Array;
  /** All the decks, one after another, or the contributions. */
  numbers: Uint32Array | BigInt64Array;
  /** The numbers below 2 that open a file of The Leftovers, up to 10,000,000 of them. */
  refused: BigInt64Array;
}

/** A place in a text, and up to 30 characters each of three parts of its line. */
export interface Excerpt {
  /** As a text area counts: in UTF-16 units, and one for each line end. */
  offset: number;
  /** Opens with an ellipsis if there is more. */
  before: string;
  /** From the place to the next space. */
  word: string;
  after: string;
}

/**
 * Calls are synchronous, and their results belong to the caller. Bad input throws `InputError` and
 * lack of memory throws `RangeError`; the instance stays usable after both.
 */
export interface Countout {
  /** Plays The Leftovers. Players count from 0, and `text` is the three judge lines. */
  leftovers(contributions: IntegerList): {
    total: bigint;
    players: number;
    winner: number;
    text: string;
  };

  /**
   * Plays M*A*S*H with `people - 1` cards, or with one card for every round. Positions count from
   * 1, and `text` is the judge line.
   */
  mash(people: Integer, cards: IntegerList | Integer): { position: number; text: string };

  /** The positions in the order they leave. The survivor is last. */
  eliminationOrder(people: Integer, cards: IntegerList | Integer): Uint32Array;

  /** The survivor's position when every card is the same. */
  josephus(people: Integer, card: Integer): bigint;

  /** The position that leaves in a round, counted from 1. Round `people` gives the survivor. */
  leaverAt(people: Integer, card: Integer, round: Integer): bigint;

  /** The round in which a position leaves. It is `people` for the survivor. */
  roundOf(people: Integer, card: Integer, position: Integer): bigint;

  /** The judge line of M*A*S*H for a position, such as one from `josephus`. */
  mashLine(position: Integer): string;

  /** Each player's chance when everyone picks uniformly and independently from `range`. */
  leftoversOdds(players: Integer, range: IntegerRange): Float64Array;

  /**
   * Each position's chance of being among the last `survivors` (1 unless given) when every unknown
   * card is drawn uniformly from `range`. The deck has `people - 1` cards. An unknown one is `null`,
   * or 0 in a Uint32Array such as `readDeck` returns.
   */
  mashOdds(
    people: Integer,
    cards: ArrayLike<Integer | null>,
    range: IntegerRange,
    survivors?: Integer,
  ): Float64Array;

  /** Turns a judge's input file into its exact output. `notes` is empty for a clean file. */
  judge(game: Game, input: TextInput): { output: string; notes: string[] };

  /** The number of people in each case of a judge file. The Leftovers has one case. */
  caseSizes(game: Game, input: TextInput): Uint32Array;

  /** The cards or the contributions of one case of a judge file, counted from 0. */
  caseNumbers(game: Game, input: TextInput, index: Integer): Uint32Array | BigInt64Array;

  /** Every case of a judge file, read in one go. */
  allCases(game: Game, input: TextInput): Cases;

  /**
   * The text at the `line` and `column` of an `InputError`. There is none if the text has no such
   * place, or is binary there.
   */
  excerpt(input: TextInput, line: Integer, column: Integer): Excerpt | undefined;

  /** Reads a list of cards in any layout. A `?` is read as 0. */
  readDeck(input: TextInput, expected?: ExpectedCount): { numbers: Uint32Array; notes: string[] };

  /** Reads 64-bit integers that stand one per line or all on one line. */
  readIntegers(
    input: TextInput,
    expected?: ExpectedCount,
  ): { numbers: BigInt64Array; notes: string[] };

  /**
   * Reads as `readIntegers` does. `cells[i]` is the cell that holds `numbers[i]`, counted from 0.
   * Empty cells are counted and titles are not, so `4,,2` has the cells 0 and 2. If an empty cell
   * comes before a number, `firstEmpty` is the place of the first such cell, as `excerpt` takes it.
   */
  readCells(
    input: TextInput,
    expected?: ExpectedCount,
  ): {
    numbers: BigInt64Array;
    cells: Uint32Array;
    notes: string[];
    firstEmpty?: { line: number; column: number };
  };
}

/**
 * Loads a new instance from `dist/countout.wasm` as a compiled `WebAssembly.Module`, for a host that
 * forbids compiling from bytes. Another module is refused with `InputError`. Any other argument is
 * ignored where the host can compile, and refused where it cannot.
 */
export function load(module: object): Promise<Countout>;

/** Loads a new instance, with its own memory. */
export function load(): Promise<Countout>;

/** Says what was expected and what was found. */
export class InputError extends Error {
  /** Where a text has its fault, counted from 1. */
  line?: number;
  column?: number;
  /** From `judge`: the answers before the fault. */
  output?: string;
  /** From a reader: its remarks on the text before the fault. */
  notes?: string[];
}
