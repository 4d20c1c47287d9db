// Keys that act on the whole view, wherever the focus is.

const PRESSABLE = 'button, summary, [type=checkbox]';
const TAKES_ALL_KEYS = 'textarea, select, input:not([type=checkbox], [type=range])';

/**
 * A control keeps the keys that it uses. A button keeps Space only if the user reached it by
 * keyboard: after a click, Space would press it again, which is never what was meant.
 * @param {() => boolean} isActive
 * @param {Record<string, () => void>} actions by key
 */
export function onKeys(isActive, actions) {
  let isPointing = false;
  let hasTakenSpace = false;
  addEventListener('pointerdown', () => {
    isPointing = true;
  });

  addEventListener('keydown', (event) => {
    const { key, altKey, ctrlKey, metaKey, shiftKey } = event;
    if (key === 'Tab') isPointing = false;
    if (!actions[key] || !isActive() || altKey || ctrlKey || metaKey || shiftKey) return;
    const target = /** @type {Element} */ (event.target);
    const isTaken =
      target.matches(TAKES_ALL_KEYS) ||
      (key === ' ' ? target.matches(PRESSABLE) && !isPointing : target.matches('[type=range]'));
    if (isTaken && key !== 'Escape') return;
    event.preventDefault();
    hasTakenSpace ||= key === ' ';
    actions[key]();
  });

  // Firefox presses a button as the key comes up.
  addEventListener('keyup', (event) => {
    if (event.key !== ' ' || !hasTakenSpace) return;
    hasTakenSpace = false;
    event.preventDefault();
  });
}
