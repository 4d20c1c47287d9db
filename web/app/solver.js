// Answers an outcome's questions: small ones at once, large ones when the worker is done.

import { perform } from './core.js';
import { Job } from './job.js';

/** @import { Answer, AnyTask, Ask, Task } from './types.js' */

/**
 * Whether two records hold the very same values.
 * @type {(left: Record<string, any>, right: Record<string, any>) => boolean}
 */
export const isSame = (left, right) =>
  Object.keys({ ...left, ...right }).every((key) => left[key] === right[key]);

/** @type {(task: AnyTask, input: object) => boolean} */
const isForThisThread = (task, input) =>
  !Object.values(input).some((value) => value instanceof Blob) && task.isSmall(input);

export class Solver {
  /** @type {Map<string, { input: object, answer: Answer<any>, job?: Job }>} the newest, by task */
  #questions = new Map();

  /** @param {() => void} onAnswer called when a worker has answered */
  constructor(onAnswer) {
    this.onAnswer = onAnswer;
  }

  /**
   * Works out an outcome, and gives up the work that it no longer asks for.
   * @template Outcome
   * @param {(ask: Ask) => Outcome} outcomeOf
   */
  solve(outcomeOf) {
    const unasked = new Map(this.#questions);
    const outcome = outcomeOf((task, input) => {
      unasked.delete(task.name);
      return this.#ask(task, input);
    });
    for (const [name, { job }] of unasked) {
      job?.drop();
      this.#questions.delete(name);
    }
    return outcome;
  }

  /** @type {Ask} */
  #ask = (task, input) => {
    const before = this.#questions.get(task.name);
    if (before && isSame(before.input, input)) return before.answer;
    before?.job?.drop();
    if (isForThisThread(task, input)) {
      const answer = perform(task, input);
      this.#questions.set(task.name, { input, answer });
      return answer;
    }
    const job = new Job(task.name, input, (answer) => {
      this.#questions.set(task.name, { input, answer });
      this.onAnswer();
    });
    this.#questions.set(task.name, { input, answer: {}, job });
    return {};
  };
}

/**
 * Does a task to its end, whatever the user does meanwhile.
 * @template {object} Input
 * @template Result
 * @param {Task<Input, Result>} task
 * @param {Input} input
 */
export async function run(task, input) {
  /** @type {Answer<Result>} */
  const { value, error } = isForThisThread(task, input)
    ? perform(task, input)
    : await new Promise((resolve) => new Job(task.name, input, resolve));
  if (value === undefined) throw new Error(error);
  return value;
}
