// Says who survives. The statement's line is always there, and a headline stands over it if there are
// names or several survivors. Those are ranked by letting the count go on among them.
import { grouped } from '../../api/grouped.js';
import { countout } from '../../lib/core.js';
import { isolated, listed } from '../../lib/words.js';

/** @import { Headline, Result } from '../../stage/types.js' */
/** @import { Outcome, Size, State } from './types.js' */

/** @typedef {Uint32Array | bigint[]} Ranked the survivors' positions, the last to be left first */

const MOST_IN_HEADLINE = 1000;

/** @type {(state: State, size: Size) => boolean} */
export const hasHeadline = ({ people }, { survivors }) =>
  people.list.labels.length > 0 || survivors > 1;

/**
 * Whether several survivors are told by rank, as winners are, and not by position, as an answer is.
 * @param {State} state
 */
export const isRanked = ({ deck, people }) => deck.way === 'dealt' || people.list.labels.length > 0;

/**
 * The input whose answers are listed together. A lesson goes through them one at a time.
 * @param {State} state
 */
export const listedFileOf = ({ file, timeline }) => (timeline.hide === 'always' ? undefined : file);

/** @type {(state: State, ranked: Ranked) => Headline} */
function headlineOf(state, ranked) {
  const shown = [...ranked.slice(0, MOST_IN_HEADLINE)];
  if (!isRanked(state)) shown.sort((left, right) => (left < right ? -1 : 1));
  const names = shown.map((position) => {
    const label = state.people.list.labels[Number(position) - 1];
    return label ? isolated(label) : `#${grouped(position)}`;
  });
  const several = isRanked(state) ? 'are picked, in order' : 'survive';
  return { who: listed(names, ranked.length), verb: ranked.length > 1 ? several : 'is picked' };
}

/** @type {(state: State, size: Size, ranked: Ranked) => Pick<Outcome, 'text'> & { result: Result }} */
export function resultOf(state, size, ranked) {
  const listedFile = listedFileOf(state);
  const line = countout.mashLine(ranked[0]);
  const headline = hasHeadline(state, size) ? headlineOf(state, ranked) : undefined;
  // The statement knows of one survivor only, so several need a line of their own.
  const several = headline && ranked.length > 1 ? `${headline.who} ${headline.verb}.\n` : '';
  return {
    result: {
      lines: listedFile?.lines ?? line,
      ownLine: listedFile?.ownLine,
      footnotes: listedFile?.sequences,
      highlight: `#${ranked[0]}`,
      headline,
    },
    text: several + (state.file?.output ?? line),
  };
}
