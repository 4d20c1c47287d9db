// Puts the view of M*A*S*H together from its parts.
import { newSeed } from '../../../lib/random.js';
import { setText } from '../../../ui/dom.js';
import { Field } from '../../../ui/field.js';
import { mountGame } from '../../shared/view/index.js';
import { SAMPLES, WORDING } from '../rules.js';
import { mountCards } from './cards.js';
import { mountDeck } from './deck.js';
import { mountGuess } from './guess.js';
import { mountLesson } from './lesson.js';
import { mountOptions } from './options.js';
import { mountPlayer } from './player.js';
import { mountPrintedSequence } from './printed-sequence.js';
import { SequenceList } from './sequence.js';

/** @import { App, Mounted } from '../../../lib/types.js' */
/** @import { Actions, MountPart, Outcome, State } from '../types.js' */

/**
 * The list of who leaves when, and the field that finds someone in it.
 * @type {MountPart}
 */
function mountLedger({ part }, act) {
  const list = new SequenceList(part('listed'), (round) => act.revisit(BigInt(round)));
  const find = new Field(part('find'), act.typeFind);
  return (state, { step, sequence, found }) => {
    part('ledger').hidden = step === undefined;
    list.show(sequence, Number(step ?? 0));
    const hasNames = state.people.labels.length > 0;
    setText(find.label, hasNames ? 'Find a name or position' : 'Find a position');
    find.show(state.find, found);
    find.onEnter = () => found?.round && act.revisit(found.round);
  };
}

const PARTS = [
  mountLedger,
  mountPrintedSequence,
  mountDeck,
  mountOptions,
  mountGuess,
  mountLesson,
  mountPlayer,
  mountCards,
];

/** @type {(root: HTMLElement, app: App<Actions>) => Mounted<State, Outcome>} */
export function mount(root, app) {
  const { act } = app;
  const frame = mountGame(root, app, {
    wording: WORDING,
    samples: SAMPLES,
    onSample: act.useSample,
    onAgain(seats) {
      act.goAgain(seats, newSeed());
      frame.focusResult();
    },
  });
  const renderers = PARTS.map((mountPart) => mountPart(frame, act));

  return {
    ...frame.mounted,
    render(state, outcome) {
      const { sequence } = outcome;
      frame.picture.onChoose =
        sequence && ((seat) => act.choosePerson(BigInt(seat + 1), sequence.roundOf(seat + 1)));
      for (const render of renderers) render(state, outcome);
      frame.mounted.render(state, outcome);
    },
  };
}
