// What the picture shows of M*A*S*H.

import { grouped } from '../../api/grouped.js';
import { roundFacts } from '../../games/mash/rounds.js';
import { rankChances } from '../../model/odds.js';
import { countOffShades, waitingScene } from '../../picture/scene.js';
import { percent, personAt } from '../../ui/words.js';

/** @import { Played } from '../../games/mash/rounds.js' */
/** @import { Scene } from '../../picture/scene.js' */

/**
 * @typedef {object} Showing
 * @property {Played} game
 * @property {number} survivors
 * @property {string[]} names
 * @property {Scene['caption']} caption
 */

const PINNED_SURVIVORS = 5;

/**
 * @param {Showing} showing
 * @param {number} step
 * @param {boolean} isOver
 * @returns {[string, string]}
 */
function middleText({ game, survivors, names }, step, isOver) {
  const people = game.order.length;
  if (isOver) {
    const last = game.order[people - 1];
    return survivors === 1
      ? [names[last - 1] ?? `#${last}`, 'survives']
      : [`${survivors}`, 'survive'];
  }
  return step === 0 ? [`${people}`, 'in line'] : [`${game.cards[step - 1]}`, 'on the card'];
}

/**
 * @param {Showing} showing
 * @param {number} step
 * @param {boolean} hasLanded false while the count of round `step` is still travelling
 * @returns {Scene}
 */
export function sceneAt(showing, step, hasLanded = true) {
  const { game, survivors, names, caption } = showing;
  const { roundOf, order } = game;
  const people = order.length;
  const last = people - survivors;
  const gone = hasLanded ? step : step - 1;
  const isOver = gone === last;

  /** @type {Scene} */
  const scene = {
    count: people,
    firstNumber: 1,
    caption,
    state(index) {
      if (roundOf[index] > gone) return isOver ? 'picked' : 'standing';
      return roundOf[index] === step && !isOver ? 'leaving' : 'gone';
    },
    note: (index) => (roundOf[index] <= gone ? `${roundOf[index]}` : isOver ? '★' : ''),
    shades: countOffShades(roundOf, gone, isOver),
    marks: [],
    middle: middleText(showing, step, isOver),
    pickedWord: 'survives',
    description: `${grouped(people)} people after round ${grouped(step)}; the list has the details`,
  };
  if (isOver) {
    for (const position of order.subarray(last).slice(-PINNED_SURVIVORS)) {
      const label = `★ ${personAt(position, names)} survives`;
      scene.marks.push({ index: position - 1, kind: 'picked', label });
    }
  } else if (step > 0) {
    const { starter, card, inLine, leaver } = roundFacts(game, step);
    scene.trail = { from: starter - 1, to: leaver - 1, hasLapped: card > inLine };
    scene.marks.push({
      index: leaver - 1,
      kind: 'pinned',
      label: `${personAt(leaver, names)} leaves`,
    });
  }
  return scene;
}

/**
 * With unknown cards nobody leaves; the best places are marked.
 * @param {Float64Array} chances
 * @param {string[]} names
 * @returns {Scene}
 */
export function oddsScene(chances, names) {
  const { best, highest } = rankChances(chances);
  const isBest = new Set(best);
  /** @param {number} index */
  const caption = (index) => ({ name: names[index], value: percent(chances[index]) });
  return {
    ...waitingScene(chances.length, 1, caption),
    state: (index) => (isBest.has(index) ? 'picked' : 'standing'),
    note: (index) => (isBest.has(index) ? '★' : ''),
    marks: best
      .slice(0, PINNED_SURVIVORS)
      .map((index) => ({ index, kind: 'picked', label: `★ ${personAt(index + 1, names)}` })),
    shades: { of: (index) => chances[index] / highest, label: 'no chance to the best' },
    middle: [percent(highest), 'at best'],
    pickedWord: 'best chance',
    description: 'The places with the best chance',
  };
}
