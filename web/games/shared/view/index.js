// Mounts what every game's view has: the people, the answer, the picture and the panels.

import { mountOdds } from '../../../panels/odds/view.js';
import { mountPeople } from '../../../panels/people/view.js';
import { Picture } from '../../../picture/picture.js';
import { fillSlots, onChange, setText } from '../../../ui/dom.js';
import { offerSamples } from '../../../ui/samples.js';
import { mountAnswer } from './answer.js';
import { mountClassroom } from './classroom.js';
import { mountClock } from './clock.js';
import { mountDownloads } from './downloads.js';
import { mountHandout } from './handout.js';

/** @import { App } from '../../../lib/types.js' */
/** @import { NameList, Wording } from '../../../panels/people/types.js' */
/** @import { GameOutcome, GameState, SharedActions } from '../types.js' */

/**
 * @template {object | string} Sample
 * @param {HTMLElement} root the game's section
 * @param {App<SharedActions<never>>} app
 * @param {object} game
 * @param {Wording} game.wording
 * @param {Sample[]} [game.samples]
 * @param {(sample: Sample) => void} [game.onSample]
 * @param {(seats: number[]) => void} [game.onAgain] plays again, with those seats sitting out
 */
export function mountGame(root, app, { wording, samples = [], onSample, onAgain }) {
  const { act } = app;
  const part = fillSlots(root, 'game-frame');
  const picture = new Picture(part('picture'));
  const people = mountPeople(part('people'), act, wording);
  const renderOdds = mountOdds(part('odds', HTMLDetailsElement), act.setOdds, wording);
  const renderers = [
    mountAnswer(root, app, { onAgain, focusResult }),
    mountClassroom(root, act, focusResult),
    mountDownloads(root, app),
    mountHandout(root),
  ];
  const runClock = mountClock(act, picture);
  /** @type {GameOutcome} */
  let shown;

  offerSamples(part('samples'), samples, (sample) => {
    onSample?.(sample);
    scrollToResult();
  });

  /** On a phone, the controls that start a game are a screen away from it. */
  function scrollToResult() {
    const { top } = part('answer').getBoundingClientRect();
    const isUnderForm = top >= part('people').getBoundingClientRect().bottom;
    if (top >= 0 && !isUnderForm) return;
    // Unlike scrollIntoView, this leaves alone a page that has Countout in an iframe.
    const margin = Number.parseFloat(getComputedStyle(part('answer')).scrollMarginTop);
    scrollBy(0, top - margin);
  }

  /** For when the control that had the focus has gone. */
  function focusResult() {
    if (document.hasFocus()) part('answer').focus({ preventScroll: true });
    scrollToResult();
  }

  /** @type {(list: NameList | undefined) => void} receiving a long list is enough for one task */
  const takeNamesSoon = onChange((list) => list && setTimeout(() => act.takeNames(list)));

  /** @type {(state: GameState, outcome: GameOutcome) => void} */
  function render(state, outcome) {
    shown = outcome;
    people.render(state.people, outcome.count);
    part('people', HTMLFieldSetElement).disabled = Boolean(outcome.arePeopleFixed);
    const hasNames = state.people.list.names.length > 0;
    part('samples').hidden = samples.length === 0 || hasNames || Boolean(outcome.arePeopleFixed);
    setText(part('sentence'), outcome.sentence);
    renderOdds(state.odds, outcome.fairness, state.people.labels);
    for (const renderPart of renderers) renderPart(state, outcome);

    part('picture').hidden = !outcome.scene;
    if (outcome.scene) picture.show(outcome.scene);
    setText(part('legend'), outcome.legend ?? '');
    runClock(state, outcome);
    takeNamesSoon(outcome.namesRead);
  }

  const hasGame = () => Boolean(shown.result || shown.isHidden);

  return {
    part,
    picture,
    count: people.count,
    scrollToResult,
    focusResult,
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
