// Runs one task at a time off the page's thread. page/parts/job.js is the other end.
import { load } from '../countout.js';
import { messageOf } from '../ui/words.js';
import { gameTasks } from '../worker/games.js';
import { judgeTasks } from '../worker/judge.js';

/** @typedef {ReturnType<typeof gameTasks> & ReturnType<typeof judgeTasks>} Tasks */

/** @param {number} progress */
const report = (progress) => postMessage({ progress });

const ready = load().then((countout) => ({
  ...gameTasks(countout, report),
  ...judgeTasks(countout, report),
}));

/**
 * The buffers in a result, which are moved to the page and not copied.
 * @param {unknown} value
 * @returns {Transferable[]}
 */
function buffersIn(value) {
  if (ArrayBuffer.isView(value)) return [/** @type {ArrayBuffer} */ (value.buffer)];
  return value?.constructor === Object ? Object.values(value).flatMap(buffersIn) : [];
}

addEventListener('message', async ({ data }) => {
  try {
    const result = await (await ready)[/** @type {keyof Tasks} */ (data.task)](data.request);
    postMessage({ result }, { transfer: [...new Set(buffersIn(result))] });
  } catch (error) {
    postMessage({ error: messageOf(error) });
  }
});
postMessage({ isListening: true });
