// The page without a browser: the real controller, with a history, a worker and a screen of the
// test's own.
import { Controller } from '../../web/app/controller.js';
import { VIEWS } from '../../web/app/views.js';
import { perform } from '../../web/lib/tasks.js';
import { unmarked } from '../../web/lib/words.js';
import { peopleIn } from '../../web/pick/people.js';

export const SEED = '0123456789abcdef0123456789abcdef';
export const PAGE = 'https://example.test/countout/';

export const named = (...names) =>
  names.map((name) => `&name=${encodeURIComponent(name)}`).join('');

export const pupils = (count) =>
  named(...Array.from({ length: count }, (_, at) => `Alexandra Varga ${at}`));

/** A verdict of the odds, as its panel puts it. */
export const spoken = ({ grade, text }) => (grade ? `${grade}: ${text}` : text);

class MemoryHistory {
  page = PAGE;
  #made = 0;
  #index = 0;
  #entries;
  #onArrive;

  constructor(fragment) {
    this.#entries = [{ name: 'first', fragment }];
  }

  get entry() {
    return this.#entries[this.#index].name;
  }

  get fragment() {
    return this.#entries[this.#index].fragment;
  }

  listen(onArrive) {
    this.#onArrive = onArrive;
    onArrive(this.fragment);
  }

  push(fragment) {
    this.#entries.length = ++this.#index;
    this.#entries.push({ name: `entry ${++this.#made}`, fragment });
  }

  replace(fragment) {
    this.#entries[this.#index].fragment = fragment;
  }

  /** Like the browser, it does nothing at either end. */
  go(distance) {
    if (!this.#entries[this.#index + distance]) return;
    this.#index += distance;
    this.#onArrive(this.fragment);
  }
}

export class Session {
  /** While this is set, the worker answers only when `answerOne` is called. */
  holdsAnswers = false;
  #jobs = new Set();
  #controller;
  #app;

  constructor(fragment, views = VIEWS) {
    this.views = views;
    this.history = new MemoryHistory(fragment);
    this.reload();
    this.problem = this.state.notice;
  }

  reload() {
    this.#jobs.clear();
    this.#controller = new Controller({
      views: this.views,
      history: this.history,
      startJob: (task, input, onAnswer) => {
        const job = () => onAnswer(structuredClone(perform(task, structuredClone(input))));
        this.#jobs.add(job);
        return () => this.#jobs.delete(job);
      },
      screen: {
        show: ({ view, state, outcome, notice, app }) => {
          Object.assign(this, { view, state: frozen(state), outcome, notice });
          this.#app = app;
        },
        askFirstQuestion() {},
        showResult() {},
      },
    });
    this.#controller.start();
    return this.#settle();
  }

  act(action, ...args) {
    this.#app.act[action](...args);
    return this.#settle();
  }

  /** Calls one of the other things that a view may ask of the controller. */
  call(method, ...args) {
    const result = this.#app[method](...args);
    this.#settle();
    return result;
  }

  chooseTab(name) {
    this.#controller.chooseTab(name);
    return this.#settle();
  }

  back() {
    this.history.go(-1);
    return this.#settle();
  }

  forward() {
    this.history.go(1);
    return this.#settle();
  }

  present() {
    return this.act('present');
  }

  /** Pastes a text, by default on the head count. */
  async paste(text, action = 'takePaste', ...args) {
    return this.act(action, ...args, await this.#app.readPaste(text));
  }

  /** The labels of what is offered for a pasted text. */
  get offers() {
    return this.outcome.pasteOffer?.choices.map(({ label }) => label) ?? [];
  }

  get holdsSecrets() {
    return this.#controller.holdsSecrets();
  }

  /** Does what the clock does, until the count stops. */
  playOut() {
    while (this.state.timeline.isPlaying || this.state.timeline.isCounting) this.act('tick', 1);
    return this;
  }

  get isWaiting() {
    return this.#jobs.size > 0 || this.outcome.namesRead !== undefined;
  }

  /** Lets the oldest job answer, or else hands in names that were read, as the view does. */
  answerOne() {
    const [job] = this.#jobs;
    this.#jobs.delete(job);
    if (job) job();
    else if (this.outcome.namesRead) this.#app.act.takeNames(this.outcome.namesRead);
    return this;
  }

  get link() {
    return this.history.fragment;
  }

  /** The link without the parameters that show whether it arrived whole, and that it is a game's. */
  get bareLink() {
    return this.link.replace(/whole=1&(.*)&end=1$/, '$1').replace('game=1&', '');
  }

  /** What stands above the picture. */
  get told() {
    const { result, prompt, guess, remarks = [] } = this.outcome;
    const { who, verb } = result?.headline ?? {};
    const lines = [
      who && `${who} ${verb}.`,
      result?.lines.trimEnd() ?? prompt,
      guess?.fate,
      ...remarks,
    ];
    return unmarked(lines.filter(Boolean).join('\n'));
  }

  /** What “Copy the result” gives in a game. */
  get copied() {
    return unmarked(this.outcome.text ?? '');
  }

  /** The names as the page shows them. */
  get labels() {
    return this.state.people.list.labels;
  }

  /** Those whom Pick shows as away, as ticked, and as having missed a round, in the list's order. */
  get marks() {
    const { away, turns, missed } = this.outcome.marks;
    const people = peopleIn(this.state.people.list.names);
    const labelsOf = (marked) => this.labels.filter((_, at) => marked.includes(people[at]));
    const uncovered = missed.filter((person) => !turns.includes(person));
    return { away: labelsOf(away), turns: labelsOf(turns), missed: labelsOf(uncovered) };
  }

  /** Those whom the headline names. */
  get winners() {
    const who = this.outcome.result?.headline?.who ?? '';
    return [...who.matchAll(/\u2068(.*?)\u2069/g)].map(([, label]) => label);
  }

  /** The numbers of those whom the picture shows as picked. */
  get starred() {
    const { count = 0, firstNumber, state } = this.outcome.scene ?? {};
    const indices = [...Array(count).keys()].filter((index) => state(index) === 'picked');
    return indices.map((index) => index + firstNumber);
  }

  /** The text of the `csv` or `input` download. */
  async download(kind) {
    const { task, input } = this.outcome[kind];
    return (await this.call('run', task, input)).text();
  }

  #settle() {
    while (!this.holdsAnswers && this.isWaiting) this.answerOne();
    return this;
  }
}

/** An action that changed a state in place would now throw. */
function frozen(value) {
  if (Object(value) !== value || Object.isFrozen(value) || value instanceof Blob) return value;
  Object.values(value).forEach(frozen);
  return Object.freeze(value);
}
