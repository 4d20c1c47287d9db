// Chooses which case of a pasted input is on show: by its number, or by a click on its answer.
import { grouped } from '../../../api/grouped.js';
import { readNumber } from '../../../lib/numbers.js';
import { onChange, setText } from '../../../ui/dom.js';
import { Field } from '../../../ui/field.js';
import { openCase } from '../input.js';

/** @import { InputFile, MountPart } from '../types.js' */

/** @type {MountPart} */
export function mountCases({ part, leaveOnEnter }, app) {
  /** @type {InputFile | undefined} */
  let shown;

  /** @param {number} index */
  async function watch(index) {
    const { text } = shown ?? {};
    const input = text && (await app.run(openCase, { text, index }));
    // The game may have been edited while the worker read the case.
    if (input && shown?.text === text) app.act.watchCase(input);
  }

  const field = new Field(part('case'), (text) => {
    const { value, error } = readNumber(text, 'the case', 1, shown?.cases ?? 1);
    field.show(text, { error });
    if (value) watch(Number(value) - 1);
  });
  leaveOnEnter(field);

  part('told').addEventListener('click', ({ target }) => {
    const line = /** @type {Element} */ (target).closest('.other');
    if (!shown || !line?.parentElement || String(getSelection())) return;
    watch(shown.index - shown.ownLine + [...line.parentElement.children].indexOf(line));
  });

  /** @type {(file: InputFile | undefined) => void} */
  const showFile = onChange((file) => {
    shown = file;
    field.root.hidden = !file;
    if (!file) return;
    field.show(`${file.index + 1}`);
    field.control.style.width = `${`${file.cases}`.length + 2.5}ch`;
    setText(part('cases'), `of ${grouped(file.cases)}`);
  });
  return ({ file }) => showFile(file);
}
