// What Judge files knows of The Leftovers. A file holds one case.
import { countout } from '../../../lib/core.js';
import { describe, traits, workingOf } from './facts.js';
import { hardInputs, tests } from './inputs.js';
import { answerTo, mistakes } from './mistakes.js';

/** @import { Judging } from '../../shared/judging.js' */
/** @import { Case } from './mistakes.js' */

/** @type {Judging<Case>} */
export const judging = {
  name: 'leftovers',
  title: 'The Leftovers',
  samples: ['2\n4\n2\n', '0\n1\n3\n4\n2\n1\n', '5\n98435\n346\n986\n23946\n3264\n', '2\n1\n-1\n'],
  hardInputs,
  wording: [
    'The sum of all contributions is {}',
    'When {} is divided by {}, the remainder is {}',
    'Player {} is the winner!',
  ],
  tests,
  mistakes,
  traits,
  describe,
  workingOf,
  answerTo,
  peopleIn: ({ contributions }) => contributions.length,
  listsIn: ({ refused, contributions }) => [refused, contributions],
  linkTo: ({ contributions }, yours, mistake) => ({ c: contributions.join(), yours, mistake }),

  casesIn(input) {
    const { numbers, refused } = countout.allCases('leftovers', input);
    const game = { contributions: /** @type {BigInt64Array} */ (numbers), refused };
    return { count: 1, at: () => game };
  },
};
