// What a teacher uses: Present, the options for a class, and the keys that move the count.
import { onChange, partsOf, showText } from '../../../ui/dom.js';
import { holdingStill, ignoreSecondTap } from '../../../ui/finger.js';
import { onKeys } from '../../../ui/keys.js';

/** @import { GameOutcome, GameState, SharedAct } from '../types.js' */

/**
 * @param {HTMLElement} root
 * @param {SharedAct} act
 * @param {() => void} focusResult
 * @returns {(state: GameState, outcome: GameOutcome) => void}
 */
export function mountClassroom(root, act, focusResult) {
  const part = partsOf(root);
  const hide = part('hide', HTMLInputElement);
  const speed = part('speed', HTMLSelectElement);
  let shown = { isPresenting: false, hasCount: false };

  function stopPresenting() {
    act.stopPresenting();
    focusResult();
  }

  hide.onchange = () => holdingStill(hide, () => act.chooseHiding(hide.checked));
  speed.onchange = () => act.chooseSpeed(Number(speed.value));
  part('present').onclick = () => {
    act.present();
    ignoreSecondTap(root);
    focusResult();
  };
  part('stop-presenting').onclick = stopPresenting;
  part('full-screen').hidden = !document.fullscreenEnabled;
  part('full-screen').onclick = () => document.documentElement.requestFullscreen();

  const hasCount = () => !root.hidden && shown.hasCount;
  const isPresenting = () => !root.hidden && shown.isPresenting;
  onKeys(isPresenting, { Escape: stopPresenting });
  onKeys(hasCount, {
    ' ': act.togglePlay,
    ArrowLeft: act.back,
    ArrowRight: act.forward,
    Home: () => act.go(0n),
    End: act.skip,
  });
  // A presenter's remote control sends these.
  onKeys(() => hasCount() && isPresenting(), { PageUp: act.back, PageDown: act.forward });

  /** @type {(isPresenting: boolean) => void} the stage is shown alone, and takes the options along */
  const showPresenting = onChange((isPresenting) => {
    root.classList.toggle('presenting', isPresenting);
    part('presenting').hidden = !isPresenting;
    part(isPresenting ? 'stage-options' : 'fold-options').append(part('class-options'));
    // Only Present fills the screen, however it was left.
    if (!isPresenting && document.fullscreenElement) document.exitFullscreen();
  });

  /** @type {(isHiding: boolean) => void} whoever opens a lesson's link sees why the ending is hidden */
  const openOnHiding = onChange((isHiding) => {
    if (isHiding) part('for-class', HTMLDetailsElement).open = true;
  });

  return (state, { result, isHidden, motion, cannotHide }) => {
    shown = { isPresenting: state.isPresenting, hasCount: Boolean(motion) };
    part('present', HTMLButtonElement).disabled = !result && !isHidden;
    showPresenting(state.isPresenting);

    hide.checked = state.timeline.hide === 'always';
    openOnHiding(hide.checked);
    speed.value = `${state.speed}`;
    showText(part('cannot-hide'), hide.checked ? cannotHide : '');
  };
}
