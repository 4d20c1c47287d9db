// Runs tasks in a worker, one at a time, where only the newest counts. Shows progress and Cancel.
import { startWorker } from '../../app/platform.js';
import { html, withAttributes } from '../../ui/dom.js';

/** @import { Tasks } from '../../app/worker.js' */

const SHOW_PROGRESS_MS = 300;
const STOP_STALE_MS = 150; // a stale task that ends sooner is cheaper to wait for than a new worker

/** @typedef {{ message: object, onResult(result: any): void, onError(error: string): void }} Order */

export class Job {
  /** @type {Worker | undefined} */
  #worker;
  #isListening = false;
  /** @type {Order | undefined} the one whose answer is wanted */
  #wanted;
  /** @type {Order | undefined} the one that the worker has */
  #running;
  #progressTimer = 0;
  #staleTimer = 0;
  #bar = withAttributes(html('progress'), { 'aria-label': 'Progress' });
  #panel = html('p', { className: 'working', hidden: true });

  /** @param {HTMLElement} parent where the progress shows */
  constructor(parent) {
    parent.append(this.#panel);
  }

  /**
   * Neither callback is called once a newer task has been given, or this one dropped or cancelled.
   * @template {keyof Tasks} Name
   * @param {Name} task
   * @param {Parameters<Tasks[Name]>[0]} request
   * @param {(result: Awaited<ReturnType<Tasks[Name]>>) => void} onResult
   * @param {(error: string) => void} onError
   */
  run(task, request, onResult, onError) {
    this.#want({ message: { task, request }, onResult, onError });
  }

  /** Gives up the current task, because its input has changed. */
  drop() {
    this.#want(undefined);
  }

  /** @param {Order | undefined} order */
  #want(order) {
    this.#wanted = order;
    this.#panel.hidden = true;
    clearTimeout(this.#progressTimer);
    if (order) {
      this.#bar.removeAttribute('value');
      this.#progressTimer = setTimeout(() => this.#showProgress(order), SHOW_PROGRESS_MS);
    }
    if (this.#running) this.#staleTimer ||= setTimeout(() => this.#restart(), STOP_STALE_MS);
    this.#send();
  }

  #send() {
    if (!this.#wanted || this.#running) return;
    if (!this.#worker) {
      this.#worker = startWorker();
      this.#worker.onmessage = ({ data }) => this.#receive(data);
      this.#worker.onerror = () => {
        this.#stopWorker();
        this.#finish()?.onError('The solver could not run. Check your connection and reload.');
      };
    }
    if (!this.#isListening) return;
    this.#running = this.#wanted;
    this.#worker.postMessage(this.#running.message);
  }

  /** @param {{ isListening?: true, progress?: number, result?: unknown, error?: string }} data */
  #receive({ isListening, progress, result, error }) {
    const isWanted = this.#running !== undefined && this.#running === this.#wanted;
    if (progress !== undefined) {
      if (isWanted) this.#bar.value = progress;
      return;
    }
    this.#isListening ||= isListening === true;
    this.#becomeIdle();
    if (!isWanted) this.#send();
    else if (error === undefined) this.#finish()?.onResult(result);
    else this.#finish()?.onError(error);
  }

  #finish() {
    const order = this.#wanted;
    this.drop();
    return order;
  }

  #becomeIdle() {
    this.#running = undefined;
    clearTimeout(this.#staleTimer);
    this.#staleTimer = 0;
  }

  #stopWorker() {
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#isListening = false;
    this.#becomeIdle();
  }

  #restart() {
    this.#stopWorker();
    this.#send();
  }

  /** @param {Order} order */
  #showProgress(order) {
    const again = html('button', { onclick: () => this.#want(order) }, 'Try again');
    const cancel = html('button', {}, 'Cancel');
    cancel.onclick = () => {
      this.#stopWorker();
      this.drop();
      this.#panel.replaceChildren('Cancelled.', again);
      this.#panel.hidden = false;
      again.focus();
    };
    this.#panel.replaceChildren('Working…', this.#bar, cancel);
    this.#panel.hidden = false;
  }
}
