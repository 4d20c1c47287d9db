import { onChange, setText, showText, stamp } from '../../ui/dom.js';
import { Field } from '../../ui/field.js';
import { drawChart } from './chart.js';

/** @import { Fairness, Odds, Wording } from '../types.js' */

/**
 * @param {HTMLDetailsElement} root
 * @param {(change: Partial<Odds>) => void} setOdds
 * @param {Wording} game
 */
export function mountOdds(root, setOdds, { firstNumber, nameOf }) {
  const part = stamp(root, 'odds-panel');
  const low = new Field(part('low'), (text) => setOdds({ low: text }));
  const high = new Field(part('high'), (text) => setOdds({ high: text }));

  /** @type {(chances: Float64Array | undefined, labels: string[]) => void} */
  const drawChances = onChange((chances, labels) => {
    if (chances) drawChart(part('chart'), chances, firstNumber, (place) => nameOf(place, labels));
    else part('chart').replaceChildren();
  });

  /** @type {(odds: Odds, fairness: Fairness | undefined, labels: string[]) => void} */
  return (odds, fairness, labels) => {
    root.hidden = !fairness;
    root.open = odds.isOpen;
    // The toggle event comes too late: a render in between would close the panel again.
    /** @type {HTMLElement} */ (root.firstElementChild).onclick = (event) => {
      event.preventDefault();
      setOdds({ isOpen: !odds.isOpen });
    };
    const [, headline = '', rest = ''] = /^([^:]*:)?(.*)/s.exec(fairness?.verdict ?? '') ?? [];
    setText(part('headline'), headline);
    setText(part('verdict'), rest);
    showText(part('advice'), fairness?.advice);
    showText(part('otherwise'), fairness?.otherwise);
    part('premise').hidden = !fairness?.premise;
    setText(part('premise-text'), fairness?.premise?.text ?? '');
    low.show(odds.low, fairness?.premise?.low);
    high.show(odds.high, fairness?.premise?.high);
    drawChances(fairness?.chances, labels);
  };
}
