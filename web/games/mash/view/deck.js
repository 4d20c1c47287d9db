// The deck's box, and the buttons under it.
import { newSeed } from '../../../lib/random.js';
import { setText, showText } from '../../../ui/dom.js';
import { Field } from '../../../ui/field.js';
import { TextBox } from '../../../ui/text-box.js';

/** @import { MountPart } from '../types.js' */

/** @type {MountPart} */
export function mountDeck({ part, count, scrollToResult, focusResult, mounted }, act) {
  const cards = new TextBox(part('deck'), act.typeDeck);
  const card = new Field(part('card'), act.typeCard);
  const unseenLow = new Field(part('unseen-low'), (low) => act.setOdds({ low }));
  const unseenHigh = new Field(part('unseen-high'), (high) => act.setOdds({ high }));
  card.onEnter = scrollToResult;
  part('deal').onclick = () => {
    act.deal(newSeed());
    mounted.showResult();
    mounted.askFirstQuestion();
  };

  return (state, { deck, needsDeck, loneCard, unseenRange, count: people }) => {
    const isRepeated = state.deck.way === 'repeated';
    const [field, otherField] = isRepeated ? [card, cards] : [cards, card];
    field.root.hidden = false;
    otherField.root.hidden = true;
    cards.show(deck.text, deck, deck.summary);
    card.show(state.deck.card, isRepeated ? deck : {});
    count.onEnter = () => (people.value ? field : count).focus();

    part('unseen').hidden = !unseenRange;
    unseenLow.show(state.odds.low, unseenRange?.low);
    unseenHigh.show(state.odds.high, unseenRange?.high);

    part('deal').classList.toggle('primary', needsDeck);
    setText(part('deal'), needsDeck ? 'Deal' : 'Deal a new deck');
    showText(part('every'), loneCard ? `Use ${loneCard} for every card` : '');
    part('every').onclick = () => {
      act.chooseWay('repeated', `${loneCard}`);
      focusResult();
    };
    setText(part('way'), isRepeated ? 'Type the deck' : 'Repeat one card');
    part('way').onclick = () => {
      act.chooseWay(isRepeated ? 'typed' : 'repeated', loneCard ? `${loneCard}` : undefined);
      otherField.focus();
    };
  };
}
