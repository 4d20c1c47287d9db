// A task is work for the core that may be too large for the page's thread.
import { InputError } from '../countout.js';

/** @typedef {(fraction: number) => void} Progress */

/**
 * @template Input a flat record; the same values get the remembered answer. A `File` among them
 *   reaches `run` as a `Uint8Array`, and always in the worker.
 * @template Result
 * @typedef {object} Task
 * @property {string} name unlike any other task's
 * @property {(input: Input) => boolean} isSmall enough to be done at once, on the page's thread
 * @property {(input: Input, progress: Progress) => Result} run
 */

/**
 * Holds the result, or what is wrong with the input, or neither while the worker is at it.
 * @template Result
 * @typedef {{ value?: Result, error?: string }} Answer
 */

/**
 * @typedef {<Input extends object, Result>(task: Task<Input, Result>, input: Input) =>
 *   Answer<Result>} Ask
 */

/**
 * Does a task on this thread. It is an `Ask` that never keeps anyone waiting.
 * @template Input, Result
 * @param {Task<Input, Result>} task
 * @param {Input} input
 * @param {Progress} progress
 * @returns {Answer<Result>}
 */
export function perform(task, input, progress = () => {}) {
  try {
    return { value: task.run(input, progress) };
  } catch (error) {
    if (error instanceof InputError || error instanceof RangeError) return { error: error.message };
    throw error;
  }
}
