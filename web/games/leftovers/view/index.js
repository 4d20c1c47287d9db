// Puts the view of The Leftovers together from its parts.

import { showText } from '../../../ui/dom.js';
import { holdingStill } from '../../../ui/finger.js';
import { TextBox } from '../../../ui/text-box.js';
import { mountGame } from '../../shared/view/index.js';
import { playInput, readPaste, takePastes, watchPastes } from '../../shared/view/paste.js';
import { judging } from '../judging/index.js';
import { MOST_FIELDS, WORDING } from '../rules.js';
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

  /** @type {() => void} */
  function focusNext() {
    if (shown.round) round.focus();
    else if (shown.fields) fields.focus();
    else if (shown.list && !shown.count.error) list.focus();
    else if (shown.result) frame.focusResult();
    else frame.count.focus();
  }

  /** @type {(seat: number, text: string) => Promise<void>} */
  const pasteOnPlayer = (seat, text) =>
    readPaste(app, text, (paste) => {
      if (paste.isOneNumber) return act.typeEntry(seat, text.trim());
      act.pasteEntries(seat, paste);
      if (shown.pasteOffer) part('paste').focus();
      else if (!shown.result) focusNext();
    });

  const frame = mountGame(root, app, {
    wording: WORDING,
    samples: judging.samples,
    onSample: (text) => playInput(app, text),
    askForRest: focusNext,
  });
  const { part } = frame;
  const fields = mountFields(part('entries', HTMLFieldSetElement), act, {
    onPaste: pasteOnPlayer,
    onAllEntered: frame.scrollToResult,
  });
  const list = new TextBox(part('list'), act.typeList);
  watchPastes(app, list);
  const round = mountRound(root, act, () => {
    act.reveal();
    frame.focusResult();
  });
  const sealing = part('sealing', HTMLInputElement);

  takePastes(app, frame, focusNext);
  sealing.onchange = thenFocus(() => act.chooseSealing(sealing.checked));
  part('switch').onclick = thenFocus(() => act.chooseList(!shown.list));
  part('play-again').onclick = thenFocus(() => holdingStill(part('answer'), act.playAgain));
  part('watch').onclick = () => act.togglePlay();

  /** @type {(state: State, outcome: Outcome) => void} */
  function renderWaysToEnter(state, { players, list: typed, isLocked = false }) {
    list.root.hidden = !typed;
    list.show(typed?.text ?? '', typed);
    list.control.disabled = isLocked;
    sealing.checked = state.sealing !== 'off';
    sealing.disabled = isLocked;
    const hasNoChoice = !sealing.checked && (!players || players > MOST_FIELDS);
    part('ways').hidden = hasNoChoice || state.sealing === 'revealed';
    const otherWay = typed ? 'Enter them one by one' : 'Paste a list instead';
    showText(part('switch'), sealing.checked ? '' : otherWay);
  }

  return {
    ...frame.mounted,
    render(state, outcome) {
      shown = outcome;
      for (const render of [fields.render, round.render, renderWaysToEnter]) {
        render(state, outcome);
      }
      const watch = state.timeline.isPlaying ? 'Stop the count' : 'Watch the count';
      showText(part('watch'), outcome.motion && watch);
      part('play-again').hidden = state.sealing !== 'revealed' || outcome.isHidden;
      part('locked').hidden = state.sealing !== 'revealed';
      frame.mounted.render(state, outcome);
    },
  };
}
