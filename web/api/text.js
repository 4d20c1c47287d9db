// The readers: judge files and typed lists.
import { checkCount, checkText, InputError, mismatch } from './checks.js';

/** @import { ArrayType, Core } from './core.js' */
/** @import { Countout } from './types.js' */

/**
 * @param {Core} core
 * @satisfies {(core: Core) => Partial<Countout>}
 */
export const textMethods = (core) => {
  const { call } = core;

  const notes = () => core.textAt(call.report_notes()).split('\n').slice(0, -1);

  /** @param {{ output: string }} [answered] */
  function fault(answered) {
    const place = { line: call.report_line(), column: call.report_column() };
    return new InputError(core.textAt(call.report_message()), { ...place, ...answered });
  }

  /**
   * @template {Uint32Array | BigInt64Array} List
   * @param {unknown} input
   * @param {ArrayType<List>} type
   * @param {(text: number, size: number, list: number) => number} read
   */
  function readList(input, type, read) {
    const bytes = checkText(input);
    const size = bytes.length;
    const [text, list] = core.reserve([Uint8Array, size], [type, call.most_numbers(size)]);
    text.set(bytes);
    if (!read(text.byteOffset, size, list.byteOffset)) throw fault();
    return { numbers: /** @type {List} */ (list.slice(0, call.report_count())), notes: notes() };
  }

  /** @param {Uint8Array} bytes */
  function judgeLeftovers(bytes) {
    const size = bytes.length;
    const [text, numbers, output] = core.reserve(
      [Uint8Array, size],
      [BigInt64Array, call.most_numbers(size)],
      [Uint8Array, call.most_leftovers_output()],
    );
    text.set(bytes);
    const ok = call.judge_leftovers(text.byteOffset, size, numbers.byteOffset, output.byteOffset);
    return { ok, output, numbers, sizes: Uint32Array.of(call.report_count()) };
  }

  /**
   * @param {Uint8Array} bytes
   * @param {number} lastCase
   */
  function judgeMash(bytes, lastCase) {
    const size = bytes.length;
    const [text, sizes, numbers, output] = core.reserve(
      [Uint8Array, size],
      [Uint32Array, call.most_cases(size)],
      [Uint32Array, call.most_numbers(size)],
      [Uint8Array, call.most_mash_output(size)],
    );
    text.set(bytes);
    const buffers = [sizes, numbers, output].map((view) => view.byteOffset);
    const ok = call.judge_mash(text.byteOffset, size, lastCase, ...buffers);
    return { ok, output, numbers, sizes: sizes.subarray(0, call.report_count()) };
  }

  /**
   * The arrays that this returns are views, good until the next call.
   * @param {unknown} game
   * @param {unknown} input
   */
  function judgeFile(game, input, lastCase = 0) {
    if (game !== 'mash' && game !== 'leftovers') throw mismatch('“leftovers” or “mash”', game);
    const bytes = checkText(input);
    const run = game === 'mash' ? judgeMash(bytes, lastCase) : judgeLeftovers(bytes);
    const readOutput = () => core.textAt(run.output.byteOffset, call.report_output_size());
    if (!run.ok) throw fault({ output: readOutput() });
    return { readOutput, numbers: run.numbers, sizes: run.sizes };
  }

  return {
    /** @type {Countout['judge']} */
    judge: (game, input) => ({ output: judgeFile(game, input).readOutput(), notes: notes() }),

    /** @type {Countout['caseSizes']} */
    caseSizes: (game, input) => judgeFile(game, input).sizes.slice(),

    /** @type {Countout['caseNumbers']} */
    caseNumbers(game, input, index) {
      const wanted = checkCount(index, 'the index of the case', 0, 2 ** 31);
      const { numbers, sizes } = judgeFile(game, input, wanted + 1);
      if (wanted >= sizes.length) throw mismatch(`an index below ${sizes.length}`, wanted);
      return numbers.slice(0, sizes[wanted] - (game === 'mash' ? 1 : 0));
    },

    /** @type {Countout['readDeck']} */
    readDeck: (input) => readList(input, Uint32Array, call.read_deck),

    /** @type {Countout['readIntegers']} */
    readIntegers: (input) => readList(input, BigInt64Array, call.read_integers),
  };
};
