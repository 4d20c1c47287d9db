// Puts the view of M*A*S*H together from its parts.
import { setText } from '../../../ui/dom.js';
import { Field } from '../../../ui/field.js';
import { mountGame } from '../../shared/view/index.js';
import { SAMPLES, WORDING } from '../rules.js';
import { mountCards } from './cards.js';
import { mountCases } from './cases.js';
import { mountDeck } from './deck.js';
import { mountGuess } from './guess.js';
import { mountLesson } from './lesson.js';
import { mountOptions } from './options.js';
import { mountPatternTools } from './pattern-tools.js';
import { mountPlayer } from './player.js';
import { SequenceList } from './sequence.js';

/** @import { App, Mounted } from '../../../lib/types.js' */
/** @import { Actions, MountPart, Outcome, State } from '../types.js' */

/** As in the style sheet. A list that can be seen whole needs no Find. */
const ROWS_IN_VIEW = 12;

/**
 * The list of who leaves when, and the field that finds someone in it.
 * @type {MountPart}
 */
function mountLedger({ part }, { act }) {
  const list = new SequenceList(part('listed'), (round) => act.revisit(BigInt(round)));
  const find = new Field(part('find'), act.typeFind);
  return (state, { step, sequence, found }) => {
    part('ledger').hidden = step === undefined;
    list.show(sequence, Number(step ?? 0));
    find.root.hidden = !state.find && (sequence?.length ?? Infinity) <= ROWS_IN_VIEW;
    const hasNames = state.people.list.labels.length > 0;
    setText(find.label, hasNames ? 'Find a name or position' : 'Find a position');
    find.show(state.find, found);
    find.onEnter = () => found?.round && act.revisit(found.round);
  };
}

/** @type {MountPart} */
function mountSequenceLine({ part }) {
  return (_state, { sequenceLine: { text = '', room = '' } = {} }) => {
    part('sequence-line').hidden = !room;
    part('sequence-line').dataset.room = room;
    setText(part('leavers'), text);
  };
}

const PARTS = [
  mountSequenceLine,
  mountLedger,
  mountDeck,
  mountOptions,
  mountGuess,
  mountLesson,
  mountPatternTools,
  mountPlayer,
  mountCards,
  mountCases,
];

/** @type {(root: HTMLElement, app: App<Actions>) => Mounted<State, Outcome>} */
export function mount(root, app) {
  const { act } = app;
  const frame = mountGame(root, app, {
    wording: WORDING,
    samples: SAMPLES,
    onSample: act.useSample,
  });
  const renderers = PARTS.map((mountPart) => mountPart(frame, app));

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
