// Makes the list of names, from the text in the box or from names that are already known.
import { InputError } from '../../api/checks.js';
import { labelsOf } from '../name-reader/labels.js';
import { MAX_NAMES, readNames } from '../name-reader/read.js';
import { remarksOn } from '../name-reader/remarks.js';
import { writeNames } from '../name-reader/write.js';

/** @import { Task } from '../../lib/types.js' */
/** @import { NamesRead } from '../name-reader/types.js' */
/** @import { NameBox, NameList, TypedList } from './types.js' */

const SHORT_TEXT = 20_000;
const TOO_LONG = 'This text is too long to be read as a list of names.';

/** @param {NamesRead} read */
const described = (read) => ({ ...read, labels: labelsOf(read.names), remarks: remarksOn(read) });

/** @type {(typed: TypedList) => NameList} */
export function listFromText({ text, choice }) {
  try {
    return { ...described(readNames(text, choice)), text };
  } catch (error) {
    if (error instanceof InputError)
      return { ...described({ names: [] }), text, error: error.message };
    // A run of millions of spaces or digits is more than a regular expression can hold.
    if (error instanceof RangeError) return { ...described({ names: [] }), text, error: TOO_LONG };
    throw error;
  }
}

/** @type {(names: string[]) => NameList} */
export function listFromNames(names) {
  const text = writeNames(names);
  // Past the limit, the reader has the error to give.
  return names.length > MAX_NAMES ? listFromText({ text }) : { ...described({ names }), text };
}

/** @type {Task<TypedList, NameList>} */
export const readList = {
  name: 'names',
  isSmall: ({ text }) => text.length <= SHORT_TEXT,
  run: listFromText,
};

/**
 * Whether the text is a table, and the user has yet to say where its names are.
 * @param {NameList} list
 */
export const awaitsColumns = ({ table, choice, names }) =>
  table !== undefined && !choice && names.length === 0;

/**
 * Says why the names cannot be used yet, if they cannot.
 * @param {NameBox} people
 */
export function obstacleInNames({ list, unread }) {
  if (unread) return 'The names are still being read. Try again once they are shown.';
  if (list.error) return 'Check the names first.';
  return awaitsColumns(list) ? 'Answer the question under the names first.' : '';
}
