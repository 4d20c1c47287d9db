// Each round in words that a pupil can follow.
import { counted, grouped } from '../../api/grouped.js';
import { roundFacts } from '../../count-off/rounds.js';
import { personAt } from '../../count-off/scene.js';
import { listed } from '../../lib/words.js';

/** @import { CountOff } from '../../count-off/types.js' */

const NAMED_SURVIVORS = 6;

/**
 * Laps help only when the card is larger than the line.
 * @type {(card: number, inLine: number) => string}
 */
function describeLaps(card, inLine) {
  if (card <= inLine) return '';
  const [laps, rest] = [Math.floor(card / inLine), card % inLine];
  const more = rest > 0 ? ` and ${grouped(rest)} more` : '';
  return ` With ${grouped(inLine)} people left, that is ${counted(laps, 'full lap')}${more}.`;
}

/**
 * The sentence while a round's count is still on its way.
 * @type {(countOff: CountOff, round: number) => string}
 */
export function describeCount({ played, labels }, round) {
  const { starter, card, inLine } = roundFacts(played, round);
  const count = `the count goes to ${grouped(card)}.${describeLaps(card, inLine)}`;
  return `Round ${grouped(round)}: ${personAt(starter, labels)} starts, and ${count}`;
}

/** @param {CountOff} countOff */
function describeSurvivors({ played, survivors, labels }) {
  const positions = played.order.slice(-Math.min(survivors, NAMED_SURVIVORS)).sort();
  const named = Array.from(positions, (position) => personAt(position, labels));
  return `${listed(named, survivors)} ${survivors === 1 ? 'survives' : 'survive'}`;
}

/**
 * @param {CountOff} countOff
 * @param {number} step the rounds already played
 */
export function describeStep(countOff, step) {
  const { played, survivors, labels } = countOff;
  const people = played.order.length;
  if (people === survivors) return `No card is needed: ${describeSurvivors(countOff)}.`;
  if (step === 0) {
    const cards = played.repeatedCard ? ` Every card is ${grouped(played.repeatedCard)}.` : '';
    return `${grouped(people)} people stand in line, and ${personAt(1, labels)} will start the count.${cards}`;
  }
  const ending = step === people - survivors ? `, so ${describeSurvivors(countOff)}` : '';
  const leaver = personAt(played.order[step - 1], labels);
  return `${describeCount(countOff, step)} ${leaver} leaves${ending}.`;
}
