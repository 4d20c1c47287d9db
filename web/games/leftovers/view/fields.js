// A field for each player's contribution.
import { capitalised } from '../../../lib/words.js';
import { partsOf, setText } from '../../../ui/dom.js';
import { Field } from '../../../ui/field.js';
import { playerAt } from '../rules.js';

/** @import { Act } from '../../../lib/types.js' */
/** @import { Actions, Outcome, State } from '../types.js' */

/**
 * @param {HTMLFieldSetElement} root
 * @param {Act<Actions>} act
 * @param {{ onPaste: (seat: number, text: string) => void, onAllEntered: () => void }} listeners
 */
export function mountFields(root, act, { onPaste, onAllEntered }) {
  const rows = partsOf(root)('rows');
  /** @type {Field[]} */
  const fields = [];
  /** @type {string[]} */
  let texts = [];

  /**
   * Enter goes on to the next player, and from the last to any who was passed over.
   * @param {number} seat
   */
  function moveOn(seat) {
    const next = seat + 1 < texts.length ? seat + 1 : texts.indexOf('');
    if (fields[seat].isWrong || texts[seat] === '') fields[seat].focus();
    else if (next >= 0) fields[next].focus();
    else onAllEntered();
  }

  /** @param {number} seat */
  function makeField(seat) {
    const field = Field.create((text) => act.typeEntry(seat, text));
    field.onEnter = () => moveOn(seat);
    field.onPasteSeveral = (text) => onPaste(seat, text);
    rows.append(field.root);
    return field;
  }

  /** @type {(state: State, outcome: Outcome) => void} */
  function render({ people }, { fields: entries = [], isLocked = false }) {
    const { labels } = people.list;
    texts = entries.map(({ text }) => text);
    root.hidden = entries.length === 0;
    root.disabled = isLocked;
    rows.classList.toggle('named', labels.length > 0);
    while (fields.length < entries.length) fields.push(makeField(fields.length));
    fields.forEach((field, seat) => {
      field.root.hidden = seat >= entries.length;
      field.show(texts[seat] ?? '', entries[seat]);
      setText(field.label, capitalised(playerAt(seat, labels)));
    });
  }

  const focus = () => fields[Math.max(0, texts.indexOf(''))].focus();
  return { render, focus };
}
