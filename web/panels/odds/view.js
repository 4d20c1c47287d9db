// “Is it fair?”: the verdict, the range that it assumes, and the chart.
import { html, onChange, setText, showText, stamp } from '../../ui/dom.js';
import { Field } from '../../ui/field.js';
import { drawChart } from './chart.js';

/** @import { Fairness, Numbering, Odds, Verdict } from './types.js' */

/** @type {(root: HTMLElement, verdict: Verdict | undefined) => void} */
function showVerdict(root, verdict) {
  const grade = verdict?.grade ? `${verdict.grade}: ` : '';
  const text = verdict?.text ?? '';
  // Writing the same words again would make a screen reader repeat them.
  if (root.textContent !== grade + text) root.replaceChildren(html('b', {}, grade), text);
}

/**
 * @param {HTMLDetailsElement} root
 * @param {(change: Partial<Odds>) => void} setOdds
 * @param {Numbering} game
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
    showVerdict(part('verdict'), fairness?.verdict);
    showText(part('advice'), fairness?.advice);
    part('otherwise').hidden = !fairness?.otherwise;
    showVerdict(part('otherwise'), fairness?.otherwise);
    part('premise').hidden = !fairness?.premise;
    setText(part('premise-text'), fairness?.premise?.text ?? '');
    low.show(odds.low, fairness?.premise?.low);
    high.show(odds.high, fairness?.premise?.high);
    drawChances(fairness?.chances, labels);
  };
}
