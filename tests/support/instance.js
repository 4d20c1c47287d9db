import { load } from '../../dist/countout.js';

/** Loads an instance and catches hold of its memory, which the API keeps to itself. */
export async function loadWithMemory() {
  const { instantiate } = WebAssembly;
  let memory;
  WebAssembly.instantiate = async (...args) => {
    const result = await instantiate(...args);
    memory = result.instance.exports.memory;
    return result;
  };
  try {
    return { countout: await load(), memory };
  } finally {
    WebAssembly.instantiate = instantiate;
  }
}
