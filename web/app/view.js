// What the controller knows of a view. Everything in one is pure but `mount`, and runs in Node.

/** @import { Link, Parameters } from './link.js' */
/** @import { Ask, Task } from './tasks.js' */

/**
 * A state is never changed in place. Its `notice` is shown until the next action.
 * @typedef {{ notice: string }} AnyState
 */

/**
 * Each action takes the state and its own arguments, and returns the next state.
 * @template State
 * @typedef {Record<string, (state: State, ...args: any[]) => State>} Actions
 */

/**
 * What a mounted view may ask of the controller.
 * @template Table its actions
 * @typedef {object} App
 * @property {{ [Name in keyof Table]: Table[Name] extends (state: any, ...args: infer Args) => any
 *   ? (...args: Args) => void : never }} act takes an action, and renders before it returns
 * @property {(view: string, values: Link['values']) => void} open a link, so that Back returns
 * @property {<Input extends object, Result>(task: Task<Input, Result>, input: Input) =>
 *   Promise<Result>} run work that no later action cancels, such as making a download
 * @property {() => string | undefined} link the page's address, unless it is too long to share
 * @property {() => Promise<Blob>} linkFile
 * @property {(file: File) => Promise<void>} openLinkFile
 */

/**
 * @template {AnyState} State
 * @template Outcome
 * @template {Actions<State>} Table
 * @typedef {object} View
 * @property {string} name in links, and the id of its section in the markup
 * @property {string} title
 * @property {Parameters} parameters
 * @property {(link: Link) => State} fromLink
 * @property {(state: State) => Link} toLink
 * @property {Table} actions
 * @property {(keyof Table)[]} undoable the actions that make a new entry in the history
 * @property {Task<any, any>[]} tasks all that it asks for or runs
 * @property {(state: State, ask: Ask) => Outcome} outcome
 * @property {(root: HTMLElement, app: App<Table>) => Mounted<State, Outcome>} mount
 * @property {(state: State, fits: boolean) => string} unsaved the warning about what a reload would
 *   lose, if anything; `fits` is whether the link fits in the address bar
 * @property {(state: State) => State} [atRest] stops whatever moves, as the user leaves
 * @property {(state: State) => Luggage} [pack] what the user takes along from this view
 * @property {(state: State, luggage: Luggage) => State} [unpack] when the view's tab is chosen
 */

/** @typedef {{ game: string, names: string[] }} Luggage */
/** @typedef {View<any, any, any>} AnyView */

/**
 * @template State, Outcome
 * @typedef {object} Mounted
 * @property {(state: State, outcome: Outcome) => void} render
 * @property {() => void} [greet] takes the focus, if the view has a question to ask
 * @property {() => void} [showResult] brings the result into view
 */

/**
 * @template {AnyState} State
 * @param {{ actions: Actions<State> }} view
 * @param {State} state
 * @param {string} action
 * @param {unknown[]} args
 */
export const update = (view, state, action, ...args) =>
  view.actions[action]({ ...state, notice: '' }, ...args);

/**
 * Whether two records hold the very same values.
 * @type {(left: Record<string, any>, right: Record<string, any>) => boolean}
 */
export const isSame = (left, right) =>
  Object.keys({ ...left, ...right }).every((key) => left[key] === right[key]);
