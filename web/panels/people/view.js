// The head count, the names box, the people as they were read, and the button that picks one.
import { checkTextSize } from '../../api/checks.js';
import { messageOf } from '../../lib/words.js';
import { button, html, onChange, setText, showText, stamp } from '../../ui/dom.js';
import { Field } from '../../ui/field.js';
import { takeDrops } from '../../ui/file-box.js';
import { TextBox } from '../../ui/text-box.js';
import { mountTable } from '../name-reader/table-view.js';
import { mountChips } from './chips.js';
import { awaitsColumns } from './list.js';
import { slotsIn } from './people.js';
import {
  describeDraw,
  describeFit,
  describeLoss,
  describeMarks,
  describeUndonePick,
} from './sentences.js';

/** @import { Act } from '../../lib/types.js' */
/** @import { People, PeopleActions, Standing, Wording } from './types.js' */

/** @typedef {{ text: string, offer: string, take: () => void }} Offer */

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

/**
 * @param {HTMLElement} root
 * @param {Act<PeopleActions<never>>} act
 * @param {Wording} wording
 * @param {() => void} onDraw
 */
export function mountPeople(root, act, wording, onDraw) {
  const part = stamp(root, 'people-panel');
  const count = new Field(part('count'), act.typeCount);
  const names = new TextBox(part('text'), act.typeNames);
  const renderTable = mountTable(part('table'), act.chooseColumns);
  const renderChips = mountChips(part('chips'), act.toggleAway);
  const draw = part('draw', HTMLButtonElement);
  count.label.textContent = `Number of ${wording.many}`;
  draw.onclick = onDraw;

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
  part('bring-back').onclick = keepingFocus(act.bringAllBack);

  /** @type {(people: People, edit: Standing['edit'], inLine: bigint | undefined) => void} */
  const drawRemarks = onChange(({ list, labels }, edit, inLine) => {
    /** @type {Offer[]} */
    const offers = [
      { ...describeLoss(edit?.loss), take: act.confirmRespelling },
      { ...describeUndonePick(edit?.undonePick), take: act.confirmTurn },
      ...list.remarks.map((remark) => ({ ...remark, take: () => act.followRemark(remark) })),
      { ...describeFit(labels.length, inLine, wording), take: act.countNames },
    ];
    /** @param {Offer} offer */
    const drawOffer = ({ text, offer, take }) =>
      html(
        'li',
        { className: 'offer' },
        html('span', {}, text),
        offer && button(offer, keepingFocus(take)),
      );
    part('remarks').replaceChildren(...offers.filter(({ text }) => text).map(drawOffer));
  });

  /** @param {People} people */
  function renderBox({ list, isOpen, unread }) {
    const isShown = isOpen || awaitsColumns(list);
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

  /** @type {(people: People, standing: Standing) => void} */
  function render(people, { count: reading, picked, isDrawing, isDealNext, edit }) {
    const { list, away, labels } = people;
    const turns = [...people.turns, ...slotsIn(people, picked)];
    const waiting = labels.length - picked.length;
    count.show(people.count, reading);
    renderBox(people);
    renderChips(list.labels, away, turns);
    part('marks').hidden = list.names.length === 0;
    setText(part('marks-text'), describeMarks(list.names.length, away.length, turns.length));
    part('bring-back').hidden = away.length === 0;

    showText(draw, list.names.length > 0 ? describeDraw(waiting, turns.length) : '');
    draw.disabled = isDrawing || waiting === 0;
    draw.classList.toggle('primary', isDealNext);
    drawRemarks(people, edit, reading.value);
  }
  return { count, render };
}
