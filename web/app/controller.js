// Runs the one loop that every view shares: action → state → link and outcome → screen. It has no
// browser in it. The history, the worker and the screen are its arguments, so Node runs it too.
import { encodeLink, roughLength } from '../lib/link.js';
import { haveSameValues } from '../lib/lists.js';
import { isQuick, perform } from '../lib/tasks.js';
import { readLink } from '../migration/index.js';
import { AnswerCache } from './answer-cache.js';
import { readLinkFile, writeLinkFile } from './link-file.js';

/** @import { Answer, AnyApp, AnyState, AnyView, Decoded } from '../lib/types.js' */
/** @import { Platform, Tab } from './types.js' */

const LONGEST_ADDRESS = 100_000;
/** Telegram splits a message at 4,096 characters. */
const LONGEST_SHARED = 4000;

/** @type {(view: AnyView, state: AnyState) => AnyState} */
const onLeave = (view, state) => view.onLeave?.(state) ?? state;

/** @type {(view: AnyView, state: AnyState) => AnyState} */
function forHistory(view, state) {
  const left = onLeave(view, state);
  return view.forHistory?.(left) ?? left;
}

/** @type {(tab: Tab, state: AnyState) => AnyState} */
const inPlaceOf = (tab, state) => tab.view.carryOver?.(state, tab.state) ?? state;

/** @type {(view: AnyView, decoded: Decoded) => AnyState} */
function stateOf(view, { link, problem, referral }) {
  const state = view.fromLink(link);
  return { ...state, referral, notice: `${problem} ${state.notice}`.trim() };
}

export class Controller {
  #views;
  #history;
  #startJob;
  #screen;
  #tabs;
  #current;
  /** @type {Map<string, AnyState>} by history entry, so that Back restores what no link holds */
  #remembered = new Map();
  /** The action that came last, if nothing else has happened since. */
  #latestAction = '';

  /** @param {Platform} platform */
  constructor({ views, history, startJob, screen }) {
    this.#views = views;
    this.#history = history;
    this.#startJob = startJob;
    this.#screen = screen;
    this.#tabs = views.map((view) => this.#makeTab(view));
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
      this.#push(tab, this.#onEntering(tab));
    }
    this.#screen.askFirstQuestion();
  }

  /** Shows the same state again, since its outcome may depend on the day. */
  refresh() {
    this.#render();
  }

  /** Whether the user should be asked before the page is left. */
  holdsSecrets() {
    return this.#tabs.some(({ view, state }) => view.holdsSecrets?.(state));
  }

  /**
   * The state of a tab that the user goes to from the current one.
   * @param {Tab} tab
   */
  #onEntering({ view, state }) {
    return view.cameFrom?.(state, this.#current.view.name) ?? state;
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
    const decoded = readLink(this.#views, fragment);
    const tab = this.#tabNamed(decoded.name);
    const remembered = this.#remembered.get(this.#history.entry);
    const state = inPlaceOf(tab, remembered ?? stateOf(tab.view, decoded));
    if (remembered) {
      this.#replace(tab, state);
    } else {
      // The address stays as it was given, so that a damaged link can be mended there.
      this.#select(tab, state);
      this.#rememberAndRender();
    }
    if (!remembered) this.#screen.showResult();
    this.#screen.askFirstQuestion();
  }

  /**
   * Opens a link as a new entry, as following it does.
   * @param {Decoded} decoded
   */
  #openLink(decoded) {
    const tab = this.#tabNamed(decoded.name);
    this.#leave();
    this.#push(tab, inPlaceOf(tab, stateOf(tab.view, decoded)));
    this.#screen.showResult();
  }

  #leave() {
    this.#latestAction = '';
    const tab = this.#current;
    const left = onLeave(tab.view, tab.state);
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
    const startsRun = action !== this.#latestAction && view.undoableAsRun?.includes(action);
    const isUndoable =
      startsRun || view.undoable.includes(action) || view.isCostly?.(before, after);
    this.#latestAction = action;
    if (tab !== this.#current) {
      tab.state = after;
    } else if (hasChanged && isUndoable) {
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
    const { view, state } = this.#current;
    const { values, lists } = view.toLink(state);
    const kept = state.referral?.kept;
    return { values: { ...values, ...kept?.values }, lists: { ...lists, ...kept?.lists } };
  }

  /** A link that is too long leaves only the view's name. */
  #fragment() {
    const { view } = this.#current;
    const link = this.#link();
    return roughLength(link) <= LONGEST_ADDRESS ? encodeLink(view, link) : `#${view.name}`;
  }

  /** @type {AnyApp['link']} */
  #linkToShare = () => {
    if (!this.#history.page) return { obstacle: 'local' };
    const address = this.#history.page + this.#fragment();
    const length = Math.max(address.length, roughLength(this.#link()));
    return length <= LONGEST_SHARED ? { address } : { obstacle: 'long' };
  };

  /** @type {AnyApp['readPaste']} */
  #readPaste = async (text) => {
    const { view: current } = this.#current;
    /** @param {AnyView} view */
    const readIn = ({ pasting }) => pasting && this.#run(pasting.read, { text });
    const paste = await readIn(current);
    for (const view of this.#views) {
      if (view === current || !(await readIn(view))?.input) continue;
      return { ...paste, otherGame: { name: view.name, title: view.title } };
    }
    return paste;
  };

  /** @type {AnyApp['pasteInto']} */
  #pasteInto = async (name, text) => {
    const tab = this.#tabNamed(name);
    const { pasting } = tab.view;
    if (!pasting) return;
    const paste = await this.#run(pasting.read, { text });
    this.#leave();
    this.#push(tab, pasting.take(this.#onEntering(tab), paste));
    this.#screen.showResult();
  };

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
      open: (name, values, lists = {}) =>
        this.#openLink({ name, link: { values, lists }, problem: '' }),
      readPaste: this.#readPaste,
      pasteInto: this.#pasteInto,
      link: this.#linkToShare,
      linkFile: () =>
        this.#run(writeLinkFile, { page: this.#history.page, view: view.name, link: this.#link() }),
      openLinkFile: async (name, text) => {
        const decoded = await this.#run(readLinkFile, { name, text });
        // Taking in a huge link and passing it on to the worker are too much for one task.
        setTimeout(() => this.#openLink(decoded));
      },
    };
  }
}
