// Tells of a whole game: the count round the ring, and the winner if that may be told.
import { isolated } from '../../lib/words.js';
import { isEndingHidden } from '../../stage/timeline.js';
import * as files from './files.js';
import { explainMistake } from './judging/mistakes.js';
import { LAST_ROUND } from './rules.js';
import { finalScene, numberedScene, walkOf } from './scene.js';
import { describeDivision, HOW_TO_COUNT, LEGEND } from './sentences.js';
import { sheetOf, whyNoWorksheet } from './sheet.js';

/** @import { Played, Outcome, State } from './types.js' */

/**
 * @param {State} state
 * @param {string} list the contributions, as the core read them
 * @param {Played} game
 * @param {BigInt64Array} numbers
 * @returns {Partial<Outcome>}
 */
export function tellResult(state, list, game, numbers) {
  const { timeline, student } = state;
  const { labels } = state.people.list;
  const { players, winner } = game;
  const start = numberedScene(numbers, labels);
  const isWalking = timeline.isPlaying || timeline.isCounting;
  const known = {
    players,
    hasHeadline: labels.length > 0,
    motion: { stride: 1, restMs: 0, count: () => walkOf(game, start) },
    legend: LEGEND,
    input: { task: files.input, input: { list, players } },
    sheet: () => sheetOf(game, numbers, labels),
    noWorksheet: whyNoWorksheet(players),
  };
  if (isEndingHidden(timeline, LAST_ROUND)) {
    return {
      ...known,
      isHidden: true,
      prompt: isWalking ? 'Counting…' : 'The ending is hidden.',
      scene: start,
      sentence: isWalking ? '' : HOW_TO_COUNT,
    };
  }

  const scene = finalScene(game, numbers, labels, Number(student?.yours));
  const name = labels[winner] && isolated(labels[winner]);
  const headline = name ? { who: name, verb: 'is picked' } : undefined;
  return {
    ...known,
    result: { lines: game.text, highlight: `Player ${winner}`, headline },
    remarks: remarksOn(state, numbers),
    scene: isWalking ? start : scene,
    sentence: describeDivision(game, labels),
    text: game.text,
    snapshot: { scene, text: name ? `${name} is picked.\n${game.text}` : game.text },
    csv: { task: files.csv, input: { list, players, winner, labels }, rows: players },
  };
}

/** @type {(state: State, numbers: BigInt64Array) => string[]} */
function remarksOn({ sealing, roundCode, student }, numbers) {
  if (sealing === 'revealed') {
    return roundCode
      ? [`This round’s code is ${roundCode}. If you saw another, the numbers were entered again.`]
      : [
          'A link holds no round’s code, so nothing here shows that the numbers were entered unseen.',
        ];
  }
  if (!student) return [];
  const mistake = explainMistake(student.mistake, numbers) ?? '';
  return [`Your program says player ${student.yours}. ${mistake}`.trim()];
}
