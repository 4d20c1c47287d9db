// The box of an input or an output. It tells a change to its text from a new text in its place,
// because only the second is another input, or another run of the program.
import { FileBox } from '../ui/file-box.js';

/** @typedef {(content: string | File) => void} OnContent */

/**
 * @param {HTMLElement} root
 * @param {OnContent} onEdit is called for a key or a paste that keeps some of the old text
 * @param {OnContent} onReplace is called for anything else, such as a file or a paste over it all
 * @param {(problem: string) => void} onProblem
 */
export function boxOfRun(root, onEdit, onReplace, onProblem) {
  /** @type {{ isEdit: boolean } | undefined} the key or paste that is going in */
  let stroke;
  /** @type {OnContent} */
  function take(content) {
    (stroke?.isEdit ? onEdit : onReplace)(content);
    // A phone's keyboard can insert one text in several pieces.
    if (stroke) stroke.isEdit = true;
  }

  const box = new FileBox(root, take, onProblem);
  box.control.addEventListener('beforeinput', () => {
    const { value, selectionStart, selectionEnd } = box.control;
    stroke = { isEdit: selectionStart !== 0 || selectionEnd !== value.length };
    setTimeout(() => {
      stroke = undefined;
    });
  });
  return box;
}
