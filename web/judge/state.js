// The state of Judge files, its actions and its link.
import { FLAG, flag, LIST, TYPED } from '../lib/link.js';
import { listed } from '../lib/words.js';
import { JUDGINGS } from './games.js';

/** @import { Grammar, Link } from '../lib/types.js' */
/** @import { State, Texts } from './types.js' */

const USUAL_GAME = 'mash';
export const USUAL_SEED = '1';
/** @type {Texts[]} always the same array, so that a second tap changes no state */
const NO_RUNS = [];
const NEW_SEARCH = 'This starts a new search. The browser’s Back restores the old one.';

/** @satisfies {Grammar} */
export const parameters = {
  game: new RegExp(`^(${JUDGINGS.map(({ name }) => name).join('|')})$`),
  input: TYPED,
  output: TYPED,
  old: FLAG,
  blank: FLAG,
  ran: LIST,
  printed: LIST,
  seed: TYPED,
};

/**
 * A link that names a seed is about the tests, so their steps start unfolded.
 * @type {(link: Link) => State}
 */
export const fromLink = ({
  values: { game, input = '', output = '', old, blank, seed },
  lists: { ran = [], printed = [] },
}) => ({
  notice: '',
  game: game ?? USUAL_GAME,
  isGameChosen: Boolean(game),
  input,
  output,
  outputFor: old ? null : input,
  printedNothing: Boolean(blank) && !output,
  earlier: ran.slice(0, printed.length).map((text, at) => ({ input: text, output: printed[at] })),
  showsSteps: Boolean(seed),
  seed: seed || USUAL_SEED,
  language: 'C',
});

/** @type {(state: State, view: string) => State} */
export function cameFrom(state, view) {
  const isSettled = state.isGameChosen || state.input || state.output || state.results;
  return isSettled || !parameters.game.test(view) ? state : { ...state, game: view };
}

/** @type {(texts: Texts) => File[]} */
const filesIn = ({ input, output }) => [input, output].filter((text) => typeof text !== 'string');

/**
 * A file that is chosen twice is a new object each time.
 * @type {(a: State['outputFor'], b: Texts['input']) => boolean}
 */
function isSameInput(a, b) {
  if (!a || typeof a === 'string' || typeof b === 'string') return a === b;
  return a.name === b.name && a.size === b.size && a.lastModified === b.lastModified;
}

/**
 * Whether the output came for another input than the one that now stands beside it.
 * @param {State} state
 */
export const hasOldOutput = ({ input, output, outputFor }) =>
  Boolean(output) && outputFor !== '' && !isSameInput(outputFor, input);

/** @type {(state: State) => Link} */
export function toLink(state) {
  const { game, printedNothing, earlier, seed } = state;
  const [input, output] = [state.input, state.output].map((text) =>
    typeof text === 'string' ? text : '',
  );
  const values = {
    game: game === USUAL_GAME && !state.input && seed === USUAL_SEED ? '' : game,
    input,
    output,
    old: flag(hasOldOutput({ ...state, input, output })),
    blank: flag(printedNothing),
    seed: seed === USUAL_SEED ? '' : seed,
  };
  const runs = earlier.filter((run) => filesIn(run).length === 0);
  const lists = {
    ran: runs.map((run) => `${run.input}`),
    printed: runs.map((run) => `${run.output}`),
  };
  return { values, lists };
}

/**
 * @template {keyof State} Key
 * @param {Key} key
 * @returns {(state: State, value: State[Key]) => State}
 */
const setter = (key) => (state, value) => ({ ...state, [key]: value });

/**
 * The runs of the search, the latest last. One that was repeated exactly is there once.
 * @type {(state: State) => Texts[]}
 */
export const runsOf = ({ earlier, input, output, printedNothing }) =>
  output || printedNothing
    ? [...earlier.filter((run) => run.input !== input || run.output !== output), { input, output }]
    : earlier;

/**
 * The program has yet to run on this input, so an older output would be judged unfairly.
 * @type {(state: State, input: State['input'], earlier: Texts[]) => State}
 */
const awaitRun = (state, input, earlier) => ({
  ...state,
  input,
  output: '',
  printedNothing: false,
  earlier,
});

/**
 * The user has left the inputs that the search offered, and may have changed the program too.
 * @type {(state: State, input: State['input']) => State}
 */
function editInput(state, input) {
  if (input === state.input) return state;
  const notice = state.earlier.length > 0 ? NEW_SEARCH : '';
  return { ...state, input, printedNothing: false, earlier: NO_RUNS, notice };
}

/**
 * Puts another input in the place of this one. If the search has had it before, it is run again.
 * @type {(state: State, input: State['input']) => State}
 */
function setInput(state, input) {
  if (input === state.input) return state;
  const isRerun = state.earlier.some((run) => isSameInput(run.input, input));
  if (isRerun) return awaitRun(state, input, runsOf(state));
  // An output that came first was meant for the input that followed it.
  const outputFor = state.outputFor === '' ? state.input : state.outputFor;
  return { ...editInput(state, input), outputFor };
}

/** @type {(state: State, output: State['output']) => State} */
const editOutput = (state, output) => ({
  ...state,
  output,
  outputFor: state.input,
  printedNothing: false,
});

/**
 * Puts the output of a new run in the place of this one, which a search remembers. The input itself
 * is no run: it is what the clipboard still holds if the output was never copied.
 * @type {(state: State, output: State['output']) => State}
 */
function setOutput(state, output) {
  const isRemembered = state.earlier.length > 0 && state.output !== state.input;
  return { ...editOutput(state, output), earlier: isRemembered ? runsOf(state) : state.earlier };
}

/** @type {(state: State, game: string) => State} */
const setGame = (state, game) => ({ ...state, game, isGameChosen: true });

export const actions = {
  showSteps: setter('showsSteps'),
  setSeed: setter('seed'),
  setLanguage: setter('language'),
  tell: setter('notice'),
  setGame,
  editInput,
  setInput,
  editOutput,
  setOutput,

  /** @type {(state: State) => State} */
  setNoOutput: (state) =>
    state.printedNothing ? state : { ...setOutput(state, ''), printedNothing: true },

  /** @type {(state: State) => State} */
  checkOldOutput: (state) => editOutput(state, state.output),

  /** @type {(state: State, results: File, game: string) => State} `game` is what the file names */
  setResults: (state, results, game) => ({
    ...(parameters.game.test(game) ? setGame(state, game) : state),
    results,
  }),

  /** @type {(state: State, input: string) => State} */
  useHardInput: (state, input) => awaitRun(state, input, NO_RUNS),

  /** @type {(state: State, input: string) => State} */
  useNextInput: (state, input) => awaitRun(state, input, runsOf(state)),

  /**
   * Starts a search from a run that a test script made.
   * @type {(state: State, input: string, game: string, run: Texts) => State}
   */
  usePartOfTest: (state, input, game, run) =>
    awaitRun({ ...state, game }, input, [{ input: run.input, output: run.output }]),
};

/** @type {(before: State, after: State) => boolean} */
export const isCostly = (before, after) =>
  after.earlier.length < before.earlier.length || (after.printedNothing && Boolean(before.output));

/** @type {(state: State, fits: boolean) => string} */
export function unsaved(state, fits) {
  if (!fits) return 'These texts are too long for the address bar, so a reload would lose them.';
  const names = [...state.earlier, state].flatMap(filesIn).map(({ name }) => name);
  return names.length > 0 ? `After a reload, you would have to choose ${listed(names)} again.` : '';
}
