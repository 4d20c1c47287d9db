// The address bar and the history, written to no faster than browsers allow.

// Safari throws after 100 writes in 10 seconds, or in 30 in older versions. Edits leave a reserve,
// so that a new entry, which Back depends on, is nearly always made at once.
const BURST = 40;
const RESERVE = 15;
const REFILL_MS = 500;

const newEntry = () => `${performance.timeOrigin}-${Math.random()}`;

export class Address {
  /** Tells the current history entry from every other, even one with the same fragment. */
  entry = '';
  /** @type {{ fragment: string, isNew: boolean } | undefined} */
  #pending;
  #budget = BURST;
  #countedAt = 0;
  #timer = 0;

  /** Call when the browser has moved to another entry. */
  arrive() {
    this.#pending = undefined;
    this.entry = typeof history.state === 'string' ? history.state : newEntry();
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
    this.#flush(RESERVE);
  }

  /** @param {number} reserve the writes to leave unused */
  #flush(reserve) {
    const now = performance.now();
    this.#budget = Math.min(BURST, this.#budget + (now - this.#countedAt) / REFILL_MS);
    this.#countedAt = now;
    if (!this.#pending) return;
    if (this.#budget >= reserve + 1) {
      const { fragment, isNew } = this.#pending;
      this.#budget--;
      this.#pending = undefined;
      history[isNew ? 'pushState' : 'replaceState'](this.entry, '', fragment);
      return;
    }
    // The wait earns the write that ends it.
    this.#timer ||= setTimeout(() => {
      this.#timer = 0;
      this.#flush(0);
    }, REFILL_MS + 10);
  }
}
