// Mounts what every game's view has: the people, the answer, the picture and the panels.
import { mountPeople } from '../panels/names/view.js';
import { mountOdds } from '../panels/odds/view.js';
import { mountShare } from '../panels/share/view.js';
import { Picture } from '../picture/picture.js';
import { partsOf, setText, showText, stamp } from '../ui/dom.js';
import { onKeys } from '../ui/keys.js';
import { mountAnswer } from './answer.js';

/** @import { App, GameActions, GameOutcome, GameState, Wording } from './types.js' */

/**
 * @param {HTMLElement} root
 * @param {App<GameActions<never>>} app
 * @param {Wording} wording
 * @param {(withoutPicked: boolean) => void} goAgain
 */
export function mountGame(root, app, wording, goAgain) {
  const { act } = app;
  const part = partsOf(root);
  stamp(part('answer'), 'answer-panel');
  stamp(part('presenting'), 'present-panel');
  const picture = new Picture(part('picture'));
  const people = mountPeople(part('people'), act, wording);
  const renderAnswer = mountAnswer(part('told'));
  const renderOdds = mountOdds(part('odds', HTMLDetailsElement), act.setOdds, wording);
  const renderShare = mountShare(part('share'), app, picture, root.id);

  /** On a phone, the controls that start a game are a screen away from it. */
  function showResult() {
    const isInView =
      part('answer').getBoundingClientRect().top >= 0 &&
      part('picture').getBoundingClientRect().bottom <= innerHeight;
    if (!isInView) part('answer').scrollIntoView();
  }

  /** For when the control that had the focus has gone. */
  function focusResult() {
    part('answer').focus({ preventScroll: true });
    showResult();
  }

  function stopPresenting() {
    if (document.fullscreenElement) document.exitFullscreen();
    if (!root.matches('.presenting')) return;
    act.present(false);
    focusResult();
  }

  part('skip').onclick = () => {
    act.skip();
    focusResult();
  };
  part('again').onclick = () => goAgain(false);
  part('again-without').onclick = () => goAgain(true);
  part('full-screen').hidden = !document.fullscreenEnabled;
  part('full-screen').onclick = () => document.documentElement.requestFullscreen();
  part('present').onclick = () => {
    act.present(true);
    focusResult();
  };
  part('stop-presenting').onclick = stopPresenting;
  onKeys(root, { Escape: stopPresenting });

  /** @type {(state: GameState, outcome: GameOutcome, again?: string) => void} */
  function render(state, outcome, againLabel = 'Go again') {
    const { scene, again, result, isHidden } = outcome;
    root.classList.toggle('presenting', state.isPresenting);
    people.render(state.people, outcome.count);

    renderAnswer(outcome);
    part('answer').classList.toggle('tall', again !== undefined);
    part('skip').hidden = !isHidden;
    showText(part('again'), result && again && againLabel);
    showText(part('again-without'), result && again?.without && `Again without ${again.without}`);
    setText(part('sentence'), outcome.sentence);
    part('rules').hidden = Boolean(outcome.sentence || result);
    part('present').hidden = outcome.count.value === undefined;
    part('presenting').hidden = !state.isPresenting;
    renderOdds(state.odds, outcome.fairness, state.people.labels);
    renderShare(outcome);

    part('picture').hidden = !scene;
    if (scene) picture.show(scene);
  }

  /** A keyboard that rises over a game already there would be in the way. */
  function greet() {
    if (people.count.control.value === '') people.count.ask();
  }
  return { part, picture, count: people.count, render, greet, showResult, focusResult };
}
