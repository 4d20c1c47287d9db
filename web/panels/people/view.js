// The names box, the people as they were read with their two marks, and the remarks on the list.
import { checkTextSize } from '../../api/checks.js';
import { grouped } from '../../api/grouped.js';
import { messageOf } from '../../lib/words.js';
import { button, fillSlots, html, onChange, setText } from '../../ui/dom.js';
import { takeDrops } from '../../ui/file-box.js';
import { TextBox } from '../../ui/text-box.js';
import { mountTable } from '../name-reader/table-view.js';
import { mountChips } from './chips.js';
import { awaitsColumns } from './list.js';
import { describeLoss } from './sentences.js';

/** @import { Act } from '../../lib/types.js' */
/** @import { Group, GroupActions, GroupState, NameList, Offer } from './types.js' */

/** @param {File} file */
async function textIn(file) {
  checkTextSize(file.size);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer());
  } catch {
    throw new Error(
      `${file.name} could not be read as UTF-8 text. Save it as “CSV UTF-8”, or open it and paste the names.`,
    );
  }
}

/** @type {(act: Act<GroupActions<never>>, people: Group, edit: GroupState['edit']) => Offer[]} */
const offersOn = (act, people, edit) => [
  ...(edit?.loss ? [{ ...describeLoss(edit.loss), take: act.confirmRespelling }] : []),
  ...people.list.remarks.map((remark) => ({ ...remark, take: () => act.followRemark(remark) })),
];

/**
 * @param {HTMLElement} root
 * @param {Act<GroupActions<never>>} act
 */
export function mountPeople(root, act) {
  const part = fillSlots(root, 'people-panel');
  const names = new TextBox(part('text'), (text) => act.typeNames(text, names.afterCaret));
  const renderTable = mountTable(part('table'), act.chooseColumns);
  const renderChips = mountChips(part('chips'), act.toggleMark);

  /** @param {File} file */
  const takeFile = (file) => textIn(file).then(act.typeNames, (why) => act.tell(messageOf(why)));
  takeDrops(part('drop'), takeFile, act.tell);

  /**
   * For a button that goes away once it is pressed.
   * @param {() => void} action
   */
  const keepingFocus = (action) => () => {
    action();
    part('open-names').focus({ preventScroll: true });
  };
  part('clear-turns').onclick = keepingFocus(() => act.clearMarks('turns'));
  part('clear-away').onclick = keepingFocus(() => act.clearMarks('away'));

  /** @param {Offer} offer */
  function drawOffer({ text, offer, take }) {
    const action = offer && button(offer, keepingFocus(take));
    return html('li', { className: 'offer' }, html('span', {}, text), action);
  }

  /** @type {Offer[]} */
  let offers = [];
  /** @type {(list: NameList, words: string) => void} buttons that stay keep the focus */
  const drawOffers = onChange((_list, _words) =>
    part('remarks').replaceChildren(...offers.map(drawOffer)),
  );

  /** @type {(list: NameList | undefined) => void} receiving a long list is enough for one task */
  const takeNamesSoon = onChange((list) => list && setTimeout(() => act.takeNames(list)));

  /** @param {Group} group */
  function renderBox({ list, isOpen, unread }) {
    const isShown = isOpen || awaitsColumns(list);
    const count = list.names.length;
    setText(part('open-names'), count > 0 ? `Names (${grouped(count)})` : 'Names');
    part('open-names').setAttribute('aria-expanded', `${isShown}`);
    part('open-names').onclick = () => {
      act.toggleNames();
      if (!isOpen) names.control.focus();
    };
    part('names').hidden = !isShown;
    names.show(unread?.text ?? list.text, unread ? {} : { error: list.error });
    part('columns').hidden = !list.table;
    if (awaitsColumns(list)) part('columns', HTMLDetailsElement).open = true;
    renderTable(list.table, list.choice);
  }

  /**
   * @param {GroupState} state
   * @param {NameList | undefined} namesRead the worker's reading of a long list
   * @param {Offer} [ownOffer] the view's own remark on these people
   */
  function render(state, namesRead, ownOffer) {
    const { people } = state;
    renderBox(people);
    renderChips(people);
    part('marks').hidden = people.list.names.length === 0;
    part('clear-turns').hidden = people.turns.length === 0;
    part('clear-away').hidden = people.away.length === 0;
    offers = [...offersOn(act, people, state.edit), ...(ownOffer ? [ownOffer] : [])];
    drawOffers(people.list, JSON.stringify(offers, ['text', 'offer']));
    takeNamesSoon(namesRead);
  }
  return { names, render };
}
