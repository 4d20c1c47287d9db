// A button for each name, which marks that person as away or as back. A tap moves nothing, so a
// second tap hits the same name. The row is one tab stop, and the arrow keys move within it.
import { grouped } from '../../api/grouped.js';
import { html, onChange, setText, withAttributes } from '../../ui/dom.js';

const MOST_SHOWN = 200;

/**
 * @param {HTMLElement} root
 * @param {(slot: number) => void} onToggle
 * @returns {(labels: string[], away: number[], turns: number[]) => void}
 */
export function mountChips(root, onToggle) {
  /** @type {HTMLButtonElement[]} */
  let chips = [];
  const rest = html('span', { className: 'hint' });

  /** @param {number} slot */
  function makeTabStop(slot) {
    chips.forEach((chip, other) => {
      chip.tabIndex = other === slot ? 0 : -1;
    });
  }

  /** @type {(event: KeyboardEvent, slot: number) => void} */
  function moveFocus(event, slot) {
    const [previous, next, last] = [slot - 1, slot + 1, chips.length - 1];
    const target = {
      ArrowLeft: previous,
      ArrowUp: previous,
      ArrowRight: next,
      ArrowDown: next,
      Home: 0,
      End: last,
    }[event.key];
    if (target === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    chips[target]?.focus();
  }

  /** @type {(label: string, slot: number) => HTMLButtonElement} */
  function makeChip(label, slot) {
    const chip = html('button', { title: label }, html('bdi', {}, label));
    chip.onclick = () => onToggle(slot);
    chip.onfocus = () => makeTabStop(slot);
    chip.onkeydown = (event) => moveFocus(event, slot);
    return chip;
  }

  /** @type {(labels: string[]) => void} */
  const drawNames = onChange((labels) => {
    chips = labels.slice(0, MOST_SHOWN).map(makeChip);
    makeTabStop(0);
    setText(rest, `and ${grouped(labels.length - chips.length)} more`);
    root.replaceChildren(...chips, labels.length > chips.length ? rest : '');
    root.hidden = labels.length === 0;
  });

  return (labels, away, turns) => {
    drawNames(labels);
    const [areAway, haveHadTurn] = [new Set(away), new Set(turns)];
    chips.forEach((chip, slot) => {
      const turn = haveHadTurn.has(slot) ? ', who has had a turn' : '';
      chip.classList.toggle('had-turn', Boolean(turn));
      withAttributes(chip, {
        'aria-label': `Away: ${labels[slot]}${turn}`,
        'aria-pressed': areAway.has(slot),
      });
    });
  };
}
