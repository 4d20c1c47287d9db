// Puts the view of Pick together from its parts.
import { newSeed } from '../lib/random.js';
import { Picture } from '../picture/picture.js';
import { mountClock } from '../stage/clock.js';
import { mountExample } from '../stage/example.js';
import { mountLinkTools } from '../stage/link-tools.js';
import { partsOf } from '../ui/dom.js';
import { Field } from '../ui/field.js';
import { scrollToTop } from '../ui/finger.js';
import { mountPickAnswer } from './answer-view.js';
import { mountGroup } from './group-view.js';

/** @import { App, Mounted } from '../lib/types.js' */
/** @import { Actions, Outcome, State } from './types.js' */

/** @type {(root: HTMLElement, app: App<Actions>) => Mounted<State, Outcome>} */
export function mount(root, app) {
  const { act } = app;
  const part = partsOf(root);
  const group = mountGroup(root, app);
  const howMany = new Field(part('how-many'), act.typeHowMany);
  const renderAnswer = mountPickAnswer(root, app);
  const picture = new Picture(part('picture'));
  const showExample = mountExample(picture, part('example'));
  const runClock = mountClock(picture, act.tick);
  mountLinkTools(root, app);
  /** @type {{ state: State, outcome: Outcome }} */
  let shown;

  /** On a phone the stage is under the form. The button stays in view, for the next pick. */
  function scrollToButton() {
    const row = part('pick-row');
    const isStacked =
      part('answer').getBoundingClientRect().top >= row.getBoundingClientRect().bottom;
    if (isStacked) scrollToTop(row, { after: part('answer'), through: part('picture') });
  }

  function pick() {
    act.pick({ draw: newSeed(), lot: newSeed() });
    // A question that holds up the pick stands under the button.
    const isAsking = shown.outcome.edits.some(({ isQuestion }) => isQuestion);
    if (shown.state.timeline.isPlaying || isAsking) scrollToButton();
  }
  part('pick').onclick = pick;
  howMany.onEnter = () => {
    part('pick').focus({ preventScroll: true });
    pick();
  };

  return {
    showResult: () => shown.state.latest && scrollToButton(),
    askFirstQuestion: () => shown.state.people.list.text || group.names.focus(),
    render(state, outcome) {
      const { scene, motion, example } = outcome;
      shown = { state, outcome };
      group.render(state, outcome);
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
