// Teaches the pattern of one repeated card without leaving Present: a game with one person more or
// fewer, and the table of survivors in the place of the picture.
import { MAX_PEOPLE } from '../../../api/limits.js';

/** @import { MountPart } from '../types.js' */

/** @type {MountPart} */
export function mountPatternTools({ part }, { act }) {
  const toggle = part('show-pattern', HTMLButtonElement);

  return ({ isPresenting, showsPattern }, { size, repeatedCard = 0, lesson }) => {
    part('pattern-tools').hidden = !repeatedCard;
    for (const [name, change] of Object.entries({ fewer: -1, more: 1 })) {
      const people = Number(size.count.value) + change;
      part(name, HTMLButtonElement).disabled = people <= size.survivors || people > MAX_PEOPLE;
      part(name).onclick = () => act.teachWith(people, repeatedCard);
    }
    // The table would give the ending away, so the outcome has none while that is hidden.
    const isShown = isPresenting && showsPattern && Boolean(lesson?.pattern);
    toggle.disabled = !lesson;
    toggle.setAttribute('aria-pressed', `${isShown}`);
    toggle.onclick = () => act.showPattern(!isShown);
    part('lesson').classList.toggle('projected', isShown);
  };
}
