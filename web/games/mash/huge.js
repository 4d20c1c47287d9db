// Past the size of a deck there is no order to read from, so each fact is a question to the core.
import { grouped } from '../../api/grouped.js';
import { ROUND_BY_ROUND } from '../../count-off/motion.js';
import { personAt } from '../../count-off/scene.js';
import { stepOf } from '../../stage/timeline.js';
import { find } from './find.js';
import { resultOf } from './result.js';
import { hugeSheetOf, whyNoWorksheet } from './sheet.js';
import * as tasks from './tasks.js';

/** @import { Ask } from '../../lib/types.js' */
/** @import { Lesson, Outcome, Size, State } from './types.js' */

/** @type {(state: State, size: Size, lesson: Lesson, ask: Ask) => Partial<Outcome>} */
export function tellHuge(state, size, lesson, ask) {
  const { last, survivors } = size;
  const game = { people: lesson.people, card: lesson.pattern?.card ?? 1 };
  const lastToLeave =
    survivors === 1
      ? [lesson.position]
      : ask(tasks.survivors, { ...game, first: last + 1n, count: survivors }).value;

  /** @param {bigint} position */
  function fateOf(position) {
    const [round] = ask(tasks.fate, { ...game, first: position, count: 1 }).value ?? [];
    return round ? { round } : undefined;
  }

  /** @param {bigint} round */
  function describeRound(round) {
    if (round === 0n) return `${grouped(lesson.people)} people stand in line.`;
    const [leaver] = ask(tasks.leaver, { ...game, first: round, count: 1 }).value ?? [];
    if (!leaver) return '…';
    return `Round ${grouped(round)}: ${personAt(leaver, state.people.list.labels)} leaves.`;
  }

  const step = stepOf(state.timeline, last);
  return {
    ...(lastToLeave && { ...resultOf(state, size, [...lastToLeave].reverse()), lesson }),
    remarks: ['The sequence is too long to list, but you can ask for any round or position.'],
    cannotHide: 'Guessing and hiding need a count to watch, and this one is too long.',
    motion: ROUND_BY_ROUND,
    step,
    found: find(state, size, fateOf).found,
    sentence: describeRound(step),
    sheet: lastToLeave && (() => hugeSheetOf(lesson, lastToLeave)),
    noWorksheet: whyNoWorksheet(size),
  };
}
