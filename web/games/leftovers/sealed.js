// The controls of a sealed round: one masked field at a time, then Reveal.
import { html, onChange, partsOf, setText } from '../../ui/dom.js';
import { Field } from '../../ui/field.js';
import { capitalised } from '../../ui/words.js';
import { playerAt } from './rules.js';

/** @import { Act, Actions, Outcome, State } from './types.js' */

// The usual message would quote what was typed.
const REFUSED = 'Enter one whole number, of up to 18 digits.';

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
  const reveal = html('button', { className: 'primary' }, 'Reveal');
  reveal.onclick = () => {
    act.reveal();
    onReveal();
  };
  const ask = () => (field ? field.ask() : part('round-status').focus());
  function seal() {
    act.seal();
    ask();
  }
  part('seal').onclick = seal;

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
  const startTurn = onChange((turn = -1) => {
    field = turn < 0 ? undefined : Field.create(act.typeSecret);
    part('turn').replaceChildren(field?.root ?? reveal);
    if (!field) return;
    field.onEnter = seal;
    // A password field would invite the browser to save the number, so CSS masks it if it can.
    if (!CSS.supports('-webkit-text-security', 'disc')) field.control.type = 'password';
  });

  /** @type {(state: State, outcome: Outcome) => void} */
  function render({ draft, isDraftRefused, people }, { round, players }) {
    part('round').hidden = !round;
    startTurn(round?.turn);
    if (!round) return;
    const status = `${round.sealed} of ${players} sealed. A reload would start the round again.`;
    setText(part('round-status'), status);
    part('seal', HTMLButtonElement).disabled = !field;
    if (!field) return;
    const player = capitalised(playerAt(round.turn, people.labels));
    setText(field.label, `${player}, enter your number unseen`);
    field.show(draft, { error: isDraftRefused ? REFUSED : '' });
  }
  return { render, ask };
}
