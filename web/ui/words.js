// Small pieces of English that several sentences share.
import { grouped } from '../api/grouped.js';

/**
 * Keeps a right-to-left name from reordering the text around it.
 * @param {string} name
 */
export const isolated = (name) => `\u2068${name}\u2069`;

/**
 * “1, 2 and 3”, or “1, 2 and 7 more” if there are `total` in all.
 * @param {string[]} items
 */
export function listed(items, total = items.length) {
  const all = total > items.length ? [...items, `${grouped(total - items.length)} more`] : items;
  return all.length > 1 ? `${all.slice(0, -1).join(', ')} and ${all.at(-1)}` : all.join('');
}

/** @param {number} chance */
export function percent(chance) {
  if (chance > 0 && chance < 1e-6) return 'under 0.0001%';
  const text = chance >= 0.01 ? (chance * 100).toFixed(2) : (chance * 100).toPrecision(3);
  return `${text.replace(/\.00$/, '')}%`;
}

/**
 * @param {number} position from 1
 * @param {string[]} names
 */
export function personAt(position, names) {
  const name = names[position - 1];
  return name ? `${isolated(name)} (#${grouped(position)})` : `#${grouped(position)}`;
}

/**
 * @param {number} player from 0
 * @param {string[]} names
 */
export const playerAt = (player, names) =>
  names[player] ? `${isolated(names[player])} (player ${player})` : `player ${grouped(player)}`;

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
