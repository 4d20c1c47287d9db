// The files that a game is saved as, and the text in files that users bring.

/** @typedef {(fraction: number) => void} Progress */

const ITEMS_PER_PIECE = 50_000;

/**
 * Builds a Blob in pieces, since ten million rows outgrow the longest string.
 * @param {number} count
 * @param {(index: number) => string} itemAt
 * @param {Progress} [progress]
 */
function pieces(count, itemAt, progress) {
  const blobs = [];
  for (let start = 0; start < count; start += ITEMS_PER_PIECE) {
    progress?.(start / count);
    const length = Math.min(ITEMS_PER_PIECE, count - start);
    blobs.push(new Blob([Array.from({ length }, (_, index) => itemAt(start + index)).join('')]));
  }
  return blobs;
}

/**
 * A spreadsheet takes a leading apostrophe to mean that the cell is text and no formula.
 * @param {string} name
 */
const textCell = (name = '') =>
  name && `"${name.replace(/^[=+\-@＝＋－＠]/, "'$&").replaceAll('"', '""')}"`;

/**
 * The byte order mark makes Excel read the names as UTF-8.
 * @param {string} headings
 * @param {number} count
 * @param {(index: number) => string} rowAt
 * @param {Progress} [progress]
 */
const csv = (headings, count, rowAt, progress) =>
  new Blob(
    [`\ufeff${headings}\r\n`, ...pieces(count, (index) => `${rowAt(index)}\r\n`, progress)],
    {
      type: 'text/csv',
    },
  );

/**
 * @param {{ cards: Uint32Array, order: Uint32Array }} game
 * @param {number} survivors
 * @param {string[]} names
 * @param {Progress} [progress]
 */
export function mashCsv({ cards, order }, survivors, names, progress) {
  /** @param {number} index */
  function rowAt(index) {
    const who = `${order[index]},${textCell(names[order[index] - 1])}`;
    const remaining = order.length - index - 1;
    return remaining < survivors
      ? `,,${who},,survives`
      : `${index + 1},${cards[index]},${who},${remaining},leaves`;
  }
  return csv('Round,Card,Position,Name,Remaining,Outcome', order.length, rowAt, progress);
}

/**
 * @param {BigInt64Array} contributions
 * @param {number} winner
 * @param {string[]} names
 * @param {Progress} [progress]
 */
export function leftoversCsv(contributions, winner, names, progress) {
  /** @param {number} player */
  const rowAt = (player) =>
    `${player},${textCell(names[player])},${contributions[player]},${player === winner ? 'wins' : ''}`;
  return csv('Player,Name,Contribution,Outcome', contributions.length, rowAt, progress);
}

/** @type {(cards: Uint32Array, progress?: Progress) => Blob} */
export function mashInput(cards, progress) {
  const deck = pieces(cards.length, (at) => (at ? ` ${cards[at]}` : `${cards[at]}`), progress);
  return new Blob([`${cards.length + 1}\n`, ...deck, '\n0\n']);
}

/** @type {(contributions: BigInt64Array, progress?: Progress) => Blob} */
export function leftoversInput(contributions, progress) {
  const lines = pieces(contributions.length, (player) => `${contributions[player]}\n`, progress);
  return new Blob([`${contributions.length}\n`, ...lines]);
}

/**
 * UTF-8, or UTF-16 with a byte order mark. Broken bytes become U+FFFD.
 * @param {Uint8Array} bytes
 */
export function decodeText(bytes) {
  const mark = (bytes[0] << 8) | bytes[1];
  if (mark === 0xfffe) return new TextDecoder('utf-16le').decode(bytes);
  return new TextDecoder(mark === 0xfeff ? 'utf-16be' : 'utf-8').decode(bytes);
}
