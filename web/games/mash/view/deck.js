// The deck's box, and the buttons under it.
import { newSeed } from '../../../lib/random.js';
import { isDrawUnderWay } from '../../../stage/timeline.js';
import { setText } from '../../../ui/dom.js';
import { Field } from '../../../ui/field.js';
import { TextBox } from '../../../ui/text-box.js';
import { playInput, takePastes, watchPastes } from '../../shared/view/paste.js';
import { holdsSeveralCards } from '../deck.js';

/** @import { MountPart } from '../types.js' */

/** @type {MountPart} */
export function mountDeck(frame, app) {
  const { part, count, scrollToResult, focusResult, mounted } = frame;
  const { act } = app;
  const cards = new TextBox(part('deck'), act.typeDeck);
  const card = new Field(part('card'), act.typeCard);
  const unseenLow = new Field(part('unseen-low'), (low) => act.setOdds({ low }));
  const unseenHigh = new Field(part('unseen-high'), (high) => act.setOdds({ high }));
  watchPastes(app, cards);
  // No card is 0, so whoever types one on a line of its own has typed the statement's whole input.
  cards.control.addEventListener('input', (event) => {
    const { value } = cards.control;
    if (/** @type {InputEvent} */ (event).data !== '0' || !value.endsWith('\n0')) return;
    playInput(app, `${count.control.value}\n${value}`);
  });
  card.onEnter = () => {
    const { value } = card.control;
    if (!card.isWrong) scrollToResult();
    else if (holdsSeveralCards(value)) {
      // Whoever types a statement's input after a game with a repeated card types its deck here.
      act.typeCard('');
      act.typeDeck(`${value}\n`);
      cards.control.focus();
    }
  };
  /** @type {Field} where Enter on the head count leads */
  let nextField = count;
  takePastes(app, frame, () => nextField.focus());
  part('deal').onclick = () => {
    act.deal(newSeed());
    mounted.showResult();
  };

  return (state, { deck, needsDeck, loneCard, unseenRange, count: people }) => {
    const isRepeated = state.deck.way === 'repeated';
    const [field, otherField] = isRepeated ? [card, cards] : [cards, card];
    field.root.hidden = false;
    otherField.root.hidden = true;
    cards.show(deck.text, deck, deck.summary);
    card.show(state.deck.card, isRepeated ? deck : {});
    nextField = people.value ? field : count;

    part('unseen').hidden = !unseenRange;
    unseenLow.show(state.odds.low, unseenRange?.low);
    unseenHigh.show(state.odds.high, unseenRange?.high);

    part('deal', HTMLButtonElement).disabled = isDrawUnderWay(state.timeline);
    part('deal').classList.toggle('primary', needsDeck);
    setText(part('deal'), needsDeck ? 'Deal' : 'Deal a new deck');
    const repeat = loneCard ? `Use ${loneCard} for every card` : 'Repeat one card';
    setText(part('way'), isRepeated ? 'Type the deck' : repeat);
    part('way').onclick = () => {
      act.chooseWay(isRepeated ? 'typed' : 'repeated', loneCard ? `${loneCard}` : undefined);
      if (loneCard) focusResult();
      else otherField.focus();
    };
  };
}
