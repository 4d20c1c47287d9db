// Has a worker do one large task. worker.js is the other end. A job is stopped by ending its worker,
// since the core cannot be interrupted.
import { checkTextSize, InputError } from '../api/checks.js';
import { ProgressRow } from './progress-row.js';

/** @import { Answer } from '../lib/types.js' */
/** @import { StartJob } from './types.js' */

const COULD_NOT_RUN =
  'Countout’s solver for large inputs could not run. If Countout is shown inside another page, open it in a tab of its own.';

const WORKER_ENTRY = "importModule('app/worker.js').catch(reportError);";

/** @type {string | undefined} */
let scriptUrl;
/** @type {Worker | undefined} one that has finished, and saves the next job its start-up */
let idleWorker;

/** A worker runs the page's own script, so it needs nothing from the network or the disk. */
function startWorker() {
  if (!scriptUrl) {
    const modules = String(document.getElementById('modules')?.textContent);
    scriptUrl = URL.createObjectURL(new Blob([modules, WORKER_ENTRY], { type: 'text/javascript' }));
  }
  return new Worker(scriptUrl);
}

/**
 * Replaces each file by its bytes. From disk, WebKit lets the page read a file but not its workers.
 * @param {object} input
 */
async function withFilesRead(input) {
  const read = { ...input };
  const transfer = [];
  for (const [key, value] of Object.entries(input)) {
    if (!(value instanceof Blob)) continue;
    checkTextSize(value.size);
    const buffer = await value.arrayBuffer().catch(() => {
      throw new InputError('The file has changed or moved since it was chosen. Choose it again.');
    });
    Object.assign(read, { [key]: new Uint8Array(buffer) });
    transfer.push(buffer);
  }
  return { input: read, transfer };
}

class Job {
  /** @type {Worker | undefined} while it is working for this job */
  #worker;
  #row = new ProgressRow();

  /**
   * @param {string} name of a task
   * @param {object} input
   * @param {(answer: Answer<any>) => void} onAnswer
   */
  constructor(name, input, onAnswer) {
    this.name = name;
    this.input = input;
    this.onAnswer = onAnswer;
  }

  start() {
    this.stop();
    const isListening = idleWorker !== undefined;
    try {
      this.#worker = idleWorker ?? startWorker();
    } catch {
      this.#halt(COULD_NOT_RUN);
      return;
    }
    idleWorker = undefined;

    const worker = this.#worker;
    worker.onerror = () => {
      if (worker === this.#worker) this.#halt(COULD_NOT_RUN);
    };
    worker.onmessage = ({ data }) => {
      if (worker !== this.#worker) return;
      if (data.isListening) this.#send(worker);
      else if (data.answer) this.#finish(data.answer);
      else this.#row.setProgress(data.progress);
    };
    this.#row.showWorkingSoon(() => this.#halt('Cancelled.'));
    if (isListening) this.#send(worker);
  }

  /** After this, no answer comes. */
  stop() {
    this.#row.remove();
    this.#endWorker();
  }

  #endWorker() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  /** @param {Worker} worker */
  async #send(worker) {
    try {
      const { input, transfer } = await withFilesRead(this.input);
      worker.postMessage({ name: this.name, input }, transfer);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (worker === this.#worker) this.#finish({ error: error.message });
    }
  }

  /** @param {Answer<any>} answer */
  #finish(answer) {
    idleWorker?.terminate();
    idleWorker = this.#worker;
    this.#worker = undefined;
    this.#row.remove();
    this.onAnswer(answer);
  }

  /** @param {string} reason */
  #halt(reason) {
    this.#endWorker();
    this.#row.showHalted(reason, () => this.start());
  }
}

/** @type {StartJob} */
export function startJob(task, input, onAnswer) {
  const job = new Job(task.name, input, onAnswer);
  job.start();
  return () => job.stop();
}
