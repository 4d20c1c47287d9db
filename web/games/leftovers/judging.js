// What Judge files knows of The Leftovers. A file holds one case.
import { InputError } from '../../api/checks.js';
import { countout } from '../../app/core.js';
import { mistakes } from './mistakes.js';
import { fileOf, probe, tests } from './tests.js';

/** @import { TextInput } from '../../api/types.js' */
/** @import { Case } from './mistakes.js' */

/**
 * @param {TextInput} input
 * @returns {Case}
 */
function caseAt(input) {
  const contributions = /** @type {BigInt64Array} */ (countout.caseNumbers('leftovers', input, 0));
  try {
    const { numbers } = countout.readIntegers(input);
    return { contributions, refused: [...numbers.subarray(0, -contributions.length - 1)] };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { contributions, refused: [] }; // a file may mix layouts, and a list may not
  }
}

/** @type {import('../../judge/types.js').Judging<Case>} */
export const judging = {
  name: 'leftovers',
  title: 'The Leftovers',
  samples: ['2\n4\n2\n', '0\n1\n3\n4\n2\n1\n', '5\n98435\n346\n986\n23946\n3264\n', '2\n1\n-1\n'],
  wording: [
    { text: 'The sum of all contributions is {}', clue: /\bsum|total|contributions is/i },
    { text: 'When {} is divided by {}, the remainder is {}', clue: /remainder|divi?ded/i },
    { text: 'Player {} is the winner!', clue: /\bw[io]n/i },
  ],
  tests,
  mistakes,
  probe,
  caseAt,
  allCases: (input) => [caseAt(input)],
  fileOf: ([{ contributions, refused }]) => fileOf(contributions, refused),
  linkTo: ({ contributions }, yours, mistake) => ({ c: contributions.join(), yours, mistake }),
};
