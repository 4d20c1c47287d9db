// The readers: judge files and typed lists. The core does all the reading. These functions lay out
// its buffers, and turn its report into a result or an InputError.
import { checkCount, checkText, InputError, mismatch } from './checks.js';

/** @import { ArrayType, Core } from './core.js' */
/** @import { Cases, Countout, Game } from './types.js' */

/**
 * A solved file. The arrays are views of the core's memory, good until the next call.
 * @typedef {object} Judged
 * @property {boolean} ok
 * @property {Uint8Array} output
 * @property {Uint32Array} sizes
 * @property {Uint32Array | BigInt64Array} numbers those of the last case solved
 */

/**
 * How one game's judge files are read.
 * @typedef {object} Reader
 * @property {(core: Core, bytes: Uint8Array, lastCase: number) => Judged} judge 0 is every case
 * @property {(core: Core, bytes: Uint8Array) => Cases} allCases
 */

const LARGEST_INDEX = 2 ** 31;
const ANY_COUNT = 2 ** 32 - 1; // as in core/countout.h

/** @param {unknown} expected */
const checkExpected = (expected = 0) =>
  expected === 'any' ? ANY_COUNT : checkCount(expected, 'the expected count', 0, LARGEST_INDEX);

/** @param {Core} core */
const reportedNotes = (core) => core.textAt(core.call.report_notes()).split('\n').slice(0, -1);

/**
 * @param {Core} core
 * @param {string} [output] the answers before the fault
 */
function reportedFault(core, output) {
  const { call } = core;
  const place = { line: call.report_line(), column: call.report_column(), output };
  const error = new InputError(core.textAt(call.report_message()), place);
  return Object.assign(error, { notes: reportedNotes(core) });
}

/**
 * @template {Uint32Array | BigInt64Array} List
 * @param {Core} core
 * @param {Uint8Array} bytes
 * @param {ArrayType<List>} type
 * @param {(text: number, size: number, list: number, expected: number) => number} read
 */
function readList(core, bytes, type, read, expected = 0) {
  const size = bytes.length;
  const [text, list] = core.reserve([Uint8Array, size], [type, core.call.most_numbers(size)]);
  text.set(bytes);
  if (!read(text.byteOffset, size, list.byteOffset, expected)) throw reportedFault(core);
  const numbers = /** @type {List} */ (list.slice(0, core.call.report_count()));
  return { numbers, notes: reportedNotes(core) };
}

/** @type {Reader} */
const leftovers = {
  judge(core, bytes) {
    const { call } = core;
    const size = bytes.length;
    const [text, numbers, output] = core.reserve(
      [Uint8Array, size],
      [BigInt64Array, call.most_numbers(size)],
      [Uint8Array, call.most_leftovers_output()],
    );
    text.set(bytes);
    const ok = call.judge_leftovers(text.byteOffset, size, numbers.byteOffset, output.byteOffset);
    const players = call.report_count();
    const sizes = Uint32Array.of(players);
    return { ok: Boolean(ok), output, sizes, numbers: numbers.subarray(0, players) };
  },

  allCases(core, bytes) {
    const refused = readList(core, bytes, BigInt64Array, core.call.read_refused).numbers;
    const { ok, sizes, numbers } = leftovers.judge(core, bytes, 0);
    if (!ok) throw reportedFault(core);
    return { sizes, numbers: numbers.slice(), refused };
  },
};

/** @type {Reader} */
const mash = {
  judge(core, bytes, lastCase) {
    const { call } = core;
    const size = bytes.length;
    const [text, people, cards, output] = core.reserve(
      [Uint8Array, size],
      [Uint32Array, call.most_cases(size)],
      [Uint32Array, call.most_numbers(size)],
      [Uint8Array, call.most_mash_output(size)],
    );
    text.set(bytes);
    const buffers = [people, cards, output].map((view) => view.byteOffset);
    const ok = call.judge_mash(text.byteOffset, size, lastCase, ...buffers);
    const sizes = people.subarray(0, call.report_count());
    return { ok: Boolean(ok), output, sizes, numbers: cards.subarray(0, (sizes.at(-1) ?? 1) - 1) };
  },

  allCases(core, bytes) {
    const { call } = core;
    const size = bytes.length;
    const [text, people, cards] = core.reserve(
      [Uint8Array, size],
      [Uint32Array, call.most_cases(size)],
      [Uint32Array, call.most_cards(size)],
    );
    text.set(bytes);
    const ok = call.read_decks(text.byteOffset, size, people.byteOffset, cards.byteOffset);
    if (!ok) throw reportedFault(core);
    const sizes = people.slice(0, call.report_count());
    const cardCount = sizes.reduce((sum, count) => sum + count - 1, 0);
    return { sizes, numbers: cards.slice(0, cardCount), refused: new BigInt64Array() };
  },
};

