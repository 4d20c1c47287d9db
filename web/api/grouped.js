/**
 * An integer with thousands separators. Intl would do it too, but is slow to start.
 * @param {number | bigint} integer
 */
export const grouped = (integer) => String(integer).replace(/\B(?=(\d{3})+$)/g, ',');
