// The state of Judge files, its actions and its link.
import { TYPED } from '../lib/link.js';
import { listed } from '../lib/words.js';
import { JUDGINGS } from './games.js';

/** @import { Link } from '../lib/types.js' */
/** @import { State } from './types.js' */

const USUAL_GAME = 'mash';
export const USUAL_SEED = '1';

export const parameters = {
  game: new RegExp(`^(${JUDGINGS.map(({ name }) => name).join('|')})$`),
  input: TYPED,
  output: TYPED,
  seed: TYPED,
};

/**
 * A link that names a seed is about the tests, so their steps start unfolded.
 * @type {(link: Link) => State}
 */
export const fromLink = ({ values: { game, input = '', output = '', seed } }) => ({
  notice: '',
  game: game ?? USUAL_GAME,
  isGameChosen: Boolean(game),
  input,
  output,
  showsSteps: Boolean(seed),
  seed: seed || USUAL_SEED,
  language: 'C',
});

/** @type {(state: State, view: string) => State} */
export function cameFrom(state, view) {
  const isSettled = state.isGameChosen || state.input || state.output || state.results;
  return isSettled || !parameters.game.test(view) ? state : { ...state, game: view };
}

/** @type {(state: State) => Link} */
export function toLink({ game, input, output, seed }) {
  const values = {
    game: game === USUAL_GAME && !input && seed === USUAL_SEED ? '' : game,
    input: typeof input === 'string' ? input : '',
    output: typeof output === 'string' ? output : '',
    seed: seed === USUAL_SEED ? '' : seed,
  };
  return { values, lists: {} };
}

/**
 * @template {keyof State} Key
 * @param {Key} key
 * @returns {(state: State, value: State[Key]) => State}
 */
const setter = (key) => (state, value) => ({ ...state, [key]: value });

export const actions = {
  setInput: setter('input'),
  setOutput: setter('output'),
  showSteps: setter('showsSteps'),
  setSeed: setter('seed'),
  setLanguage: setter('language'),
  setResults: setter('results'),
  tell: setter('notice'),

  /** @type {(state: State, game: string) => State} */
  setGame: (state, game) => ({ ...state, game, isGameChosen: true }),

  /**
   * The program has yet to run on this input, so an older output would be judged unfairly.
   * @type {(state: State, input: string) => State}
   */
  useHardInput: (state, input) => ({ ...state, input, output: '' }),

  /** @type {(state: State, input: string) => State} */
  useInput(state, input) {
    const isStale = state.output && state.input && state.input !== input;
    const notice = isStale ? 'Your output was kept, and is now checked against the new input.' : '';
    return { ...state, input, notice };
  },
};

/** @type {(state: State, fits: boolean) => string} */
export function unsaved({ input, output }, fits) {
  if (!fits) return 'These texts are too long for the address bar, so a reload would lose them.';
  const files = [input, output].flatMap((source) =>
    typeof source === 'string' ? [] : source.name,
  );
  return files.length > 0 ? `After a reload, you would have to choose ${listed(files)} again.` : '';
}
