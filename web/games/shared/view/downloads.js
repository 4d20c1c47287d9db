// “Links and files”: takes a game away as a link or a file. It offers only what there is to give.
import { spreadsheetWarning } from '../../../lib/csv.js';
import { pictureAsPng } from '../../../picture/png.js';
import { mountLinkTools } from '../../../stage/link-tools.js';
import { onChange, partsOf } from '../../../ui/dom.js';

/** @import { App } from '../../../lib/types.js' */
/** @import { GameOutcome, GameState } from '../types.js' */

/**
 * @param {HTMLElement} root the game's section
 * @param {App<{}>} app
 * @returns {(state: GameState, outcome: GameOutcome) => void}
 */
export function mountDownloads(root, app) {
  const part = partsOf(root);
  const save = mountLinkTools(root, app);

  /** @type {(name: string, onClick: (() => void) | undefined) => void} */
  function offer(name, onClick) {
    part(name).hidden = !onClick;
    part(name).onclick = onClick ?? null;
  }

  /** @type {(text: string | undefined) => void} */
  const forgetStatus = onChange((_text) => part('download-status').replaceChildren());

  return ({ people }, { count, text, snapshot, csv, input }) => {
    part('link').hidden = !text && !count.value && people.list.names.length === 0;
    forgetStatus(text);
    const warning = spreadsheetWarning(csv?.rows ?? 0);
    offer('png', snapshot && (() => save('.png', pictureAsPng(snapshot.scene, snapshot.text))));
    offer('csv', csv && (() => save('.csv', app.run(csv.task, csv.input), warning)));
    offer('input', input && (() => save('.in', app.run(input.task, input.input))));
  };
}
