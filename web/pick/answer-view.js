// Who is picked, and the buttons beside that: those for a chat, one for each winner who may be away,
// and Undo.
import { mountAnswer } from '../stage/answer.js';
import { html, onChange, partsOf } from '../ui/dom.js';
import { canShare, copy, share } from '../ui/transfer.js';
import { chatMessage } from './message.js';

/** @import { App } from '../lib/types.js' */
/** @import { Actions, Outcome, State } from './types.js' */

const KEEP_THE_LINK = 'Open that link next time, and it knows who has had a turn.';

/**
 * @param {HTMLElement} root
 * @param {App<Actions>} app
 * @returns {(state: State, outcome: Outcome) => void}
 */
export function mountPickAnswer(root, app) {
  const part = partsOf(root);

  /**
   * For a button that goes away once it is pressed.
   * @param {() => void} action
   */
  const thenFocusAnswer = (action) => () => {
    action();
    part('answer').focus({ preventScroll: true });
  };
  const showAnswer = mountAnswer(root, thenFocusAnswer(app.act.skip));
  part('undo').onclick = thenFocusAnswer(app.act.undo);

  /** @type {(name: string, send: typeof copy, what: string, write?: () => string) => void} */
  function offer(name, send, what, write) {
    part(name).hidden = !write;
    part(name).onclick = () => {
      const message = chatMessage(write?.() ?? '', what, app.link());
      send(message.text, message.what, part('copied'), message.remark || KEEP_THE_LINK);
    };
  }

  /** @param {Outcome['replaceable'][0]} winner */
  function drawAbsent({ person, label }) {
    const onclick = thenFocusAnswer(() => app.act.replace(person));
    const title = 'Gives the turn back, and takes the next in the order';
    return html('button', { title, onclick }, html('bdi', {}, label), ' isn’t here');
  }

  /** @type {Outcome['replaceable']} */
  let replaceable = [];
  /** @type {(words: string) => void} buttons that stay the same keep the focus */
  const drawAbsentees = onChange((_words) =>
    part('absent').replaceChildren(...replaceable.map(drawAbsent)),
  );

  return ({ timeline }, outcome) => {
    const { copies } = outcome;
    const writeResult = copies && (() => copies.result);
    offer('copy-result', copy, 'the result', writeResult);
    offer('copy-order', copy, 'the order', copies?.order);
    offer('share', share, 'the result', canShare() ? writeResult : undefined);
    part('undo').hidden = !outcome.canUndo;
    replaceable = outcome.replaceable;
    drawAbsentees(JSON.stringify(replaceable));
    showAnswer(outcome, timeline.isPlaying ? 'Skip to the end' : '');
  };
}
