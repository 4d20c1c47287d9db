import { describe } from 'node:test';
import { load } from '../../dist/countout.js';
import { native } from './native.js';

/** A test whose expected values cost much works them out once, and loops over these. */
export const builds = { wasm: await load(), native };

/**
 * Runs a suite on the wasm module and on the native build.
 * @param {(countout: import('../../dist/countout.js').Countout) => void} suite
 */
export function onBothBuilds(suite) {
  for (const [name, countout] of Object.entries(builds)) describe(name, () => suite(countout));
}
