// What Judge files knows of M*A*S*H. A case is its deck.
import { InputError } from '../../api/checks.js';
import { grouped } from '../../api/grouped.js';
import { countout } from '../../app/core.js';
import { textOf } from '../../judge/answers.js';
import { explainMistake, mistakes } from './mistakes.js';
import { fileOf, probe, tests } from './tests.js';

/**
 * Reads in one pass all the numbers before the final 0, as if they were one deck.
 * @param {string} text
 */
function numbersOf(text) {
  try {
    return countout.readDeck(text.split(/\n[ \t"]*0+\b|"?\b0+\W*$/, 1)[0]).numbers;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** @type {import('../../judge/types.js').Judging<Uint32Array>} */
export const judging = {
  name: 'mash',
  title: 'M*A*S*H',
  samples: ['10\n3 2 5 4 4 3 5 5 4\n10\n10 9 8 7 6 5 4 3 2\n0\n'],
  wording: [{ text: 'Klinger should be in position #{}.', clue: /linger|should|posi?tion/i }],
  tests,
  mistakes,
  probe,
  fileOf,
  trap: {
    people: 1,
    advice:
      'Your program trips on N = 1, whose deck line is empty. Read exactly N − 1 numbers, whatever the lines, and answer #1.',
  },

  caseAt: (input, index) => /** @type {Uint32Array} */ (countout.caseNumbers('mash', input, index)),

  allCases(input, sizes) {
    const numbers = numbersOf(textOf(input));
    let end = 0;
    return (
      numbers &&
      Array.from(sizes, (people) => {
        end += people;
        return numbers.subarray(end - people + 1, end);
      })
    );
  },

  linkTo(cards, yours, mistake) {
    const parting = explainMistake(mistake, cards);
    const values = { n: `${cards.length + 1}`, cards: cards.join(), yours };
    return parting ? { ...values, mistake, step: `${parting.round}` } : values;
  },

  nearMiss(text) {
    const [, people, card] = /^\s*([1-9]\d{0,14})[\s,;]+([1-9]\d{0,8})[\s0]*$/.exec(text) ?? [];
    if (Number(people) > 2) {
      const game = `${grouped(Number(people))} people with every card ${grouped(Number(card))}`;
      return {
        sentence: 'This looks like a number of people and one card, but a file lists every card.',
        offer: { label: `Open ${game}`, values: { n: people, every: card } },
      };
    }
    const lines = text.trim().split(/\s*[\r\n]\s*/);
    if (!lines.every((line) => /^\d+(\s+\d+){21}$/.test(line))) return undefined;
    return {
      sentence:
        'Lines of 22 numbers with no final 0 are probably UVa 402, another game of the same name. Countout does not play it.',
    };
  },
};
