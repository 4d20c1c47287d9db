// The panel of a sealed round: one turn at a time, and then Reveal.
import { newSeed } from '../../../lib/random.js';
import { capitalised } from '../../../lib/words.js';
import { button, onChange, partsOf, setText } from '../../../ui/dom.js';
import { Field } from '../../../ui/field.js';
import { playerAt } from '../rules.js';

/** @import { Act } from '../../../lib/types.js' */
/** @import { Actions, Outcome, State } from '../types.js' */

const CODE_LENGTH = 4;
// The usual message would quote what was typed.
const REFUSED = 'Enter one whole number, of up to 18 digits.';

/** @param {State} state */
function describeRound({ secrets, roundCode, lostSeals }) {
  if (secrets.length > 0)
    return `The names are now fixed. Remember this round’s code, ${roundCode}.`;
  if (lostSeals === 0) return 'The first seal fixes the names. A reload would lose the numbers.';
  const lost = lostSeals > 1 ? `${lostSeals} seals from before are` : 'seal from before is';
  return `The ${lost} not kept here, so the round starts again.`;
}

/**
 * @param {HTMLElement} root
 * @param {Act<Actions>} act
 * @param {() => void} onReveal
 */
export function mountRound(root, act, onReveal) {
  const part = partsOf(root);
  /** @type {Field | undefined} */
  let field;

  // Reveal takes the field's place and never Seal's, so neither a second tap nor Enter presses it.
  const reveal = button('Reveal', onReveal, 'primary');
  const focus = () => (field ? field.focus() : part('round-status').focus());
  function seal() {
    act.seal(newSeed().slice(0, CODE_LENGTH).toUpperCase());
    focus();
  }
  part('seal').onclick = seal;
  const restart = part('restart', HTMLDetailsElement);
  part('drop-seals').onclick = () => {
    act.dropSeals();
    focus();
  };
  part('resume').onclick = () => {
    act.resumeRound();
    focus();
  };

  // A browser keeps one undo history for the whole page, so Undo here would edit another field.
  root.addEventListener('keydown', (event) => {
    const isUndo = (event.ctrlKey || event.metaKey) && /^[zy]$/i.test(event.key);
    if (isUndo && event.target === field?.control) event.preventDefault();
  });
  root.addEventListener('beforeinput', (event) => {
    const isUndo = event.inputType.startsWith('history');
    if (isUndo && document.activeElement === field?.control) event.preventDefault();
  });

  /** @type {(turn?: number) => void} each turn has a new field, which holds no trace of the last */
  const startTurn = onChange((turn) => {
    field = turn === undefined ? undefined : Field.create(act.typeSecret);
    part('turn').replaceChildren(field?.root ?? reveal);
    if (field) field.onEnter = seal;
    restart.open = false;
  });

  /** @type {(state: State, outcome: Outcome) => void} */
  function render(state, { round, players, setAside = '' }) {
    const { draft, isDraftRefused, people } = state;
    part('set-aside').hidden = !setAside;
    setText(part('set-aside-text'), setAside);
    part('round').hidden = !round;
    startTurn(round?.turn);
    if (!round) return;
    setText(part('round-status'), `${round.sealed} of ${players} sealed. ${describeRound(state)}`);
    restart.hidden = round.sealed === 0;
    part('seal', HTMLButtonElement).disabled = !field;
    if (!field || round.turn === undefined) return;
    const player = capitalised(playerAt(round.turn, people.list.labels));
    setText(field.label, `${player}, enter your number unseen`);
    field.show(draft, { error: isDraftRefused ? REFUSED : '' });
  }
  return { render, focus };
}
