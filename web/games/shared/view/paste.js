// Hands over a pasted text, and shows what it can be used as. Once one reading is in use, the others
// stay as quiet links, so the user can change their mind.
import { isOneNumber } from '../../../lib/numbers.js';
import { messageOf } from '../../../lib/words.js';
import { button, html } from '../../../ui/dom.js';
import { isWords } from '../paste.js';

/** @import { App } from '../../../lib/types.js' */
/** @import { Field } from '../../../ui/field.js' */
/** @import { TextBox } from '../../../ui/text-box.js' */
/** @import { GameOutcome, GameState, Paste, PasteOffer, SharedActions } from '../types.js' */

const SEVERAL_NUMBERS = /\d[\s,;]+\S/;

/**
 * Reads a pasted text, which for a long one takes the worker, and hands it on.
 * @type {(app: App<SharedActions<never>>, text: string, take: (paste: Paste) => void) => Promise<void>}
 */
export const readPaste = (app, text, take) =>
  app.readPaste(text).then(take, (why) => app.act.tell(messageOf(why)));

/**
 * Plays a text that can only be meant as the statement's input, so no other use of it is offered.
 * @type {(app: App<SharedActions<never>>, text: string) => Promise<void>}
 */
export const playInput = (app, text) =>
  readPaste(app, text, (paste) => {
    if (paste.input) app.act.takePaste({ ...paste, uses: [], otherGame: undefined });
  });

/**
 * Lets the head count take the statement's input. Enter on several typed numbers does the same.
 * @param {App<SharedActions<never>>} app
 * @param {{ count: Field, glanceAtResult: () => void }} frame
 * @param {() => void} onEnter for a head count that is no such text
 */
export function takePastes(app, { count, glanceAtResult }, onEnter) {
  /** @param {string} text */
  const take = (text) =>
    readPaste(app, text, (paste) => {
      app.act.takePaste(paste);
      glanceAtResult();
    });
  count.onPasteSeveral = take;
  count.onEnter = () => {
    const { value } = count.control;
    if (SEVERAL_NUMBERS.test(value) && !isOneNumber(value)) take(value);
    else onEnter();
  };
}

/**
 * Offers what else a text may be that is pasted into the box of a list of numbers.
 * @type {(app: App<SharedActions<never>>, box: TextBox) => void}
 */
export function watchPastes(app, box) {
  box.onPasted = (text, takeBack) =>
    readPaste(app, text, (paste) => {
      if (isWords(paste)) takeBack();
      app.act.offerPaste(paste);
      box.goToPlace();
    });
}

/**
 * @param {HTMLElement} root
 * @param {App<SharedActions<never>>} app
 * @param {() => void} onListUsed
 * @returns {(state: GameState, outcome: GameOutcome) => void}
 */
export function mountPasteOffer(root, app, onListUsed) {
  /** @type {(paste: Paste, choice: PasteOffer['choices'][0]) => HTMLElement} */
  function drawChoice({ text, otherGame, usedAs }, { use, label }) {
    function choose() {
      if (!use) return app.pasteInto(String(otherGame?.name), text);
      app.act.usePaste(use);
      // The button has gone, so the focus needs a new home.
      const home = use === 'names' ? root.parentElement?.querySelector('textarea') : root;
      home?.focus({ preventScroll: true });
      if (use === 'list') onListUsed();
    }
    return button(label, choose, usedAs ? 'link' : '');
  }

  /** @type {(paste: Paste, offer: PasteOffer) => HTMLElement[]} */
  const drawOffer = (paste, { notes, choices }) => [
    ...notes.map((note) => html('p', {}, note)),
    ...choices.map((choice) => drawChoice(paste, choice)),
  ];

  /** @type {Paste | undefined} */
  let drawn;
  return ({ paste }, { pasteOffer }) => {
    root.hidden = !pasteOffer;
    const offered = pasteOffer && paste;
    // Buttons that stay keep the focus.
    if (offered === drawn) return;
    drawn = offered;
    root.replaceChildren(...(offered ? drawOffer(offered, pasteOffer) : []));
  };
}
