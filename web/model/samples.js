// The statements' samples.

/** @type {Record<string, string>[]} */
export const LEFTOVERS_SAMPLES = [
  { c: '4,2' },
  { c: '4,2,1' },
  { c: '98435,346,986,23946,3264' },
  { c: '1,-1' },
];

/** @type {Record<string, string>[]} */
export const MASH_SAMPLES = [
  { n: '10', cards: '3,2,5,4,4,3,5,5,4' },
  { n: '10', cards: '10,9,8,7,6,5,4,3,2' },
];

export const SAMPLE_FILES = {
  leftovers: ['2\n4\n2\n', '0\n1\n3\n4\n2\n1\n', '5\n98435\n346\n986\n23946\n3264\n', '2\n1\n-1\n'],
  mash: ['10\n3 2 5 4 4 3 5 5 4\n10\n10 9 8 7 6 5 4 3 2\n0\n'],
};
