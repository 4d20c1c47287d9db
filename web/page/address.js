// The address bar and the history, written to no faster than browsers allow.

// Chromium and Firefox ignore more than 200 changes in 10 seconds.
const BURST = 70;
const REFILL_MS = 100;

const newEntry = () => `${performance.timeOrigin}-${Math.random()}`;

export class Address {
  /** Tells the current history entry from every other, even one with the same fragment. */
  entry = '';
  #pending = '';
  #budget = BURST;
  #countedAt = 0;
  #timer = 0;

  /** Call when the browser has moved to another entry. Returns that entry. */
  arrive() {
    this.#pending = '';
    this.entry = typeof history.state === 'string' ? history.state : newEntry();
    this.#write('replaceState', location.href);
    return this.entry;
  }

  /** @param {string} fragment */
  push(fragment) {
    if (this.#pending) this.#write('replaceState', this.#pending);
    this.#pending = '';
    this.entry = newEntry();
    this.#write('pushState', fragment);
  }

  /**
   * Takes effect at once, or soon if changes are streaming in.
   * @param {string} fragment
   */
  replace(fragment) {
    const now = performance.now();
    this.#budget = Math.min(BURST, this.#budget + (now - this.#countedAt) / REFILL_MS);
    this.#countedAt = now;
    const isDone =
      fragment === location.hash || (this.#budget >= 1 && this.#write('replaceState', fragment));
    this.#pending = isDone ? '' : fragment;
    if (isDone) return;
    this.#timer ||= setTimeout(() => {
      this.#timer = 0;
      if (this.#pending) this.replace(this.#pending);
    }, REFILL_MS);
  }

  /**
   * @param {'pushState' | 'replaceState'} method
   * @param {string} url
   */
  #write(method, url) {
    this.#budget--;
    try {
      history[method](this.entry, '', url);
      return true;
    } catch {
      return false; // Safari allows fewer changes, and throws
    }
  }
}
