import { describe } from 'node:test';
import { load } from '../../dist/countout.js';
import { native } from './native.js';

const wasm = await load();

/**
 * Runs a suite on the wasm module and on the native build.
 * @param {(countout: import('../../dist/countout.js').Countout) => void} suite
 */
export function onBothBuilds(suite) {
  describe('wasm', () => suite(wasm));
  describe('native', () => suite(native));
}
