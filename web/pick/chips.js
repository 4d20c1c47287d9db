// A chip for each person, with a button for each mark: a box to tick, and the name to strike out. A
// tap moves nothing, so a second tap hits the same button. The chips are one tab stop, and the arrow
// keys move among them.
import { grouped } from '../api/grouped.js';
import { button, html, onChange, withAttributes } from '../ui/dom.js';
import { peopleIn } from './people.js';

/** @import { NameList } from '../panels/people/types.js' */
/** @import { Marks, Person } from './types.js' */

/** @typedef {{ person: Person, turns: HTMLElement, away: HTMLElement }} Chip */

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
 * @param {(mark: 'away' | 'turns', person: Person) => void} onToggle
 * @returns {(list: NameList, marks: Marks) => void}
 */
export function mountChips(root, onToggle) {
  /** @type {Chip[]} */
  let chips = [];
  /** @type {[NameList, Marks]} */
  let shown;
  let mostShown = SHOWN_AT_FIRST;
  const makeTabStop = keepOneTabStop(root);

  /** @type {(person: Person, label: string) => Chip} */
  function makeChip(person, label) {
    /** @type {(mark: 'away' | 'turns', meaning: string, ...content: Node[]) => HTMLElement} */
    function markButton(mark, meaning, ...content) {
      const [title, onclick] = [`${meaning}: ${label}`, () => onToggle(mark, person)];
      const made = html('button', { className: mark, title, onclick }, ...content);
      return withAttributes(made, { 'aria-label': title });
    }
    return {
      person,
      turns: markButton('turns', 'Has had a turn'),
      away: markButton('away', 'Away', html('bdi', {}, label)),
    };
  }

  function showMore() {
    const firstNew = chips.length;
    mostShown += SHOWN_ON_REQUEST;
    render(...shown);
    chips[firstNew].turns.focus();
  }

  /** @type {(list: NameList, most: number) => void} */
  const drawNames = onChange(({ names, labels }, most) => {
    chips = peopleIn(names)
      .slice(0, most)
      .map((person, index) => makeChip(person, labels[index]));
    const rest = labels.length - chips.length;
    root.replaceChildren(
      ...chips.map(({ turns, away }) => html('span', { className: 'chip' }, turns, away)),
      rest > 0 ? button(`and ${grouped(rest)} more`, showMore, 'link') : '',
    );
    makeTabStop(chips[0]?.turns);
    root.hidden = labels.length === 0;
  });

  /** @type {(list: NameList, marks: Marks) => void} */
  function render(list, marks) {
    shown = [list, marks];
    drawNames(list, mostShown);
    const [ticked, absent, missed] = [marks.turns, marks.away, marks.missed].map(
      (people) => new Set(people),
    );
    for (const { person, turns, away } of chips) {
      turns.setAttribute('aria-pressed', `${ticked.has(person)}`);
      turns.classList.toggle('missed', missed.has(person));
      away.setAttribute('aria-pressed', `${absent.has(person)}`);
    }
  }
  return render;
}
