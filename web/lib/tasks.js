// Doing a task, which is work for the core that may be too large for the page's thread.
import { InputError } from '../api/checks.js';

/** @import { Answer, AnyTask, Progress, Task } from './types.js' */

/**
 * A refusal of the input is an answer, and any other error is a bug.
 * @type {<Result>(work: () => Result) => Answer<Result>}
 */
export function attempt(work) {
  try {
    return { value: work() };
  } catch (error) {
    if (!(error instanceof InputError || error instanceof RangeError)) throw error;
    const { message, line, column = 1 } = /** @type {InputError} */ (error);
    return line ? { error: message, place: { line, column } } : { error: message };
  }
}

/**
 * Does a task on this thread.
 * @type {<Input, Result>(task: Task<Input, Result>, input: Input, progress?: Progress) => Answer<Result>}
 */
export const perform = (task, input, progress = () => {}) =>
  attempt(() => task.run(input, progress));

/**
 * Whether a task can be done at once, on the page's thread. Reading a file never can.
 * @type {(task: AnyTask, input: object) => boolean}
 */
export const isQuick = (task, input) =>
  !Object.values(input).some((value) => value instanceof Blob) && task.isSmall(input);
