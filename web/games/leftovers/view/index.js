// Puts the view of The Leftovers together from its parts.
import { newSeed } from '../../../lib/random.js';
import { groupOf } from '../../../panels/people/people.js';
import { showText } from '../../../ui/dom.js';
import { TextBox } from '../../../ui/text-box.js';
import { mountGame } from '../../shared/view/index.js';
import { MOST_FIELDS, SAMPLES, WORDING } from '../rules.js';
import { mountFields } from './fields.js';
import { mountRound } from './sealed-round.js';

/** @import { App, Mounted } from '../../../lib/types.js' */
/** @import { Actions, Outcome, State } from '../types.js' */

/** @type {(root: HTMLElement, app: App<Actions>) => Mounted<State, Outcome>} */
export function mount(root, app) {
  const { act } = app;
  /** @type {Outcome} */
  let shown;

  /**
   * Makes an action move the focus on, to whatever is asked for next.
   * @template {unknown[]} Args
   * @param {(...args: Args) => void} action
   * @returns {(...args: Args) => void}
   */
  function thenFocus(action) {
    return (...args) => {
      action(...args);
      focusNext();
    };
  }

  function focusNext() {
    if (shown.round) round.focus();
    else if (shown.fields) fields.focus();
    else if (shown.list && !shown.count.error) list.focus();
    else if (shown.result) frame.focusResult();
    else frame.count.focus();
  }

  const frame = mountGame(root, app, {
    wording: WORDING,
    samples: SAMPLES,
    onSample: act.useList,
    onAgain: thenFocus(act.goAgain),
  });
  const { part } = frame;
  const onPasteCells = thenFocus(act.pasteList);
  const fields = mountFields(part('entries', HTMLFieldSetElement), act, {
    onPasteCells,
    onAllEntered: frame.scrollToResult,
  });
  const list = new TextBox(part('list'), act.typeList);
  const round = mountRound(root, act, () => {
    act.reveal();
    frame.focusResult();
  });
  const sealing = part('sealing', HTMLInputElement);

  frame.count.onEnter = focusNext;
  frame.count.onPasteCells = onPasteCells;
  sealing.onchange = thenFocus(() => act.chooseSealing(sealing.checked));
  part('switch').onclick = thenFocus(() => act.chooseList(!shown.list));
  part('watch').onclick = () => act.togglePlay();

  /** @type {(state: State, outcome: Outcome) => void} */
  function renderShortcuts({ people }, { placesInCount, offersDraw }) {
    showText(part('use-list'), placesInCount ? 'Use these numbers as the contributions' : '');
    part('use-list').onclick = thenFocus(() => act.useList(people.count));
    part('draw').hidden = !offersDraw;
    part('draw').classList.toggle('primary', Boolean(offersDraw?.isNextStep));
    part('draw').onclick = () => app.drawAmong(groupOf(people), newSeed());
  }

  /** @type {(state: State, outcome: Outcome) => void} */
  function renderWaysToEnter(state, { players, list: typed, arePeopleFixed = false }) {
    list.root.hidden = !typed;
    list.show(typed?.text ?? '', typed);
    list.control.disabled = arePeopleFixed;
    sealing.checked = state.sealing !== 'off';
    sealing.disabled = arePeopleFixed;
    part('ways').hidden = !sealing.checked && (!players || players > MOST_FIELDS);
    const otherWay = typed ? 'Enter them one by one' : 'Paste a list instead';
    showText(part('switch'), sealing.checked ? '' : otherWay);
  }

  return {
    ...frame.mounted,
    render(state, outcome) {
      shown = outcome;
      for (const render of [fields.render, round.render, renderShortcuts, renderWaysToEnter]) {
        render(state, outcome);
      }
      const watch = state.timeline.isPlaying ? 'Stop the count' : 'Watch the count';
      showText(part('watch'), outcome.motion && watch);
      frame.mounted.render(state, outcome);
    },
  };
}
