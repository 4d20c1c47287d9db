// What a teacher uses: Present, Print, the options for a class, and the keys that move the count.
import { partsOf, showText } from '../../../ui/dom.js';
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
    if (document.fullscreenElement) document.exitFullscreen();
    act.stopPresenting();
    focusResult();
  }

  hide.onchange = () => act.chooseHiding(hide.checked);
  speed.onchange = () => act.chooseSpeed(Number(speed.value));
  part('print').onclick = () => {
    // With the box ticked, a teacher expects the worksheet even after the count has arrived.
    if (hide.checked) act.startLesson();
    print();
  };
  part('present').onclick = () => {
    // The ending is hidden first, so that it is hidden in the entry that Back returns to as well.
    act.startLesson();
    act.present();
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

  return (state, { result, isHidden, motion, cannotHide }) => {
    shown = { isPresenting: state.isPresenting, hasCount: Boolean(motion) };
    root.classList.toggle('presenting', state.isPresenting);
    part('presenting').hidden = !state.isPresenting;
    const hasGame = Boolean(result || isHidden);
    part('present').hidden = !hasGame;
    part('print').hidden = !hasGame;

    hide.checked = state.timeline.hide === 'always';
    speed.value = `${state.speed}`;
    part('for-class').hidden = !motion && !(hasGame && hide.checked);
    showText(part('cannot-hide'), hide.checked ? cannotHide : '');
  };
}
