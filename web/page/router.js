// Keeps the views and the address bar in step.
import { decodeLink, encodeLink, textLength } from '../model/link.js';
import { byId } from './parts/dom.js';

/** @import { State, ViewName } from '../model/link.js' */

/**
 * @typedef {object} View
 * @property {ViewName} name
 * @property {(state: State) => void} open
 * @property {() => State} state
 * @property {() => void} greet takes the focus, if it has a question to ask
 * @property {() => void} [leave]
 * @property {(names: string[]) => void} [takeNames]
 */

const LONGEST_ADDRESS = 100_000;

// Chromium and Firefox ignore more than 200 history changes in 10 seconds.
const BURST = 70;
const REFILL_MS = 100;

export class Router {
  /** @type {Map<ViewName, View>} */
  #views = new Map();
  /** @type {Map<View, string>} the fragment that stands for what each view holds */
  #fragments = new Map();
  /** @type {View | undefined} */
  #current;
  /** @type {{ from: View, names: string[] } | undefined} for the other game, when it is next shown */
  #carried;
  #writes = { left: BURST, at: 0, timer: 0 };

  /** @param {View[]} views */
  start(views) {
    for (const view of views) {
      this.#views.set(view.name, view);
      view.open(decodeLink('').state);
      this.#tabOf(view).onclick = (event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        if (view !== this.#current) this.#visit(view, () => this.#handNamesTo(view));
        view.greet();
      };
    }
    addEventListener('hashchange', () => this.#arrive());
    this.#arrive();
  }

  /**
   * Opens a state as a new entry in the history, so that Back undoes it.
   * @param {ViewName} name
   * @param {State} state
   */
  go(name, state) {
    const view = this.#view(name);
    const given = Object.entries(state.values).filter(([, value]) => value);
    this.#visit(view, () => view.open({ ...state, values: Object.fromEntries(given) }));
  }

  /**
   * Like `go`, for a link that may be too long for the address bar.
   * @param {string} fragment
   */
  follow(fragment) {
    const { view, state, problem } = decodeLink(fragment);
    this.go(view, state);
    this.warn(problem);
  }

  /** @param {string} problem */
  warn(problem) {
    byId('link-problem').textContent = problem;
  }

  /**
   * @param {View} from
   * @param {string[]} names
   */
  carry(from, names) {
    this.#carried = { from, names };
  }

  /**
   * Writes a view's changed state into the address bar: at once, or soon if changes are streaming.
   * @param {View} view
   */
  save(view) {
    if (view !== this.#current) return;
    const writes = this.#writes;
    const now = performance.now();
    writes.left = Math.min(BURST, writes.left + (now - writes.at) / REFILL_MS);
    writes.at = now;
    if (writes.left < 1) this.#writeLater();
    else if (this.#write('replaceState')) writes.left--;
  }

  /**
   * Returns whether the address changed.
   * @param {'pushState' | 'replaceState'} method
   */
  #write(method) {
    this.#cancelWrite();
    const view = this.#current;
    if (!view) return false;
    const state = view.state();
    const fits = textLength(state) <= LONGEST_ADDRESS;
    const fragment = fits ? encodeLink(view.name, state) : `#${view.name}`;
    this.#fragments.set(view, fragment);
    if (fragment === location.hash) return false;
    try {
      history[method](null, '', fragment);
    } catch {
      this.#writeLater(); // Safari allows fewer changes, and throws
    }
    return true;
  }

  #writeLater() {
    this.#writes.timer ||= setTimeout(() => {
      this.#cancelWrite();
      if (this.#current) this.save(this.#current);
    }, REFILL_MS);
  }

  #cancelWrite() {
    clearTimeout(this.#writes.timer);
    this.#writes.timer = 0;
  }

  /**
   * @param {View} view
   * @param {() => void} prepare
   */
  #visit(view, prepare) {
    this.#write('replaceState');
    this.warn('');
    this.#show(view, prepare);
    this.#write('pushState');
  }

  #arrive() {
    this.#cancelWrite();
    const { view: name, state, problem } = decodeLink(location.hash);
    const view = this.#view(name);
    this.warn(problem);
    // A view that still holds this fragment's state may hold more than a link can, such as a file.
    const isHeld = this.#fragments.get(view) === location.hash;
    this.#fragments.set(view, location.hash);
    this.#show(view, () => isHeld || view.open(state));
    view.greet();
  }

  /**
   * @param {View} view
   * @param {() => void} prepare runs while no view is current, so that it saves nothing
   */
  #show(view, prepare) {
    this.#current?.leave?.();
    this.#current = undefined;
    for (const other of this.#views.values()) {
      byId(other.name).hidden = other !== view;
      this.#tabOf(other).setAttribute('aria-current', other === view ? 'page' : 'false');
    }
    document.title = `${this.#tabOf(view).textContent} · Countout`;
    prepare();
    this.#current = view;
  }

  /** @param {View} view */
  #handNamesTo(view) {
    if (!view.takeNames || !this.#carried || this.#carried.from === view) return;
    view.takeNames(this.#carried.names);
    this.#carried = undefined;
  }

  /** @param {ViewName} name */
  #view = (name) => /** @type {View} */ (this.#views.get(name));

  /** @param {View} view */
  #tabOf = (view) =>
    /** @type {HTMLElement} */ (document.querySelector(`nav [href="#${view.name}"]`));
}
