// This thread's instance of the core. It keeps nothing between calls, so pure code may call it.
import { InputError, load } from '../countout.js';

export const countout = await load();

/** @type {<Result>(read: () => Result) => Result | undefined} */
export function unlessRefused(read) {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

/**
 * Does a task on this thread. It is an `Ask` that never keeps anyone waiting.
 * @template Input, Result
 * @param {Page.Task<Input, Result>} task
 * @param {Input} input
 * @param {Page.Progress} progress
 * @returns {Page.Answer<Result>}
 */
export function perform(task, input, progress = () => {}) {
  try {
    return { value: task.run(input, progress) };
  } catch (error) {
    if (error instanceof InputError || error instanceof RangeError) return { error: error.message };
    throw error;
  }
}
