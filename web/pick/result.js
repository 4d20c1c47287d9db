// The latest pick in words: on the page, and as text for a chat.
import { grouped } from '../api/grouped.js';
import { without } from '../lib/lists.js';
import { isolated, listed } from '../lib/words.js';
import { drawnIn, rankingOf, whoIsHere } from './rota.js';

/** @import { Group } from '../panels/people/types.js' */
/** @import { Draw, Outcome, Pick } from './types.js' */

const MOST_IN_HEADLINE = 1000;
const MOST_IN_SENTENCE = 20;

/** @type {(group: Group, slots: number[], most?: number) => string} */
function namesOf({ list }, slots, most = MOST_IN_SENTENCE) {
  const names = slots.slice(0, most).map((slot) => isolated(list.labels[slot]));
  return listed(names, slots.length);
}

/** @type {(group: Group, slots: number[]) => string} */
const numberedList = ({ list }, slots) =>
  slots.map((slot, rank) => `${rank + 1}. ${isolated(list.labels[slot])}\n`).join('');

/** @param {Group} group */
export function describeAway(group) {
  const { away } = group;
  return away.length > 0 ? `${namesOf(group, away)} ${away.length > 1 ? 'are' : 'is'} away.` : '';
}

/** @type {(group: Group, slots: number[]) => string} such as “Ada was” */
const whoWas = (group, slots) => `${namesOf(group, slots)} ${slots.length > 1 ? 'were' : 'was'}`;

/** @type {(group: Group, pick: Pick) => string} */
function describeDraw(group, pick) {
  const { winners, draw } = pick;
  if (!draw) return '';
  const drawn = drawnIn(pick);
  if (drawn.length === draw.among.length) return 'Nobody else here was due a turn.';
  const how = `at random from ${grouped(draw.among.length)} people`;
  const others = without(winners, drawn);
  if (others.length === 0) return `Drawn ${how}.`;
  return `${whoWas(group, drawn)} drawn ${how}, to join ${namesOf(group, others)}.`;
}

/** @type {(group: Group, pick: Pick) => string[]} */
function describeRound(group, { winners, previous, opensRound, draw }) {
  const { away, turns } = group;
  const spared = draw ? without(previous, [...winners, ...draw.among, ...away, ...turns]) : [];
  return [
    opensRound ? 'A new round has begun.' : '',
    spared.length > 0 ? `${whoWas(group, spared)} left out, having just had a turn.` : '',
  ];
}

/**
 * The winners, then the rest of the draw, and then whoever else is here.
 * @type {(group: Group, winners: number[], draw: Draw) => string}
 */
function describeOrder(group, winners, draw) {
  const first = [...winners, ...without(rankingOf(draw), winners)];
  const others = rankingOf({ ...draw, among: without(whoIsHere(group), first) });
  const order = without([...first, ...others], group.away);
  const isAllRandom = without(order, draw.among).length === 0;
  const heading = isAllRandom
    ? `A random order of ${grouped(order.length)} people:`
    : `An order of ${grouped(order.length)} people, with those whose turn was due first:`;
  return `${heading}\n${numberedList(group, order)}`;
}

/** @type {(...sentences: string[]) => string} */
function lineOf(...sentences) {
  const line = sentences.filter(Boolean).join(' ');
  return line && `${line}\n`;
}

/** @type {(group: Group, pick: Pick) => Outcome['result']} */
export function resultOf(group, pick) {
  const { winners, draw } = pick;
  if (winners.length === 0) return undefined;
  const isOne = winners.length === 1;
  const who = namesOf(group, winners, MOST_IN_HEADLINE);
  const account = lineOf(describeDraw(group, pick), ...describeRound(group, pick));
  const away = lineOf(describeAway(group));
  const told = isOne
    ? `${who} is picked.\n`
    : `Picked, in this order:\n${numberedList(group, winners)}`;
  const hasOrder = draw && group.list.names.length - group.away.length > 1;
  return {
    headline: { who, verb: isOne ? 'is picked' : 'are picked' },
    lines: account,
    winners: winners
      .slice(0, MOST_IN_HEADLINE)
      .map((slot) => ({ slot, label: group.list.labels[slot] })),
    text: told + account + away,
    order: hasOrder ? () => describeOrder(group, winners, draw) + away : undefined,
  };
}
