// Small helpers for arrays and records.

/** @type {<T>(count: number, make: (index: number) => T) => T[]} */
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** @type {<T>(items: T[], unwanted: T[]) => T[]} */
export function without(items, unwanted) {
  const set = new Set(unwanted);
  return items.filter((item) => !set.has(item));
}

/** @type {<T>(items: T[], wanted: T[]) => T[]} in the order of `items` */
export function only(items, wanted) {
  const set = new Set(wanted);
  return items.filter((item) => set.has(item));
}

/** @type {<T>(left: T[], right: T[]) => boolean} */
export const haveSameItems = (left, right) =>
  left.length === right.length && left.every((item, index) => item === right[index]);

/**
 * Whether two records hold the very same values. It does not look inside them.
 * @type {(left: Record<string, any>, right: Record<string, any>) => boolean}
 */
export const haveSameValues = (left, right) =>
  Object.keys({ ...left, ...right }).every((key) => left[key] === right[key]);

/**
 * Makes a function work out its result only once for the very same object.
 * @type {<Key extends object, Result>(workOut: (key: Key) => Result) => (key: Key) => Result}
 */
export function remembering(workOut) {
  const results = new WeakMap();
  return (key) => {
    if (!results.has(key)) results.set(key, workOut(key));
    return results.get(key);
  };
}
