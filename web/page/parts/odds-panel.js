import { grouped } from '../../api/grouped.js';
import { MAX_ODDS_PEOPLE } from '../../api/limits.js';
import { numberReader } from '../../model/numbers.js';
import { describeFairness } from '../../model/odds.js';
import { stamp } from '../../ui/dom.js';
import { drawChart } from './chart.js';
import { Field } from './field.js';
import { Job } from './job.js';

/** @import { Countout, Integer } from '../../api/types.js' */

/**
 * @typedef {object} OddsRules
 * @property {[Integer, Integer]} limits of the range
 * @property {[string, string]} usual range
 * @property {number} firstNumber
 * @property {(place: number) => string} nameOf
 *
 * @typedef {object} OddsQuestion
 * @property {number} people
 * @property {() => (number | null)[]} [cards] for M*A*S*H
 * @property {string} advice the assumption, and how to make the game fair
 * @property {(outcome: Float64Array | string) => void} [onOutcome] gets the chances, or why there
 *   are none, even while the panel is closed
 */

export class OddsPanel {
  /** @type {OddsQuestion | undefined} */
  #question;

  /**
   * @param {HTMLDetailsElement} root
   * @param {Countout} countout
   * @param {OddsRules} rules
   * @param {() => void} onEdit
   */
  constructor(root, countout, rules, onEdit) {
    this.root = root;
    this.countout = countout;
    this.rules = rules;
    this.part = stamp(root, 'odds-panel');
    this.low = new Field(this.part('low'));
    this.high = new Field(this.part('high'));
    this.job = new Job(root);
    this.open({});
    this.low.onInput = this.high.onInput = () => {
      this.#compute();
      onEdit();
    };
    root.ontoggle = () => {
      if (!this.#question?.onOutcome) this.#compute();
      onEdit();
    };
  }

  /** @param {Record<string, string>} values */
  open({ odds, low = this.rules.usual[0], high = this.rules.usual[1] }) {
    this.root.open = Boolean(odds);
    this.low.text = low;
    this.high.text = high;
  }

  values() {
    const [low, high] = [this.low, this.high].map(({ text }, end) =>
      text === this.rules.usual[end] ? '' : text,
    );
    return { odds: this.root.open ? '1' : '', low, high };
  }

  /** @param {OddsQuestion} [question] */
  ask(question) {
    this.#question = question;
    this.root.hidden = !question;
    this.#compute();
  }

  #compute() {
    this.job.drop();
    this.part('chart').replaceChildren();
    this.part('verdict').textContent = '';
    const question = this.#question;
    if (!question || !(this.root.open || question.onOutcome)) return;
    const { people, cards, advice, onOutcome } = question;
    this.part('advice').textContent = advice;
    onOutcome?.('');

    /** @param {string} reason */
    const refuse = (reason) => {
      this.part('verdict').textContent = reason;
      onOutcome?.(reason);
    };
    const [min, max] = this.rules.limits;
    const low = this.low.read(numberReader(this.countout, 'the lowest', min, max));
    const high = this.high.read(numberReader(this.countout, 'the highest', low ?? min, max));
    if (people > MAX_ODDS_PEOPLE) {
      refuse(`Odds are worked out for up to ${grouped(MAX_ODDS_PEOPLE)} people.`);
    } else if (low === undefined || high === undefined) {
      refuse('The odds need a lowest and a highest number.');
    } else {
      /** @param {Float64Array} chances */
      const show = (chances) => {
        const { firstNumber, nameOf } = this.rules;
        this.part('verdict').textContent = describeFairness(chances, nameOf);
        drawChart(this.part('chart'), chances, firstNumber, nameOf);
        onOutcome?.(chances);
      };
      this.job.run('odds', { people, cards: cards?.(), range: { low, high } }, show, refuse);
    }
  }
}
