// Mounts what every game's view has: the people, the answer, the picture and the panels.
import { newSeed } from '../../../lib/random.js';
import { mountOdds } from '../../../panels/odds/view.js';
import { mountPeople } from '../../../panels/people/view.js';
import { Picture } from '../../../picture/picture.js';
import { fillSlots, onChange, setText } from '../../../ui/dom.js';
import { holdingStill } from '../../../ui/finger.js';
import { offerSamples } from '../../../ui/samples.js';
import { isDrawUnderWay } from '../timeline.js';
import { mountAnswer } from './answer.js';
import { mountClassroom } from './classroom.js';
import { mountClock } from './clock.js';
import { mountDownloads } from './downloads.js';
import { mountPasteOffer } from './paste.js';
import { resultScrolling } from './scrolling.js';
import { mountSheet } from './sheet.js';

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
 * @param {(sample: Sample) => unknown} [game.onSample]
 * @param {(seed: string) => void} [game.onDraw] if the game draws by itself
 * @param {() => unknown} [game.afterAgain] moves the focus, if the result is not what comes next
 */
export function mountGame(root, app, { wording, samples = [], onSample, onDraw, afterAgain }) {
  const { act } = app;
  const part = fillSlots(root, 'game-frame');
  const { scrollToResult, focusResult, glanceIfStacked } = resultScrolling(part);
  const picture = new Picture(part('picture'));
  const people = mountPeople(part('people'), act, wording, () =>
    (onDraw ?? app.drawAmong)(newSeed()),
  );
  const renderOdds = mountOdds(part('odds', HTMLDetailsElement), act.setOdds, wording);
  const renderers = [
    mountAnswer(root, app, { onAgain, focusResult }),
    mountPasteOffer(part('paste'), app),
    mountClassroom(root, act, focusResult),
    mountDownloads(root, app),
    mountSheet(root),
  ];
  const runClock = mountClock(act, picture);
  /** @type {GameOutcome} */
  let shown;

  offerSamples(part('samples'), samples, async (sample) => {
    await onSample?.(sample);
    scrollToResult();
  });

  /** @param {(seed: string) => void} action */
  function onAgain(action) {
    holdingStill(part('answer'), () => action(newSeed()));
    (afterAgain ?? focusResult)();
  }

  /** @type {(list: NameList | undefined) => void} receiving a long list is enough for one task */
  const takeNamesSoon = onChange((list) => list && setTimeout(() => act.takeNames(list)));

  /** @type {(state: GameState, outcome: GameOutcome) => void} */
  function render(state, outcome) {
    const { count, picked, isDealNext = false, arePeopleFixed = false } = outcome;
    shown = outcome;
    people.render(state.people, {
      count,
      picked: picked?.isTurn ? picked.seats : [],
      isDrawing: isDrawUnderWay(state.timeline),
      isDealNext,
      edit: state.edit,
    });
    for (const name of ['people', 'samples'])
      part(name, HTMLFieldSetElement).disabled = arePeopleFixed;
    part('samples').classList.toggle('withdrawn', state.people.list.names.length > 0);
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
    glanceAtResult() {
      if (hasGame() && !root.hidden) glanceIfStacked();
    },
    scrollToResult,
    focusResult,

    /** What a game's `mount` returns, with its own rendering added. */
    mounted: {
      render,
      showResult: () => (hasGame() || shown.lastTurn) && focusResult(),
      // A keyboard that rose over a game already there would be in the way.
      askFirstQuestion() {
        const isBlank = !hasGame() && !shown.lastTurn && !shown.count.value && !shown.count.error;
        if (isBlank) people.count.focus();
      },
    },
  };
}
