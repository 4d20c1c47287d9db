// Who takes part in a game: the head count, the names, and the button that takes them to Pick.
import { counted, grouped } from '../../../api/grouped.js';
import { groupToLink } from '../../../panels/people/link.js';
import { mountPeople } from '../../../panels/people/view.js';
import { partsOf } from '../../../ui/dom.js';
import { Field } from '../../../ui/field.js';

/** @import { App } from '../../../lib/types.js' */
/** @import { GameOutcome, GameState, People, SharedActions, Wording } from '../types.js' */

const PASTE_HINT = 'Or paste the statement’s whole input here.';
const TOO_FEW_LEFT = {
  text: 'Whoever is ticked or away sits out, so too few are left for a game.',
  offer: '',
};

/**
 * Says how the names fit the head count, and offers to make the two agree.
 * @param {People} people
 * @param {bigint | undefined} count
 * @param {Wording} wording
 */
function describeFit({ labels: { length: named }, sittingOut }, count, { fewest, many }) {
  if (count === undefined && named < fewest && sittingOut.length > 0) return TOO_FEW_LEFT;
  if (!named || count === undefined || BigInt(named) === count) return undefined;
  return {
    text:
      named < count
        ? `${grouped(named)} of ${grouped(count)} ${many} ${named === 1 ? 'is' : 'are'} named.`
        : `There are ${counted(named, 'name')}, but only the first ${grouped(count)} can take part.`,
    offer: named < fewest ? '' : `Make it ${grouped(named)}`,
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
  function render(state, { count: reading, namesRead, arePeopleFixed = false }) {
    const { people, paste } = state;
    const hint = count.onPasteSeveral && !people.count && !paste ? PASTE_HINT : '';
    count.show(people.count, { ...reading, hint });
    const fit = describeFit(people, reading.value, wording);
    panel.render(state, namesRead, fit && { ...fit, take: act.countNames });
    part('people', HTMLFieldSetElement).disabled = arePeopleFixed;
    part('to-pick').hidden = people.list.names.length === 0;
    part('to-pick').onclick = () => {
      const { values, lists } = groupToLink(people);
      open('pick', values, lists);
    };
  }
  return { count, render };
}
