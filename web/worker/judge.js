// The worker's tasks for judge files.
import { checkTextSize, InputError } from '../api/checks.js';
import { decodeText } from '../games/files.js';
import { compareOutput } from '../judge/compare.js';
import { generateTests } from '../judge/generate.js';
import { zip } from '../judge/zip.js';

/** @import { Countout, Game } from '../api/types.js' */
/** @import { Comparison } from '../judge/compare.js' */
/** @import { Progress } from '../games/files.js' */
/** @import { TestSet } from '../judge/generate.js' */

/**
 * @typedef {object} Judged
 * @property {Blob} file the whole output
 * @property {string} preview its first lines
 * @property {number} lines
 * @property {string[]} notes
 * @property {{ input?: string, output?: string }} faults
 * @property {Comparison} [comparison]
 */

const PREVIEW_LINES = 500;

/** @param {string} output */
function packOutput(output) {
  let lines = 0;
  let previewEnd = 0;
  for (let at = output.indexOf('\n'); at >= 0; at = output.indexOf('\n', at + 1)) {
    if (++lines <= PREVIEW_LINES) previewEnd = at + 1;
  }
  return { file: new Blob([output]), preview: output.slice(0, previewEnd), lines };
}

/** @param {string | Blob} source */
async function contentOf(source) {
  if (typeof source === 'string') return source;
  checkTextSize(source.size);
  const buffer = await source.arrayBuffer().catch(() => {
    throw new InputError('The file has changed or moved since it was chosen. Choose it again.');
  });
  return new Uint8Array(buffer);
}

/**
 * @param {Countout} countout
 * @param {Progress} progress
 */
export const judgeTasks = (countout, progress) => ({
  /**
   * @param {{ game: Game, input: string | Blob, output: string | Blob }} request
   * @returns {Promise<Judged>}
   */
  async judge({ game, input, output }) {
    /** @type {Judged} */
    let judged = { ...packOutput(''), notes: [], faults: {} };
    /** @type {keyof Judged['faults']} */
    let reading = 'input';
    try {
      const content = await contentOf(input);
      progress(0.3);
      const right = countout.judge(game, content);
      judged = { ...judged, ...packOutput(right.output), notes: right.notes };
      if (output === '') return judged;

      progress(0.6);
      reading = 'output';
      const theirs = await contentOf(output);
      const text = typeof theirs === 'string' ? theirs : decodeText(theirs);
      const sizes = countout.caseSizes(game, content);
      return { ...judged, comparison: compareOutput(game, right.output, text, sizes) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const answered = reading === 'input' ? packOutput(error.output ?? '') : {};
      return { ...judged, ...answered, faults: { [reading]: error.message } };
    }
  },

  /**
   * The link parameters that open one case in its game.
   * @param {{ game: Game, input: string | Blob, index: number }} request
   * @returns {Promise<Record<string, string>>}
   */
  async caseValues({ game, input, index }) {
    const numbers = countout.caseNumbers(game, await contentOf(input), index);
    const list = numbers.join(',');
    return game === 'mash'
      ? { n: `${numbers.length + 1}`, cards: list }
      : { p: `${numbers.length}`, c: list };
  },

  /** @param {{ game: Game, set: TestSet, seed: bigint }} request */
  generate({ game, set, seed }) {
    const tests = generateTests(game, set, seed).map((test) => ({
      ...test,
      answer: countout.judge(game, test.input).output,
    }));
    const archive = zip(
      tests.flatMap(({ name, input, answer }) => [
        [`${name}.in`, input],
        [`${name}.ans`, answer],
      ]),
    );
    return { tests, archive };
  },
});
