// The smallest whole game, to be copied for a new one. A rhyme is said round the circle, one word for
// each person, and its last word picks. It is not in games/index.js, so the site leaves it out.
import { MAX_PEOPLE } from '../../api/limits.js';
import { countout } from '../../lib/core.js';
import { TYPED } from '../../lib/link.js';
import { readNumber } from '../../lib/numbers.js';
import { isolated } from '../../lib/words.js';
import { forNewGame, isEndingHidden } from '../../stage/timeline.js';
import { waitingScene } from '../../stage/waiting.js';
import { Field } from '../../ui/field.js';
import { defineGame } from '../shared/define.js';
import { countToLink, withCountFromLink } from '../shared/head-count.js';
import { unfinished } from '../shared/outcome.js';
import { mountGame } from '../shared/view/index.js';

/** @import { Action, App, Mounted, Reading } from '../../lib/types.js' */
/** @import { GameDefinition, GameOutcome, GameState, SharedActions } from '../shared/types.js' */

/** @typedef {GameState & { words: string }} State */
/** @typedef {GameOutcome & { words: Reading }} Outcome */
/** @typedef {SharedActions<State> & { typeWords: Action<State, [words: string]> }} Actions */

const LAST_ROUND = 1n;
const MOST_WORDS = 1000;

/** @type {(seat: number, labels: string[]) => string} */
const nameOf = (seat, labels) => (labels[seat] ? isolated(labels[seat]) : `#${seat + 1}`);

const wording = {
  fewest: 1,
  question: 'How many people are there?',
  many: 'people',
  firstNumber: 1,
  nameOf,
};

/** @type {(state: State, change: Partial<State>) => State} */
const newGame = (state, change) => ({ ...state, timeline: forNewGame(state.timeline), ...change });

/** @type {(state: State) => Outcome} */
function outcome({ people, words: typedWords, timeline }) {
  const { labels } = people.list;
  const count = readNumber(people.count, 'the number of people', 1, MAX_PEOPLE);
  const words = readNumber(typedWords, 'the number of words', 1, MOST_WORDS);
  const scene = waitingScene(Number(count.value) || undefined, 1, (seat) => ({
    name: labels[seat],
  }));
  const waiting = { ...unfinished(count, count.value ? 'How many words?' : '', scene), words };
  if (!count.value || !words.value) return waiting;
  if (isEndingHidden(timeline, LAST_ROUND)) {
    return { ...waiting, isHidden: true, prompt: 'The ending is hidden.' };
  }

  const seat = Number(countout.leaverAt(count.value, words.value, 1)) - 1;
  const who = nameOf(seat, labels);
  const text = `${who} is picked.\n`;
  return {
    ...waiting,
    result: { lines: text, highlight: who },
    text,
    scene: {
      ...scene,
      state: (at) => (at === seat ? 'picked' : 'standing'),
      middle: [who, 'is picked'],
    },
  };
}

/** @type {(root: HTMLElement, app: App<Actions>) => Mounted<State, Outcome>} */
function mount(root, app) {
  const { part, mounted } = mountGame(root, app, { wording });
  const field = new Field(part('words'), app.act.typeWords);
  return {
    ...mounted,
    render(state, shown) {
      field.show(state.words, shown.words);
      mounted.render(state, shown);
    },
  };
}

/** @type {GameDefinition<State, Outcome, Actions>} */
const definition = {
  name: 'example',
  title: 'A rhyme',
  wording,
  usualRange: { low: '', high: '' },
  lastRound: () => LAST_ROUND,
  withPeople: (state, people) =>
    people.count === state.people.count ? { ...state, people } : newGame(state, { people }),

  parameters: { n: TYPED, words: TYPED },
  fromLink: ({ values }, shared) => ({
    ...shared,
    people: withCountFromLink(shared.people, values.n),
    words: values.words ?? '',
  }),
  toLink: ({ people, words }) => ({ values: { n: countToLink(people), words }, lists: {} }),

  actions: { typeWords: (state, words) => newGame(state, { words }) },
  undoable: [],
  outcome,
  mount,
};

export const example = defineGame(definition);
