// The wasm instance and its memory. Addresses never leave this folder.
import { PACKED_WASM } from './wasm.js';

const PAGE_BYTES = 65536;
const ALIGNMENT = 64;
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

/** Not by Blob, which WebKit's workers cannot read from disk, nor Response, which is slow in Node. */
async function unpackWasm() {
  const { readable, writable } = new DecompressionStream('gzip');
  const [writer, reader] = [writable.getWriter(), readable.getReader()];
  writer.write(Uint8Array.from(atob(PACKED_WASM), (byte) => byte.charCodeAt(0)));
  writer.close();
  const bytes = [];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    bytes.push(...read.value);
  }
  return new Uint8Array(bytes);
}

export async function loadCore() {
  // Some Emscripten versions import this, though only JavaScript ever grows the memory.
  const env = { emscripten_notify_memory_growth() {} };
  const { instance } = await WebAssembly.instantiate(await unpackWasm(), { env });
  return new Core(instance.exports);
}