/** @type {Record<Game, Reader>} */
const READERS = { leftovers, mash };

/** @param {Game} game */
function readerOf(game) {
  const games = Object.keys(READERS);
  if (games.includes(game)) return READERS[game];
  throw mismatch(games.map((name) => `“${name}”`).join(' or '), game);
}

/**
 * @param {Core} core
 * @satisfies {(core: Core) => Partial<Countout>}
 */
export const textMethods = (core) => {
  const { call } = core;

  /** @param {Judged} judged */
  const outputOf = ({ output }) => core.textAt(output.byteOffset, call.report_output_size());

  /**
   * @param {Game} game
   * @param {unknown} input
   */
  function judgeFile(game, input, lastCase = 0) {
    const judged = readerOf(game).judge(core, checkText(input), lastCase);
    if (!judged.ok) throw reportedFault(core, outputOf(judged));
    return judged;
  }

  return {
    /** @type {Countout['judge']} */
    judge: (game, input) => ({
      output: outputOf(judgeFile(game, input)),
      notes: reportedNotes(core),
    }),

    /** @type {Countout['caseSizes']} */
    caseSizes: (game, input) => judgeFile(game, input).sizes.slice(),

    /** @type {Countout['caseNumbers']} */
    caseNumbers(game, input, index) {
      const wanted = checkCount(index, 'the index of the case', 0, LARGEST_INDEX);
      const { numbers, sizes } = judgeFile(game, input, wanted + 1);
      if (wanted >= sizes.length) throw mismatch(`an index below ${sizes.length}`, wanted);
      return numbers.slice();
    },

    /** @type {Countout['allCases']} */
    allCases: (game, input) => readerOf(game).allCases(core, checkText(input)),

    /** @type {Countout['excerpt']} */
    excerpt(input, line, column) {
      const bytes = checkText(input);
      const place = [
        checkCount(line, 'the line', 1, LARGEST_INDEX),
        checkCount(column, 'the column', 1, LARGEST_INDEX),
      ];
      const [text] = core.reserve([Uint8Array, bytes.length]);
      text.set(bytes);
      if (!call.read_excerpt(text.byteOffset, bytes.length, ...place)) return undefined;
      return {
        offset: call.excerpt_offset(),
        before: core.textAt(call.excerpt_before()),
        word: core.textAt(call.excerpt_word()),
        after: core.textAt(call.excerpt_after()),
      };
    },

    /** @type {Countout['readDeck']} */
    readDeck: (input, expected) =>
      readList(core, checkText(input), Uint32Array, call.read_deck, checkExpected(expected)),

    /** @type {Countout['readIntegers']} */
    readIntegers: (input, expected) =>
      readList(core, checkText(input), BigInt64Array, call.read_integers, checkExpected(expected)),

    /** @type {Countout['readCells']} */
    readCells(input, expected) {
      const bytes = checkText(input);
      const size = bytes.length;
      const room = call.most_numbers(size);
      const [text, numbers, cells] = core.reserve(
        [Uint8Array, size],
        [BigInt64Array, room],
        [Uint32Array, room],
      );
      text.set(bytes);
      const buffers = [numbers.byteOffset, cells.byteOffset];
      const ok = call.read_cells(text.byteOffset, size, ...buffers, checkExpected(expected));
      if (!ok) throw reportedFault(core);
      const count = call.report_count();
      const line = call.report_line();
      return {
        numbers: numbers.slice(0, count),
        cells: cells.slice(0, count),
        notes: reportedNotes(core),
        ...(line > 0 && { firstEmpty: { line, column: call.report_column() } }),
      };
    },
  };
};
