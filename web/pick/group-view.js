// The group: its names, their marks, and what the page says or asks after an edit.
import { mountPeople } from '../panels/people/view.js';
import { partsOf, setText } from '../ui/dom.js';
import { mountChips } from './chips.js';

/** @import { App } from '../lib/types.js' */
/** @import { Actions, Outcome, State } from './types.js' */

/**
 * @param {HTMLElement} root
 * @param {App<Actions>} app
 */
export function mountGroup(root, { act }) {
  const part = partsOf(root);
  const panel = mountPeople(part('group'), act);
  const renderChips = mountChips(part('chips'), act.toggleMark);
  part('clear-ticks').onclick = panel.keepingFocus(act.clearTicks);
  part('clear-away').onclick = panel.keepingFocus(act.clearAway);
  const answers = [
    { label: 'Same person', take: () => act.answerRespelling(true) },
    { label: 'Someone else', take: () => act.answerRespelling(false) },
  ];

  /** @type {(state: State, outcome: Outcome) => void} */
  function render({ people }, outcome) {
    const { marks, edits, attendance } = outcome;
    const offers = edits.map(({ text, isQuestion }) => ({
      text,
      choices: isQuestion ? answers : [],
    }));
    panel.render(people, outcome, offers);
    renderChips(people.list, marks);
    part('marks').hidden = people.list.names.length === 0;
    part('clear-ticks').hidden = marks.turns.length + marks.missed.length === 0;
    part('clear-away').hidden = marks.away.length === 0;
    setText(part('attendance'), attendance);
  }
  return { names: panel.names, render };
}
