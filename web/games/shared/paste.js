// A text that is pasted where a number is asked for. The statement's input is played at once. Any
// other reading is only offered, because nothing would check it.
import { counted } from '../../api/grouped.js';
import { countout } from '../../lib/core.js';
import { only } from '../../lib/lists.js';
import { isOneNumber } from '../../lib/numbers.js';
import { attempt } from '../../lib/tasks.js';
import { listed } from '../../lib/words.js';

/** @import { Task } from '../../lib/types.js' */
/** @import { AnyGame, GameOutcome, GameState, Paste, PasteActions, PasteOffer, PasteUse, Pasting, PeopleActions } from './types.js' */

const SHORT_TEXT = 100_000;
/** The start of a text is enough to tell words from numbers. */
const SAMPLED = 2000;
const FIRST_LINE_A_NUMBER = /^\s*-?\d+ *[\r\n]/;
/** The statements have up to 100 people, so a column that starts higher is not meant as an input. */
const FIRST_LINE_A_COUNT = /^\s*(-?\d\d?|100) *[\r\n]/;
const SEVERAL_ON_A_LINE = /\S[ \t]+\S/;
/** A plain space is more likely to part two numbers, unless commas do that. */
const THOUSANDS =
  /\b[1-9]\d{0,2}(?:[,\u00a0\u202f]\d{3}){1,5}\b|\b[1-9]\d{0,2}(?: \d{3}){1,5}(?=, )/;

/** @type {(text: string, kind: RegExp) => number} */
const countOf = (text, kind) => text.slice(0, SAMPLED).match(kind)?.length ?? 0;

/** @type {(text: string, hasInput: boolean, numbers: number) => PasteUse[]} */
function usesOf(text, hasInput, numbers) {
  if (hasInput) return numbers > 1 ? ['input', 'list'] : ['input'];
  const [letters, digits] = [countOf(text, /\p{L}/gu), countOf(text, /\p{Nd}/gu)];
  if (numbers > 1 || letters === 0) return ['list'];
  return letters > digits && !FIRST_LINE_A_NUMBER.test(text) ? ['names'] : ['list', 'names'];
}

/**
 * Whether a text is no list of numbers at all. It must not stay in one, since the link holds that.
 * @param {Paste} paste
 */
export const isWords = ({ uses }) => uses[0] === 'names';

/**
 * Says how a list reads the first thing in it that a person may have meant as one number.
 * @param {string} list
 */
function describeThousands(list) {
  const [found] = THOUSANDS.exec(list) ?? [];
  if (!found) return '';
  const { numbers } = countout.readIntegers(found, 'any');
  return `“${found}” is read as ${listed(Array.from(numbers, String))}.`;
}

/** @type {(paste: Paste, uses: PasteUse[], pastedIn: Paste['pastedIn']) => Paste} */
export const offeredAs = (paste, uses, pastedIn) => ({
  ...paste,
  uses: only(paste.uses, uses),
  pastedIn,
});

/** @type {(name: string, pasting: Pasting<any, unknown>) => Task<{ text: string }, Paste>} */
export const pasteTask = (name, { readInput, readList }) => ({
  name: `${name}Paste`,
  isSmall: ({ text }) => text.length <= SHORT_TEXT,
  run({ text }) {
    const asInput = attempt(() => readInput(text));
    const asList = attempt(() => readList(text));
    const { input, notes = [] } = asInput.value ?? {};
    const list = asList.value ?? { numbers: 0, people: 0, notes: [] };
    const isGoodColumn = !asList.error && !SEVERAL_ON_A_LINE.test(text);
    return {
      text,
      isOneNumber: isOneNumber(text),
      looksLikeInput: (isGoodColumn ? FIRST_LINE_A_COUNT : FIRST_LINE_A_NUMBER).test(text),
      uses: usesOf(text, input !== undefined, list.numbers),
      input,
      asInput: { notes, error: asInput.error },
      asList: { ...list, error: asList.error, doubt: asList.error ? '' : describeThousands(text) },
    };
  },
});

/**
 * @param {AnyGame} game
 * @param {PeopleActions<GameState>} people
 * @returns {PasteActions<GameState>}
 */
export function pasteActions(game, { typeCount, typeNames }) {
  /** @type {(state: GameState, paste: Paste, use: PasteUse) => GameState} */
  function used(state, paste, use) {
    const { text, input, asList } = paste;
    if (use === 'names') {
      return typeNames({ ...state, people: { ...state.people, isOpen: true } }, text);
    }
    const filled =
      use === 'input'
        ? game.pasting?.useInput(state, input)
        : game.pasting?.useList(state, text, asList.people);
    return { ...filled, paste: { ...paste, usedAs: use } };
  }

  return {
    takePaste(state, paste) {
      const isCleanInput = paste.input !== undefined && paste.asInput.notes.length === 0;
      // With a note that the final 0 is missing, 2,500 would be two people and a card.
      if (paste.isOneNumber && !isCleanInput) return typeCount(state, paste.text.trim());
      if (paste.input !== undefined) return used(state, paste, 'input');
      // The text has replaced the count, and the old result must not pass for its answer.
      return { ...typeCount(state, ''), paste };
    },

    offerPaste: (state, paste) => ({
      ...state,
      paste: isWords(paste) ? paste : offeredAs(paste, ['input'], 'box'),
    }),

    usePaste: (state, use) => (state.paste ? used(state, state.paste, use) : state),
  };
}

/** @type {(game: AnyGame, paste: Paste, use: PasteUse) => string} */
function labelOf({ title, pasting }, { asList }, use) {
  if (use === 'names') return 'Use it as names';
  if (use === 'input') return `Use it as an input of ${title}`;
  return asList.numbers > 1
    ? `Use these ${counted(asList.numbers, 'number')} as ${pasting?.listName}`
    : `Edit it as ${pasting?.listName}`;
}

/**
 * How a text is read as a list, and why it was not played. Once it is in a box or a field, that says
 * what is wrong with it.
 * @type {(game: AnyGame, paste: Paste) => string[]}
 */
function notesOn({ pasting }, paste) {
  const { text, usedAs, pastedIn, uses, otherGame, looksLikeInput, asInput, asList } = paste;
  if (usedAs === 'list') return [`The pasted text is used as ${pasting?.listName}.`, asList.doubt];
  if (usedAs || pastedIn || otherGame) return [];
  const notAnInput = looksLikeInput && asInput.error;
  const hasNamesAndNumbers = uses.includes('names') && countOf(text, /\p{Nd}/gu) > 0;
  const listError = uses.includes('list') && asList.error;
  return [
    notAnInput
      ? `With its first number as the head count, the pasted text has a fault. ${asInput.error}`
      : listError || '',
    ...asList.notes,
    asList.doubt,
    hasNamesAndNumbers ? `For ${pasting?.listName}, paste only the column of numbers.` : '',
  ];
}

/** @type {(game: AnyGame, paste: Paste | undefined, outcome: GameOutcome) => PasteOffer | undefined} */
export function offerOf(game, paste, { result, isHidden }) {
  if (!paste) return undefined;
  const { uses, usedAs, otherGame, pastedIn } = paste;
  if (pastedIn === 'box' && !usedAs && (result || isHidden)) return undefined;
  const unused = uses.filter((use) => use !== usedAs);
  const choices = [
    ...(otherGame ? [{ label: `Use it as an input of ${otherGame.title}` }] : []),
    ...unused.map((use) => ({ use, label: labelOf(game, paste, use) })),
  ];
  const notes = notesOn(game, paste).filter(Boolean);
  return choices.length + notes.length > 0 ? { notes, choices } : undefined;
}
