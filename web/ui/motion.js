// Animations follow the state: one starts when the state calls for it, and stops when it moves on.

/** @param {number} ms */
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Returns a function to call on every render. It runs `animate` once for each new `cue`, and ends
 * the run of the cue before. `then` is called if the run reaches its end.
 */
export function animator() {
  /** @type {unknown} */
  let current;
  let stop = new AbortController();
  /** @type {(cue: unknown, animate: (signal: AbortSignal) => unknown, then: () => void) => Promise<void>} */
  return async (cue, animate, then) => {
    if (cue === current) return;
    current = cue;
    stop.abort();
    stop = new AbortController();
    const { signal } = stop;
    if (!cue) return;
    await animate(signal);
    if (!signal.aborted) then();
  };
}
