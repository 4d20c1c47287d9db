// Keys that act on the whole view, wherever the focus is.

const PRESSED_BY_SPACE = 'button, summary, select, [type=checkbox]';
const TAKES_TEXT = 'textarea, select, input:not([type=checkbox])';

/**
 * Whether the control that has the focus needs a key for itself.
 * @param {Element} control
 * @param {string} key
 * @param {boolean} wasClicked after a click, Space would press a button again, which is never meant
 */
function keepsKey(control, key, wasClicked) {
  if (key === 'Escape') return false;
  if (key === ' ' && control.matches(PRESSED_BY_SPACE)) return !wasClicked;
  // A remote sends Page Up and Page Down, and no field of one line has a use for those.
  if (control.matches('input') && key.startsWith('Page')) return false;
  // The slider and Speed pass every key on, so that using one never disables a remote.
  return control.matches(TAKES_TEXT) && !control.matches('[data-passes-keys]');
}

/**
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
    const control = /** @type {Element} */ (event.target);
    if (event.defaultPrevented || keepsKey(control, key, isPointing)) return;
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
