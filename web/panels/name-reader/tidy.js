// Tidies a name, so that names which look the same are the same, and one that shows nothing is
// empty. Links hold tidy names, so a change here must leave what they show as it is.

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
// These shape what stands before them: the joiners of Persian and of emoji, variation selectors,
// the tags of a flag, and Mongolian's vowel separator.
const SHAPING = /[\p{Join_Control}\p{Grapheme_Extend}\p{Script=Mongolian}]/u;
const NOTHING_TO_SHAPE = /(?<=^|[\s\p{Cc}])\p{Default_Ignorable_Code_Point}+/gu;
// Any spacing but a single plain space.
const ODD_SPACING = /(?! [^\s\p{Cc}])[\s\p{Cc}]+/gu;

// Normalizing sorts each run of combining marks, in time that grows with the square of its length.
// No language needs a run of more than 30 (Unicode's stream-safe format).
const ENDLESS_MARKS = /\p{M}{31}/u;

const SHOWN_START = /^.{0,40}/u;

/**
 * Takes out the characters that neither show nor change how their neighbours show.
 * @param {string} text
 */
export function withoutInvisibles(text) {
  if (text.search(INVISIBLE) < 0) return text;
  return text
    .replace(INVISIBLE, (character) => (SHAPING.test(character) ? character : ''))
    .replace(NOTHING_TO_SHAPE, '');
}

/** @param {string} name */
export function tidyName(name) {
  const spaced = withoutInvisibles(name).replace(ODD_SPACING, ' ').trim();
  return ENDLESS_MARKS.test(spaced) ? spaced : spaced.normalize();
}

/**
 * The start of a name that is too long for a sentence or a cell.
 * @param {string} name
 */
export function shortened(name) {
  const start = name.match(SHOWN_START)?.[0] ?? '';
  return start === name ? name : `${start}…`;
}
