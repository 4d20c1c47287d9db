// Reads a link, and makes one that a released page wrote into one of today's. Released games had marks,
// and M*A*S*H once kept the rota, so this folder alone knows both the games and Pick.
import { GAMES } from '../games/index.js';
import { decodeLink } from '../lib/link.js';
import { pick } from '../pick/index.js';
import { PLACES } from '../pick/link.js';
import { amongPlayers, referralTo, rotaIn } from './marks.js';
import { pickIn, withWholeOrder } from './to-pick.js';

/** @import { AnyView, Decoded } from '../lib/types.js' */

/** @type {(view: AnyView) => AnyView} */
function withMarkParameters(view) {
  const isGame = GAMES.some((game) => game === view);
  return isGame
    ? { ...view, parameters: { ...view.parameters, out: PLACES, turns: PLACES } }
    : view;
}

/** @type {(written: Decoded) => Decoded} */
function migratedPick(written) {
  const state = pick.fromLink(written.link);
  // A damaged link is passed on as it is, so that Pick says what is wrong with it.
  return state.notice ? written : { ...written, link: pick.toLink(withWholeOrder(state)) };
}

/** @type {(game: AnyView, written: Decoded) => Decoded} */
function migratedGame(game, written) {
  const { link, problem } = written;
  const rota = rotaIn(link);
  const played = amongPlayers(game, link, rota);
  const picked = pickIn(game, played, rota);
  const problems = `${problem} ${rota.notice}`.trim();
  if (picked) return { name: pick.name, link: pick.toLink(picked), problem: problems };
  return { name: game.name, link: played, problem: problems, referral: referralTo(game, rota) };
}

/**
 * Never throws: whatever cannot be read is left out and named in `problem`.
 * @type {(views: AnyView[], fragment: string) => Decoded}
 */
export function readLink(views, fragment) {
  const written = decodeLink(views.map(withMarkParameters), fragment);
  const { values } = written.link;
  const isReleasedPick = written.name === pick.name && values.seed && !values.day && !values.later;
  if (isReleasedPick) return migratedPick(written);
  const game = GAMES.find(({ name }) => name === written.name);
  const mayBePick = values.deal === 'fair' && !values.game;
  return game && (values.out || values.turns || mayBePick) ? migratedGame(game, written) : written;
}
