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
const OUTPUT_KEPT = 'Your output was kept, and is now checked against the new input.';

/** @satisfies {Grammar} */
export const parameters = {
  game: new RegExp(`^(${JUDGINGS.map(({ name }) => name).join('|')})$`),
  input: TYPED,
  output: TYPED,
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
  values: { game, input = '', output = '', blank, seed },
  lists: { ran = [], printed = [] },
}) => ({
  notice: '',
  game: game ?? USUAL_GAME,
  isGameChosen: Boolean(game),
  input,
  output,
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

/** @type {(state: State) => Link} */
export function toLink({ game, input, output, printedNothing, earlier, seed }) {
  const values = {
    game: game === USUAL_GAME && !input && seed === USUAL_SEED ? '' : game,
    input: typeof input === 'string' ? input : '',
    output: typeof output === 'string' ? output : '',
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
 * The runs of the search, the latest last. A later run of an input replaces the earlier one.
 * @type {(state: State) => Texts[]}
 */
export const runsOf = ({ earlier, input, output, printedNothing }) =>
  output || printedNothing
    ? [...earlier.filter((run) => run.input !== input), { input, output }]
    : earlier;

/**
 * The program has yet to run on this input, so an older output would be judged unfairly.
 * @type {(state: State, input: string, earlier: Texts[]) => State}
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
function setInput(state, input) {
  if (input === state.input) return state;
  const notice = state.earlier.length > 0 ? NEW_SEARCH : '';
  return { ...state, input, printedNothing: false, earlier: NO_RUNS, notice };
}

/** @type {(state: State, game: string) => State} */
const setGame = (state, game) => ({ ...state, game, isGameChosen: true });

export const actions = {
  showSteps: setter('showsSteps'),
  setSeed: setter('seed'),
  setLanguage: setter('language'),
  tell: setter('notice'),
  setGame,
  setInput,

  /** @type {(state: State, output: State['output']) => State} */
  setOutput: (state, output) => ({ ...state, output, printedNothing: false }),

  /** @type {(state: State) => State} */
  setNoOutput: (state) => ({ ...state, output: '', printedNothing: true }),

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

  /** @type {(state: State, input: string) => State} */
  useInput(state, input) {
    const after = setInput(state, input);
    const isStale = state.output && state.input && state.input !== input;
    return isStale ? { ...after, notice: `${after.notice} ${OUTPUT_KEPT}`.trim() } : after;
  },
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
