// Takes a view away as its link, or as a file if the link is of no use, and opens such a file.
import { messageOf } from '../lib/words.js';
import { partsOf } from '../ui/dom.js';
import { chooseFileWith, copy, download, readText } from '../ui/transfer.js';

/** @import { App } from '../lib/types.js' */

const OBSTACLES = {
  long: 'This link is too long to share.',
  local: 'This page is on no website, so its link would not open for anyone else.',
};

/**
 * Returns the function that saves a file, and says so in the same place as the link's buttons do.
 * @param {HTMLElement} root a view's section, whose id is the stem of the files' names
 * @param {App<{}>} app
 * @returns {(ending: string, making: Promise<Blob>, remark?: string) => Promise<void>}
 */
export function mountLinkTools(root, app) {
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

  part('link').onclick = () => {
    const { address, obstacle } = app.link();
    part('save-link').hidden = !obstacle;
    if (obstacle)
      say(
        `${OBSTACLES[obstacle]} Save it as a file, and send that instead. “Open a link file” reads it.`,
      );
    if (address) copy(address, 'the link', status);
  };
  part('save-link').onclick = () => save('-link.txt', app.linkFile());
  chooseFileWith(part('open-link'), (file) =>
    readText(file)
      .then((text) => app.openLinkFile(file.name, text))
      .catch((error) => say(messageOf(error))),
  );
  return save;
}
