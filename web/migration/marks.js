// In a released game, whoever was away (`out`) or had had a turn (`turns`) sat out, and the others took
// the seats. Such a link opens as the game among those others, and refers to Pick for the rest.
import { mash } from '../games/mash/index.js';
import { sizeOf } from '../games/mash/rules.js';
import { flag } from '../lib/link.js';
import { only, without } from '../lib/lists.js';
import { readNumber } from '../lib/numbers.js';
import { pick } from '../pick/index.js';
import { peopleIn } from '../pick/people.js';
import { BLANK_PICK } from '../pick/record.js';
import { namesOf } from '../pick/result.js';
import { rosterOf } from '../pick/roster.js';

/** @import { AnyView, Link, Referral } from '../lib/types.js' */
/** @import { State } from '../pick/types.js' */

const MOST_NAMED = 5;

/**
 * The names and the marks of a game's link, as Pick holds them. Its last turn is its latest pick.
 * @type {(link: Link) => State}
 */
export function rotaIn({ values: { out, turns, survive }, lists: { name } }) {
  const rota = pick.fromLink({ values: { out, turns, take: survive }, lists: { name } });
  const winners = rota.marks.turns.slice(-1);
  return { ...rota, latest: winners.length > 0 ? { ...BLANK_PICK, winners } : undefined };
}

/** @param {State} rota */
export const playersIn = ({ people, marks }) =>
  without(peopleIn(people.list.names), [...marks.away, ...marks.turns]);

/** @param {State} rota */
const whoSatOut = ({ people, marks }) =>
  only(peopleIn(people.list.names), [...marks.away, ...marks.turns]);

/**
 * The link with the players' names alone. They keep their labels, so “Sam [3]” is still the winner,
 * and `find` still finds them.
 * @type {(game: AnyView, link: Link, rota: State) => Link}
 */
export function amongPlayers(game, { values, lists }, rota) {
  const name = playersIn(rota).map(rosterOf(rota).labelOf);
  const link = { values, lists: { ...lists, name } };
  if (game !== mash || !values.survive) return link;
  // As many could survive as there were people with those who sat out. All in line then did.
  const inLine = sizeOf(mash.fromLink(link)).count.value ?? 0n;
  const everyone = inLine + BigInt(whoSatOut(rota).length);
  const doAllSurvive = inLine > 0n && readNumber(values.survive, '', inLine, everyone).value;
  return doAllSurvive ? { ...link, values: { ...values, survive: `${inLine}` } } : link;
}

/** @type {(game: AnyView, rota: State) => Referral | undefined} */
export function referralTo(game, rota) {
  const satOut = whoSatOut(rota);
  if (satOut.length === 0) return undefined;
  const link = pick.toLink(rota);
  const { out, turns } = link.values;
  return {
    text: `${namesOf(satOut, rosterOf(rota).labelOf, MOST_NAMED)} sat out.`,
    label: 'Open the whole list in Pick',
    view: pick.name,
    link,
    kept: { values: { game: flag(game === mash), out, turns }, lists: { name: link.lists.name } },
  };
}
