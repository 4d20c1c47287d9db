/**
 * A number with thousands separators, the same in every locale.
 * @param {number | bigint} number
 */
export const grouped = (number) => number.toLocaleString('en-US');
