// Teaches the pattern of one repeated card without leaving Present: a game with one person more or
// fewer, and the table of survivors in the place of the picture.
import { MAX_PEOPLE } from '../../../api/limits.js';
import { onChange } from '../../../ui/dom.js';

/** @import { MountPart } from '../types.js' */

/** @type {MountPart} */
export function mountPatternTools({ part }, { act }) {
  const toggle = part('show-pattern', HTMLButtonElement);

  /** @type {(isProjected: boolean) => void} */
  const project = onChange((isProjected) => {
    part('lesson').classList.toggle('projected', isProjected);
    if (isProjected) part('picture').after(part('lesson'));
    else part('odds').before(part('lesson'));
  });

  return ({ isPresenting }, { size, repeatedCard = 0, lesson, isPatternShown = false }) => {
    part('pattern-tools').hidden = !repeatedCard;
    for (const [name, change] of Object.entries({ fewer: -1, more: 1 })) {
      const people = Number(size.count.value) + change;
      part(name, HTMLButtonElement).disabled = people <= size.survivors || people > MAX_PEOPLE;
      part(name).onclick = () => act.teachWith(people, repeatedCard);
    }
    // The table would give the ending away, so the outcome has none while that is hidden.
    const isShown = isPresenting && isPatternShown && Boolean(lesson?.pattern);
    toggle.disabled = !lesson;
    toggle.setAttribute('aria-pressed', `${isShown}`);
    toggle.onclick = () => act.showPattern(!isShown);
    project(isShown);
  };
}
