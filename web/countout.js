// The package's entry point. api/types.d.ts documents it.
import { loadCore } from './api/core.js';
import { gameMethods } from './api/games.js';
import { textMethods } from './api/text.js';

/** @import { Countout } from './api/types.js' */

export { InputError } from './api/checks.js';

/**
 * Engines word a failed allocation each in their own way, and none says what to do.
 * @param {(...args: any[]) => unknown} method
 */
function explainingMemory(method) {
  return (/** @type {unknown[]} */ ...args) => {
    try {
      return method(...args);
    } catch (cause) {
      // By name, because under a test runner the error may come from another realm.
      if (/** @type {Error | undefined} */ (cause)?.name !== 'RangeError') throw cause;
      throw new RangeError('There is not enough memory for this. Try a smaller input.', { cause });
    }
  };
}

/**
 * @param {unknown} [module]
 * @returns {Promise<Countout>}
 */
export async function load(module) {
  const core = await loadCore(module);
  /** @type {Countout} */
  const countout = { ...gameMethods(core), ...textMethods(core) };
  const guarded = Object.entries(countout).map(([name, method]) => [
    name,
    explainingMemory(method),
  ]);
  return Object.fromEntries(guarded);
}
