// Runs the one loop that every view shares: action → state → link and outcome → screen. It has no
// browser in it. The history, the worker and the screen are its arguments, so Node runs it too.
import { decodeLink, encodeLink, roughLength } from '../lib/link.js';
import { haveSameValues } from '../lib/lists.js';
import { isQuick, perform } from '../lib/tasks.js';
import { AnswerCache } from './answer-cache.js';
import { readLinkFile, writeLinkFile } from './link-file.js';
import { VIEWS } from './views.js';

/** @import { Answer, AnyApp, AnyState, AnyView, Decoded, Group } from '../lib/types.js' */
/** @import { Platform, Tab } from './types.js' */

const LONGEST_ADDRESS = 100_000;
/** Chat and mail programs cut links not far beyond this. */
const LONGEST_SHARED = 4000;

/** @type {(view: AnyView, state: AnyState) => AnyState} */
const onLeave = (view, state) => view.onLeave?.(state) ?? state;

/** @type {(view: AnyView, state: AnyState) => AnyState} */
function forHistory(view, state) {
  const left = onLeave(view, state);
  return view.forHistory?.(left) ?? left;
}

/** @type {(view: AnyView, decoded: Decoded) => AnyState} */
function stateOf(view, { link, problem }) {
  const state = view.fromLink(link);
  return { ...state, notice: `${problem} ${state.notice}`.trim() };
}

export class Controller {
  #history;
  #startJob;
  #screen;
  #tabs;
  #current;
  /** @type {Map<string, AnyState>} by history entry, so that Back restores what no link holds */
  #remembered = new Map();
  /** @type {Group | undefined} the names in the game that was left last */
  #lastGroup;

  /** @param {Platform} platform */
  constructor({ history, startJob, screen }) {
    this.#history = history;
    this.#startJob = startJob;
    this.#screen = screen;
    this.#tabs = VIEWS.map((view) => this.#makeTab(view));
    this.#current = this.#tabs[0];
  }

  start() {
    this.#history.listen((fragment) => this.#arrive(fragment));
  }

  /** @param {string} name of a view */
  chooseTab(name) {
    const tab = this.#tabNamed(name);
    if (tab !== this.#current) {
      this.#leave();
      const state = tab.view.cameFrom?.(tab.state, this.#current.view.name) ?? tab.state;
      const adopted = this.#lastGroup && tab.view.adoptGroup?.(state, this.#lastGroup);
      this.#push(tab, adopted ?? state);
    }
    this.#screen.askFirstQuestion();
  }

  /**
   * @param {AnyView} view
   * @returns {Tab}
   */
  #makeTab(view) {
    return {
      view,
      state: view.fromLink({ values: {}, lists: {} }),
      answers: new AnswerCache(this.#startJob, () => this.#render()),
      app: this.#appFor(view),
    };
  }

  /** @param {string} name */
  #tabNamed(name) {
    return this.#tabs.find(({ view }) => view.name === name) ?? this.#tabs[0];
  }

