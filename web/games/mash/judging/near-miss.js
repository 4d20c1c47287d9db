// Texts that people bring as a M*A*S*H file, and that were meant for something else.
import { grouped } from '../../../api/grouped.js';
import { MAX_CARD, MAX_JOSEPHUS_PEOPLE } from '../../../api/limits.js';
import { countout, unlessRefused } from '../../../lib/core.js';

/** @import { NearMiss } from '../../shared/judging.js' */

const NUMBERS_IN_UVA_402 = 22;

/** @param {string} line */
const numbersOn = (line) => [...(unlessRefused(() => countout.readIntegers(line).numbers) ?? [])];

/** @type {(numbers: bigint[]) => NearMiss | undefined} */
function asOneCard([people, card, ...rest]) {
  const isGame = people > 2 && people <= MAX_JOSEPHUS_PEOPLE && card >= 1 && card <= MAX_CARD;
  if (!isGame || rest.some((number) => number !== 0n)) return undefined;
  return {
    sentence: 'This looks like a number of people and one card, but a file lists every card.',
    offer: {
      label: `Open ${grouped(people)} people with every card ${grouped(card)}`,
      values: { n: `${people}`, every: `${card}` },
    },
  };
}

/** @type {(text: string) => NearMiss | undefined} */
export function nearMiss(text) {
  const lines = text.trim().split(/\s*[\r\n]\s*/);
  const rows = lines.map(numbersOn);
  if (rows.some((row) => row.length === 0)) return undefined;
  if (rows.some((row) => row.length !== NUMBERS_IN_UVA_402)) return asOneCard(rows.flat());
  return {
    sentence:
      'Lines of 22 numbers with no final 0 are probably UVa 402, another game of the same name. Countout does not play it.',
  };
}
