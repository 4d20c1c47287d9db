// A chip for each person, with a button for each mark: a box to tick, and the name to strike out. A
// tap moves nothing, so a second tap hits the same button. The chips are one tab stop, and the arrow
// keys move among them.
import { grouped } from '../../api/grouped.js';
import { button, html, onChange, withAttributes } from '../../ui/dom.js';

/** @import { Group, Marks } from './types.js' */

const SHOWN_AT_FIRST = 200;
const SHOWN_ON_REQUEST = 1000;

/**
 * Lets the arrow keys move among the buttons, of which each person has two. Returns the function that
 * makes one of them the tab stop.
 * @param {HTMLElement} root
 */
function keepOneTabStop(root) {
  const allButtons = () => [...root.querySelectorAll('button')];

  /** @param {EventTarget | null | undefined} stop */
  function makeTabStop(stop) {
    for (const each of allButtons()) each.tabIndex = each === stop ? 0 : -1;
  }
  root.addEventListener('focusin', ({ target }) => target !== root && makeTabStop(target));

  root.onkeydown = (event) => {
    const buttons = allButtons();
    const at = buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    const target = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      ArrowUp: at - 2,
      ArrowDown: at + 2,
      Home: 0,
      End: buttons.length - 1,
    }[event.key];
    if (target === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    buttons[target]?.focus();
  };
  return makeTabStop;
}

/**
 * @param {HTMLElement} root
 * @param {(mark: keyof Marks, slot: number) => void} onToggle
 * @returns {(group: Group) => void}
 */
export function mountChips(root, onToggle) {
  /** @type {{ turns: HTMLElement, away: HTMLElement }[]} */
  let chips = [];
  /** @type {Group} */
  let shown;
  let mostShown = SHOWN_AT_FIRST;
  const makeTabStop = keepOneTabStop(root);

  /** @type {(label: string, slot: number) => (typeof chips)[0]} */
  function makeChip(label, slot) {
    /** @type {(mark: keyof Marks, meaning: string, ...content: Node[]) => HTMLElement} */
    function markButton(mark, meaning, ...content) {
      const [title, onclick] = [`${meaning}: ${label}`, () => onToggle(mark, slot)];
      const made = html('button', { className: mark, title, onclick }, ...content);
      return withAttributes(made, { 'aria-label': title });
    }
    return {
      turns: markButton('turns', 'Has had a turn'),
      away: markButton('away', 'Away', html('bdi', {}, label)),
    };
  }

  function showMore() {
    const firstNew = chips.length;
    mostShown += SHOWN_ON_REQUEST;
    render(shown);
    chips[firstNew].turns.focus();
  }

  /** @type {(labels: string[], most: number) => void} */
  const drawNames = onChange((labels, most) => {
    chips = labels.slice(0, most).map(makeChip);
    const rest = labels.length - chips.length;
    root.replaceChildren(
      ...chips.map(({ turns, away }) => html('span', { className: 'chip' }, turns, away)),
      rest > 0 ? button(`and ${grouped(rest)} more`, showMore, 'link') : '',
    );
    makeTabStop(chips[0]?.turns);
    root.hidden = labels.length === 0;
  });

  /** @param {Group} group */
  function render(group) {
    shown = group;
    drawNames(group.list.labels, mostShown);
    for (const mark of /** @type {const} */ (['turns', 'away'])) {
      const marked = new Set(group[mark]);
      for (const [slot, chip] of chips.entries()) {
        chip[mark].setAttribute('aria-pressed', `${marked.has(slot)}`);
      }
    }
  }
  return render;
}
