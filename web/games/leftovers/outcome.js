// All that the page says about a state of The Leftovers. This file gets as far as a number for each
// player, and result.js tells the rest.
import { counted, grouped } from '../../api/grouped.js';
import { MAX_CONTRIBUTION, MIN_CONTRIBUTION } from '../../api/limits.js';
import { tally } from '../../lib/words.js';
import { fairnessOfRange } from '../../panels/odds/verdict.js';
import { unfinished } from '../shared/outcome.js';
import { firstEntries, joinList } from './list.js';
import { tellResult } from './result.js';
import {
  FEWEST,
  MOST_FIELDS,
  playerAt,
  playersIn,
  readContribution,
  readPlayers,
} from './rules.js';
import { seatedScene } from './scene.js';
import { isRoundClosed, turnOf } from './sealing.js';
import * as tasks from './tasks.js';

/** @import { Ask, Message } from '../../lib/types.js' */
/** @import { Fairness } from '../../panels/odds/types.js' */
/** @import { Outcome, State } from './types.js' */

const CHECK_THE_LIST = 'Check the list of contributions.';

/** @type {(state: State, ask: Ask) => Outcome} */
export function outcome(state, ask) {
  const { labels } = state.people.list;
  const count = readPlayers(state.people.count);
  const players = Number(count.value ?? 0);
  /** @type {Outcome} */
  const waiting = {
    ...unfinished(count, '', seatedScene(players, labels)),
    players,
    isLocked: isRoundClosed(state),
    setAside: state.setAside && describeSetAside(state.setAside),
  };
  const told = state.sealing === 'on' ? tellRound(state, players) : tellGame(state, players, ask);
  const playing = told.players ?? players;
  return { ...waiting, ...told, fairness: playing ? fairnessOf(state, playing, ask) : undefined };
}

/** @param {State} round */
const describeSetAside = ({ secrets, people }) =>
  `A round with ${secrets.length} of ${playersIn(people)} sealed has been set aside.`;

/** @type {(state: State, players: number) => Partial<Outcome>} */
function tellRound(state, players) {
  if (!players) return {};
  if (players > MOST_FIELDS) {
    return { prompt: `Sealed entries are for up to ${MOST_FIELDS} players.` };
  }
  const { labels } = state.people.list;
  const turn = turnOf(state);
  const sealed = state.secrets.length;
  const isComplete = turn === undefined;
  return {
    prompt: isComplete
      ? 'All are sealed. Reveal them together.'
      : `Pass to ${playerAt(turn, labels)}.`,
    scene: { ...seatedScene(players, labels), note: (seat) => (seat < sealed ? '✓' : '') },
    round: { turn, sealed },
  };
}

/** @type {(state: State, seat: number) => string} */
const askFor = (state, seat) => `What does ${playerAt(seat, state.people.list.labels)} contribute?`;

/** @type {(state: State, players: number, ask: Ask) => Partial<Outcome>} */
function tellGame(state, players, ask) {
  const { entries } = state;
  if (state.wantsList || players > MOST_FIELDS) {
    return tellList(state, state.list ?? joinList(entries.slice(0, players)), players, ask);
  }
  if (!players) return {};
  const texts = firstEntries(entries, players);
  const fields = texts.map((text) => ({ text, ...readContribution(text) }));
  const lacking = fields.findIndex(({ value }) => value === undefined);
  if (lacking >= 0) return { fields, prompt: askFor(state, lacking) };
  return { ...tellList(state, joinList(texts), players, ask), fields, list: undefined };
}

/**
 * With the head count empty, the list's own length decides it.
 * @type {(state: State, text: string, players: number, ask: Ask) => Partial<Outcome>}
 */
function tellList(state, text, players, ask) {
  /** @param {Message} message */
  const listSaying = (message) => ({ list: { text, ...message } });
  if (!players && !text) return {};
  if (!players && state.people.count.trim() !== '') return listSaying({});
  if (!/\S/.test(text)) {
    return { ...listSaying({}), prompt: `Paste ${counted(players, 'contribution')}.` };
  }

  const { value, error, place } = ask(tasks.solve, { list: text, players });
  if (!value) return { ...listSaying({ error, place }), prompt: error ? CHECK_THE_LIST : '' };
  const { numbers, notes, game, gap } = value;
  const needed = players || Math.max(numbers.length, FEWEST);
  const words = `${counted(numbers.length, 'contribution')} given, ${grouped(needed)} needed.`;
  const tallied = listSaying({
    ...tally(words, notes, numbers.length - needed),
    place: value.place,
  });
  if (!game) return { ...tallied, prompt: gap < 0 ? CHECK_THE_LIST : askFor(state, gap) };
  return { ...tallied, ...tellResult(state, text, game, numbers) };
}

/** @type {(state: State, players: number, ask: Ask) => Fairness} */
function fairnessOf({ odds, people, sealing }, players, ask) {
  if (!odds.isOpen) return {};
  const unseen = sealing === 'off' ? ', in secret' : '';
  return fairnessOfRange({
    people: players,
    ends: odds,
    limits: [MIN_CONTRIBUTION, MAX_CONTRIBUTION],
    premise: 'If everyone picks a number at random',
    chancesIn: (range) => ask(tasks.odds, { players, ...range }),
    nameOf: (seat) => playerAt(seat, people.list.labels),
    remedy: `To make it fair, let everyone choose from 0 to ${grouped(players - 1)}${unseen}.`,
  });
}
