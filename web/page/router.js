// Shows the view that the address names, and keeps the address in step with it.
import { decodeLink, encodeLink, stateOf, textLength } from '../model/link.js';
import { byId, setText } from '../ui/dom.js';
import { Address } from './address.js';

/** @import { State, ViewName } from '../model/link.js' */
/** @import { NamesPanel } from './parts/names-panel.js' */

/**
 * @typedef {object} View
 * @property {ViewName} name
 * @property {(state: State) => void} open
 * @property {() => State} state
 * @property {() => void} [greet] takes the focus, if it has a question to ask
 * @property {() => void} [leave]
 * @property {NamesPanel} [names]
 */

const LONGEST_ADDRESS = 100_000;
const TOO_LARGE =
  'This game is too large for the address bar, so a reload would lose it. ' +
  'To keep it, choose “Copy the link” under “Share and download”.';

export class Router {
  #address = new Address();
  /** @type {Map<ViewName, View>} */
  #views = new Map();
  /** @type {Map<View, string>} the history entry whose state each view holds */
  #held = new Map();
  /** @type {Map<string, State>} by history entry, the states that a fragment cannot hold */
  #kept = new Map();
  /** @type {View | undefined} */
  #current;
  /** @type {{ from: View, names: string[] } | undefined} for the other game, when it is next shown */
  #carried;

  /** @param {View[]} views */
  start(views) {
    for (const view of views) {
      this.#views.set(view.name, view);
      view.open(stateOf());
      this.#tabOf(view).onclick = (event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        if (view !== this.#current) this.#visit(view, () => this.#handNamesTo(view));
        view.greet?.();
      };
    }
    addEventListener('popstate', () => this.#arrive());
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
   * @param {ReturnType<typeof decodeLink>} link
   */
  follow({ view, state, problem }) {
    this.go(view, state);
    if (problem) this.warn(problem);
  }

  /** @param {string} problem */
  warn(problem) {
    setText(byId('link-problem'), problem);
  }

  /**
   * @param {View} from
   * @param {string[]} names
   */
  carry(from, names) {
    this.#carried = { from, names };
  }

  /**
   * Writes a view's changed state into the address bar.
   * @param {View} view
   */
  save(view) {
    if (view !== this.#current) return;
    const state = view.state();
    const fits = textLength(state) <= LONGEST_ADDRESS;
    this.#address.replace(fits ? encodeLink(view.name, state) : `#${view.name}`);
    if (fits && !state.files) this.#kept.delete(this.#address.entry);
    else this.#kept.set(this.#address.entry, state);
    if (!fits && view.name !== 'judge') this.warn(TOO_LARGE);
  }

  /**
   * @param {View} view
   * @param {() => void} prepare
   */
  #visit(view, prepare) {
    if (this.#current) this.save(this.#current);
    this.#address.push(`#${view.name}`);
    this.warn('');
    this.#show(view, prepare);
    this.save(view);
  }

  #arrive() {
    const entry = this.#address.arrive();
    const { view: name, state, problem } = decodeLink(location.hash);
    const view = this.#view(name);
    const isHeld = this.#held.get(view) === entry;
    this.warn(problem);
    this.#show(view, () => isHeld || view.open(this.#kept.get(entry) ?? state));
    view.greet?.();
  }

  /**
   * @param {View} view
   * @param {() => void} prepare runs while no view is current, so that it saves nothing
   */
  #show(view, prepare) {
    const previous = this.#current;
    this.#current = undefined;
    previous?.leave?.();
    for (const other of this.#views.values()) {
      byId(other.name).hidden = other !== view;
      this.#tabOf(other).setAttribute('aria-current', other === view ? 'page' : 'false');
    }
    document.title = `${this.#tabOf(view).textContent} · Countout`;
    prepare();
    this.#held.set(view, this.#address.entry);
    this.#current = view;
  }

  /** @param {View} view */
  #handNamesTo(view) {
    if (!view.names || !this.#carried || this.#carried.from === view) return;
    view.names.take(this.#carried.names);
    this.#carried = undefined;
  }

  /** @param {ViewName} name */
  #view = (name) => /** @type {View} */ (this.#views.get(name));

  /** @param {View} view */
  #tabOf = (view) =>
    /** @type {HTMLElement} */ (document.querySelector(`nav [href="#${view.name}"]`));
}
