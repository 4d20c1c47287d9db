import { load } from '../../dist/countout.js';

/** Loads an instance and catches hold of its memory, which the API keeps to itself. */
export async function loadWithMemory() {
  const { instantiate } = WebAssembly;
  let memory;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    memory = instance.exports.memory;
    return instance;
  };
  try {
    return { countout: await load(), memory };
  } finally {
    WebAssembly.instantiate = instantiate;
  }
}
