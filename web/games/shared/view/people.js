// Who takes part in a game: the head count, the names, and the button that takes them to Pick.
import { counted, grouped } from '../../../api/grouped.js';
import { mountPeople } from '../../../panels/people/view.js';
import { partsOf } from '../../../ui/dom.js';
import { Field } from '../../../ui/field.js';

/** @import { App } from '../../../lib/types.js' */
/** @import { GameOutcome, GameState, People, SharedActions, Wording } from '../types.js' */

const PASTE_HINT = 'You can also paste a whole game here.';

/**
 * Says how the names fit the head count, and offers to make the two agree.
 * @param {People} people
 * @param {bigint | undefined} count
 * @param {Wording} wording
 * @param {() => void} take
 */
function describeFit({ list }, count, { fewest, many }, take) {
  const named = list.names.length;
  if (!named || count === undefined || BigInt(named) === count) return undefined;
  return {
    text:
      named < count
        ? `${grouped(named)} of ${grouped(count)} ${many} ${named === 1 ? 'is' : 'are'} named.`
        : `There are ${counted(named, 'name')}, but only the first ${grouped(count)} can take part.`,
    choices: named < fewest ? [] : [{ label: `Make it ${grouped(named)}`, take }],
  };
}

/**
 * @param {HTMLElement} root the game's section
 * @param {App<SharedActions<never>>} app
 * @param {Wording} wording
 */
export function mountGamePeople(root, { act, open }, wording) {
  const part = partsOf(root);
  const count = new Field(part('count'), act.typeCount);
  const panel = mountPeople(part('group'), act);
  count.label.textContent = wording.question;

  /** @type {(state: GameState, outcome: GameOutcome) => void} */
  function render({ people, paste, referral }, outcome) {
    const hint = count.onPasteSeveral && !people.count && !paste ? PASTE_HINT : '';
    count.show(people.count, { ...outcome.count, hint });
    count.control.disabled = Boolean(outcome.isLocked);
    const fit = describeFit(people, outcome.count.value, wording, act.countNames);
    panel.render(people, outcome, fit ? [fit] : []);
    part('to-pick').hidden = people.list.names.length === 0 || Boolean(referral);
    part('to-pick').onclick = () => open('pick', {}, { name: people.list.names });
  }
  return { count, render };
}
