// Puts the view of Pick together from its parts.
import { newSeed } from '../lib/random.js';
import { mountPeople } from '../panels/people/view.js';
import { Picture } from '../picture/picture.js';
import { mountClock } from '../stage/clock.js';
import { mountExample } from '../stage/example.js';
import { mountLinkTools } from '../stage/link-tools.js';
import { partsOf, setText } from '../ui/dom.js';
import { Field } from '../ui/field.js';
import { scrollToTop } from '../ui/finger.js';
import { mountPickAnswer } from './answer-view.js';
import { mountChips } from './chips.js';

/** @import { App, Mounted } from '../lib/types.js' */
/** @import { Actions, Outcome, State } from './types.js' */

/** @type {(root: HTMLElement, app: App<Actions>) => Mounted<State, Outcome>} */
export function mount(root, app) {
  const { act } = app;
  const part = partsOf(root);
  const panel = mountPeople(part('group'), act);
  const renderChips = mountChips(part('chips'), act.toggleMark);
  part('clear-ticks').onclick = panel.keepingFocus(act.clearTicks);
  part('clear-away').onclick = panel.keepingFocus(act.clearAway);
  const howMany = new Field(part('how-many'), act.typeHowMany);
  const renderAnswer = mountPickAnswer(root, app);
  const picture = new Picture(part('picture'));
  const showExample = mountExample(picture, part('example'));
  const runClock = mountClock(picture, act.tick);
  mountLinkTools(root, app);
  const answers = [
    { label: 'Same person', take: () => act.answerRespelling(true) },
    { label: 'Someone else', take: () => act.answerRespelling(false) },
  ];
  /** @type {State} */
  let shown;
  /** A question stands under the button. */
  let isAsking = false;

  /** On a phone the stage is under the form. The button stays in view, for the next pick. */
  function scrollToButton() {
    const row = part('pick-row');
    const isStacked =
      part('answer').getBoundingClientRect().top >= row.getBoundingClientRect().bottom;
    if (isStacked) scrollToTop(row, { after: part('answer'), through: part('picture') });
  }

  function pick() {
    act.pick({ draw: newSeed(), lot: newSeed() });
    if (shown.timeline.isPlaying || isAsking) scrollToButton();
  }
  part('pick').onclick = pick;
  howMany.onEnter = () => {
    part('pick').focus({ preventScroll: true });
    pick();
  };

  /** @type {(state: State, outcome: Outcome) => void} */
  function renderPeople({ people }, outcome) {
    const { marks, edits, attendance } = outcome;
    const offers = edits.map(({ text, isQuestion }) => ({
      text,
      choices: isQuestion ? answers : [],
    }));
    isAsking = edits.some(({ isQuestion }) => isQuestion);
    panel.render(people, outcome, offers);
    renderChips(people.list, marks);
    part('marks').hidden = people.list.names.length === 0;
    part('clear-ticks').hidden = marks.turns.length + marks.missed.length === 0;
    part('clear-away').hidden = marks.away.length === 0;
    setText(part('attendance'), attendance);
  }

  return {
    showResult: () => shown.latest && scrollToButton(),
    askFirstQuestion: () => shown.people.list.text || panel.names.focus(),
    render(state, outcome) {
      const { scene, motion, example } = outcome;
      shown = state;
      renderPeople(state, outcome);
      howMany.show(state.howMany, outcome.howMany);
      // A button that was really disabled would lose the focus.
      part('pick').setAttribute('aria-disabled', `${Boolean(state.timeline.isPlaying)}`);
      part('link').hidden = state.people.list.names.length === 0;
      part('picture').hidden = !scene;
      if (!showExample(example) && scene) picture.show(scene);
      renderAnswer(state, outcome);
      runClock(state.timeline, motion);
    },
  };
}
