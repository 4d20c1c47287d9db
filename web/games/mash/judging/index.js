// What Judge files knows of M*A*S*H. A case is its deck.
import { countout } from '../../../lib/core.js';
import { describe, traits, workingOf } from './facts.js';
import { fileOf, hardInputs, tests } from './inputs.js';
import { explainMistake, mistakes, survivorOf } from './mistakes.js';
import { nearMiss } from './near-miss.js';

/** @import { Judging } from '../../shared/judging.js' */

/** @type {Judging<Uint32Array>} */
export const judging = {
  name: 'mash',
  title: 'M*A*S*H',
  samples: ['10\n3 2 5 4 4 3 5 5 4\n10\n10 9 8 7 6 5 4 3 2\n0\n'],
  hardInputs,
  wording: ['Klinger should be in position #{}.'],
  tests,
  mistakes,
  traits,
  describe,
  workingOf,
  nearMiss,
  answerTo: (cards) => [survivorOf(cards)],
  peopleIn: (cards) => cards.length + 1,
  listsIn: (cards) => [cards],
  inputOf: fileOf,

  casesIn(input) {
    const { sizes, numbers } = countout.allCases('mash', input);
    const cards = /** @type {Uint32Array} */ (numbers);
    const starts = new Uint32Array(sizes.length + 1);
    sizes.forEach((people, index) => {
      starts[index + 1] = starts[index] + people - 1;
    });
    return { count: sizes.length, at: (index) => cards.subarray(starts[index], starts[index + 1]) };
  },

  linkTo(cards, yours, mistake) {
    const parting = explainMistake(mistake, cards);
    const values = { n: `${cards.length + 1}`, cards: cards.join(), yours };
    return parting ? { ...values, mistake, step: `${parting.round}` } : values;
  },
};
