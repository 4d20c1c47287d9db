// The head count, the names box, and the people as they were read.
import { counted, grouped } from '../../api/grouped.js';
import { button, html, onChange, setText, showText, stamp } from '../../ui/dom.js';
import { Field } from '../../ui/field.js';
import { TextBox } from '../../ui/text-box.js';
import { mountTable } from '../name-reader/table-view.js';
import { mountChips } from './chips.js';
import { awaitsColumns } from './list.js';

/** @import { Act, Reading } from '../../lib/types.js' */
/** @import { Remark } from '../name-reader/types.js' */
/** @import { People, PeopleActions, Wording } from './types.js' */

/**
 * Says how the names fit the head count, and offers to make the two agree.
 * @param {number} named
 * @param {bigint | undefined} count
 * @param {Wording} wording
 */
function describeFit(named, count, { fewest, many }) {
  if (!named || count === undefined || BigInt(named) === count) return { text: '', offer: '' };
  return {
    text:
      named < count
        ? `${grouped(named)} of ${grouped(count)} ${many} ${named === 1 ? 'is' : 'are'} named.`
        : `There are ${counted(named, 'name')}, but only the first ${grouped(count)} can take part.`,
    offer: named < fewest ? '' : `Make it ${grouped(named)}`,
  };
}

/**
 * @param {HTMLElement} root
 * @param {Act<PeopleActions<never>>} act
 * @param {Wording} wording
 */
export function mountPeople(root, act, wording) {
  const part = stamp(root, 'people-panel');
  const count = new Field(part('count'), act.typeCount);
  const names = new TextBox(part('text'), act.typeNames);
  const renderTable = mountTable(part('table'), act.chooseColumns, () => {
    // On a phone, the open table would keep the next step off the screen.
    part('columns', HTMLDetailsElement).open = false;
    part('columns').querySelector('summary')?.focus();
  });
  const renderChips = mountChips(part('chips'), act.toggleOut);
  count.label.textContent = `Number of ${wording.many}`;

  /**
   * For a button that goes away once it is pressed.
   * @param {() => void} action
   */
  const keepingFocus = (action) => () => {
    action();
    part('open-names').focus({ preventScroll: true });
  };
  part('agree').onclick = keepingFocus(act.countNames);
  part('bring-back').onclick = keepingFocus(act.bringAllBack);

  /** @type {(remarks: Remark[]) => void} */
  const drawRemarks = onChange((remarks) => {
    const rows = remarks.map((remark) => {
      const follow = keepingFocus(() => act.followRemark(remark));
      const text = html('span', {}, remark.text);
      return html('li', { className: 'offer' }, text, button(remark.offer, follow));
    });
    part('remarks').replaceChildren(...rows);
  });

  /** @type {(people: People, reading: Reading) => void} */
  function render({ list, out, labels, isOpen, unread, count: text }, reading) {
    count.show(text, reading);
    part('open-names').setAttribute('aria-expanded', `${isOpen}`);
    part('open-names').onclick = () => {
      act.toggleNames();
      if (!isOpen) names.control.focus();
    };
    part('names').hidden = !isOpen && !awaitsColumns(list);
    names.show(unread?.text ?? list.text, unread ? {} : { error: list.error });
    part('columns').hidden = !list.table;
    if (awaitsColumns(list)) part('columns', HTMLDetailsElement).open = true;
    renderTable(list.table, list.choice);

    renderChips(list.labels, out);
    part('sitting-out').hidden = list.names.length === 0;
    const sitting = counted(out.length, 'sits out', 'sit out');
    const invitation = `${counted(list.names.length, 'name')}. Tap one to sit it out.`;
    setText(part('who-sits-out'), out.length > 0 ? `${sitting}.` : invitation);
    part('bring-back').hidden = out.length === 0;
    drawRemarks(list.remarks);

    const fit = describeFit(labels.length, reading.value, wording);
    part('fit').hidden = !fit.text;
    setText(part('fit-text'), fit.text);
    showText(part('agree'), fit.offer);
  }
  return { count, render };
}
