// Tells of a whole game: the count round the ring, and the winner if that may be told.
import { grouped } from '../../api/grouped.js';
import { isolated } from '../../lib/words.js';
import { isEndingHidden } from '../shared/timeline.js';
import * as files from './files.js';
import { explainMistake } from './judging/mistakes.js';
import { LAST_ROUND, MOST_FIELDS, playerAt, withMinus } from './rules.js';
import { finalScene, numberedScene, walkOf } from './scene.js';

/** @import { Again } from '../shared/types.js' */
/** @import { Played, Outcome, State } from './types.js' */

const HOW_TO_COUNT =
  'Add up the numbers, and count that far from player 0, backwards if the sum is negative.';
const BLANK_LINES = `The sum of all contributions is ______
When ______ is divided by ______, the remainder is ______
Player ______ is the winner!`;

/**
 * @param {State} state
 * @param {string} list the contributions, as the core read them
 * @param {Played} game
 * @param {BigInt64Array} numbers
 * @returns {Partial<Outcome>}
 */
export function tellResult(state, list, game, numbers) {
  const { timeline, student } = state;
  const { labels } = state.people;
  const { players, winner } = game;
  const start = numberedScene(numbers, labels);
  const isWalking = timeline.isPlaying || timeline.isCounting;
  const facts = factsOf(numbers);
  const known = {
    players,
    isDraw: labels.length > 0,
    motion: { stride: 1, restMs: 0, count: () => walkOf(game, start) },
    legend: 'Beside each player is the number that they gave.',
    input: { task: files.input, input: { list } },
  };
  if (isEndingHidden(timeline, LAST_ROUND)) {
    return {
      ...known,
      isHidden: true,
      prompt: isWalking ? 'Counting…' : 'The ending is hidden.',
      scene: start,
      sentence: isWalking ? '' : HOW_TO_COUNT,
      handout: {
        facts: [...facts, `${HOW_TO_COUNT} A remainder is never negative.`],
        scene: start,
        blanks: BLANK_LINES,
      },
    };
  }

  const scene = finalScene(game, numbers, labels, Number(student?.yours));
  const name = labels[winner] && isolated(labels[winner]);
  const headline = name ? { who: name, verb: 'is picked' } : undefined;
  const text = name ? `${name} is picked.\n${game.text}` : game.text;
  return {
    ...known,
    result: { lines: game.text, highlight: `Player ${winner}`, headline },
    remarks: remarksOn(state, numbers),
    again: againOf(state, winner),
    scene: isWalking ? start : scene,
    sentence: describeDivision(game, labels),
    text,
    snapshot: { scene, text },
    handout: { facts, scene },
    csv: { task: files.csv, input: { list, winner, labels }, rows: players },
  };
}

/** @type {(state: State, numbers: BigInt64Array) => string[]} */
function remarksOn({ sealing, roundCode, student }, numbers) {
  if (sealing === 'revealed' && roundCode) {
    return [`This is round ${roundCode}. If you saw another code, the numbers were entered again.`];
  }
  if (!student) return [];
  const mistake = explainMistake(student.mistake, numbers) ?? '';
  return [`Your program says player ${student.yours}. ${mistake}`.trim()];
}

/** @type {(game: Played, labels: string[]) => string} */
function describeDivision({ total, players, winner }, labels) {
  const quotient = (total - BigInt(winner)) / BigInt(players);
  const division = `${withMinus(total)} = ${withMinus(quotient)} × ${grouped(players)} + ${grouped(winner)}`;
  const count = total < 0n ? `${grouped(-total)} backwards` : `${grouped(total)} on`;
  return `${division}, so counting ${count} from player 0 ends on ${playerAt(winner, labels)}.`;
}

/** @type {(state: State, winner: number) => Again | undefined} */
function againOf({ people: { labels }, sealing }, winner) {
  if (labels.length === 0 && sealing === 'off') return undefined;
  const label = sealing === 'off' ? 'Go again' : 'Play again';
  if (!labels[winner]) return { label };
  return { label, without: { who: isolated(labels[winner]), seats: [winner] } };
}

/** @param {BigInt64Array} numbers */
function factsOf(numbers) {
  const players = `There are ${grouped(numbers.length)} players`;
  if (numbers.length > MOST_FIELDS) return [`${players}.`];
  return [`${players}, and their numbers are ${Array.from(numbers, withMinus).join('; ')}.`];
}
