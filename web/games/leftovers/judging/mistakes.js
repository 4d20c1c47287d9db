// Wrong ways to pick the winner. The real core adds and divides for each of them.
import { grouped } from '../../../api/grouped.js';
import { countout } from '../../../lib/core.js';
import { quotientOf } from '../rules.js';

/** @import { Mistake, Numbers } from '../../shared/judging.js' */

/**
 * One judge file. `refused` holds the numbers below 2 that come first.
 * @typedef {{ refused: BigInt64Array, contributions: BigInt64Array }} Case
 */

/** @typedef {{ total: bigint, players: number, winner: number }} Played */

/**
 * @typedef {object} WrongPick
 * @property {string} id
 * @property {string} does
 * @property {string} rule
 * @property {(played: Played) => number} pick
 * @property {(played: Played) => number | undefined} [remainder] what it prints, if not its pick
 */

/**
 * The remainder of the total's absolute value.
 * @param {Played} played
 */
const unsigned = ({ total, players, winner }) => (total < 0 && winner ? players - winner : winner);

/**
 * The remainder with the total's sign, as % gives it in C.
 * @param {Played} played
 */
const signed = (played) => (played.total < 0 ? -unsigned(played) : played.winner);

const IN_RANGE =
  'The remainder is 0 or more and less than the number of players, also for a negative total: -7 is -3 × 3 + 2, so it leaves 2.';
const FROM_ZERO = 'The players are numbered from 0, and the winner’s number is the remainder.';
const ADDS_ALL = 'The total is the sum of every player’s contribution.';

/** @type {WrongPick[]} */
const PICKS = [
  {
    id: 'negative-remainder',
    does: 'gives a negative total a negative remainder',
    rule: IN_RANGE,
    pick: signed,
  },
  {
    id: 'negative-remainder-printed',
    does: 'prints a negative remainder for a negative total, though it picks the right winner',
    rule: IN_RANGE,
    pick: ({ winner }) => winner,
    remainder: signed,
  },
  {
    id: 'absolute-total',
    does: 'takes the remainder of the total without its sign',
    rule: IN_RANGE,
    pick: unsigned,
  },
  {
    id: 'always-adds-p',
    does: 'gives the number of players as the remainder when a negative total divides evenly',
    rule: IN_RANGE,
    pick: ({ total, players, winner }) => (total < 0 ? winner || players : winner),
  },
  {
    id: 'from-one',
    does: 'numbers the players from 1',
    rule: FROM_ZERO,
    pick: ({ winner }) => winner + 1,
    remainder: () => undefined,
  },
  {
    id: 'zero-as-last',
    does: 'takes a remainder of 0 to mean the last player',
    rule: FROM_ZERO,
    pick: ({ players, winner }) => winner || players,
    remainder: ({ winner }) => winner,
  },
];

/** @param {BigInt64Array} contributions */
const totalOf = (contributions) => countout.leftovers(contributions).total;

/** @type {{ id: string, does: string, rule: string, sum(contributions: BigInt64Array): bigint }[]} */
const SUMS = [
  {
    id: 'keeps-the-last',
    does: 'keeps only the last contribution',
    rule: ADDS_ALL,
    sum: (contributions) => contributions[contributions.length - 1],
  },
  {
    id: 'skips-the-first',
    does: 'leaves out the first contribution',
    rule: ADDS_ALL,
    sum: (contributions) => totalOf(contributions) - contributions[0],
  },
  {
    id: 'short-sum',
    does: 'wraps the total round, so that 32,768 becomes -32,768',
    rule: 'The total can be anything from −10,000,000 to 10,000,000.',
    sum: (contributions) => BigInt.asIntN(16, totalOf(contributions)),
  },
];

/** `asks` is how many numbers of players the program reads at most. */
const ASKINGS = [
  { id: 'never-asks-again', does: 'never asks again', asks: 1 },
  { id: 'asks-again-once', does: 'asks again only once', asks: 2 },
];

/** @type {(played: Played, winner?: number | bigint, remainder?: number | bigint) => Numbers} */
const printed = ({ total, players }, winner, remainder) => [
  total,
  total,
  players,
  remainder,
  winner,
];

/**
 * The division written out, such as “-7 is -3 × 3 + 2”.
 * @param {Played} played
 */
export function divisionOf(played) {
  const { total, players, winner } = played;
  const laps = quotientOf(played);
  return `${grouped(total)} is ${grouped(laps)} × ${grouped(players)} + ${grouped(winner)}`;
}

/** @param {Case} game */
export function answerTo({ contributions }) {
  const played = countout.leftovers(contributions);
  return printed(played, played.winner, played.winner);
}

/** @type {Mistake<Case>[]} */
export const mistakes = [
  ...PICKS.map(({ pick, remainder = pick, ...mistake }) => ({
    ...mistake,
    replay(/** @type {Case} */ { contributions }) {
      const played = countout.leftovers(contributions);
      return printed(played, pick(played), remainder(played));
    },
  })),
  ...SUMS.map(({ sum, ...mistake }) => ({
    ...mistake,
    replay: (/** @type {Case} */ { contributions }) =>
      printed({ ...countout.leftovers(contributions), total: sum(contributions) }),
  })),
  ...ASKINGS.map(({ id, does, asks }) => ({
    id,
    does: `${does} when the number of players is below 2`,
    rule: 'The number of players is asked for again until it is 2 or more.',
    replay(/** @type {Case} */ game) {
      const [players, next = game.contributions.length] = game.refused.subarray(asks - 1);
      if (players === undefined) return answerTo(game);
      // One player takes the next number as a contribution, and dividing by 0 ends the program.
      const total = players === 1n ? next : 0;
      return players === 0n ? [total] : [total, total, players, 0, 0];
    },
  })),
  {
    id: 'quotient',
    does: 'prints the quotient in place of the remainder',
    rule: 'The winner is what is left over after the division.',
    replay({ contributions }) {
      const played = countout.leftovers(contributions);
      // Languages round a negative quotient in different ways.
      const quotient = played.total < 0 ? undefined : played.total / BigInt(played.players);
      return printed(played, quotient, quotient);
    },
  },
];

/**
 * What the right rule and a wrong one each do with these contributions.
 * @param {string} id
 * @param {BigInt64Array} contributions
 */
export function explainMistake(id, contributions) {
  const asking = ASKINGS.find((each) => each.id === id);
  if (asking) {
    return `The input begins with numbers below 2, which do not count. Your program ${asking.does}, so it takes one for the number of players.`;
  }
  const wrong = PICKS.find((each) => each.id === id);
  const played = countout.leftovers(contributions);
  if (!wrong || wrong.pick(played) === played.winner) return undefined;
  return (
    `${divisionOf(played)}, so player ${grouped(played.winner)} wins. ` +
    `Your program ${wrong.does}, so it picks player ${grouped(wrong.pick(played))}.`
  );
}