  /**
   * The browser has moved to an entry: by loading, by Back or Forward, or by a link.
   * @param {string} fragment
   */
  #arrive(fragment) {
    this.#leave();
    const decoded = decodeLink(VIEWS, fragment);
    const tab = this.#tabNamed(decoded.name);
    const remembered = this.#remembered.get(this.#history.entry);
    if (remembered) {
      // A tab that is still as that entry saw it keeps its state, and with it its secrets.
      const isUnchanged = haveSameValues(remembered, forHistory(tab.view, tab.state));
      this.#replace(tab, isUnchanged ? tab.state : remembered);
    } else {
      this.#select(tab, stateOf(tab.view, decoded));
      this.#rememberAndRender();
      this.#screen.showResult();
    }
    this.#screen.askFirstQuestion();
  }

  /**
   * Opens a state as a new entry, as following a link does.
   * @param {Tab} tab
   * @param {AnyState} state
   */
  #open(tab, state) {
    this.#leave();
    this.#push(tab, state);
    this.#screen.showResult();
  }

  /** @param {Decoded} decoded */
  #openLink(decoded) {
    const tab = this.#tabNamed(decoded.name);
    this.#open(tab, stateOf(tab.view, decoded));
  }

  #leave() {
    const tab = this.#current;
    const left = onLeave(tab.view, tab.state);
    this.#lastGroup = tab.view.groupOf?.(left) ?? this.#lastGroup;
    if (haveSameValues(left, tab.state)) return;
    tab.state = left;
    this.#render();
  }

  /**
   * @param {Tab} tab
   * @param {string} action
   * @param {unknown[]} args
   */
  #act(tab, action, args) {
    const { view } = tab;
    const before = { ...tab.state, notice: '' };
    const after = view.actions[action](before, ...args);
    const hasChanged = !haveSameValues(before, { ...after, notice: '' });
    if (tab !== this.#current) {
      tab.state = after;
    } else if (hasChanged && (view.undoable.includes(action) || view.isCostly?.(before, after))) {
      this.#push(tab, after);
    } else {
      this.#replace(tab, after);
    }
  }

  /** @type {(tab: Tab, state: AnyState) => void} */
  #push(tab, state) {
    this.#select(tab, state);
    this.#history.push(this.#fragment());
    this.#rememberAndRender();
  }

  /** @type {(tab: Tab, state: AnyState) => void} */
  #replace(tab, state) {
    this.#select(tab, state);
    this.#history.replace(this.#fragment());
    this.#rememberAndRender();
  }

  /** @type {(tab: Tab, state: AnyState) => void} */
  #select(tab, state) {
    if (tab !== this.#current) this.#current.answers.clear();
    this.#current = tab;
    tab.state = state;
  }

  #rememberAndRender() {
    const { view, state } = this.#current;
    this.#remembered.set(this.#history.entry, forHistory(view, state));
    this.#render();
  }

  #render() {
    const { view, state, answers, app } = this.#current;
    const warning = view.unsaved(state, roughLength(this.#link()) <= LONGEST_ADDRESS);
    const notice = `${state.notice} ${warning}`.trim();
    const outcome = answers.workOut((ask) => view.outcome(state, ask));
    this.#screen.show({ view, state, outcome, notice, app });
  }

  #link() {
    return this.#current.view.toLink(this.#current.state);
  }

  /** A link that is too long leaves only the view's name. */
  #fragment() {
    const { view } = this.#current;
    const link = this.#link();
    return roughLength(link) <= LONGEST_ADDRESS ? encodeLink(view, link) : `#${view.name}`;
  }

  #linkToShare() {
    const link = this.#history.page + this.#fragment();
    const length = Math.max(link.length, roughLength(this.#link()));
    return length <= LONGEST_SHARED ? link : undefined;
  }

  /** @type {AnyApp['run']} */
  #run = async (task, input) => {
    /** @type {Answer<any>} */
    const { value, error } = isQuick(task, input)
      ? perform(task, input)
      : await new Promise((resolve) => this.#startJob(task, input, resolve));
    if (value === undefined) throw new Error(error);
    return value;
  };

  /**
   * @param {AnyView} view
   * @returns {AnyApp}
   */
  #appFor(view) {
    const acts = Object.keys(view.actions).map((action) => [
      action,
      (/** @type {unknown[]} */ ...args) => this.#act(this.#tabNamed(view.name), action, args),
    ]);
    return {
      act: Object.fromEntries(acts),
      run: this.#run,
      open: (name, values) => this.#openLink({ name, link: { values, lists: {} }, problem: '' }),
      drawAmong: (group, seed) => {
        const tab = this.#tabs.find((each) => each.view.drawAmong);
        if (tab?.view.drawAmong) this.#open(tab, tab.view.drawAmong(group, seed));
      },
      link: () => this.#linkToShare(),
      linkFile: () =>
        this.#run(writeLinkFile, { page: this.#history.page, view: view.name, link: this.#link() }),
      openLinkFile: async (file) => {
        const decoded = await this.#run(readLinkFile, { name: file.name, content: file });
        // Taking in a huge link and passing it on to the worker are too much for one task.
        setTimeout(() => this.#openLink(decoded));
      },
    };
  }
}
