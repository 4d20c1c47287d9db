// Mounts what every game's view has: the people, the answer, the picture and the panels.
import { mountOdds } from '../../../panels/odds/view.js';
import { Picture } from '../../../picture/picture.js';
import { mountClock } from '../../../stage/clock.js';
import { mountExample } from '../../../stage/example.js';
import { button, fillSlots, onChange, setText } from '../../../ui/dom.js';
import { keepFitting } from '../../../ui/fit.js';
import { offerSamples } from '../../../ui/samples.js';
import { mountGameAnswer } from './answer.js';
import { mountClassroom } from './classroom.js';
import { mountDownloads } from './downloads.js';
import { mountPasteOffer } from './paste.js';
import { mountGamePeople } from './people.js';
import { resultScrolling } from './scrolling.js';
import { mountSheet } from './sheet.js';

/** @import { App, Referral } from '../../../lib/types.js' */
/** @import { Field } from '../../../ui/field.js' */
/** @import { GameOutcome, GameState, SharedAct, SharedActions, Wording } from '../types.js' */

/**
 * The picture, the words under it, and the clock that plays it.
 * @type {(part: (name: string) => HTMLElement, picture: Picture, act: SharedAct) => (state: GameState, outcome: GameOutcome) => void}
 */
function mountScene(part, picture, act) {
  const showExample = mountExample(picture, part('example'));
  const runClock = mountClock(picture, act.tick);
  const fitSentence = keepFitting(part('sentence'));

  /** @type {(sentence: string) => void} */
  const showSentence = onChange((sentence) => {
    setText(part('sentence'), sentence);
    fitSentence();
  });

  return ({ timeline, speed }, { scene, example, sentence, legend = '', motion }) => {
    showSentence(sentence);
    setText(part('legend'), legend);
    part('picture').hidden = !scene;
    if (!showExample(example) && scene) picture.show(scene);
    runClock(timeline, motion, speed);
  };
}

/** @type {(root: HTMLElement, app: App<{}>) => (state: GameState) => void} */
function mountReferral(root, { open }) {
  const show = onChange((/** @type {Referral | undefined} */ referral) => {
    root.hidden = !referral;
    if (!referral) return;
    const { text, label, view, link } = referral;
    root.replaceChildren(
      `${text} `,
      button(label, () => open(view, link.values, link.lists), 'link'),
    );
  });
  return ({ referral }) => show(referral);
}

/**
 * @template {object | string} Sample
 * @param {HTMLElement} root the game's section
 * @param {App<SharedActions<never>>} app
 * @param {object} game
 * @param {Wording} game.wording
 * @param {Sample[]} [game.samples]
 * @param {(sample: Sample) => unknown} [game.onSample]
 * @param {() => void} [game.askForRest] moves the focus to what a pasted list lacks
 */
export function mountGame(root, app, { wording, samples = [], onSample, askForRest }) {
  const { act } = app;
  const part = fillSlots(root, 'game-frame');
  const { scrollToResult, focusResult, glanceIfStacked } = resultScrolling(part);
  const picture = new Picture(part('picture'));
  const people = mountGamePeople(root, app, wording);
  const renderOdds = mountOdds(part('odds', HTMLDetailsElement), act.setOdds, wording);
  const renderers = [
    people.render,
    mountPasteOffer(part('paste'), app, () => hasGame() || askForRest?.()),
    mountClassroom(root, act, focusResult),
    mountGameAnswer(root, () => {
      act.skip();
      focusResult();
    }),
    mountReferral(part('referral'), app),
    mountDownloads(root, app),
    mountSheet(root),
    mountScene(part, picture, act),
  ];
  /** @type {GameOutcome} */
  let shown;

  offerSamples(part('samples'), samples, async (sample) => {
    await onSample?.(sample);
    scrollToResult();
  });

  /** @type {(state: GameState, outcome: GameOutcome) => void} */
  function render(state, outcome) {
    shown = outcome;
    part('samples', HTMLFieldSetElement).disabled = Boolean(outcome.isLocked);
    renderOdds(state.odds, outcome.fairness, state.people.list.labels);
    for (const renderPart of renderers) renderPart(state, outcome);
  }

  const hasGame = () => Boolean(shown.result || shown.isHidden);

  return {
    part,
    picture,
    count: people.count,
    glanceAtResult() {
      if (hasGame() && !root.hidden) glanceIfStacked();
    },
    scrollToResult,
    focusResult,

    /** @param {Field} field Enter leaves it, so that Space and the arrows move the count again */
    leaveOnEnter(field) {
      field.onEnter = () => field.isWrong || part('answer').focus({ preventScroll: true });
    },

    /** What a game's `mount` returns, with its own rendering added. */
    mounted: {
      render,
      showResult: () => hasGame() && focusResult(),
      // A keyboard that rose over a game already there would be in the way.
      askFirstQuestion() {
        if (!hasGame() && !shown.count.value && !shown.count.error) people.count.focus();
      },
    },
  };
}
