// Keeps the picture, the cards, the sentence and the list on the timeline's round.

import { counted } from '../../api/grouped.js';
import { describeStep, lineAt, roundFacts } from '../../games/mash/rounds.js';
import { travel } from '../../picture/travel.js';
import { partsOf } from '../../ui/dom.js';
import { Cards } from './cards.js';
import { sceneAt } from './scene.js';
import { Sequence } from './sequence.js';
import { Timeline } from './timeline.js';

/** @import { Picture } from '../../picture/picture.js' */
/** @import { Scene } from '../../picture/scene.js' */
/** @import { Showing } from './scene.js' */
/** @import { Motion } from './timeline.js' */

export class Replay {
  /** @type {Showing | undefined} */
  showing;
  /** @type {Scene['marks']} the user's own: a guess, a position looked for */
  marks = [];

  /**
   * @param {HTMLElement} root
   * @param {Picture} picture
   * @param {() => void} onStep
   */
  constructor(root, picture, onStep) {
    this.part = partsOf(root);
    this.picture = picture;
    this.timeline = new Timeline(this.part('timeline'), (motion) => {
      onStep();
      return this.draw(motion);
    });
    this.sequence = new Sequence(this.part('sequence'), (round) => this.timeline.go(round));
    this.cards = new Cards(this.part('cards'), (round) => this.timeline.go(round));
  }

  /**
   * Takes a new game, which `draw` then shows.
   * @param {Showing} showing
   * @param {number} step
   */
  start(showing, step) {
    const { order, cards } = showing.game;
    this.showing = showing;
    this.part('timeline').hidden = order.length === showing.survivors;
    this.part('ledger').hidden = false;
    const longestCard = cards.subarray(0, 1000).reduce((most, card) => Math.max(most, card), 0);
    this.part('ledger').style.setProperty('--digits', `${String(order.length).length}`);
    this.part('ledger').style.setProperty('--card-digits', `${String(longestCard).length}`);
    this.timeline.reset(order.length - showing.survivors, step);
  }

  stop() {
    this.showing = undefined;
    this.timeline.reset(0, 0);
    this.sequence.clear();
    this.part('timeline').hidden = this.part('ledger').hidden = true;
    this.cards.show(new Uint32Array(), 0);
    this.part('sentence').textContent = '';
  }

  /** @param {Motion} [motion] */
  async draw(motion) {
    const { showing } = this;
    if (!showing) return;
    const { step, last, isPlaying } = this.timeline;
    this.sequence.show(showing, step); // first, as it measures, and the rest only write
    const sentence = this.part('sentence');
    sentence.ariaLive = isPlaying ? 'off' : 'polite';
    sentence.textContent = describeStep(showing.game, step, showing.survivors, showing.names);
    this.cards.show(showing.game.cards.subarray(0, last), step);
    if (motion && this.picture.hasSeats) await this.#count(showing, step, motion);
    if (!motion?.signal.aborted) this.#show(sceneAt(showing, step));
  }

  /** @param {Scene} scene */
  #show(scene) {
    this.picture.show({ ...scene, marks: [...scene.marks, ...this.marks] });
  }

  /**
   * @param {Showing} showing
   * @param {number} round
   * @param {Motion} motion
   */
  #count(showing, round, { speed, signal }) {
    const line = lineAt(showing.game, round);
    const { card, inLine } = roundFacts(showing.game, round);
    const laps = Math.floor((card - 1) / inLine);
    const before = sceneAt(showing, round, false);
    /** @type {(place: number, isLap: boolean) => void} */
    const visit = (place, isLap) => {
      const index = line[place] - 1;
      this.#show({
        ...before,
        middle: isLap ? [`${card}`, counted(laps, 'whole lap')] : before.middle,
        trail: { from: line[0] - 1, to: index, hasLapped: laps > 0 && !isLap },
        cursor: { index, text: isLap ? '' : `${laps * inLine + place + 1}` },
      });
    };
    const hops = card - laps * inLine;
    return travel({ size: inLine, hasLaps: laps > 0, hops, ms: 1000 / speed }, visit, signal);
  }
}
