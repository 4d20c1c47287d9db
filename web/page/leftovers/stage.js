// Shows the outcome of The Leftovers, and walks the total round the ring on request.

import { Picture } from '../../picture/picture.js';
import { waitingScene } from '../../picture/scene.js';
import { travel } from '../../picture/travel.js';
import { partsOf } from '../../ui/dom.js';
import { Answer } from '../parts/answer.js';
import { describeWalk, scenesOf, walkOf } from './scene.js';

/** @import { Outcome } from './scene.js' */

export class LeftoversStage {
  #motion = new AbortController();

  /** @param {HTMLElement} root */
  constructor(root) {
    this.part = partsOf(root);
    this.answer = new Answer(this.part('answer'));
    this.picture = new Picture(this.part('picture'));
  }

  /**
   * @param {string} prompt
   * @param {number} players 0 if not yet known
   * @param {string[]} names
   * @param {number} sealed how many players have sealed a number
   */
  wait(prompt, players, names, sealed = 0) {
    this.#motion.abort();
    this.answer.prompt(prompt);
    this.part('sentence').textContent = '';
    this.part('replay').hidden = true;
    this.picture.show({
      ...waitingScene(players || undefined, 0, (player) => ({ name: names[player] })),
      note: (player) => (player < sealed ? '✓' : ''),
    });
  }

  /**
   * @param {Outcome} outcome
   * @param {BigInt64Array} contributions
   * @param {string[]} names
   */
  show(outcome, contributions, names) {
    const { landed, walking } = scenesOf(outcome, contributions, names);
    this.answer.show(outcome.text, /(Player \d+)/, names[outcome.winner]);
    this.part('sentence').textContent = describeWalk(outcome, names);
    this.picture.show(landed);

    const replay = this.part('replay');
    replay.hidden = !this.picture.hasSeats;
    replay.onclick = async () => {
      this.#motion.abort();
      this.#motion = new AbortController();
      const { signal } = this.#motion;
      const { laps, steps } = walkOf(outcome);
      const count = { size: outcome.players, hasLaps: laps > 0n, hops: steps + 1, ms: 2000 };
      await travel(count, (place, isLap) => this.picture.show(walking(place, isLap)), signal);
      if (!signal.aborted) this.picture.show(landed);
    };
  }

  walk() {
    if (this.picture.hasSeats) this.part('replay').click();
  }
}
