// The names box, and the remarks on its list.
import { grouped } from '../../api/grouped.js';
import { messageOf } from '../../lib/words.js';
import { button, fillSlots, html, onChange, setText } from '../../ui/dom.js';
import { takeDrops } from '../../ui/file-box.js';
import { TextBox } from '../../ui/text-box.js';
import { readText } from '../../ui/transfer.js';
import { mountTable } from '../name-reader/table-view.js';
import { awaitsColumns } from './list.js';

/** @import { Act } from '../../lib/types.js' */
/** @import { NameActions, NameBox, NameList, Offer } from './types.js' */

/** @param {File} file */
async function namesIn(file) {
  const text = await readText(file);
  if (!/[\ufffd\0]/.test(text)) return text;
  throw new Error(
    `${file.name} could not be read as UTF-8 text. Save it as “CSV UTF-8”, or open it and paste the names.`,
  );
}

/**
 * @param {HTMLElement} root
 * @param {Act<NameActions<never>>} act
 */
export function mountPeople(root, act) {
  const part = fillSlots(root, 'people-panel');
  const names = new TextBox(part('text'), act.typeNames);
  const renderTable = mountTable(part('table'), act.chooseColumns);

  /** @param {File} file */
  const takeFile = (file) => namesIn(file).then(act.typeNames, (why) => act.tell(messageOf(why)));
  takeDrops(part('drop'), takeFile, act.tell);

  /**
   * For a button that goes away once it is pressed.
   * @param {() => void} action
   */
  const keepingFocus = (action) => () => {
    action();
    part('open-names').focus({ preventScroll: true });
  };

  /** @param {Offer} offer */
  function drawOffer({ text, choices }) {
    const buttons = choices.map(({ label, take }) => button(label, keepingFocus(take)));
    return html('p', { className: 'offer' }, html('span', {}, text), ...buttons);
  }

  /** @type {Offer[]} */
  let offers = [];
  /** @type {(list: NameList, words: string) => void} buttons that stay keep the focus */
  const drawOffers = onChange((_list, _words) =>
    part('remarks').replaceChildren(...offers.map(drawOffer)),
  );

  /** @type {(list: NameList | undefined) => void} receiving a long list is enough for one task */
  const takeNamesSoon = onChange((list) => list && setTimeout(() => act.takeNames(list)));

  /** @param {NameBox} people */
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
   * @param {NameBox} people
   * @param {object} shown
   * @param {NameList} [shown.namesRead] the worker's reading of a long list
   * @param {boolean} [shown.isLocked] the names can be read, but not edited
   * @param {Offer[]} ownOffers the view's own remarks on these people
   */
  function render(people, { namesRead, isLocked = false }, ownOffers) {
    const { list } = people;
    renderBox(people);
    for (const name of ['names', 'remarks']) part(name, HTMLFieldSetElement).disabled = isLocked;
    const remarks = list.remarks.map((remark) => ({
      text: remark.text,
      choices: remark.offer ? [{ label: remark.offer, take: () => act.followRemark(remark) }] : [],
    }));
    offers = [...ownOffers, ...remarks];
    drawOffers(list, JSON.stringify(offers));
    takeNamesSoon(namesRead);
  }
  return { names, keepingFocus, render };
}
