// The pieces that every game's outcome is made with.
import { isolated, listed, unmarked } from '../../lib/words.js';

/** @import { Reading } from '../../lib/types.js' */
/** @import { Scene } from '../../picture/types.js' */
/** @import { GameOutcome, People } from './types.js' */

const VACANT_SEATS = 10;
/** The characters that fit on a button beside “Again without”, on a narrow phone. */
const ROOM_FOR_NAMES = 16;

/**
 * The outcome of a game that has no result yet. Every other outcome starts from it.
 * @type {(count: Reading, prompt: string, scene: Scene | undefined) => GameOutcome}
 */
export const unfinished = (count, prompt, scene) => ({
  count,
  prompt,
  scene,
  isHidden: false,
  remarks: [],
  sentence: '',
});

/**
 * People before there is a result. Without a count, a ring of empty seats.
 * @param {number | undefined} count
 * @param {number} firstNumber
 * @param {Scene['caption']} [caption]
 * @returns {Scene}
 */
export const waitingScene = (count, firstNumber, caption) => ({
  count: count ?? VACANT_SEATS,
  firstNumber,
  caption: count ? caption : undefined,
  state: () => (count ? 'standing' : 'vacant'),
  note: () => '',
  marks: [],
  middle: ['?', 'who gets picked'],
  pickedWord: 'picked',
  description: count ? `${count} people, nobody picked yet` : 'Empty seats',
});

/**
 * The label of the button that plays again without the winners. There is none unless everyone has a
 * name, since only a name can be marked, and enough are left for a game.
 * @type {(people: People, outcome: GameOutcome, fewest: number) => string | undefined}
 */
export function againLabel({ labels }, { winners, count: { value: count = 0n } }, fewest) {
  if (!winners || count > labels.length || Number(count) - winners.length < fewest)
    return undefined;
  const names = listed(winners.slice(0, ROOM_FOR_NAMES).map((seat) => isolated(labels[seat])));
  return `Again without ${unmarked(names).length <= ROOM_FOR_NAMES ? names : 'them'}`;
}
