// The samples of the two statements, for each engine to type and to paste.
import { leftoversLines, mashLines } from './naive.js';

const LEFTOVERS_SAMPLES = {
  '2\n4\n2\n': leftoversLines(6, 2, 0),
  '0\n1\n3\n4\n2\n1\n': leftoversLines(7, 3, 1),
  '5\n98435\n346\n986\n23946\n3264\n': leftoversLines(126977, 5, 2),
  '2\n1\n-1\n': leftoversLines(0, 2, 0),
};

const MASH_SAMPLE = '10\n3 2 5 4 4 3 5 5 4\n10\n10 9 8 7 6 5 4 3 2\n0\n';

const leftovers = Object.entries(LEFTOVERS_SAMPLES).map(([input, output]) => ({
  link: '',
  input,
  output,
}));

export const PASTED = [
  ...leftovers,
  { link: '#mash', input: MASH_SAMPLE, output: mashLines(4, 1) },
];

/** One case needs no final 0. */
export const TYPED = [
  ...PASTED,
  { link: '#mash', input: '10\n3 2 5 4 4 3 5 5 4', output: mashLines(4) },
  { link: '#mash', input: '10\n10 9 8 7 6 5 4 3 2', output: mashLines(1) },
];
