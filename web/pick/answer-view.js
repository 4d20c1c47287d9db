// Who is picked, and the buttons beside that: those for a chat, and one for each winner who may be away.
import { newSeed } from '../lib/random.js';
import { mountAnswer } from '../stage/answer.js';
import { html, partsOf } from '../ui/dom.js';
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
  // For a button that goes away once it is pressed.
  const focusAnswer = () => part('answer').focus({ preventScroll: true });

  const showAnswer = mountAnswer(root, () => {
    app.act.skip();
    focusAnswer();
  });

  /** @type {(name: string, send: typeof copy, what: string, write?: () => string) => void} */
  function offer(name, send, what, write) {
    part(name).hidden = !write;
    part(name).onclick = () => {
      const message = chatMessage(write?.() ?? '', what, app.link());
      send(message.text, message.what, part('copied'), message.remark || KEEP_THE_LINK);
    };
  }

  /** @param {{ slot: number, label: string }} winner */
  function drawAbsent({ slot, label }) {
    function onclick() {
      app.act.replace(slot, newSeed());
      focusAnswer();
    }
    const title = 'Gives the turn back, and picks someone else';
    return html('button', { title, onclick }, html('bdi', {}, label), ' isn’t here');
  }

  let shownWords = '';

  return ({ underWay }, outcome) => {
    const { result, prompt } = outcome;
    const writeResult = result && (() => result.text);
    offer('copy-result', copy, 'the result', writeResult);
    offer('copy-order', copy, 'the order', result?.order);
    offer('share', share, 'the result', canShare() ? writeResult : undefined);
    showAnswer(outcome, underWay ? 'Skip to the end' : '');

    // Words and buttons that stay the same keep the user's selection and focus.
    const words = JSON.stringify([result, prompt]);
    if (words === shownWords) return;
    shownWords = words;
    part('absent').replaceChildren(...(result?.winners ?? []).map(drawAbsent));
  };
}
