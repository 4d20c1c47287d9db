// A pick in words: on the page, and as text for a chat. They come from its record and nothing else.
import { grouped } from '../api/grouped.js';
import { without } from '../lib/lists.js';
import { isolated, listed } from '../lib/words.js';
import { inWords, today } from './day.js';
import { drawnIn, restOf, winnersOf } from './record.js';

/** @import { LabelOf, Outcome, Person, Pick } from './types.js' */

export const MOST_IN_HEADLINE = 1000;
const MOST_IN_SENTENCE = 20;
const NO_DRAW = 'This is the latest pick in the link.';

/** @type {(people: Person[], labelOf: LabelOf, most?: number) => string} */
export const namesOf = (people, labelOf, most = MOST_IN_SENTENCE) =>
  listed(people.slice(0, most).map(labelOf).map(isolated), people.length);

/** @type {(people: Person[], labelOf: LabelOf) => string} such as “Ada was” */
const whoWas = (people, labelOf) =>
  `${namesOf(people, labelOf)} ${people.length > 1 ? 'were' : 'was'}`;

/** @type {(people: Person[], labelOf: LabelOf) => string} */
const numberedList = (people, labelOf) =>
  people.map((person, rank) => `${rank + 1}. ${isolated(labelOf(person))}\n`).join('');

/** @param {(string | false)[]} sentences */
export const asLine = (...sentences) => sentences.filter(Boolean).join(' ');

/** @type {(lines: unknown[]) => string} those that are not empty */
const asText = (lines) => lines.flatMap((line) => (line ? `${line}\n` : [])).join('');

/** @type {(pick: Pick, labelOf: LabelOf) => string} */
function describeDraw(pick, labelOf) {
  const { winners, draw, later, replaced } = pick;
  if (!draw) return '';
  const drawn = drawnIn(pick);
  if (drawn.length === draw.among.length) {
    return later.length > 0
      ? `${whoWas(winners, labelOf)} next in turn.`
      : 'That is everyone who was here.';
  }
  const who = `${grouped(draw.among.length)} people${later.length > 0 ? ' whose turn was due' : ''}`;
  const sure = without(winners, drawn);
  if (sure.length + replaced.length === 0) return `Drawn at random from ${who}.`;
  const joining = sure.length > 0 ? `, to join ${namesOf(sure, labelOf)}` : '';
  return `${whoWas(drawn, labelOf)} drawn at random from ${who}${joining}.`;
}

/** @type {(pick: Pick, labelOf: LabelOf) => string} */
function describeReplacements({ replaced, standIns }, labelOf) {
  if (replaced.length === 0) return '';
  const next = namesOf(without(standIns, replaced), labelOf);
  return `${whoWas(replaced, labelOf)} not here, so the turn went to ${next}, next in the order among those here.`;
}

/** @type {(pick: Pick, labelOf: LabelOf) => string} */
function describeOrder(pick, labelOf) {
  const order = [...winnersOf(pick), ...restOf(pick)];
  const isOneDraw = without(order, pick.draw?.among ?? []).length === 0;
  const heading = isOneDraw
    ? `A random order of ${grouped(order.length)} people:`
    : `An order of ${grouped(order.length)} people, with those whose turn was due first:`;
  return `${heading}\n${numberedList(order, labelOf)}`;
}

/** @type {(pick: Pick, labelOf: LabelOf) => Partial<Outcome>} */
export function tellPick(pick, labelOf) {
  const { day, draw, absent, opensRound } = pick;
  const winners = winnersOf(pick);
  const isOne = winners.length === 1;
  const who = namesOf(winners, labelOf, MOST_IN_HEADLINE);
  const replacements = describeReplacements(pick, labelOf);
  const round = opensRound ? 'A new round of turns began.' : '';
  const draws = describeDraw(pick, labelOf);
  const dated = day && `Picked on ${inWords(day)}.`;
  const ending = [absent.length > 0 && `${whoWas(absent, labelOf)} away.`, dated];

  const told = isOne
    ? `${who} is picked.\n`
    : `Picked, in this order:\n${numberedList(winners, labelOf)}`;
  const hasOrder = draw && winners.length + restOf(pick).length > 1;
  return {
    result: {
      headline: { who, verb: isOne ? 'is picked' : 'are picked' },
      lines: asText([day !== today() && dated, asLine(replacements || draws || NO_DRAW, round)]),
    },
    copies: {
      result: told + asText([asLine(draws, replacements, round), ...ending]),
      order: hasOrder
        ? () => describeOrder(pick, labelOf) + asText([replacements, ...ending])
        : undefined,
    },
  };
}
