// The browser's address bar and history, as the controller uses them. Safari throws after 100 writes
// in 10 seconds, or in 30 in older versions, so writes are paid for from a budget that refills.

/** @import { PageHistory } from './types.js' */

const FULL_BUDGET = 40;
const REFILL_MS = 500;
/** Edits leave this much, so that a new entry, which Back depends on, is nearly always made at once. */
const KEPT_FOR_NEW_ENTRIES = 15;

const newEntry = () => `${performance.timeOrigin}-${Math.random()}`;
const withoutFragment = () => location.href.split('#')[0];

/** @implements {PageHistory} */
export class Address {
  entry = '';
  /** @type {{ fragment: string, isNew: boolean } | undefined} the newest write, until it is made */
  #pending;
  #budget = FULL_BUDGET;
  #refilledAt = 0;
  #timer = 0;

  /** A path on a disk opens for nobody else, and may hold the user's name. */
  get page() {
    return location.protocol.startsWith('http') ? withoutFragment() : '';
  }

  /** @param {(fragment: string) => void} onArrive */
  listen(onArrive) {
    const arrive = () => {
      this.#pending = undefined;
      this.entry = typeof history.state === 'string' ? history.state : newEntry();
      // This marks a new entry with its name, so that it is recognised on the way back.
      this.replace(location.hash);
      onArrive(location.hash);
    };
    addEventListener('popstate', arrive);
    arrive();
  }

  /** @param {string} fragment */
  push(fragment) {
    this.#flush(0);
    this.entry = newEntry();
    this.#pending = { fragment, isNew: true };
    this.#flush(0);
  }

  /**
   * Takes effect at once, or soon if changes are streaming in.
   * @param {string} fragment
   */
  replace(fragment) {
    const isNew = this.#pending?.isNew ?? false;
    const isWritten = fragment === location.hash && history.state === this.entry;
    this.#pending = isWritten ? undefined : { fragment, isNew };
    this.#flush(KEPT_FOR_NEW_ENTRIES);
  }

  /** @param {number} reserve the writes to leave unused */
  #flush(reserve) {
    const now = performance.now();
    this.#budget = Math.min(FULL_BUDGET, this.#budget + (now - this.#refilledAt) / REFILL_MS);
    this.#refilledAt = now;
    if (!this.#pending) return;
    if (this.#budget >= reserve + 1) {
      const { fragment, isNew } = this.#pending;
      this.#budget--;
      this.#pending = undefined;
      // In an iframe with `srcdoc`, a bare fragment would be one of the outer page, and be refused.
      history[isNew ? 'pushState' : 'replaceState'](this.entry, '', withoutFragment() + fragment);
      return;
    }
    // The budget grows by one write during this wait, so making that write takes nothing from the
    // reserve.
    this.#timer ||= setTimeout(() => {
      this.#timer = 0;
      this.#flush(0);
    }, REFILL_MS + 10);
  }
}
