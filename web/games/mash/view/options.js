// The options of a game: how many survive, and the range of a deal.
import { counted } from '../../../api/grouped.js';
import { onChange, setText } from '../../../ui/dom.js';
import { Field } from '../../../ui/field.js';
import { readDealRange } from '../deck.js';

/** @import { MountPart } from '../types.js' */

/** @type {MountPart} */
export function mountOptions({ part }, { act }) {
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
    const ends = state.dealRange;
    const { range, ...readings } = readDealRange(ends);
    const unusual = [
      size.survivors > 1 ? counted(size.survivors, 'survivor') : '',
      range ? `cards ${range.low} to ${range.high}` : '',
    ].filter(Boolean);
    setText(
      part('options-summary'),
      unusual.length > 0 ? `Options (${unusual.join(', ')})` : 'Options',
    );
    survivors.show(state.survive, { error: size.survivorsError });

    // Beside a “?”, a second range that is not in use would be taken for that card's.
    part('deal-range').hidden = Boolean(unseenRange) && !ends.low && !ends.high;
    low.show(ends.low, readings.low);
    high.show(ends.high, readings.high);
  };
}
