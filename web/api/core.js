// The wasm instance and its memory. The core never allocates, so this file lays out the buffers of
// each call. Their addresses never leave this folder.
import { InputError, mismatch } from './checks.js';
import { WASM_BASE64 } from './wasm.js';

const BINDING = 'countout_binding_2'; // as in core/wasm.c
const OWN_MODULE = 'this package’s dist/countout.wasm';
const PAGE_BYTES = 65536;
const ALIGNMENT = 64; // a cache line
const decoder = new TextDecoder();

/**
 * @template T
 * @typedef {{ new (buffer: ArrayBuffer, address: number, length: number): T,
 *   BYTES_PER_ELEMENT: number }} ArrayType
 */

export class Core {
  /** @param {WebAssembly.Exports} exports */
  constructor(exports) {
    this.memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    /** The functions of core/wasm.c. */
    this.call = /** @type {Record<string, (...args: (number | bigint)[]) => number>} */ (exports);
    this.call._initialize?.();
  }

  /**
   * Lays out one call's buffers and returns a view of each. Every call starts again at the bottom
   * of the heap, so there is nothing to release and nothing can leak.
   * @template {unknown[]} Views
   * @param {{ [K in keyof Views]: [ArrayType<Views[K]>, number] }} buffers type and length
   * @returns {Views}
   */
  reserve(...buffers) {
    let end = this.call.heap_start();
    const addresses = buffers.map(([type, length]) => {
      const address = Math.ceil(end / ALIGNMENT) * ALIGNMENT;
      end = address + length * type.BYTES_PER_ELEMENT;
      return address;
    });
    const lacking = end - this.memory.buffer.byteLength;
    if (lacking > 0) this.memory.grow(Math.ceil(lacking / PAGE_BYTES));
    const { buffer } = this.memory;
    return /** @type {Views} */ (
      buffers.map(([type, length], index) => new type(buffer, addresses[index], length))
    );
  }

  /**
   * @param {number} address
   * @param {number} [size] without it, the text ends at a NUL
   */
  textAt(address, size) {
    const bytes = new Uint8Array(this.memory.buffer, address);
    return decoder.decode(bytes.subarray(0, size ?? bytes.indexOf(0)));
  }
}

/**
 * By its tag, because a module may come from another realm.
 * @param {any} value
 * @returns {value is WebAssembly.Module}
 */
const isModule = (value) => value?.[Symbol.toStringTag] === 'WebAssembly.Module';

/** @param {WebAssembly.Module} module */
function checkModule(module) {
  if (WebAssembly.Module.exports(module).some(({ name }) => name === BINDING)) return module;
  throw new InputError(`Expected ${OWN_MODULE}, but found another module or another version.`);
}

/** @param {unknown} given in place of a module, which matters only if the host needs one */
async function compileEmbedded(given) {
  const bytes = Uint8Array.from(atob(WASM_BASE64), (character) => character.charCodeAt(0));
  try {
    return await WebAssembly.compile(bytes);
  } catch (cause) {
    if (given === undefined) throw cause;
    throw Object.assign(mismatch(`${OWN_MODULE} as a WebAssembly.Module`, given), { cause });
  }
}

/**
 * Starts a new instance, with its own memory.
 * @param {unknown} given need not be a module, since `.then(load)` and `.map(load)` pass anything
 */
export async function loadCore(given) {
  const module = isModule(given) ? checkModule(given) : await compileEmbedded(given);
  // Some Emscripten versions import this, though only JavaScript ever grows the memory.
  const env = { emscripten_notify_memory_growth() {} };
  const { exports } = await WebAssembly.instantiate(module, { env });
  return new Core(exports);
}
