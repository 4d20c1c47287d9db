// What Judge files knows of The Leftovers. A file holds one case.
import { countout } from '../../../lib/core.js';
import { fileOf, PROBES, tests } from './inputs.js';
import { answerTo, mistakes } from './mistakes.js';
import { trace, traits } from './traits.js';

/** @import { Judging } from '../../shared/judging.js' */
/** @import { Case } from './mistakes.js' */

/** @type {Judging<Case>} */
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
  traits,
  probes: PROBES,
  trace,
  answerTo,
  peopleIn: ({ contributions }) => contributions.length,
  fileOf: ({ contributions, refused }) => fileOf(contributions, refused),
  linkTo: ({ contributions }, yours, mistake) => ({ c: contributions.join(), yours, mistake }),

  casesIn(input) {
    const { numbers, refused } = countout.allCases('leftovers', input);
    const game = { contributions: /** @type {BigInt64Array} */ (numbers), refused };
    return { count: 1, at: () => game };
  },
};
