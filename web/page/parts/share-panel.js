import { encodeLink, textLength } from '../../model/link.js';
import { stamp } from '../../ui/dom.js';
import { messageOf } from '../../ui/words.js';
import { Job } from './job.js';
import { chooseFileWith, copy, download } from './transfer.js';

/** @import { Router, View } from '../router.js' */

/** Chat and mail programs cut links not far beyond this. */
const LONGEST_SHARED = 4000;

/**
 * What a solved game can give away.
 * @typedef {(job: Job, save: (file: Blob) => void, fail: (error: string) => void) => void} Export
 * @typedef {{ result?: string, png?: () => Promise<Blob>, csv?: Export, input?: Export }} Offer
 */

export class SharePanel {
  /**
   * @param {HTMLElement} root
   * @param {Router} router
   * @param {View} view
   */
  constructor(root, router, view) {
    this.name = view.name;
    this.part = stamp(root, 'share-panel');
    this.job = new Job(root);
    const page = () => location.href.split('#')[0];

    this.part('link').onclick = async () => {
      const state = view.state();
      const link = textLength(state) <= LONGEST_SHARED && page() + encodeLink(view.name, state);
      const fits = link !== false && link.length <= LONGEST_SHARED;
      this.part('save').hidden = fits;
      this.#say(
        fits
          ? await copy(link, 'the link')
          : 'This game makes a link too long to share. Download it, and send the file instead.',
      );
    };
    this.part('save').onclick = () => {
      const request = { page: page(), view: view.name, state: view.state() };
      this.job.run('linkFile', request, this.#saveAs('-link.txt'), this.#say);
    };
    const opening = new Job(root); // its own, as every new offer drops the other's task
    // Taking in a huge link and passing it on to the solver are too much for one task.
    /** @param {Parameters<Router['follow']>[0]} link */
    const followSoon = (link) => setTimeout(() => router.follow(link));
    chooseFileWith(this.part('open'), (file) =>
      opening.run('readLinkFile', file, followSoon, this.#say),
    );
    this.offer({});
  }

  /** @param {Offer} offer */
  offer({ result, png, csv, input }) {
    this.job.drop();
    this.#say('');
    this.part('save').hidden = true;
    /** @type {Record<string, (() => unknown) | undefined>} */
    const actions = {
      result: result ? async () => this.#say(await copy(result, 'the result')) : undefined,
      png: png && (() => png().then(this.#saveAs('.png'), (error) => this.#say(messageOf(error)))),
      csv: csv && (() => csv(this.job, this.#saveAs('.csv'), this.#say)),
      input: input && (() => input(this.job, this.#saveAs('.in'), this.#say)),
    };
    for (const [name, action] of Object.entries(actions)) {
      const button = this.part(name, HTMLButtonElement);
      button.disabled = !action;
      button.onclick = action ?? null;
    }
  }

  /** @param {string} text */
  #say = (text) => {
    this.part('status').textContent = text;
  };

  /** @param {string} ending */
  #saveAs = (ending) => (/** @type {Blob} */ file) => download(this.name + ending, file);
}
