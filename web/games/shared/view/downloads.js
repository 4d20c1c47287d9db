// “Links and files”: takes a game away as a link or a file. It offers only what there is to give.
import { spreadsheetWarning } from '../../../lib/csv.js';
import { messageOf } from '../../../lib/words.js';
import { pictureAsPng } from '../../../picture/png.js';
import { onChange, partsOf } from '../../../ui/dom.js';
import { chooseFileWith, copy, download } from '../../../ui/transfer.js';
import { lengthWarning, ROTA } from '../message.js';

/** @import { App } from '../../../lib/types.js' */
/** @import { GameOutcome, GameState } from '../types.js' */

const OBSTACLES = {
  long: 'This game makes a link too long to share.',
  local: 'This page is on no website, so its link would not open for anyone else.',
};

/**
 * @param {HTMLElement} root the game's section, whose id is the stem of the files' names
 * @param {App<{}>} app
 * @returns {(state: GameState, outcome: GameOutcome) => void}
 */
export function mountDownloads(root, app) {
  const part = partsOf(root);
  const status = part('download-status');
  /** @param {string} text */
  const say = (text) => status.replaceChildren(text);

  /** @type {(ending: string, making: Promise<Blob>, remark?: string) => Promise<void>} */
  async function save(ending, making, remark = '') {
    say('');
    try {
      download(root.id + ending, await making);
      // A page is not told whether a download was allowed.
      say(`Asked the browser to save ${root.id}${ending}. ${remark}`);
    } catch (error) {
      say(messageOf(error));
    }
  }

  /** @param {boolean} hasNames */
  function copyLink(hasNames) {
    const { address, obstacle } = app.link();
    part('save-link').hidden = !obstacle;
    if (obstacle) say(`${OBSTACLES[obstacle]} Download it, and send the file instead.`);
    if (!address) return;
    copy(address, 'the link', status, `${hasNames ? ROTA : ''} ${lengthWarning(address)}`.trim());
  }
  part('save-link').onclick = () => save('-link.txt', app.linkFile());
  chooseFileWith(part('open-link'), (file) =>
    app.openLinkFile(file).catch((error) => say(messageOf(error))),
  );

  /** @type {(name: string, onClick: (() => void) | undefined) => void} */
  function offer(name, onClick) {
    part(name).hidden = !onClick;
    part(name).onclick = onClick ?? null;
  }

  /** @type {(text: string | undefined) => void} */
  const forgetStatus = onChange((_text) => say(''));

  return ({ people }, { count, text, snapshot, csv, input }) => {
    const hasNames = people.list.names.length > 0;
    offer('link', text || count.value || hasNames ? () => copyLink(hasNames) : undefined);
    forgetStatus(text);
    const warning = spreadsheetWarning(csv?.rows ?? 0);
    offer('png', snapshot && (() => save('.png', pictureAsPng(snapshot.scene, snapshot.text))));
    offer('csv', csv && (() => save('.csv', app.run(csv.task, csv.input), warning)));
    offer('input', input && (() => save('.in', app.run(input.task, input.input))));
  };
}
