// The options of a game: how many survive, and the range of a deal.
import { counted } from '../../../api/grouped.js';
import { onChange, setText } from '../../../ui/dom.js';
import { Field } from '../../../ui/field.js';
import { readDealRange } from '../deck.js';

/** @import { MountPart } from '../types.js' */

/** @type {MountPart} */
export function mountOptions({ part }, act) {
  const options = part('options', HTMLDetailsElement);
  const survivors = new Field(part('survivors'), act.typeSurvivors);
  const low = new Field(part('deal-low'), (text) => act.typeDealRange({ low: text }));
  const high = new Field(part('deal-high'), (text) => act.typeDealRange({ high: text }));

  /** @type {(error: string | undefined) => void} */
  const openOnError = onChange((error) => {
    if (error) options.open = true;
  });

  return (state, { size, unseenRange }) => {
    options.hidden = !size.count.value && !size.survivorsError;
    openOnError(size.survivorsError);
    const summary = size.survivors > 1 ? ` (${counted(size.survivors, 'survivor')})` : '';
    setText(part('options-summary'), `Options${summary}`);
    survivors.show(state.survive, { error: size.survivorsError });

    const range = readDealRange(state.dealRange);
    // Beside a “?”, a second range that is not in use would be taken for that card's.
    part('deal-range').hidden = Boolean(unseenRange) && range.name === 'fair';
    low.show(state.dealRange.low, range.low);
    high.show(state.dealRange.high, range.high);
  };
}
