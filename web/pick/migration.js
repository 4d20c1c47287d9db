// Released pages picked people in M*A*S*H, and teams have those links in their chats. Such a link opens
// here, unless it asks for something that only the game has.
import { mash } from '../games/mash/index.js';
import { sizeOf } from '../games/mash/rules.js';
import { slotsOf } from '../games/shared/seats.js';
import { stepOf } from '../stage/timeline.js';
import { toLink } from './link.js';
import { rankingOf } from './rota.js';

/** @import { Link } from '../lib/types.js' */

/** The game itself writes another parameter into every link with names, so those stay its own. */
const KNOWN_HERE = ['n', 'deal', 'seed', 'survive', 'step', 'out', 'turns'];

/** @type {(view: string, link: Link) => Link | undefined} */
export function migrate(view, link) {
  const { deal, seed, turns } = link.values;
  const isFairDeal = deal === 'fair' && Boolean(seed);
  const isBetweenPicks = !deal && !seed && Boolean(turns);
  const asksForMore = Object.keys(link.values).some((key) => !KNOWN_HERE.includes(key));
  if (view !== mash.name || asksForMore || !(isFairDeal || isBetweenPicks)) return undefined;

  const game = mash.fromLink(link);
  const { people } = game;
  const { count, survivors, survivorsError, last } = sizeOf(game);
  const seats = people.labels.length;
  const isAmongNames = Number(count.value ?? 0) === seats && (seats > 0 || isBetweenPicks);
  const isAtEnd = stepOf(game.timeline, last) === last;
  if (!isAmongNames || !isAtEnd || survivorsError || game.notice) return undefined;

  const draw = isFairDeal ? { seed, among: slotsOf(people, seats) } : undefined;
  // Between two picks, a link knows only who had the latest turn.
  const lastTurn = people.turns.slice(-1);
  const drawn = draw ? rankingOf(draw).slice(0, survivors) : [];
  return toLink({
    notice: '',
    people: { ...people, turns: [...people.turns, ...drawn] },
    howMany: game.survive,
    latest: draw
      ? { winners: drawn, previous: lastTurn, opensRound: false, draw }
      : { winners: lastTurn, previous: [], opensRound: false },
  });
}
